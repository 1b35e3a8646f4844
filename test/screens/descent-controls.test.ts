// The descent under the fingers, on a real terminal.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { KEY, launch } from '../support/terminal.ts';

/** The first lesson is drawn by hand, so retuning does not move it: a zombie sleeps three tiles east, by a pit. */
async function start(args = '', files = {}) {
  const game = launch(`play descent --seed 1 --lessons on ${args}`, { files });
  await game.sees(/: move/);
  return game;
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
    await game.press('1', /Leap: .*you land safely/);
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
  expect(recorded(game)).not.toContain('assisted');
  await game.press(' <', 'Undone');
  expect(recorded(game)).toContain('assisted');
});

test('keys typed ahead stop when a foe wakes, and Space on its mark asks first', async () => {
  const game = await start();
  await game.press(KEY.right.repeat(8), 'Turn 2');
  await game.press(' ', 'A zombie would take a heart.');
  expect(recorded(game).match(/MOVE E/g)).toHaveLength(2);
  await game.press('y', 'lose a heart');
});

test('an older binding of Backspace keeps its meaning, with no warning', async () => {
  const game = await start('', { 'settings.json': '{ "bindings": { "undo": "backspace" } }' });
  expect(game.text()).not.toContain('Binding');
  await game.press(` ${KEY.backspace}`, 'Undone');
});
