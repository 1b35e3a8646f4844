// The store of the user who ran the command.

import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import { type Preferences, preferencesOf } from '../engine/preferences.ts';
import { GAMES } from '../games/registry.ts';
import { formatScan } from '../lobby/lobby.ts';
import { createStore, type Store, type StoreConfig } from '../storage/store.ts';
import type { Arguments } from './arguments.ts';

/** This code runs from source/ and from bundles, which lie at different depths in the package. */
function packageRoot(folder: string): string {
  const isRoot = existsSync(join(folder, 'maps')) || dirname(folder) === folder;
  return isRoot ? folder : packageRoot(dirname(folder));
}

const ROOT = packageRoot(dirname(fileURLToPath(import.meta.url)));

export const userStoreConfig = (): StoreConfig => ({
  folder: resolve(process.env.DOD_HOME || envPaths('dungeon-of-doom', { suffix: '' }).data),
  bundledMapsFolder: join(ROOT, 'maps'),
  demoRecording: join(ROOT, 'media', 'demo.dod'),
  games: GAMES,
});

export const userStore = (): Store => createStore(userStoreConfig());

/** The theme that `--theme` names, or else the one that the user last chose. */
export const themeOf = ({ flags }: Arguments): Preferences['theme'] =>
  preferencesOf(flags).theme ?? userStore().settings.load().theme;

/** Reads the recordings that are new to the index, with a count on a terminal if there are many. */
export async function readRecordings({ recordings }: Store): Promise<void> {
  const { index } = recordings;
  recordings.list({ waits: false });
  if (process.stderr.isTTY && process.env.TERM !== 'dumb' && index.progress) {
    const show = (): void =>
      void process.stderr.write(`\r${index.progress ? formatScan(index.progress) : ''}\x1b[K`);
    index.on('progress', show);
    await index.scanned;
    index.off('progress', show);
  }
  await index.scanned;
}
