// Full disks, closed pipes, damaged recordings, cramped maps, and paths as people type them.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve, win32 } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundle } from '../scripts/bundle.mjs';
import { commandLine } from '../source/cli/command-line.ts';
import { completePath, expandPath } from '../source/cli/prompt-paths.ts';
import { GAMES } from '../source/games/registry.ts';
import { scanKeys } from '../source/parsing/json.ts';
import { RecordingFile } from '../source/storage/recording-file.ts';
import { RecordingStore } from '../source/storage/recordings.ts';
import { CLI, LONG_MAP, SHORT_MAP, SHORT_WIN, sandbox } from './support/cli.ts';

/** Runs a line of bash, in which `dod` is the game. */
const shell = (box, line, env = {}) =>
  spawnSync('bash', ['--norc', '-c', `dod() { "$NODE" "$CLI" "$@"; }; set -o pipefail; ${line}`], {
    cwd: box.home,
    env: { ...box.env, NODE: process.execPath, CLI, ...env },
    input: '',
    encoding: 'utf8',
  });

function recorded(map, commands, flags = '') {
  const box = sandbox({ 'map.txt': map });
  mkdirSync(box.path('recordings'));
  box.run(`play --map map.txt --bots 0 --seed abc --record recordings/a.dod ${flags}`, commands);
  return {
    ...box,
    file: box.path('recordings', 'a.dod'),
    store: new RecordingStore(box.path('recordings'), GAMES),
  };
}

describe('output', () => {
  test
    .skipIf(!existsSync('/dev/full'))
    .each([
      'check default',
      'arena --json --games 1',
      `replay --plain ${resolve('media/demo.dod')}`,
      'scores',
      'play crawler --json --seed 1',
      '--version',
    ])('dod %s fails on a full disk', (command) => {
    expect(shell(sandbox(), `dod ${command} > /dev/full`)).toMatchObject({
      status: 1,
      stderr: 'dod: the output cannot be written: the disk is full\n',
    });
  });

  test('a disk that fills during the last write is noticed', () => {
    const { status, stderr } = shell(sandbox(), 'ulimit -f 1; dod play --help > out.txt');
    expect([status, stderr]).toEqual([1, 'dod: the output cannot be written: the file cannot grow\n']);
  });

  test('check gives its verdict though its reader has gone', () => {
    const box = sandbox({ 'big.txt': `name Big\nwin 0\nPE\n${`${'.'.repeat(400)}\n`.repeat(400)}` });
    expect(shell(box, 'dod check big.txt absent | head -1').status).toBe(1);
    expect(shell(box, 'dod check big.txt default | head -1').status).toBe(0);
  });
});

describe('stored files on a full disk', () => {
  /** Runs some code on the sandbox's store, in a process whose files may not pass so many kilobytes. */
  async function withLimit(box, kilobytes, code) {
    const contents = `import { userStore } from './source/cli/user-store.ts'; const store = userStore(); ${code}`;
    await bundle({ stdin: { contents, resolveDir: resolve('.') }, outfile: box.path('task.mjs') });
    return shell(box, `ulimit -f ${kilobytes}; "$NODE" task.mjs; status=$?; rm task.mjs; exit $status`);
  }

  test('a recording can be deleted, and no lock is left', async () => {
    const box = recorded(SHORT_MAP, SHORT_WIN);
    expect(await withLimit(box, 0, `store.recordings.remove('a.dod')`)).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect(readdirSync(box.path('recordings'))).toEqual([]);
  });

  test.each([0, 1])('with room for %i KB, settings stay whole and nothing is left', async (kilobytes) => {
    const settings = `{ /* ${'a note '.repeat(400)} */ "theme": "light" }`;
    const box = sandbox({ 'settings.json': settings });
    expect((await withLimit(box, kilobytes, `store.settings.save({ theme: 'dark' })`)).status).toBe(0);
    expect(readFileSync(box.path('settings.json'), 'utf8')).toBe(settings);
    expect(readdirSync(box.home)).toEqual(['settings.json']);
  });

  test.each([0, 1])('with room for %i KB, a recording that cannot begin leaves nothing', (kilobytes) => {
    const box = sandbox();
    expect(shell(box, `ulimit -f ${kilobytes}; dod play crawler --record a.dod`).stderr).toContain(
      'Not recording',
    );
    expect(readdirSync(box.home)).toEqual([]);
  });

  test('reopening drops a half-written line, and adds after what is left', () => {
    const box = sandbox({ 'a.dod': 'whole\nhal' });
    const file = RecordingFile.reopen(box.path('a.dod'), 9, 6);
    file.append('next\n');
    file.close();
    expect(readFileSync(box.path('a.dod'), 'utf8')).toBe('whole\nnext\n');
  });
});

describe('the list of recordings', () => {
  test('resume passes over a newer recording that is cut off in a long header', () => {
    const box = recorded(`${LONG_MAP}${`${'.'.repeat(300)}\n`.repeat(100)}`, ['MOVE E']);
    writeFileSync(box.path('recordings', 'b.dod'), readFileSync(box.file).subarray(0, 20_000));
    utimesSync(box.file, 1000, 1000);
    expect(box.store.list().map(({ result }) => result)).toEqual(['unreadable', 'unfinished']);
    expect(box.run('resume', ['MOVE E'])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('a.dod'),
    });
  });

  test.each([
    ['damaged in the middle', (text) => text.replace('"PICKUP"', '"PICKUQ"'), 'unfinished', 1],
    ['in UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le'), 'won', 4],
    ['after blank lines', (text) => `\ufeff\n\n${text}`, 'won', 4],
    ['with CR line ends', (text) => text.replaceAll('\n', '\r'), 'won', 4],
  ])('agrees with the reader on a file %s', (_, change, result, turns) => {
    const box = recorded(SHORT_MAP, SHORT_WIN);
    writeFileSync(box.file, change(readFileSync(box.file, 'utf8')));
    expect(box.store.list()).toMatchObject([{ result, turns }]);
    expect(box.store.open('a.dod').recording.totalTurns).toBe(turns);
  });

  test('gives the local time, the players and the seed', () => {
    const box = recorded(LONG_MAP, ['MOVE E'], '--names Ada,Bo');
    utimesSync(box.file, 0, 0);
    expect(shell(box, 'dod replay', { TZ: 'Asia/Tokyo' }).stdout).toMatch(
      /^1970-01-01 09:00 {2}classic {2}Long .* Ada, Bo {2}seed abc {2}\S+a\.dod\n$/,
    );
  });

  test('counts the players that a map brings', () => {
    const { store } = recorded('name Two\nwin 0\nP.P.E\n', ['MOVE E']);
    expect(store.list()[0].party).toEqual(['Player 1', 'Player 2']);
  });
});

describe('a cramped map', () => {
  const level = (width) =>
    JSON.stringify({
      rooms: [{ origin: [0, 0], layout: [Array(width).fill(1)] }],
      start: [0, 0],
      objects: [
        { type: 'key', position: [0, 1] },
        { type: 'exit', position: [0, 2] },
      ],
    });

  test('says that it has no room for a bot', () => {
    const box = sandbox({ 'map.txt': 'name Tiny\nwin 0\nPE\n' });
    expect(box.run('play --map map.txt --players 2 --seed 1').stderr).toBe(
      'warning: This map has room for 0 bots, not 1\n',
    );
    expect(box.run('play --map map.txt --players 2 --seed 1 --bots 0').stderr).toBe('');
  });

  test('says so once, on reaching the level', () => {
    const box = sandbox({ 'a.levels': `2 ${level(40)} ${level(4)}` });
    const play = (commands) => box.run('play --map a.levels --bots 2 --seed 1', commands).stderr;
    expect(play(['MOVE E'])).toBe('');
    expect(play(['MOVE E', 'MOVE E', 'WAIT'])).toBe('warning: Level 2 has room for 1 monster, not 2\n');
  });
});

describe('what people type', () => {
  test.each(['--seed --plain crawler', 'play --map --json castle', 'resume --turn --auto 3'])(
    '%s lacks a value',
    (line) => {
      const { status, stderr } = sandbox().run(line);
      expect([status, stderr]).toEqual([2, `dod: ${/--\w+/.exec(line)[0]} needs a value\n`]);
    },
  );

  test.each([String.raw`my\ map\'s.txt`, String.raw`'my map'\''s.txt'`, `"my map's.txt"`, "my map's.txt"])(
    'the map prompt finds %s',
    (typed) => {
      const box = sandbox({ "my map's.txt": SHORT_MAP });
      expect(box.run('play classic --bots 0', [typed, ...SHORT_WIN]).stdout).toContain('WIN');
    },
  );

  test('completion keeps the spelling of what was typed', () => {
    const box = sandbox({ 'my map.txt': '' });
    expect(completePath(`${box.home}/my\\ m`)).toEqual([`${box.home}/my\\ map.txt`]);
  });

  test('under npm start, paths begin where the command was typed', () => {
    const box = sandbox();
    mkdirSync(box.path('sub'));
    writeFileSync(box.path('sub', 'x'), SHORT_MAP);
    const env = {
      npm_lifecycle_event: 'start',
      npm_package_name: 'dungeon-of-doom',
      INIT_CWD: box.path('sub'),
    };
    expect(shell(box, 'dod check ./x', env).status).toBe(0);
    expect(shell(box, 'dod check ./x', { ...env, npm_package_name: 'another' }).status).toBe(1);
  });

  test('on Windows, a backslash divides folders', () => {
    expect(expandPath(String.raw`C:\my maps\a.txt`, win32.sep)).toBe(String.raw`C:\my maps\a.txt`);
    expect(expandPath(String.raw`~\a.txt`, win32.sep)).toBe(String.raw`${homedir()}\a.txt`);
    // Elsewhere this makes a folder whose name ends in a backslash, which serves as well.
    const box = sandbox();
    mkdirSync(`${box.home}/maps\\/deep`, { recursive: true });
    expect(completePath(`${box.home}/maps\\d`, win32.sep)).toEqual([`${box.home}/maps\\deep\\`]);
  });

  test('a suggested command is quoted for its platform', () => {
    const words = ['resume', String.raw`C:\Ada's games\a.dod`, String.raw`C:\a.dod`];
    expect(commandLine(words, 'win32')).toBe(String.raw`dod resume "C:\Ada's games\a.dod" C:\a.dod`);
    expect(commandLine(["Ada's"], 'linux')).toBe(String.raw`dod 'Ada'\''s'`);
  });
});

test('scanKeys sees past strings and comments', () => {
  const found = [];
  scanKeys(
    String.raw`{"a": [{"b" /* {"x": */ : "}\":"}, {"b": 1, "b": {"c": 2}}], "d": 3}`,
    (key, _, path, isRepeated) => found.push(`${path}/${key}${isRepeated ? ' again' : ''}`),
  );
  expect(found).toEqual(['/a', 'a/b', 'a/b', 'a/b again', 'a.b/c', '/d']);
});
