// The descent under the fingers.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { descent } from '../../source/games/descent/game.ts';
import { dealDrawing } from '../../source/games/descent/maps/drawn.ts';
import { setUp } from '../../source/games/descent/play/set-up.ts';
import { recordedTable } from '../support/games.ts';
import { launchHere } from '../support/run-here.ts';
import { KEY, launch } from '../support/terminal.ts';

/** A zombie sleeps three tiles east, by a pit. */
const start = (args = '', files = {}) => resumeOn(['.......', 'P..Z_..', '.......'], ['leap'], args, files);

/** Resumes a run on a drawn floor. With no colour, figures are letters, which a click can find. */
async function resumeOn(rows, relics = ['leap'], args = '', files = {}, open = launchHere) {
  const run = descent.rules.start(descent.maps.standard.world, { seed: '1' });
  const board = setUp(
    dealDrawing(['#', ...rows.map((row) => `#${row}#`), '#'], false),
    [{ ...run.board.players[0], relics }],
    9,
  );
  const { written, say } = recordedTable(descent, { ...run, board }, '1');
  say('wait');
  const game = open(`resume run.dod ${args}`, {
    files: { ...files, 'run.dod': written.text },
    env: { NO_COLOR: '1' },
  });
  await game.sees(/: move/);
  function clickOn(letter) {
    const row = game.lines().findIndex((line) => line.split('││')[0].includes(letter));
    const press = `\x1b[<0;${game.lines()[row].indexOf(letter) + 1};${row + 1}M`;
    return press + press.replace('M', 'm');
  }
  return { ...game, clickOn };
}

const lacks = (unwanted) => (text) => !text.includes(unwanted);

function recorded({ box }) {
  const [name] = readdirSync(box.home, { recursive: true }).filter((path) => path.endsWith('.dod'));
  return readFileSync(box.path(name), 'utf8');
}

test.each([
  ['arrows', KEY.right],
  ['vi', 'l'],
  ['wasd', 'd'],
  ['numpad', '6'],
])(
  'in the %s layout, a digit aims, the same digit or Esc cancels, and a move fires',
  async (layout, east) => {
    const game = await start(`--keys ${layout}`);
    await game.press('1', /Leap · .*you land safely/);
    await game.press('1', lacks('you land safely'));
    await game.press('1', 'esc: cancel');
    await game.press(KEY.escape, lacks('esc: cancel'));
    await game.press(`1${east}`, ': take back');
    await game.press('1', 'Leap is ready in');
    expect(recorded(game)).toContain('"LEAP E"');
  },
);

test('Backspace and the undo key take back a first action freely, and only a real undo is an assist', async () => {
  const game = await start();
  for (const key of [KEY.backspace, '<']) {
    await game.press(KEY.right, 'backspace: take back');
    await game.press(key, lacks('backspace: take back'));
  }
  expect(recorded(game)).not.toContain('"assisted":true');
  await game.press(' <', 'Undone');
  expect(recorded(game)).toContain('"assisted":true');
});

test('keys typed ahead stop when a foe wakes, and Space on its mark asks first', async () => {
  const game = await start();
  await game.press(KEY.right.repeat(8), 'Round 3');
  await game.press(' ', 'A zombie would take a heart.');
  expect(recorded(game).match(/MOVE E/g)).toHaveLength(2);
  await game.press('y', 'lose a heart');
});

test('an older binding of Backspace keeps its meaning, with no warning', async () => {
  const game = await start('', { 'settings.json': '{ "bindings": { "undo": "backspace" } }' });
  expect(game.text()).not.toContain('Binding');
  await game.press(` ${KEY.backspace}`, 'Undone');
});

test('another digit switches what is aimed, and one with no target says why', async () => {
  const game = await resumeOn(['P..Z_'], ['leap', 'sling', 'swap']);
  await game.press('1', 'Leap ·');
  await game.press('2', /Sling · →: the zombie falls into the pit/);
  await game.press(KEY.right, ': take back');
  await game.press('3', 'Swap needs');
  expect(recorded(game)).not.toContain('LEAP');
});

test('the arrow after a refused ability is never a plain move', async () => {
  const game = await resumeOn(['.....', 'P..Z_'], ['sling']);
  await game.press('1', 'Sling ·');
  await game.press(KEY.up, 'Sling needs');
  await game.press(KEY.right, 'backspace: take back');
  await game.press('1', 'Sling · cannot be used now');
  await game.press(KEY.up, lacks('cannot be used now'));
  expect(recorded(game)).toContain('"SLING E"');
  expect(recorded(game)).not.toContain('MOVE');
});

test('a click on a target fires, and a click on a foe beside you shoves it', async () => {
  const game = await resumeOn(['P..Z_']);
  await game.press('1', 'Leap ·');
  await game.press(game.clickOn('Z'), ': take back');
  await game.press(game.clickOn('Z'), /You use Leap.*falls into the pit/s);
  expect(recorded(game)).toMatch(/"LEAP E".*"MOVE E"/s);
});

test('keys typed ahead of the stairs neither buy at the shrine nor leave it', async () => {
  const game = await resumeOn(['PE'], ['leap'], '', {}, launch);
  await game.press(`${KEY.right}1\r  `, /shrine/i);
  game.type(KEY.ctrl('c'));
  await game.exited;
  expect(recorded(game).split('"MOVE E"')[1]).not.toMatch(/BUY|WAIT|STAIR \d"/);
});
