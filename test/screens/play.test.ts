import { expect, test } from 'vitest';
import { LONG_MAP, SHORT_MAP } from '../support/cli.ts';
import { launchHere } from '../support/run-here.ts';
import { KEY, launch } from '../support/terminal.ts';

const files = { 'short.txt': SHORT_MAP, 'long.txt': LONG_MAP };

async function start(args, { open = launchHere, ...options } = {}) {
  const game = open(args, { files, ...options });
  await game.sees(/(enter|space|esc): \w+/);
  return game;
}

test('a newcomer goes from the title to a win by the hints alone, undoes it, and plays again', async () => {
  const game = await start('', { open: launch });
  await game.press('classic\r', 'choose a map');
  await game.press(`${KEY.tab}${KEY.down}${KEY.left}`, /Bots +◂ 0 ▸/);
  await game.press(`sho${KEY.tab}`, 'Map file › short.txt');
  await game.press(KEY.enter, 'Find 1 gold');
  await game.press(KEY.right, 'space: pick up');
  await game.press(' ', '1 gold coin');
  await game.press(KEY.right, 'space: escape');
  await game.press(' ', 'You escaped into daylight with 1 gold.');
  await game.sees(/Play again +Undo +Watch the replay +Menu +Close/);
  await game.press('quit\rundo\r', 'space: escape');
  await game.press(' ', 'You win');
  await game.press(KEY.enter, 'Find 1 gold');
});

test('a bad map costs one of three attempts, and then the default loads', async () => {
  const game = await start('play', { files: { 'bad.txt': 'win 1\n#G$E#' } });
  await game.press('bad.txt\r', /bad.txt:2:3: error: "\$" is not a tile[\s\S]*2 attempts left/);
  await game.press('nope\r', /no such file[\s\S]*1 attempt left/);
  await game.press('.\r', /Default map[\s\S]*No attempts left/);
});

test('the prompt completes, recalls and clears', async () => {
  const game = await start('play --map long.txt --bots 0');
  await game.press('p', 'esc: back to moving');
  await game.press(KEY.tab + KEY.enter, 'Fail. Gold owned: 0');
  await game.press(`hello\r${KEY.ctrl('p')}${KEY.up}${KEY.enter}`, 'Turn 4');
  expect(game.lines().at(-3)).toMatch(/› pickup +Fail/);
  await game.press('junk', '› junk');
  await game.press(KEY.escape, 'esc: menu');
  await game.press(KEY.enter + KEY.right, 'Turn 5');
});

test('help, the menu and a QUIT that would lose cost no turn', async () => {
  const game = await start('play --map long.txt --bots 0', { open: launch });
  await game.press('?', 'Help: Classic');
  await game.press(KEY.escape, (text) => !text.includes('Help: Classic'));
  await game.press('quit\r', /Keep playing[\s\S]*Give up/);
  await game.press(KEY.enter + KEY.right, 'Turn 2 ');
  await game.press(KEY.escape, 'Back to the game');
  game.type('save\r');
  expect(await game.exited).toBe(0);
  expect(game.text()).toContain('Carry on with: dod resume');
});

test('queued keys are dropped when a bot comes into view, and an arrow into it asks first', async () => {
  const still = 'export default () => ({ command: "WAIT" });';
  const game = await start('play --map m.txt --bot ./still.mjs', {
    files: { 'm.txt': 'name M\nwin 0\nP.....B.E', 'still.mjs': still },
  });
  await game.press(KEY.right.repeat(9), 'A bot is near!');
  await game.press('hello\r', 'Gold to win');
  expect(game.text()).toContain('Turn 6 ');
  await game.press('move e\r', 'Turn 7 ');
  await game.press(KEY.right.repeat(2), 'There is a bot on that tile');
  await game.press('y', 'You walked into a bot.');
});

test('Tab explores until a key is pressed', async () => {
  const game = await start('play --map long.txt --bots 0');
  await game.press(KEY.tab, /Turn ([3-9]|\d\d)/);
  await game.press('x', /Stopped after \d+ steps: you pressed a key/);
});

test('a party is asked its names, and keys are dropped when the seat changes', async () => {
  const game = await start('play crawler --players 2 --bots 0 --seed 1', { open: launch });
  await game.press('Ada\rada\r', 'must all be different');
  await game.press('Bo\r', /Ada +2 steps/);
  await game.press('   ', /Bo +2 steps/);
  await game.press('inventory\r', 'Bo carries 0 gold.');
  expect(game.text()).toMatch(/Turn 1 +Level 1\/5/);
});

test('the hints name what is useful now: a walk, or running', async () => {
  const still = 'export default () => ({ command: "WAIT" });';
  const game = await start('play --map m.txt --bot ./still.mjs', {
    files: { 'm.txt': 'name M\nwin 1\nEP.G..B', 'still.mjs': still },
  });
  await game.sees('tab: ');
  await game.press('travel gold\r', 'you are on the gold');
  await game.press(` ${KEY.right}`, '←↑↓→: run');
  expect(game.text()).not.toContain('tab: onward');
});

test('the daily dungeon is seeded with the UTC date', async () => {
  const today = () => new Date().toISOString().slice(0, 10);
  const before = today();
  const game = await start('', { open: launch });
  await game.press('daily\r', 'Go down');
  await game.press(KEY.enter, 'Floor 1');
  await game.press(KEY.escape, (text) => text.includes(`Seed ${before}`) || text.includes(`Seed ${today()}`));
});

test('in the adventure, Space takes and an arrow into the warned exit asks first', async () => {
  const game = await start('play adventure');
  await game.press(KEY.right, 'space: take Potion');
  await game.press(' ', /Items +1 \/ 6/);
  await game.press(KEY.up, 'The dragon is in there');
  await game.press('y', 'NOM NOM...GAME OVER!');
});

test.each([
  [80, 24],
  [200, 60],
])('at %i×%i two rooms stand side by side, sized to the screen', async (cols, rows) => {
  const game = await start('play adventure', { cols, rows });
  await game.press(KEY.right, /▁ Great Hall ▁.*▁ Kitchen ▁/);
});

test('the autopilot plays on the full screen', async () => {
  await launchHere('play --map short.txt --bots 0 --auto', { files }).sees('You win');
});

test('the menus remember their settings', async () => {
  const first = await start('');
  await first.press(`settings\r${KEY.left}`, '< ascii >');
  await first.press(KEY.escape, (text) => !text.includes('< ascii >'));
  await first.press(`classic\r${KEY.tab}${KEY.right}`, '< hunter >');
  first.type(KEY.ctrl('c'));
  await first.exited;
  await launchHere('play', { box: first.box }).sees(/\| +Kind of bot +hunter/);
});

test.each(['classic --map default', 'crawler --names A', 'adventure'])(
  'the ascii theme draws %s in ASCII alone',
  async (what) => {
    const game = await start(`play ${what} --theme ascii`);
    await game.press('?', 'Help:');
    await game.press(`${KEY.enter}quit\rgive\r`, 'You lose');
    await game.press('menu\r', 'Daily dungeon');
    await game.press('recordings\r', 'Outcome');
    await game.press(KEY.enter, 'take over');
    expect(game.output().match(/\P{ASCII}/gu)).toBeNull();
  },
);

test('NO_COLOR sends no colour, and the player still stands out', async () => {
  const game = await start('play --map short.txt --bots 0', { open: launch, env: { NO_COLOR: '1' } });
  const codes = [...game.output().matchAll(/\[([\d;]*)m/g)].flatMap((match) => match[1].split(';'));
  expect(codes.filter((code) => !['0', '1', '22', '7', '27'].includes(code))).toEqual([]);
  expect(codes).toContain('7');
  expect(game.text()).toMatch(/▒.*P.*G.*E/);
});

test('control codes are shown as text, and wide characters keep the panels aligned', async () => {
  const map = 'name \x1b]0;pwned\x07宝物e\u0301\x1b[2J\u202e\nwin 0\nPPE';
  const game = await start(
    ['play', '--map', 'm.txt', '--bots', '0', '--names', '宝宝宝宝宝宝宝宝宝宝宝,\x1b[31mZoe\u0308'],
    { files: { 'm.txt': map } },
  );
  expect(game.text()).toContain('^[]0;pwned^G宝物e\u0301');
  for (const code of ['\x1b]', '\x07', '\x1b[2J', '\x1b[31m', '\u202e'])
    expect(game.output()).not.toContain(code);
  const buffer = game.screen.buffer.active;
  for (let row = 1; row < 17; row++) expect(buffer.getLine(row).getCell(79).getChars()).toBe('│');
});

test('at 40×12 the room, inventory, gold, turn and level all show, and the menu has the seed', async () => {
  const game = await start('play crawler --names Ada --seed 77', { cols: 40, rows: 12 });
  expect(game.lines().slice(0, 3)).toEqual([
    expect.stringMatching(/^ Room \w+ \w+ +Gold 0/),
    expect.stringMatching(/^ Inventory — +Ada 2 steps/),
    expect.stringMatching(/Turn 1 L1\/5/),
  ]);
  await game.press(KEY.escape, /Seed 77[\s\S]*Close/);
});

test('help that is taller than the screen scrolls inside its border', async () => {
  const game = await start('play --map long.txt --bots 0', { cols: 40, rows: 12 });
  await game.press('?', /^╭─ Help: Classic.*\n│ Pick up enough gold[\s\S]*↑↓: more/);
  await game.press(KEY.down.repeat(120), /^╭─ Help: Classic[\s\S]*\. +│\n╰/);
});
