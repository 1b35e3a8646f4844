// Tells from a bot's file how to start it.
import { accessSync, constants, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { attempt } from 'es-toolkit';
import { UserError } from '../../engine/problem.ts';
import type { Launch } from './messages.ts';

const IS_WINDOWS = process.platform === 'win32';
const MODULE = /\.[cm]?[jt]s$/;

function isExecutable(path: string): boolean {
  if (IS_WINDOWS) return /\.(exe|com)$/i.test(path);
  const [refusal] = attempt(() => accessSync(path, constants.X_OK));
  return !refusal;
}

export function launchFor(file: string, megabytes: number): Launch {
  const path = resolve(file);
  const [, stats] = attempt(() => statSync(path));
  if (!stats) throw new UserError(`${file}: no such file`);
  if (!stats.isFile()) throw new UserError(`${file}: this is not a file`);
  if (/\.py$/i.test(path))
    return { kind: 'program', path, command: IS_WINDOWS ? 'python' : 'python3', args: ['-u', path] };
  if (!MODULE.test(path) && isExecutable(path)) return { kind: 'program', path, command: path, args: [] };
  const args = [
    // SIGINT then prints where the module is stuck.
    '--trace-sigint',
    // The supervisor's limit comes first, where it can measure memory. V8's own ends in a long crash report.
    `--max-old-space-size=${Math.ceil(megabytes * 2)}`,
    fileURLToPath(new URL('bot-module-host.mjs', import.meta.url)),
    path,
  ];
  return { kind: 'module', path, command: process.execPath, args };
}
