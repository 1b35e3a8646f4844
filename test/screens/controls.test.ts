import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { LONG_MAP } from '../support/cli.ts';
import { launchHere } from '../support/run-here.ts';
import { KEY, launch } from '../support/terminal.ts';

const FILES = {
  'long.txt': LONG_MAP,
  'hall.txt': `name Hall\nwin 1\nP.G.E${'.'.repeat(40)}`,
  // One step east is within the bot's reach.
  'bot.txt': `name M\nwin 0\nE..P.B${'.'.repeat(40)}`,
  'inn.json': readFileSync('test/fixtures/smugglers.json', 'utf8'),
  'still.mjs': 'export default () => ({ command: "WAIT" });',
};
const NEAR_A_BOT = 'play --map bot.txt --bot ./still.mjs';

async function start(args, settings = undefined, { open = launchHere, ...size } = {}) {
  const game = open(args, { ...size, files: { ...FILES, ...(settings && { 'settings.json': settings }) } });
  await game.sees(/(enter|space|esc|5): \w+/);

  /** The mouse's report of a button at the first cell of some text, or so many cells to the right of it. */
  function report(button, text, offset = 0) {
    const row = game.lines().findIndex((line) => line.search(text) >= 0);
    expect(row, `${text} in\n${game.text()}`).not.toBe(-1);
    return `\x1b[<${button};${game.lines()[row].search(text) + offset + 1};${row + 1}M`;
  }
  return {
    ...game,
    click: (text, offset) => report(0, text, offset) + report(0, text, offset).replace('M', 'm'),
    rightClick: (text) => report(2, text) + report(2, text).replace('M', 'm'),
    point: (text, offset) => report(35, text, offset),
    wheelDown: (text) => report(65, text),
  };
}

const lacks = (unwanted) => (text) => !text.includes(unwanted);

describe('keys', () => {
  test.each([
    ['vi', 'l', 'u', 'hjkl: move'],
    ['wasd', 'd', 'z', 'wasd: move'],
    ['numpad', '6', '<', '8426: move'],
  ])('%s moves and undoes by its own keys, and arrows still work', async (layout, east, undo, hint) => {
    const game = await start(`play --map long.txt --bots 0 --keys ${layout}`);
    await game.sees(hint);
    await game.press(east + east + KEY.right, 'Turn 4 ');
    await game.press(undo, 'Turn 3 ');
  });

  test('where letters move, Enter opens the prompt, and Esc or an empty Enter closes it', async () => {
    const game = await start('play --map long.txt --bots 0 --keys vi');
    await game.press(`\rx${KEY.backspace}hello\r`, 'Gold to win');
    await game.press('\r\rl', 'Turn 3 ');
    await game.press('\rlll', '› lll');
    await game.press(KEY.escape, 'hjkl: move');
    await game.press('l', 'Turn 4 ');
  });

  test('a binding shows in the hints and the help, a bad one is named, and saving keeps both', async () => {
    const game = await start('play --map long.txt --bots 0', '{ "bindings": { "act": ",", "undo": "f13" } }');
    await game.sees('Binding "undo": there is no key "f13"');
    await game.press(KEY.enter, ',: wait');
    await game.press(',?', /, +the obvious thing/);
    await game.press(KEY.enter, 'Turn 2 ');
    await game.press(KEY.escape, 'Back to the game');
    await game.press(`settings\rkeys${KEY.right}`, '◂ vi ▸');
    await game.press('j', '◂ on ▸');
    expect(JSON.parse(readFileSync(game.box.path('settings.json'), 'utf8'))).toEqual({
      bindings: { act: ',', undo: 'f13' },
      keys: 'vi',
    });
  });

  test('no key but y goes into danger, however often it is pressed, and another move is simply played', async () => {
    const game = await start(NEAR_A_BOT);
    for (const key of [KEY.right, KEY.right, KEY.right, 'n', KEY.right])
      await game.press(key, 'y: go anyway');
    // Keys that arrive together with a dangerous one are dropped, so Enter may need pressing again.
    await vi.waitFor(() => {
      game.type(KEY.enter);
      expect(game.text()).not.toContain('go anyway');
    }, 20_000);
    await game.press('hello\r', 'Turn 2 ');
    await game.press(KEY.right, 'y: go anyway');
    await game.press(KEY.left, /Turn 3 [\s\S]*\?: help/);
    await game.press(KEY.right, 'Turn 4 ');
    await game.press(KEY.right, 'y: go anyway');
    await game.press('y', 'Turn 5 ');
  });

  test('a digit uses the item that the hints give it, and one with no item types nothing', async () => {
    const game = await start('play crawler --names Ada --seed 1 --bots 0');
    await game.press('travel flare\r', /1: .*flare/i);
    await game.sees(lacks('stop walking'));
    await game.press('91', (text) => !/1: .*flare/i.test(text));
    expect(game.text()).toContain('esc: menu');
  });

  test('the arrows never reach Give up', async () => {
    const game = await start('play --map long.txt --bots 0');
    await game.press('quit\r', 'Give up');
    await game.press(KEY.up, '▸ Close');
    await game.press(KEY.down, '▸ Keep playing');
    await game.press('y', /lose/i);
  });

  test('the inspect cursor starts on a foe, costs no turn, and walks to where it is', async () => {
    const game = await start(NEAR_A_BOT);
    await game.press(';', /▌ Bot.*\(2 east\)/);
    await game.press(KEY.left, /▌ Floor \(1 east\)\. Danger!/);
    await game.press(KEY.enter, 'y: go anyway');
    await game.press(KEY.enter, lacks('go anyway'));
    await game.press(`inspect\r${KEY.left.repeat(4)}`, '▌ Floor (2 west)');
    expect(game.text()).toContain('Turn 1 ');
    await game.press(KEY.enter, 'Turn 3 ');
  });
});

describe('the mouse', () => {
  const PLAYER = /(?<=│.*)P(?=.*││)/;

  test('alone, it wins a game and seeks in the replay', async () => {
    const game = await start('play --map hall.txt --bots 0', undefined, { open: launch });
    const gold = /(?<=│.*)G(?=.*││)/;
    await game.press(game.point(gold), /› +Gold.*\(2 east\)/);
    await game.press(game.click(gold), 'space: pick up');
    await game.sees(lacks('stop walking'));
    await game.press(game.click(PLAYER), '1 gold coin');
    await game.press(game.click(/(?<=│.*)E(?=.*││)/), 'space: escape');
    await game.sees(lacks('stop walking'));
    await game.press(game.click('space: escape'), 'Watch the replay');
    await game.press(game.click('Watch the replay'), 'take over');
    await game.press(game.click('space: '), 'paused');
    await game.press(game.click(/ \d\/\d/, -1), /won .* (\d)\/\1/);
  });

  test('menus follow it, the wheel scrolls them, and nothing behind a dialog takes a click', async () => {
    const game = await start('');
    await game.press(game.point('Recordings'), '▸ Recordings');
    await game.press(game.wheelDown('Recordings'), '▸ Settings');
    const quit = game.click('Quit');
    await game.press(game.click('Settings'), 'Animations');
    await game.press(quit + game.click('Mouse'), '◂ off ▸');
    expect(game.screen.modes.mouseTrackingMode).toBe('none');
    await game.press(KEY.enter, /Mouse +◂ on ▸/);
    expect(game.screen.modes).toMatchObject({ mouseTrackingMode: 'any', sendFocusMode: true });
  });

  test('a click beside you asks as a key does, and the wheel moves nobody', async () => {
    const game = await start(NEAR_A_BOT);
    await game.press(game.wheelDown(PLAYER).repeat(3) + game.click(PLAYER, 8).repeat(2), 'y: go anyway');
    expect(game.text()).toContain('Turn 1 ');
  });

  test('a flood of motion is no paste, and loses no key', async () => {
    const game = await start('play --map long.txt --bots 0');
    const flood = Array.from({ length: 2000 }, (_, step) => game.point(PLAYER, step % 9)).join('');
    await game.press(`${flood}${KEY.right}${flood}hello\r`, 'Gold to win');
    expect(game.text()).toContain('Turn 3 ');
  });

  test('in the adventure, it takes an unexplored exit and walks back to a room', async () => {
    const game = await start('play adventure');
    await game.press(game.click(/\?(?= ▀▀ +││)/), 'space: take Potion');
    await game.press(game.click('!'), 'y: go anyway');
    await game.press(game.click('Great Hall'), '││ Great Hall');
  });

  test('among puzzles, it takes nouns in the text and the panel, as Tab does at the prompt', async () => {
    const game = await start('play --map inn.json', undefined, { cols: 80, rows: 36 });
    await game.press(game.click(/rug that/), 'You find the Brass Key.');
    await game.press(game.click(/(?<=││ \* +)Brass Key/), 'You take the Brass Key.');
    await game.press(game.click(/(?<=││ )Brass Key/), 'nothing special about the Brass Key');
    await game.press(game.rightClick(/(?<=││ )Brass Key/), 'is what the way north needs');
    await game.press('x po', '› x po');
    await game.press('\t', '› x portrait');
    await game.press(KEY.enter, 'Stern.');
  });
});
