import type { Run } from '../../scores/run.ts';
import type { Store } from '../../storage/store.ts';
import type { RecordingAllowance } from './allowance.ts';
import type { Guard } from './guard.ts';
import type { TableTimes } from './limits.ts';

/** What every part of a table is given by the server. */
export interface Context {
  /** The server's own. Every table's recording is in it. */
  readonly store: Store;
  readonly times: TableTimes;
  readonly allowance: RecordingAllowance;
  readonly guard: Guard;
  /** A run for each of a player's recordings of one day's dungeon. */
  dailyRunsOf(key: string, day: string): Run[];
  /** For the host's eyes only, so a line may name a path. */
  log(line: string): void;
}
