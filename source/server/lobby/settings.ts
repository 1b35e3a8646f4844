// A visitor's settings, and the puzzles that they have solved. A player's are kept in files of their first key's, and a guest's only in memory.

import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { Game } from '../../engine/game.ts';
import type { Preferences } from '../../engine/preferences.ts';
import { PuzzleRecords } from '../../storage/puzzle-records.ts';
import { type OpenSettings, SettingsStore } from '../../storage/settings.ts';
import type { Identity } from '../connection.ts';

/** Where settings are kept. `folder` is the server's own. */
export interface SettingsConfig {
  readonly folder: string;
  readonly games: readonly Game[];
  log(line: string): void;
}

/** A fingerprint may hold a slash, and some disks ignore case. */
const fileNameOf = (key = ''): string => `${createHash('sha256').update(key).digest('hex')}.json`;

export const puzzleRecordsOf = ({ key }: Identity, { folder }: SettingsConfig): PuzzleRecords =>
  new PuzzleRecords(key === undefined ? undefined : join(folder, 'puzzles', fileNameOf(key)));

/** `given` is what their command asked for. It holds for this visit, and is not remembered. */
export function settingsOf(
  { key }: Identity,
  given: Partial<Preferences>,
  { folder, games, log }: SettingsConfig,
): OpenSettings {
  const store = new SettingsStore(join(folder, 'settings', fileNameOf(key)), games);
  const stored = key === undefined ? store.defaults() : store.load();
  // Only the host can mend the file, and only the host may know where it is.
  for (const warning of stored.warnings) log(`${stored.path}: ${warning}`);
  return store.open(
    { ...stored, ...given, path: 'your settings', warnings: [] },
    { saves: key !== undefined },
  );
}
