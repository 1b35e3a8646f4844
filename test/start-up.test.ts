import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { once } from 'es-toolkit';
import { expect, test } from 'vitest';
import { CLI, LONG_MAP, sandbox } from './support/cli.ts';
import { KEY, launch } from './support/terminal.ts';

/** A copy of the built package, which a test may damage. */
function installed() {
  const box = sandbox({ 'package.json': '{"type": "module"}' });
  cpSync('dist', box.path('dist'), { recursive: true });
  const cli = box.path('dist', 'cli.js');
  return {
    box,
    cli,
    program: box.path('dist', 'program.js'),
    cache: box.path('dist', 'program.cache'),
    help(nodeFlags = []) {
      const options = { env: box.env, encoding: 'utf8' };
      const { status, stdout, stderr } = spawnSync(process.execPath, [...nodeFlags, cli, '--help'], options);
      return { status, stdout, stderr };
    },
  };
}

const usualHelp = once(() => installed().help().stdout);

const edit = (file, change) => writeFileSync(file, change(readFileSync(file)));

/** Whether V8 is given a cache when this command starts, and takes it. */
function acceptsCache(cli) {
  const spy = `
    const vm = require('node:vm');
    vm.Script = class extends vm.Script {
      constructor(...args) {
        super(...args);
        console.error('rejected:', this.cachedDataRejected);
      }
    };
    import(${JSON.stringify(pathToFileURL(cli).href)});`;
  const { stderr } = spawnSync(process.execPath, ['-e', spy, 'dod', '--help'], { env: {}, encoding: 'utf8' });
  return stderr.includes('rejected: false');
}

test('the build leaves a code cache that V8 accepts', () => {
  expect(acceptsCache(CLI)).toBe(true);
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
  damage(cache);
  expect(help()).toEqual({ status: 0, stdout: usualHelp(), stderr: '' });
});

test('the command runs as usual when V8 rejects the cache, as it does under other flags', () => {
  const { help } = installed();
  expect(help(['--no-opt'])).toEqual({ status: 0, stdout: usualHelp(), stderr: '' });
});

test('an edit that keeps the length of the program is run, and not the cached code', () => {
  const { program, help } = installed();
  expect(help().stdout).toContain('dod replay');
  edit(program, (bytes) => bytes.toString().replaceAll('dod replay', 'dod REPLAY'));
  expect(help().stdout).toContain('dod REPLAY');
});

test.each([
  ['saves a new cache in place of a missing one', () => undefined],
  ['saves a new cache in place of a stale one', (cache) => writeFileSync(cache, 'stale')],
])('a full-screen game %s', async (_, spoil) => {
  const { box, cli, cache } = installed();
  rmSync(cache);
  spoil(cache);
  writeFileSync(box.path('long.txt'), LONG_MAP);
  const game = launch('', {
    box,
    command: [process.execPath, cli, 'play', '--map', 'long.txt', '--bots', '0'],
  });
  await game.sees('esc: menu');
  await expect
    .poll(() => existsSync(cache) && readFileSync(cache).length > 100, { timeout: 30_000 })
    .toBe(true);
  await game.press(KEY.right, 'Turn 2');
  expect(acceptsCache(cli)).toBe(true);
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
