// All that one user has on disk. Stores share no state, so a process can hold one for each of many users.

import { join } from 'node:path';
import type { Game } from '../engine/game.ts';
import { MapStore } from './maps.ts';
import { PuzzleRecords } from './puzzle-records.ts';
import { RecentMaps } from './recent-maps.ts';
import { RecordingStore } from './recordings.ts';
import { SettingsStore } from './settings.ts';

export interface StoreConfig {
  /** The user's own folder. It is made when there is first something to keep. */
  readonly folder: string;
  readonly bundledMapsFolder: string;
  /** The folder with the answers about map files, if it is not `folder`. A server reads its host's. */
  readonly answersFolder?: string | undefined;
  /** A recording to list for a user who has none yet. */
  readonly demoRecording?: string;
  /** The games whose files it can read. The first is the default. */
  readonly games: readonly [Game, ...Game[]];
}

export interface Store {
  readonly games: StoreConfig['games'];
  readonly maps: MapStore;
  readonly recentMaps: RecentMaps;
  readonly recordings: RecordingStore;
  readonly settings: SettingsStore;
  readonly puzzles: PuzzleRecords;
}

export const createStore = ({
  folder,
  answersFolder = folder,
  bundledMapsFolder,
  demoRecording,
  games,
}: StoreConfig): Store => ({
  games,
  maps: new MapStore(bundledMapsFolder, games, join(answersFolder, 'map-answers.json')),
  recentMaps: new RecentMaps(join(folder, 'recent-maps.json')),
  recordings: new RecordingStore(join(folder, 'recordings'), games, demoRecording),
  puzzles: new PuzzleRecords(join(folder, 'puzzles.json')),
  settings: new SettingsStore(join(folder, 'settings.json'), games),
});
