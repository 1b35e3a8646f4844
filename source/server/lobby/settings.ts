// A visitor's settings. A player's are kept in a file of their first key's, and a guest's only in memory.

import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { Game } from '../../engine/game.ts';
import type { Preferences } from '../../engine/preferences.ts';
import { type OpenSettings, SettingsStore } from '../../storage/settings.ts';
import type { Identity } from '../connection.ts';

/** Where settings are kept. `folder` is the server's own. */
export interface SettingsConfig {
  readonly folder: string;
  readonly games: readonly Game[];
  log(line: string): void;
}

/** `given` is what their command asked for. It holds for this visit, and is not remembered. */
export function settingsOf(
  { key }: Identity,
  given: Partial<Preferences>,
  { folder, games, log }: SettingsConfig,
): OpenSettings {
  // A fingerprint may hold a slash, and some disks ignore case.
  const fileName = createHash('sha256')
    .update(key ?? '')
    .digest('hex');
  const store = new SettingsStore(join(folder, 'settings', `${fileName}.json`), games);
  const stored = key === undefined ? store.defaults() : store.load();
  // Only the host can mend the file, and only the host may know where it is.
  for (const warning of stored.warnings) log(`${stored.path}: ${warning}`);
  return store.open(
    { ...stored, ...given, path: 'your settings', warnings: [] },
    { saves: key !== undefined },
  );
}
