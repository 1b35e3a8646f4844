// Turns a path that the user typed into an opened map or recording. At our own prompts there is no shell, so quotes,
// escapes, `~` and completion are handled here too.
import { existsSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, sep } from 'node:path';
import { attempt } from 'es-toolkit';
import type { MapFile } from '../engine/maps.ts';
import { UserError } from '../engine/problem.ts';
import type { FileAccess } from '../lobby/create-lobby.ts';
import { openMapFile } from '../storage/maps.ts';
import { type OpenedRecording, openRecordingFile } from '../storage/recordings.ts';
import type { Store } from '../storage/store.ts';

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

/** Opens the file of that name, or else the bundled map. */
export const mapOpener =
  ({ maps }: Store) =>
  (name: string): MapFile => {
    if (!existsSync(name)) return maps.openBundled(name);
    // A folder called "castle" should not hide the bundled map of that name.
    if (statSync(name).isDirectory() && maps.hasBundled(name)) return maps.openBundled(name);
    return openMapFile(name);
  };

/** Reads the file of that name, here or among the user's recordings. */
export function openRecording({ recordings, games }: Store, name: string): OpenedRecording {
  const path = [name, join(recordings.folder, name)].find((each) => existsSync(each)) ?? name;
  return openRecordingFile(path, games, name);
}

/** Refuses a path to record at now, before a game begins, if something is there. */
export function checkIsNewFile(path: string): void {
  // Unlike existsSync, lstat also finds a link that leads nowhere.
  const [, found] = attempt(() => lstatSync(path));
  if (found)
    throw new UserError(
      `${path}: this file exists, and a recording never overwrites one; choose another name`,
    );
}

/** Lets the lobby's prompts take paths on this machine. */
export const localFiles = (store: Store): FileAccess => ({
  locateMap: (typed) => ({ name: existsSync(typed) ? typed : expandPath(typed), open: mapOpener(store) }),
  completePath,
});
