// What every table works with: the server's store and log, and timers and listeners that cannot crash the server.

import type { EventEmitter } from 'node:events';
import { messageOf } from '../../engine/problem.ts';
import type { Run } from '../../scores/run.ts';
import type { Store } from '../../storage/store.ts';
import type { RecordingAllowance, TableTimes } from './limits.ts';

/** What the server gives to all of its tables. */
export interface TableContext {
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

/** Runs some work, and logs whatever it throws. One process runs every table, so no listener or timer may crash it. */
export type Guard = (work: () => void) => void;

export const guardWith =
  (log: (line: string) => void): Guard =>
  (work) => {
    try {
      work();
    } catch (thrown) {
      log(`Error at a table: ${(thrown instanceof Error && thrown.stack) || messageOf(thrown)}`);
    }
  };

/** A one-shot timer with a guarded callback. */
export class Alarm {
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly guard: Guard,
    private readonly ring: () => void,
  ) {}

  /** Does nothing if it is already set. */
  set(ms: number): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.guard(this.ring);
    }, ms).unref();
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}

/** Listens for changes, and returns how to stop. A listener that throws does not keep the others from being told. */
export function onChange(
  emitter: EventEmitter<{ change: [] }>,
  guard: Guard,
  listener: () => void,
): () => void {
  const guarded = (): void => guard(listener);
  emitter.on('change', guarded);
  return () => emitter.off('change', guarded);
}
