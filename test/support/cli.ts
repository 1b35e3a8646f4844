import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pick } from 'es-toolkit';
import { onTestFinished } from 'vitest';
import { needsPosix } from './platform.ts';

export const CLI = resolve('dist/cli.js');

/** Windows' programs need all three. */
const SYSTEM_VARIABLES = pick(process.env, ['PATH', 'SystemRoot', 'TEMP']);

/** A folder of this test's own, which is also the game's data folder. `atEnd` can make it last longer. */
export function sandbox(files = {}, atEnd = onTestFinished) {
  const home = mkdtempSync(join(tmpdir(), 'dod-'));
  // Windows keeps a folder for as long as a process is in it.
  atEnd(() => rm(home, { recursive: true, force: true, maxRetries: 10 }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), content);
  }
  const env = { ...SYSTEM_VARIABLES, DOD_HOME: home };
  return {
    home,
    env,
    path: (...names) => join(home, ...names),
    /** Runs a line of bash, in which `dod` is the game. */
    shell(line) {
      needsPosix('bash');
      return spawnSync('bash', ['--norc', '-c', `dod() { "$NODE" "$CLI" "$@"; }; set -o pipefail; ${line}`], {
        cwd: home,
        env: { ...env, NODE: process.execPath, CLI },
        input: '',
        encoding: 'utf8',
      });
    },
    run(args, lines = [], extraEnv = {}) {
      const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...words(args)], {
        cwd: home,
        env: { ...env, ...extraEnv },
        input: lines.map((line) => `${line}\n`).join(''),
        encoding: 'utf8',
        maxBuffer: 1 << 28,
      });
      return { status, stdout, stderr, lines: stdout.split('\n').slice(0, -1) };
    },
  };
}

export const words = (args) => (Array.isArray(args) ? args : args.split(' ').filter(Boolean));

/** Gold one step east, and the exit one beyond. */
export const SHORT_MAP = 'name Short\nwin 1\n######\n#PGE.#\n######\n';
export const SHORT_WIN = ['MOVE E', 'PICKUP', 'MOVE E', 'QUIT'];
export const LONG_MAP = `name Long\nwin 0\nP${'.'.repeat(300)}E\n`;
