import { linkSync, readdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { descent } from '../../source/games/descent/game.ts';
import { sandbox } from '../support/cli.ts';
import { launchHere } from '../support/run-here.ts';
import { userIn } from '../support/runs.ts';
import { KEY, launch, select } from '../support/terminal.ts';

async function title(box = sandbox(), args = '', open = launchHere) {
  const game = open(args, { box });
  await game.sees('Daily dungeon');
  return game;
}

async function giveUp(game) {
  await game.press('quit\r', 'Give up');
  await game.press('give\r', 'Play again');
}

/** The folder of someone who has given up once, on the first floor. */
function returningPlayer() {
  const box = sandbox();
  const { lobby } = userIn(box.home);
  const live = lobby.start(lobby.standardMap(descent), {});
  live.session.send('quit');
  live.close();
  return box;
}

test('Enter puts a newcomer in the first lesson, and Enter at the end starts a run without lessons', async () => {
  const game = await title(sandbox(), '', launch);
  await game.press(KEY.enter, /Lesson 1/);
  await game.press('skip\r', /Floor 1/);
  await giveUp(game);
  await game.sees(/your first score[\s\S]*Next goal:[\s\S]*Reach floor 2/);
  await game.press(KEY.enter, (text) => /Floor 1/.test(text) && !text.includes('Play again'));
});

test('a locked kit says how to open it, and cannot be played until then', async () => {
  const game = await title(returningPlayer());
  await game.press(KEY.enter, 'Go down');
  await select(game, 'Kit');
  await game.press(KEY.right, /Locked\. Do \d+ feats to open the/);
  await game.press(KEY.enter + KEY.left, 'Your best like this: 0 (floor 1)');
  await game.press(KEY.enter, /Floor 1/);
});

test('a finished daily shows on the title, and its result is printed on leaving', async () => {
  const game = launch('--daily');
  await game.sees('Go down');
  await game.press(KEY.enter, /Floor 1/);
  await giveUp(game);
  await game.sees(/×□□□□□□□□ the lair[\s\S]*Par /);
  await game.press('menu\r', /Daily dungeon +done: 0/);
  game.type(KEY.ctrl('c'));
  await game.exited;
  expect(game.text()).toMatch(/Dungeon of Doom daily \d{4}-\d\d-\d\d, edition \d+ *\n\[x\.{8}\]/);
});

test('a run’s replay opens from the scores, and returns to the same table', async () => {
  const game = await title(returningPlayer(), '', launch);
  await game.press('scores\r', /1 +0 +floor 1 +wanderer, peril 0/);
  await game.press(KEY.left, 'One dungeon a day');
  await game.press(KEY.left + KEY.enter, 'take over');
  await game.press(KEY.escape, 'Scores, edition');
  await game.press(KEY.right, 'One dungeon a day');
});

test('the bestiary names only what has been met, in ASCII if need be', async () => {
  const newcomer = await title();
  await newcomer.press('bestiary\r', /Foes: 0 of[\s\S]*\?\?\?[\s\S]*Not met yet/);
  expect(newcomer.text()).not.toContain('zombie');

  const game = await title(returningPlayer(), '--theme ascii');
  await game.press('bestiary\r', /Foes: [1-9]/);
  await game.press(KEY.tab + KEY.tab, /Relics: 1 of[\s\S]*Leap\. /);
  expect(game.output().match(/\P{ASCII}/gu)).toBeNull();
});

test.each([
  ['!', 'Take a hint?'],
  ['hint\r', 'Take a hint?'],
  ['<', 'Undo?'],
])('%j asks once in a run that counts, and then the panel shows "Assisted"', async (keys, question) => {
  const game = launchHere('play descent');
  await game.sees('Ranked');
  await game.press('wait\r', 'Round 2');
  await game.press(keys, question);
  await game.press(KEY.enter, (text) => !text.includes(question) && text.includes('Ranked'));
  await game.press(keys, question);
  await game.press('y', 'Assisted');
  await game.press('help wait\r!', /Hint: /);
  expect(game.text()).not.toContain('unaided');
});

test('a small screen shows whether the run counts, and a hint in the lessons asks nothing', async () => {
  const game = launchHere('play descent --lessons on', { cols: 40, rows: 18 });
  await game.sees('Lessons');
  await game.press('!', 'Hint: ');
  await game.press('skip\r', 'Ranked');
});

test('the title says when the next daily opens, and offers it once it has', async () => {
  const box = sandbox();
  const live = userIn(box.home).lobby.startDaily(descent, '2026-01-31');
  while (!live.controller.progress.outcome) live.session.send('wait');
  live.close();
  writeFileSync(
    box.path('clock.cjs'),
    `let now = '2026-01-31T23:50Z';
     process.on('SIGWINCH', () => { now = '2026-02-01T00:00Z'; });
     Date = class extends Date { constructor(...given) { super(...(given.length > 0 ? given : [now])); } };`,
  );
  const game = launch('', { box, env: { NODE_OPTIONS: '--require ./clock.cjs' } });
  await game.sees('done: 0');
  await game.press('daily', 'Streak 1. Next in 10 min.');
  game.kill('SIGWINCH');
  await game.sees(/Daily dungeon +2026-02-01[\s\S]*Play today for a streak of 2/);
});

test('with many recordings and no index the title comes first, and the scores wait behind a count', async () => {
  const box = returningPlayer();
  const [name] = readdirSync(box.path('recordings'));
  for (let copy = 0; copy < 500; copy++)
    linkSync(box.path('recordings', name), box.path('recordings', `${copy}.dod`));
  const game = launchHere('', { box });
  game.type('scores\r');
  await game.sees('Scores, edition');
  expect(game.output()).toMatch(/Daily dungeon[\s\S]*Reading your recordings/);
});

test('a folder of recordings that cannot be read is an error, and other games still play', async () => {
  const game = await title(sandbox({ recordings: '' }));
  await game.press('scores\r', /That did not work[\s\S]*recordings/);
  await game.press(KEY.enter, (text) => !text.includes('That did not work'));
  await game.press('classic\r', /Classic/);
});
