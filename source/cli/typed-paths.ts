// The one place where a path that the user typed becomes an opened map or recording.
import { existsSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { attempt } from 'es-toolkit';
import type { MapFile } from '../engine/maps.ts';
import { UserError } from '../engine/problem.ts';
import type { FileAccess } from '../lobby/create-lobby.ts';
import { openMapFile } from '../storage/map-file.ts';
import { RecordingFile } from '../storage/recording-file.ts';
import type { RecordingTarget } from '../storage/recording-writer.ts';
import { type OpenedRecording, openRecordingFile } from '../storage/recordings.ts';
import type { Store } from '../storage/store.ts';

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

/** Where `--record` says to record. It is refused now, before a game begins, if something is there. */
export function recordingTarget(path: string): RecordingTarget {
  // Unlike existsSync, lstat also finds a link that leads nowhere.
  const [, found] = attempt(() => lstatSync(path));
  if (found)
    throw new UserError(
      `${path}: this file exists, and a recording never overwrites one; choose another name`,
    );
  return { location: path, open: () => RecordingFile.create(path) };
}

/** `"my map.txt"`, as a terminal types a file that is dropped on it. */
const QUOTED = /^(['"])(.*)\1$/;
/** The `~` of `~/maps`. */
const HOME_PREFIX = /^~(?=\/|$)/;
const CONTROL_CODE = /\p{Cc}/u;

/** Does for a path typed at one of our prompts what a shell would have done. */
const expandPath = (typed: string): string => typed.replace(QUOTED, '$2').replace(HOME_PREFIX, homedir());

function completePath(start: string): string[] {
  const folder = start.slice(0, start.lastIndexOf('/') + 1);
  const stem = start.slice(folder.length);
  const isHidden = (name: string): boolean => stem === '' && name.startsWith('.');
  const [, files] = attempt(() => readdirSync(expandPath(folder) || '.', { withFileTypes: true }));
  return (files ?? [])
    .filter(({ name }) => name.startsWith(stem) && !isHidden(name) && !CONTROL_CODE.test(name))
    .map((file) => folder + file.name + (file.isDirectory() ? '/' : ''));
}

/** Lets the lobby's prompts take paths on this machine. */
export const localFiles = (store: Store): FileAccess => ({
  locateMap: (typed) => ({ name: expandPath(typed), open: mapOpener(store) }),
  completePath,
});
