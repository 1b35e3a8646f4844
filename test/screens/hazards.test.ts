import { expect, test } from 'vitest';
import { CLI, LONG_MAP, sandbox } from '../support/cli.ts';
import { launchHere } from '../support/run-here.ts';
import { KEY, launch } from '../support/terminal.ts';

// Each of these goes wrong with plain Ink and ink-text-input. docs/rendering.md says what mends it.

const PLAY = 'play --map long.txt --bots 0 --seed 1';
const files = { 'long.txt': LONG_MAP };
const DOD = `'${process.execPath}' '${CLI}'`;

async function playing({ open = launch, ...options } = {}) {
  const game = open(PLAY, { files, ...options });
  await game.sees('esc: menu');
  return game;
}

const promptOf = (game) => game.lines().at(-2).trim();

function expectRestored({ screen, output }) {
  expect(screen.buffer.active.type).toBe('normal');
  expect(screen.modes).toMatchObject({
    bracketedPasteMode: false,
    wraparoundMode: true,
    mouseTrackingMode: 'none',
    sendFocusMode: false,
  });
  expect(output().lastIndexOf('\x1b[?25h')).toBeGreaterThan(output().lastIndexOf('\x1b[?25l'));
}

test('a frame as tall as the terminal leaves the scrollback, and the modes, as they were', async () => {
  const script = `seq 1 40; before=$(stty -g); ${DOD} ${PLAY} --no-record; [ "$before" = "$(stty -g)" ] && echo same modes; read _`;
  const game = await playing({ command: ['sh', '-c', script] });
  await game.press(KEY.right, 'Turn 2');
  await game.press(KEY.ctrl('c'), '40\nsame modes');
  expectRestored(game);
  expect(game.screen.buffer.normal.getLine(0).translateToString(true)).toBe('1');
  for (const erase of ['\x1b[2J', '\x1b[3J']) expect(game.output()).not.toContain(erase);
});

test('many small updates leave exactly what a full redraw would', async () => {
  const game = await playing({ open: launchHere });
  for (let turn = 2; turn < 40; turn++)
    await game.press(turn % 9 === 0 ? 'look\r' : KEY.right, `Turn ${turn} `);
  await game.press('x', '› x');
  const drawn = game.text();
  await new Promise((resolve) => game.screen.write('\x1b[2J', resolve));
  await game.press(KEY.ctrl('l'), (text) => text === drawn);
  expect(game.lines()[0]).toMatch(/^╭─ Dungeon of Doom/);
});

test('a move sends only the cells that changed', async () => {
  const game = await playing({ command: [process.execPath, CLI, ...PLAY.split(' '), '--sight', 'all'] });
  await game.press(KEY.right.repeat(2), 'Turn 3');
  const sent = game.output().length;
  await game.press(KEY.right, 'Turn 4');
  expect(game.output().length - sent).toBeLessThan(300);
});

test('200 arrows in one chunk are 200 moves', async () => {
  const game = await playing();
  await game.press(KEY.right.repeat(200), 'Turn 201');
});

test('a line, a paste or several backspaces in one chunk are taken key by key', async () => {
  const game = await playing({ open: launchHere });
  await game.press('look\r', '##P..');
  await game.press(`helloxyz${KEY.backspace.repeat(3)}\rgold\r`, 'Gold owned: 0');
  expect(game.text()).toContain('Gold to win: 0');
});

test('arrows that move the player leave the cursor alone, and it cannot run off either end', async () => {
  const game = await playing({ open: launchHere });
  await game.press(`${KEY.right}${KEY.left}${KEY.left}look\r`, '› look');
  await game.press(`ol${KEY.left.repeat(5)}g${KEY.right.repeat(9)}d😀${KEY.backspace}\r`, 'Gold owned: 0');
});

test('a bracketed paste is text, and its lines are submitted', async () => {
  const game = await playing({ open: launchHere });
  await game.press('\x1b[200~hello\r\n ?wai\x1b[201~', /› {2}\?wai/);
  expect(game.text()).toContain('Gold to win: 0');
  expect(game.text()).not.toMatch(/20[01]~/);
});

test('an arrow whose bytes come apart is still an arrow', async () => {
  const game = await playing({ open: launchHere });
  // Each chunk ends inside the next arrow, and is known to have been read when its whole one has moved.
  await game.press(`${KEY.right}\x1b[`, 'Turn 2');
  await game.press('C\x1bO', 'Turn 3');
  await game.press('C', 'Turn 4');
  expect(promptOf(game)).toMatch(/^› +or type/);
});

test('unknown sequences and control keys are not typed', async () => {
  const game = await playing({ open: launchHere });
  await game.press(
    `\x1b[29;5~\x1b[?1;2c\x1b[<0;3;4M\x1b]11;rgb:0/0/0\x07${KEY.ctrl('a')}${KEY.ctrl('l')}${KEY.ctrl('g')}zz`,
    '› zz',
  );
  expect(promptOf(game)).toBe('› zz');
});

test('Ctrl-C inside a chunk closes the game', async () => {
  const game = await playing();
  game.type(`${KEY.right}ab${KEY.ctrl('c')}cd`);
  expect(await game.exited).toBe(0);
  expectRestored(game);
});

test('Ctrl-Z gives the shell its screen back, and fg takes it again', async () => {
  const game = launch('', { files, command: ['sh', '-i'], env: { PS1: 'shell> ' } });
  await game.sees('shell>');
  await game.press(`${DOD} ${PLAY}\r`, 'esc: menu');
  await game.press(KEY.ctrl('z'), /Stopped[\s\S]*shell>/);
  expectRestored(game);
  await game.press('fg\r', 'esc: menu');
  await game.press(KEY.right, 'Turn 2');
  await game.press(KEY.ctrl('c'), 'dod resume');
});

test.each(['SIGTERM', 'SIGHUP', 'SIGINT', 'SIGUSR2'])(
  '%s gives the terminal back, and says how to resume',
  async (signal) => {
    const game = await playing();
    await game.press(KEY.right, 'Turn 2');
    game.kill(signal);
    expect(await game.exited).toBe(signal);
    expectRestored(game);
    expect(game.text().match(/dod resume/g)).toHaveLength(1);
  },
);

test('an uncaught error gives the terminal back, with no stack trace', async () => {
  const game = await playing({
    files: { ...files, 'fault.cjs': 'process.on("SIGUSR2", () => { throw new Error("boom"); });' },
    env: { NODE_OPTIONS: '--require ./fault.cjs' },
  });
  game.kill('SIGUSR2');
  expect(await game.exited).toBe(1);
  expectRestored(game);
  expect(game.text()).toContain('dod: unexpected error: boom');
  expect(game.text()).not.toMatch(/ at .*:\d+/);
});

test('the layout follows a resize, and in a 20×5 terminal the game waits', async () => {
  const game = await playing();
  game.resize(120, 40);
  await game.sees(
    () =>
      game.lines()[0].length === 120 &&
      game.lines()[0].endsWith('╮') &&
      game.lines()[39].includes('esc: menu'),
  );
  game.resize(20, 5);
  await game.sees('More room');
  const sent = game.output().length;
  await game.press(KEY.right + KEY.ctrl('l'), () => game.output().length > sent);
  game.resize(40, 12);
  await game.sees('Turn 1');
  await game.press(KEY.right, 'Turn 2');
});

test.each(['', 'true'])('CI=%j changes nothing', async (value) => {
  const game = await playing({ env: { CI: value } });
  await game.press(KEY.right, 'Turn 2');
});

test('input that is not a terminal means plain mode', async () => {
  const game = launch('', { box: sandbox(files), command: ['sh', '-c', `echo hello | ${DOD} ${PLAY}`] });
  expect(await game.exited).toBe(0);
  expect(game.output()).toBe('Gold to win: 0\r\n');
});
