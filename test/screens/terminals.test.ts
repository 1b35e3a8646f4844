import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { CLI, LONG_MAP, SHORT_MAP } from '../support/cli.ts';
import { open } from '../support/games.ts';
import { launchHere } from '../support/run-here.ts';
import { KEY, launch } from '../support/terminal.ts';

// What docs/screen.md promises. Whatever depends on the process is tested on a pseudo-terminal.

const PLAY = 'play --map long.txt --bots 0 --seed 1';
const DOD = `'${process.execPath}' '${CLI}'`;
const files = { 'long.txt': LONG_MAP, 'short.txt': SHORT_MAP };

async function playing({ open = launch, ...options } = {}, args = PLAY) {
  const game = open(args, { files, ...options });
  await game.sees('esc: menu');
  return game;
}

const promptOf = (game) => game.lines().at(-2).trim();

describe('output', () => {
  test.each([
    [{ TERM: 'screen', STY: '1', COLORTERM: 'truecolor' }, ['5']],
    [{ TERM: 'xterm', FORCE_COLOR: '3' }, ['2']],
    [{ TERM: 'foot' }, ['2']],
    [{ TERM: 'xterm-mono', COLORTERM: 'truecolor' }, []],
  ])('%j gets colours of kind %j', async (env, kinds) => {
    const game = await playing({ open: launchHere, env });
    const sent = Array.from(game.output().matchAll(/[[;]38;([25]);/g), ([, kind]) => kind);
    expect([...new Set(sent)]).toEqual(kinds);
  });

  test.each([
    [{ LC_ALL: 'C' }, /\P{ASCII}/gu],
    [{ TERM: 'vt100' }, /\P{ASCII}/gu],
    [{ TERM: 'linux' }, /[^\p{ASCII}·•─│┌┐└┘┼═║╔╗╚╝█▀▄▌▐░▒■←↑→↓▲▼]/gu],
  ])('%j is sent only glyphs that it has, to the end of a game', async (env, lacking) => {
    const game = await playing({ open: launchHere, env }, 'play --map short.txt --bots 0');
    await game.press('宝őx', '> ??ox');
    await game.press(`${KEY.ctrl('u')}move e\rpickup\rmove e\rquit\r`, /again/i);
    expect(game.output().match(lacking)).toBeNull();
  });

  test('a Latin-1 terminal is read and written in Latin-1', async () => {
    const game = await playing({ env: { LANG: 'de_DE.ISO-8859-1' }, encoding: 'latin1' });
    await game.press(Buffer.from('Tür', 'latin1'), '> Tür');
    expect(game.output()).not.toMatch(/[\u0080-\u009f]/);
  });

  test('with no alternate screen, the shell keeps its text and gets a clean screen', async () => {
    const command = ['sh', '-c', `echo before; ${DOD} ${PLAY} --no-record; echo after; read _`];
    const game = await playing({ command, env: { TERM: 'vt100' } });
    await game.press(KEY.ctrl('c'), 'after');
    expect(game.text().trim()).toBe('after');
    expect(game.screen.buffer.normal.getLine(0).translateToString(true)).toBe('before');
  });
});

describe('signals', () => {
  const locksOf = ({ box }) => readdirSync(box.home, { recursive: true }).filter((name) => /lock/.test(name));

  test.each([1, 2, 3, 4])('a closed window saves the game and dies by SIGHUP (%i)', async (attempt) => {
    const game = await playing({}, `${PLAY} --record game.dod`);
    await game.press(KEY.right, 'Turn 2');
    game.closeWindow();
    expect(await game.exited).toBe('SIGHUP');
    expect(locksOf(game)).toEqual([]);
    const { recording, damage } = open(readFileSync(game.box.path('game.dod'), 'utf8'));
    expect([recording.totalTurns, damage]).toEqual([1, undefined]);
    if (attempt === 1) await launch('resume game.dod', { box: game.box }).sees('Turn 2');
  });

  test('so does a closed window in plain mode', async () => {
    const game = launch(`${PLAY} --plain`, { files });
    await game.press('hello\r', 'Gold to win');
    game.closeWindow();
    expect(await game.exited).toBe('SIGHUP');
  });

  async function inShell() {
    const shell = launch('', { files, command: ['bash', '--norc', '-ib'], env: { PS1: 'shell> ' } });
    await shell.sees('shell>');
    await shell.press(`sh -c "echo \\$\\$ > pid; exec ${DOD} ${PLAY}"\r`, 'esc: menu');
    await shell.press(KEY.right, 'Turn 2');
    const stop = () => process.kill(Number(readFileSync(shell.box.path('pid'), 'utf8')), 'SIGSTOP');
    return { ...shell, stop };
  }

  test('after kill -STOP and fg, the screen is redrawn and keys are keys', async () => {
    const shell = await inShell();
    shell.stop();
    await shell.sees('shell>');
    await shell.press('fg\r', (text) => text.includes('esc: menu') && !text.includes('shell>'));
    await shell.press(KEY.right, 'Turn 3');
  });

  test.each(['Ctrl-Z', 'kill -STOP'])('kill ends a job stopped by %s', async (how) => {
    const shell = await inShell();
    if (how === 'Ctrl-Z') shell.type(KEY.ctrl('z'));
    else shell.stop();
    await shell.sees('shell>');
    await shell.press('kill %1\r', /dod resume[\s\S]*Terminated/);
    expect(locksOf(shell)).toEqual([]);
  });

  test('Ctrl-Break ends it as an interrupt does', async () => {
    // Only Windows has this signal, so another stands in for it.
    const game = await playing({
      files: { ...files, 'break.cjs': 'process.on("SIGUSR2", () => process.emit("SIGBREAK"));' },
      env: { NODE_OPTIONS: '--require ./break.cjs' },
    });
    game.kill('SIGUSR2');
    expect(await game.exited).toBe('SIGINT');
    expect(game.screen.buffer.active.type).toBe('normal');
  });
});

describe('input', () => {
  test('the wheel, replies and strange keys neither type, nor move, nor eat a key', async () => {
    const game = await playing({ open: launchHere });
    expect(game.screen.modes.mouseTrackingMode).toBe('any');
    const noise = ['[<64;3;4M', '[M`!!', 'P>|xterm(380)\x1b\\', '_Gi=1;OK\x1b\\', '[3$', '[[A'];
    await game.press(noise.map((sequence) => `\x1b${sequence}z`).join(''), '› zzzzzz');
    expect(promptOf(game)).toBe('› zzzzzz');
    expect(game.text()).toContain('Turn 1');
  });

  test('the keypad moves and enters', async () => {
    const game = await playing({ open: launchHere });
    await game.press('\x1bOv', 'Turn 2 ');
    await game.press('\x1bOx', 'Turn 3 ');
    await game.press('hello\x1bOM', 'Gold to win');
  });

  test('the line edits as in bash, with the real cursor in its place', async () => {
    const game = await playing({ open: launchHere });
    const edits = [
      ['one two three', 'one two three', 13],
      ['\x1bb', 'one two three', 8],
      ['\x1bx\x1b[1;5D', 'one two three', 4],
      ['\x1bf', 'one two three', 7],
      [KEY.ctrl('w'), 'one  three', 4],
      ['a-b\x1b\x7f', 'one a- three', 6],
      [KEY.ctrl('u'), ' three', 0],
      ['\x1bd宝x', '宝x', 3],
      [`${KEY.left}👩‍🚀y${KEY.left}${KEY.backspace}`, '宝yx', 2],
    ];
    for (const [keys, line, column] of edits) {
      await game.press(keys, () => {
        const { cursorX, cursorY } = game.screen.buffer.active;
        return promptOf(game) === `› ${line}` && cursorY === 22 && cursorX === ' › '.length + column;
      });
    }
    expect(game.text()).toContain('Turn 1');
  });

  test.each([
    ['bracketed', (text) => `\x1b[200~${text}\x1b[201~`],
    ['unmarked', (text) => text],
  ])('a paste of 4 MB, %s, is cut to the command limit', async (_, marked) => {
    const game = await playing();
    game.type(marked(`${'a'.repeat(998)}end${'b'.repeat(4_000_000)}`));
    await game.sees('aaend');
    game.type(KEY.ctrl('c'));
    expect(await game.exited).toBe(0);
    expect(game.output()).not.toContain('bbb');
  });

  test('Space held at 85 ms stops when a hunter comes into sight', async () => {
    const map = `name Lane\nwin 0\n${'#'.repeat(16)}\n#P............E#\n${'#'.repeat(16)}\n`;
    const bot = 'export default () => ({ command: "MOVE W" });';
    const game = await playing(
      { files: { 'lane.txt': map.replace('.E', 'BE'), 'bot.mjs': bot } },
      'play --map lane.txt --bot ./bot.mjs --seed 1',
    );
    // The rhythm is the input here: a keyboard's first delay, and then its repeats.
    for (const pause of [400, ...Array(25).fill(85)]) {
      game.type(' ');
      await setTimeout(pause);
    }
    await game.press('z', '› z');
    // Their letters are two tiles of eight cells apart.
    expect(game.text()).toMatch(/P.{15}B/);
  });
});
