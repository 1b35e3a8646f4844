import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { CLI, LONG_MAP, sandbox } from './support/cli.ts';
import { KEY, launch } from './support/terminal.ts';

/** A copy of the built package, which a test may damage. */
function installed() {
  const box = sandbox({ 'package.json': '{"type": "module"}' });
  cpSync('dist', box.path('dist'), { recursive: true });
  const cli = box.path('dist', 'cli.js');
  return {
    program: box.path('dist', 'program.js'),
    cache: box.path('dist', 'program.cache'),
    help(nodeFlags = []) {
      const options = { env: box.env, encoding: 'utf8' };
      const { status, stdout, stderr } = spawnSync(process.execPath, [...nodeFlags, cli, '--help'], options);
      return { status, stdout, stderr };
    },
  };
}

const edit = (file, change) => writeFileSync(file, change(readFileSync(file)));

test('the build leaves a code cache that V8 accepts', () => {
  const spy = `
    const vm = require('node:vm');
    vm.Script = class extends vm.Script {
      constructor(...args) {
        super(...args);
        console.error('rejected:', this.cachedDataRejected);
      }
    };
    import(${JSON.stringify(pathToFileURL(CLI).href)});`;
  const { stderr } = spawnSync(process.execPath, ['-e', spy, 'dod', '--help'], { env: {}, encoding: 'utf8' });
  expect(stderr).toContain('rejected: false');
});

test.each([
  ['missing', (cache) => rmSync(cache)],
  ['empty', (cache) => writeFileSync(cache, '')],
  ['cut short', (cache) => edit(cache, (bytes) => bytes.subarray(0, bytes.length / 2))],
  ['damaged', (cache) => edit(cache, (bytes) => bytes.fill(0xff, 1000, 100_000))],
  [
    'unreadable',
    (cache) => {
      rmSync(cache);
      mkdirSync(cache);
    },
  ],
])('the command runs as usual when its code cache is %s', (_, damage) => {
  const { cache, help } = installed();
  const usual = help();
  damage(cache);
  expect(help()).toEqual({ status: 0, stdout: usual.stdout, stderr: '' });
});

test('the command runs as usual when V8 rejects the cache, as it does under other flags', () => {
  const { help } = installed();
  expect(help(['--no-opt'])).toEqual({ status: 0, stdout: help().stdout, stderr: '' });
});

test('an edit that keeps the length of the program is run, and not the cached code', () => {
  const { program, help } = installed();
  expect(help().stdout).toContain('dod replay');
  edit(program, (bytes) => bytes.toString().replaceAll('dod replay', 'dod REPLAY'));
  expect(help().stdout).toContain('dod REPLAY');
});

test("DEV=true, which asks for Ink's developer tools, changes nothing", async () => {
  const game = launch('play --map long.txt --bots 0', {
    files: { 'long.txt': LONG_MAP },
    env: { DEV: 'true' },
  });
  await game.sees('esc: menu');
  await game.press(KEY.right, 'Turn 2');
  await game.press(KEY.ctrl('c'), 'Saved');
  expect(await game.exited).toBe(0);
});
