// Works out how to start a user's file: as a module, as Python, or as a program of its own.
import { accessSync, constants, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { attempt } from 'es-toolkit';
import { UserError } from '../../engine/problem.ts';
import { explainingFailure } from '../../storage/files.ts';
import { formatList } from '../../util/text.ts';
import type { Launch } from './messages.ts';
import { PYTHON_HOST } from './python-host.ts';
import { batchCommand, findPython, IS_WINDOWS } from './windows.ts';

/** A user's pilot or bot. An entry may be a folder, and runs in its own folder and by its own `#!` line. */
export interface BotFile {
  readonly path: string;
  readonly isEntry?: boolean | undefined;
}

const MODULE = /(?<!\.d)\.[cm]?[jt]s$/;
const PYTHON = /\.py$/i;
const BATCH = /\.(?:bat|cmd)$/i;
const PILOT_FILE = /^pilot(?:\.[^.]+)?$/i;
const PYTHON_COMMAND = /(?:^|[/\\ ])(?:py|python|pypy)[\d.]*(?:\.exe)?(?: -\w+)*$/;
const DEFAULT_EXPORT = /^\s*(?:export default|module\.exports)\b/m;

export const nameOf = ({ path }: BotFile): string => basename(resolve(path));

const textOf = (path: string): string => attempt(() => readFileSync(path, 'utf8'))[1] ?? '';

function isExecutable(path: string): boolean {
  if (IS_WINDOWS) return /\.(?:exe|com)$/i.test(path);
  const [refusal] = attempt(() => accessSync(path, constants.X_OK));
  return !refusal;
}

const isBatch = (path: string): boolean => IS_WINDOWS && BATCH.test(path);

export const isSource = (path: string): boolean => MODULE.test(path) || PYTHON.test(path);

/** On some disks every file is executable, so a program must also begin as one does. */
export function isRunnable(path: string): boolean {
  if (!attempt(() => statSync(path).isFile())[1]) return false;
  if (isSource(path) || isBatch(path)) return true;
  if (!isExecutable(path) || path.endsWith('~')) return false;
  const text = textOf(path);
  return (
    text.startsWith('#!') || (/^[^.]*(?:\.exe|\.com|\.out)?$/i.test(basename(path)) && text.includes('\0'))
  );
}

/** The names of a folder's files that are called `pilot.*` and can be run. */
export const pilotsIn = (folder: string): string[] =>
  explainingFailure(`${folder}: this folder cannot be read`, () => readdirSync(folder))
    .filter((name) => PILOT_FILE.test(name) && isRunnable(join(folder, name)))
    .sort();

function pilotOf(folder: string): string {
  const pilots = pilotsIn(folder);
  const [only] = pilots;
  if (only === undefined)
    throw new UserError(`${folder}: there is no pilot.py, pilot.js, pilot.ts or executable pilot in it`);
  if (pilots.length > 1) throw new UserError(`${folder}: it has ${formatList(pilots, 'and')}; keep only one`);
  return resolve(folder, only);
}

/** The system would refuse a `#!` line with a space in its path or a Windows line ending, so it is read here. */
function interpreterOf(path: string): string[] | undefined {
  const text = isExecutable(path) ? textOf(path) : '';
  const line = /^#!(.+)/.exec(text)?.[1]?.trim();
  if (!line || (MODULE.test(path) && DEFAULT_EXPORT.test(text))) return undefined;
  const whole = resolve(dirname(path), line);
  return existsSync(whole) ? [whole] : line.split(/\s+/);
}

function commandFor(path: string, own: string[] | undefined, megabytes: number): Omit<Launch, 'path'> {
  if (isBatch(path)) return batchCommand(path);
  const [command, ...args] = own ?? (PYTHON.test(path) ? [IS_WINDOWS ? findPython() : 'python3'] : []);
  if (command !== undefined)
    return PYTHON_COMMAND.test([command, ...args].join(' '))
      ? { kind: 'python', command, args: [...args, '-u', '-c', PYTHON_HOST, path] }
      : { kind: 'program', command, args: [...args, path] };
  if (!MODULE.test(path) && isExecutable(path)) return { kind: 'program', command: path, args: [] };
  return {
    kind: 'module',
    command: process.execPath,
    args: [
      // SIGINT then prints where the module is stuck.
      '--trace-sigint',
      // The supervisor's limit comes first, where it can measure memory. V8's own ends in a long crash report.
      `--max-old-space-size=${Math.ceil(megabytes * 2)}`,
      fileURLToPath(new URL('bot-module-host.mjs', import.meta.url)),
      path,
    ],
  };
}

/** Throws a UserError if there is nothing to start. */
export function launchFor({ path: typed, isEntry }: BotFile, megabytes: number): Launch {
  const [, stats] = attempt(() => statSync(typed));
  if (!stats) throw new UserError(`${typed}: no such file`);
  const isFolder = isEntry && stats.isDirectory();
  if (!isFolder && !stats.isFile()) throw new UserError(`${typed}: this is not a file`);
  const path = isFolder ? pilotOf(typed) : resolve(typed);
  if (!isEntry) return { path, ...commandFor(path, undefined, megabytes) };
  return { path, cwd: dirname(path), ...commandFor(path, interpreterOf(path), megabytes) };
}
