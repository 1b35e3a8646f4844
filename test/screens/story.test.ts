import { expect, test } from 'vitest';
import { LONG_MAP, SHORT_MAP } from '../support/cli.ts';
import { launchHere } from '../support/run-here.ts';
import { KEY, launch } from '../support/terminal.ts';

const PAGE_UP = '\x1b[5~';
const PAGE_DOWN = '\x1b[6~';
const WHEEL_UP = '\x1b[<64;5;5M';
const FAREWELL = 'Thanks for playing the game. Hope you enjoyed it.';

const files = {
  'short.txt': SHORT_MAP,
  'long.txt': LONG_MAP,
  'duel.txt': 'name Duel\nwin 1\nEPG..B',
  'west.mjs': 'export default () => ({ command: "MOVE W" });',
};

async function start(args, { open = launchHere, ...options } = {}) {
  const game = open(args, { files, ...options });
  await game.sees('Turn 1');
  return game;
}

test('the log leaves out footsteps, and scrolls back to the first turn', async () => {
  const game = await start('play --map long.txt --bots 0');
  await game.press(`${KEY.up}${KEY.right}${KEY.right}`, 'Turn 4');
  expect(game.text()).toContain('You bump into a wall.');
  expect(game.text()).not.toMatch(/Success|MOVE E/);
  await game.press('hello\rgold\r'.repeat(10), 'Turn 24');
  await game.press(PAGE_UP, 'Earlier in the log');
  await game.press(PAGE_UP.repeat(5), / 1 +You bump into a wall[\s\S]*Start of the log/);
  await game.press(PAGE_DOWN.repeat(5), (text) => !text.includes('of the log') && / 23 +› gold/.test(text));
  await game.press(WHEEL_UP, 'Earlier in the log');
  await game.press(KEY.right, (text) => text.includes('Turn 25') && !text.includes('in the log'));
});

test('why a walk stopped leaves the log when there is later news', async () => {
  const game = await start('play --map short.txt --bots 0');
  await game.press('travel gold\r', 'Stopped');
  await game.press(KEY.up + KEY.down, /You bump into a wall\. \(×2\)/);
  await game.press('gold\r', '› gold');
  expect(game.text()).not.toContain('Stopped');
  await game.press(PAGE_UP, 'Stopped');
});

test('the panel lists a foe first, with its way and rule, and the end scene shows how it won', async () => {
  const game = await start('play --map duel.txt --bot ./west.mjs');
  await game.press('wait\rwait\r', /In view[^\n]*\n[^\n]*B +bot[^\n]*2→[\s\S]*Bot: Played by/);
  expect(game.text()).toContain('× foe can strike');
  await game.press(
    'wait\rwait\r',
    /You wait\. The bot steps west\. A bot caught you\.\s+LOSE[\s\S]*You lose/,
  );
  await game.press(PAGE_UP, '› wait');
});

test.each([
  [80, 24],
  [40, 12],
])('at %i×%i a win is announced in the words of the rules', async (cols, rows) => {
  const game = await start('play --map short.txt --bots 0', { cols, rows });
  await game.press(`${KEY.right} ${KEY.right} `, /WIN, Congratulations! You have won the\s+game/);
});

test('the adventure gives its instructions, its question and its farewell', async () => {
  const game = await start('play adventure', { open: launch });
  await game.sees(/Text Adventure Game[\s\S]*Collect 6 items[\s\S]*get 'item name'/);
  await game.press(KEY.right, 'add or leave?');
  await game.press('leave\r', (text) => text.includes('You leave') && !text.includes('add or leave?'));
  await game.press('go north\r', FAREWELL);
  expect(game.text()).toContain('NOM NOM...GAME OVER!');
  await launchHere('play adventure --auto').sees(new RegExp(`Congratulations![\\s\\S]*${FAREWELL}`));
});

const SHED = JSON.stringify({
  start: 'Shed',
  rooms: {
    Shed: { description: 'A bench stands here.', scenery: { bench: 'Oak.', cobweb: 'Old.' }, East: 'Yard' },
    Yard: { item: 'Rake', West: 'Shed' },
  },
});

test('scenery is listed only where the description leaves it out, and shares one rule', async () => {
  const game = await start('play --map shed.json', { files: { 'shed.json': SHED }, cols: 140, rows: 40 });
  await game.sees('Also here: the cobweb.');
  expect(game.text()).toContain('Examine it, or use an item on it.');
});

test('a long opening waits for Enter, and a command that is typed instead is not lost', async () => {
  const game = launchHere('play --map marigold', { cols: 64, rows: 19 });
  await game.sees(/circus ship[\s\S]*More: enter/);
  await game.press('\r', 'Exits: North');
  await game.press('x notice\r', '│ › x notice');
});

test('a long inventory leads with its newest item', async () => {
  const game = await start('play --map telling_the_bees');
  await game.press(
    'w\rx piano\rtake all\rn\rx wardrobe\rtake all\r',
    /Inventory \(2\)[^\n]*\n[^\n]*│ Umbrella/,
  );
});

test('the menu of maps gives the goal of the world that is chosen', async () => {
  const game = launchHere('', { files });
  await game.sees('Adventure');
  await game.press('adventure\r', "villain's room");
  await game.press(KEY.up, 'Find 17 items, then reach the Mail Boat.');
  expect(game.text()).not.toContain('villain');
});

test('a Python world in doubt is asked about, and then opens with no warning', async () => {
  const rooms =
    "rooms = {'Hall': {'East': 'Den', 'item': 'Key'}, 'Den': {'West': 'Hall', 'boss': 1}}\nroom = 'Hall'";
  const game = launch('play --map cave.py', { files: { 'cave.py': rooms } });
  await game.sees('How is the game won?');
  await game.press('\r', 'Collect 1 item');
  expect(game.text()).not.toContain('warning');
});
