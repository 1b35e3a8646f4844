// Whole games, word for word. Scripts rely on the replies for a seed, so a difference here is a broken
// promise, unless it corrects a wrong result or comes with a new edition of the descent. Only then,
// remake the files with `npx vitest run golden -u`.

import { readFileSync } from 'node:fs';
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { memoize } from 'es-toolkit';
import { expect, test } from 'vitest';
import { parseArguments } from '../../source/cli/arguments.ts';
import { chooseGame } from '../../source/cli/game-choice.ts';
import { descent } from '../../source/games/descent/game.ts';
import { createLineConsole } from '../../source/plain/console.ts';
import { playPlain } from '../../source/plain/play.ts';
import { skimRecording } from '../../source/recording/reader.ts';
import { sandbox, words } from '../support/cli.ts';
import { open } from '../support/games.ts';
import { runHere } from '../support/run-here.ts';
import { userIn } from '../support/runs.ts';
import { checkWholeGame, momentsOf } from '../support/whole-game.ts';

const GAMES = {
  classic: ['classic --map default', [1, 2, 3]],
  'classic-hunters': ['--map default --bot hunter --bots 3', [1, 2, 3]],
  'classic-party': ['--map counting_house --names Ada,Bo --bots 2', [1, 2]],
  'classic-by-look': ['--map pillared_hall --sight look', [1]],
  crawler: ['crawler', [1, 2, 3]],
  'crawler-party': ['crawler --names Ada,Bo,Cy --levels 3', [1, 2]],
  'crawler-level-file': ['--map three_crypts', [1, 2]],
  descent: ['descent', [1]],
  'descent-party': ['descent --names Ada,Bo --kit trickster --peril 8 --lessons on', [2]],
  adventure: ['adventure', [1]],
  'adventure-confront': ['--map castle --win confront', [1]],
  'adventure-abbey': ['--map tide_abbey', [1]],
};

/** Every assist, and the commands that an autopilot has no need of. */
const TYPED = [
  ...['look', 'hello', 'gold', 'inventory', 'hint', 'leave', 'use map', 'xyzzy', 'MOVE N E', 'undo'],
  ...Array(4)
    .fill(['explore', 'hint', 'travel gold', 'pickup', 'get', 'travel key', 'look', 'travel exit', 'wait'])
    .flat(),
  'quit',
];

/** One line for each of the autopilot's commands, with its replies after it. */
const folded = (transcript) => `${transcript.trimEnd().replace(/\n(?!> )/g, ' | ')}\n`;

/** What `dod play --auto` prints, and each moment of its game. It is much quicker in this process than in a new one. */
async function autoplay(command) {
  const box = sandbox();
  const args = parseArguments(words(command));
  const { store, lobby } = userIn(box.home, { record: 'none', firstSeed: args.flags.seed, autopilot: true });
  const { game, options, map } = await chooseGame(args, store);
  const streams = { stdin: Readable.from([]), stdout: new PassThrough(), stderr: new PassThrough().resume() };
  const printed = text(streams.stdout);
  const live = lobby.start(map ?? lobby.standardMap(game), options);
  const moments = momentsOf(live.controller);
  await playPlain(createLineConsole(streams), live);
  streams.stdout.end();
  return { printed: await printed, moments };
}

/** Two tests look at the same descent, which is played only once. */
const autoplayOnce = memoize(autoplay);

test.each(Object.entries(GAMES))('%s plays as it was released', async (name, [options, seeds]) => {
  const box = sandbox();
  const byAutopilot = [];
  for (const seed of seeds) {
    const command = `play ${options} --seed ${seed} --auto`;
    byAutopilot.push(`$ dod ${command}\n${folded((await autoplayOnce(command)).printed)}`);
  }
  const command = `play ${options} --seed 4`;
  const typed = `$ dod ${command}\n${(await runHere(box, command, TYPED)).stdout}`;
  await expect([...byAutopilot, typed].join('\n')).toMatchFileSnapshot(`transcripts/${name}.txt`);
});

test('the won descent meets the contract, and at its pace 350 keys would be recorded in under 180 KB', async () => {
  const { moments } = await autoplayOnce('play descent --seed 1 --auto');
  const recorded = checkWholeGame(descent, '1', moments);
  expect(moments.at(-1).progress.outcome.won).toBe(true);
  expect(moments.slice(1).every(({ entry }) => entry.replyKinds)).toBe(true);

  const unfinished = Buffer.from(recorded.slice(0, recorded.lastIndexOf('\n{') + 1));
  const { scorecard } = skimRecording(unfinished, [descent]);
  expect(scorecard).toMatchObject({
    result: 'unfinished',
    ...descent.scoring.standingOf(moments.at(-2).state),
  });
  expect(open(unfinished).recording.scorecard).toEqual(scorecard);
  // An ability takes its digit and a direction.
  const keys = moments.length - 1 + recorded.match(/"You use /g).length;
  expect((recorded.length / keys) * 350).toBeLessThan(180_000);
});

test.each(['classic', 'crawler', 'adventure', 'descent'])(
  'the version 1 recording of %s is played on to an end from its third turn',
  async (game) => {
    const box = sandbox({ 'old.dod': readFileSync(`test/fixtures/v1-${game}.dod`) });
    const { stdout } = await runHere(box, 'resume old.dod --turn 3 --auto --record new.dod');
    await expect(folded(stdout)).toMatchFileSnapshot(`transcripts/resumed-v1-${game}.txt`);
    expect((await runHere(box, 'resume new.dod')).stderr).toContain('this game is over');
  },
);
