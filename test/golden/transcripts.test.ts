// Whole games, word for word. Scripts rely on the replies for a seed, so a difference here is a broken
// promise, unless it corrects a wrong result or comes with a new edition of the descent. Only then,
// remake the files with `npx vitest run golden -u`.

import { readFileSync } from 'node:fs';
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { parseArguments } from '../../source/cli/arguments.ts';
import { chooseGame } from '../../source/cli/game-choice.ts';
import { createLineConsole } from '../../source/plain/console.ts';
import { playPlain } from '../../source/plain/play.ts';
import { sandbox, words } from '../support/cli.ts';
import { runHere } from '../support/run-here.ts';
import { userIn } from '../support/runs.ts';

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

/** What `dod play --auto` prints. A whole game is much quicker in this process, where the rules are already compiled. */
async function autoplay(box, command) {
  const args = parseArguments(words(command));
  const { store, lobby } = userIn(box.home, { record: 'none', firstSeed: args.flags.seed, autopilot: true });
  const { game, options, map } = await chooseGame(args, store);
  const streams = { stdin: Readable.from([]), stdout: new PassThrough(), stderr: new PassThrough().resume() };
  const printed = text(streams.stdout);
  await playPlain(createLineConsole(streams), lobby.start(map ?? lobby.standardMap(game), options), {
    describe: false,
  });
  streams.stdout.end();
  return printed;
}

test.each(Object.entries(GAMES))('%s plays as it was released', async (name, [options, seeds]) => {
  const box = sandbox();
  const byAutopilot = [];
  for (const seed of seeds) {
    const command = `play ${options} --seed ${seed} --auto`;
    byAutopilot.push(`$ dod ${command}\n${folded(await autoplay(box, command))}`);
  }
  const command = `play ${options} --seed 4`;
  const typed = `$ dod ${command}\n${(await runHere(box, command, TYPED)).stdout}`;
  await expect([...byAutopilot, typed].join('\n')).toMatchFileSnapshot(`transcripts/${name}.txt`);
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
