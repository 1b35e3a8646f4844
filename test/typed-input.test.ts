// Flags and paths as people type them, on each platform.

import { mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { win32 } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { commandLine } from '../source/cli/command-line.ts';
import { completePath, expandPath } from '../source/cli/typed-paths.ts';
import { SHORT_MAP, SHORT_WIN, sandbox } from './support/cli.ts';
import { needsPosix } from './support/platform.ts';
import { runHere } from './support/run-here.ts';

describe('what people type', () => {
  test.each(['--seed --plain crawler', 'play --map --json castle', 'resume --turn --auto 3'])(
    '%s lacks a value',
    async (line) => {
      const { status, stderr } = await runHere(sandbox(), line);
      expect([status, stderr]).toEqual([2, `dod: ${/--\w+/.exec(line)[0]} needs a value\n`]);
    },
  );

  test.each([String.raw`my\ map\'s.txt`, String.raw`'my map'\''s.txt'`, `"my map's.txt"`, "my map's.txt"])(
    'the map prompt finds %s',
    async (typed) => {
      if (typed.startsWith('my\\')) needsPosix('escapes in paths');
      const box = sandbox({ "my map's.txt": SHORT_MAP });
      expect((await runHere(box, 'play classic --bots 0', [typed, ...SHORT_WIN])).stdout).toContain('WIN');
    },
  );

  test('completion keeps the spelling of what was typed', () => {
    needsPosix('escapes in paths');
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
    expect(box.run('check ./x', [], env).status).toBe(0);
    expect(box.run('check ./x', [], { ...env, npm_package_name: 'another' }).status).toBe(1);
  });

  test('on Windows, a backslash divides folders', () => {
    expect(expandPath(String.raw`C:\my maps\a.txt`, win32.sep)).toBe(String.raw`C:\my maps\a.txt`);
    expect(expandPath(String.raw`~\a.txt`, win32.sep)).toBe(String.raw`${homedir()}\a.txt`);
    // Elsewhere this makes a folder whose name ends in a backslash, which serves as well.
    const box = sandbox();
    mkdirSync(`${box.home}/maps\\/deep`, { recursive: true });
    expect(completePath(`${box.home}/maps\\d`, win32.sep)).toEqual([`${box.home}/maps\\deep\\`]);
  });

  test('under npm start, a command suggested on Windows keeps its dashes in PowerShell', () => {
    vi.stubEnv('npm_lifecycle_event', 'start').stubEnv('npm_package_name', 'dungeon-of-doom');
    onTestFinished(() => vi.unstubAllEnvs());
    expect(commandLine(['play'], { seed: '1' }, 'win32')).toBe('npm.cmd start -- play --seed 1');
  });

  test.each([
    ['$(calc).dod', '<U+0024>(calc).dod'],
    ['%PATH%.dod', '<U+0025>PATH%.dod'],
    ['a”;calc;`', 'a<U+201D>;calc;<U+0060>'],
    ['50% for 5$.dod', '50% for 5$.dod'],
  ])('a command suggested on Windows holds nothing that its shells would expand: %s', (name, shown) => {
    expect(commandLine(['resume', name], {}, 'win32')).toBe(`dod resume "${shown}"`);
  });

  test('a suggested command is quoted for its platform', () => {
    const words = ['resume', String.raw`C:\Ada's games\a.dod`, String.raw`C:\a.dod`];
    expect(commandLine(words, {}, 'win32')).toBe(String.raw`dod resume "C:\Ada's games\a.dod" C:\a.dod`);
    expect(commandLine(["Ada's"], {}, 'linux')).toBe(String.raw`dod 'Ada'\''s'`);
  });
});
