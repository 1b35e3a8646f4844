// Shares the arena's games among threads.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { range } from 'es-toolkit';
import type { Strategy } from '../bot-api.ts';
import type { Options } from '../engine/options.ts';
import { GAMES } from '../games/registry.ts';
import { type GameResult, playToEnd } from '../match/arena.ts';

/** The games to be played, as plain data that can be sent to another thread. */
export interface Batch {
  readonly gameId: string;
  readonly world: unknown;
  readonly options: Options;
  /** One of the game's named pilots, if it has any. */
  readonly pilot: string | undefined;
  readonly seeds: readonly string[];
}

/** Called as each game ends, in any order. `index` is its seed's place in the batch. */
export type OnResult = (index: number, result: GameResult) => void;

/** A thread takes a moment to start and to warm up, which fewer games would not repay. */
const GAMES_A_THREAD = 25;

/** Plays the batch's games until none is left. `gamesBegun` is one counter, shared by all the threads. */
export function playShare(
  { gameId, world, options, pilot, seeds }: Batch,
  gamesBegun: Int32Array,
  onResult: OnResult,
  strategy?: Strategy<unknown>,
): void {
  const game = GAMES.find(({ id }) => id === gameId);
  const advise = pilot === undefined ? undefined : game?.arena?.pilots[pilot];
  for (;;) {
    const index = Atomics.add(gamesBegun, 0, 1);
    const seed = seeds[index];
    if (!game || seed === undefined) return;
    const start = game.rules.start(world, { ...options, seed });
    onResult(index, playToEnd({ game, seed, strategy }, start, advise));
  }
}

/** Plays every game, on every core. A user's strategy is a function, so it has to stay on this thread. */
export async function runBatch(
  batch: Batch,
  strategy: Strategy<unknown> | undefined,
  onResult: OnResult,
): Promise<void> {
  const gamesBegun = new Int32Array(new SharedArrayBuffer(4));
  const threads = Math.min(availableParallelism(), Math.floor(batch.seeds.length / GAMES_A_THREAD));
  if (strategy || threads < 2) return playShare(batch, gamesBegun, onResult, strategy);
  const workers = range(threads).map(() =>
    new Worker(new URL('arena-worker.js', import.meta.url), { workerData: { batch, gamesBegun } }).on(
      'message',
      ({ index, result }) => onResult(index, result),
    ),
  );
  await Promise.all(workers.map((worker) => once(worker, 'exit')));
}
