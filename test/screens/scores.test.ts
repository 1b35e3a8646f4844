import { expect, test } from 'vitest';
import { descent } from '../../source/games/descent/game.ts';
import { sandbox } from '../support/cli.ts';
import { userIn } from '../support/runs.ts';
import { KEY, launch } from '../support/terminal.ts';

async function title(box = sandbox(), args = '') {
  const game = launch(args, { box });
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
  const game = await title();
  await game.press(KEY.enter, /Lesson 1/);
  await game.press('skip\r', /Floor 1/);
  await giveUp(game);
  await game.sees(/your first score[\s\S]*Next goal: Reach floor 2/);
  await game.press(KEY.enter, (text) => /Floor 1/.test(text) && !text.includes('Play again'));
});

test('a locked kit says how to open it, and cannot be played until then', async () => {
  const game = await title(returningPlayer());
  await game.press(KEY.enter, 'Go down');
  await game.press(KEY.down + KEY.right, 'Locked. Win to open the warden.');
  await game.press(KEY.enter + KEY.left, 'Your best like this: 0 (floor 1)');
  await game.press(KEY.enter, /Floor 1/);
});

test('a finished daily shows on the title, and its result is printed on leaving', async () => {
  const game = launch('--daily');
  await game.sees(/Floor 1/);
  await giveUp(game);
  await game.sees('[x......] floor 1, 0 points');
  await game.press('menu\r', /Daily dungeon +done: 0/);
  game.type(KEY.ctrl('c'));
  await game.exited;
  expect(game.text()).toMatch(/Dungeon of Doom daily \d{4}-\d\d-\d\d, edition \d+ *\n\[x\.{6}\]/);
});

test('a run’s replay opens from the scores, and returns to the same table', async () => {
  const game = await title(returningPlayer());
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
