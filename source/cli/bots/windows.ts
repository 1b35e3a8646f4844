// How Python and batch files are started on Windows.
import { accessSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { attempt } from 'es-toolkit';
import { UserError } from '../../engine/problem.ts';
import type { Launch } from './messages.ts';

export const IS_WINDOWS = process.platform === 'win32';

/** Given only a name, Windows would look in the bot's folder first. */
export const systemProgram = (name: string): string =>
  join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', name);

/** The `python` in WindowsApps comes last, as it may be only an advertisement for the Store. */
export function findPython(searchPath = process.env.PATH ?? ''): string {
  const folders = searchPath.replaceAll('"', '').split(delimiter).filter(Boolean);
  const candidates = [
    ...folders.filter((folder) => !/WindowsApps/i.test(folder)).map((folder) => join(folder, 'python.exe')),
    ...folders.map((folder) => join(folder, 'py.exe')),
  ];
  // The Store's programs can be run, yet `existsSync` may deny that they exist.
  return candidates.find((path) => !attempt(() => accessSync(path))[0]) ?? 'python';
}

/** Only cmd can run a batch file. With these flags it takes all between the quotes as it is, except a `%NAME%`. */
export function batchCommand(path: string): Omit<Launch, 'path'> {
  if (/%.*%/.test(path))
    throw new UserError(`${path}: cmd would take the part between % signs for a variable; rename it`);
  const args = ['/d', '/q', '/v:off', '/s', '/c', `""${path}""`];
  return { kind: 'program', command: systemProgram('cmd.exe'), args, isQuoted: true };
}
