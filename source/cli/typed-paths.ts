// The one place where a path that the user typed becomes an opened map or recording.
import { existsSync, lstatSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from 'es-toolkit';
import type { MapFile } from '../engine/maps.ts';
import { UserError } from '../engine/problem.ts';
import type { FileAccess } from '../lobby/create-lobby.ts';
import { openMapFile } from '../storage/map-file.ts';
import { type OpenedRecording, openRecordingFile } from '../storage/recordings.ts';
import type { Store } from '../storage/store.ts';
import { completePath, expandPath } from './prompt-paths.ts';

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
