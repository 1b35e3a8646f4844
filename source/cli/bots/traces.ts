// Finds the bot's own file and line in a JavaScript stack or a Python traceback.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { attempt } from 'es-toolkit';
import type { Fault } from './messages.ts';

/** `at f (/a/b.js:3:7)`, `at file:///a/b.js:3:7`, or the `/a/b.js:3` that heads a syntax error. */
const JS_FRAME = /^(?:\s+at (?:.*? \(|async )?)?((?:file:|\/|[A-Za-z]:\\|\\\\).*?):(\d+)(?::\d+\)?)?$/gm;
const PYTHON_FRAME = /^ {2}File "([^<].*)", line (\d+)/gm;
/** `ValueError: oops`, which ends a traceback. */
const PYTHON_ERROR = /^ {2}File ".*\n(?: .*\n)*(\S.*)\n*$/m;
const LIBRARY = /[/\\](?:node_modules|site-packages|lib[/\\]python[\d.]*)[/\\]/;
const OWN_FOLDER = dirname(fileURLToPath(import.meta.url));

/** On Windows, Python's own modules are in a folder called `Lib`, as a bot's helpers may be too. */
function isLibrary(path: string): boolean {
  const folder = /^.*[/\\]lib(?=[/\\])/i.exec(path)?.[0];
  return LIBRARY.test(path) || (folder !== undefined && existsSync(join(folder, 'os.py')));
}

/** The innermost frame that is neither a library's nor ours, as `mine.py:12`. */
export function placeIn(trace: string): string | undefined {
  const frames = [...trace.matchAll(JS_FRAME), ...[...trace.matchAll(PYTHON_FRAME)].reverse()];
  for (const [, where = '', line] of frames) {
    const path = attempt(() => fileURLToPath(where))[1] ?? where;
    if (dirname(path) !== OWN_FOLDER && !isLibrary(path)) return `${basename(path)}:${line}`;
  }
  return undefined;
}

/** The exception that a Python traceback ends in. */
export const faultOfTraceback = (trace: string): Fault => ({
  message: PYTHON_ERROR.exec(trace)?.[1] ?? 'it raised an exception',
  place: placeIn(trace),
});

/** Why a process ended, given how it ended and the last that it wrote to standard error. */
export function faultOfExit(status: number | null, signal: string | null, stderr: string): Fault {
  const error = PYTHON_ERROR.exec(stderr.replaceAll('\r', ''))?.[1];
  const ending = signal ? `was killed by ${signal}` : `exited with status ${status}`;
  if (status === 0) return { message: `${ending} while there were more turns to answer` };
  return { message: error ? `died of ${error}` : ending, place: placeIn(stderr) };
}
