// Does for a path typed at one of our prompts what a shell would have done: quotes, escapes, `~` and completion.
import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { sep } from 'node:path';
import { attempt } from 'es-toolkit';

/** `"my map.txt"`, as some terminals type a file that is dropped on them. */
const QUOTED = /^(['"])(.*)\1$/;
/** The `\ ` of `my\ map.txt`, as others do. */
const ESCAPED = /\\(.)/g;
const CONTROL_CODE = /\p{Cc}/u;

/** On Windows a backslash divides folders, as a slash does, and escapes nothing. */
const unescaped = (text: string, separator: string): string =>
  separator === '/' ? text.replace(ESCAPED, '$1') : text;

export function expandPath(typed: string, separator = sep): string {
  // Within single quotes, an apostrophe is typed as '\''.
  const path = QUOTED.exec(typed)?.[2]?.replaceAll("'\\''", "'") ?? unescaped(typed, separator);
  const startsAtHome = ['~', '~/', `~${separator}`].includes(path.slice(0, 2));
  return startsAtHome ? homedir() + path.slice(1) : path;
}

/** Every path that begins as `start` does, spelt as that is. */
export function completePath(start: string, separator = sep): string[] {
  const folder = start.slice(0, Math.max(start.lastIndexOf('/'), start.lastIndexOf(separator)) + 1);
  const stem = unescaped(start.slice(folder.length), separator);
  const isHidden = (name: string): boolean => stem === '' && name.startsWith('.');
  const [, files] = attempt(() => readdirSync(expandPath(folder, separator) || '.', { withFileTypes: true }));
  return (files ?? [])
    .filter(({ name }) => name.startsWith(stem) && !isHidden(name) && !CONTROL_CODE.test(name))
    .map(
      (file) =>
        start + file.name.slice(stem.length) + (file.isDirectory() ? (folder.at(-1) ?? separator) : ''),
    );
}
