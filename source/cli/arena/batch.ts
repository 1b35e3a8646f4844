// Shares the arena's games among threads, in such a way that the results do not depend on how many there are.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { isEqual, range } from 'es-toolkit';
import { type ArenaSide, SIDES } from '../../match/arena.ts';
import { type ArenaGame, ArenaPlayer, type Batch, type Fixture } from './player.ts';

export type OnResult = (fixture: Fixture, result: ArenaGame) => void;

export interface Counters {
  readonly gamesBegun: Int32Array;
  /** For each side of each pairing, the games in which its file was stopped. */
  readonly stops: Int32Array;
}

/** A thread takes a moment to start and to warm up, which fewer games would not repay. */
const GAMES_A_THREAD = 25;
/** Each stop may cost seconds, so a file is withdrawn after this many. */
const MOST_STOPS = 3;

const sharedIntegers = (length: number): Int32Array =>
  new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));

const stopCounters = ({ pairings }: Batch): Int32Array => sharedIntegers(pairings.length * SIDES.length);

const slotOf = ({ pairing }: Fixture, side: ArenaSide): number =>
  pairing * SIDES.length + SIDES.indexOf(side);

const withdrawnSides = (stops: Int32Array, fixture: Fixture): ArenaSide[] =>
  SIDES.filter((side) => Atomics.load(stops, slotOf(fixture, side)) >= MOST_STOPS);

/** A file that cannot load, or is stopped before its very first move, gets no second chance. */
function countStops(stops: Int32Array, fixture: Fixture, { conduct, moved }: ArenaGame): void {
  for (const side of SIDES) {
    const failure = conduct[side]?.failure;
    const isHopeless = failure === 'unusable' || (fixture.seed === 0 && !moved[side]);
    if (failure && failure !== 'absent')
      Atomics.add(stops, slotOf(fixture, side), isHopeless ? MOST_STOPS : 1);
  }
}

const fixtureAt = ({ seeds }: Batch, index: number): Fixture => ({
  pairing: Math.floor(index / seeds.length),
  seed: index % seeds.length,
});

const sizeOf = ({ pairings, seeds }: Batch): number => pairings.length * seeds.length;

/** Plays the batch's games until none is left. */
export function playShare(batch: Batch, { gamesBegun, stops }: Counters, onResult: OnResult): void {
  const player = new ArenaPlayer(batch);
  for (;;) {
    const index = Atomics.add(gamesBegun, 0, 1);
    if (index >= sizeOf(batch)) break;
    const fixture = fixtureAt(batch, index);
    const result = player.play(fixture, withdrawnSides(stops, fixture));
    countStops(stops, fixture, result);
    onResult(fixture, result);
  }
  player.close();
}

/**
 * Passes results on in the batch's order. A thread may have played on with a file that an earlier game, still
 * running on another thread, was about to withdraw. Such a game is played again, as one thread would have played it.
 */
function inOrder(batch: Batch, player: ArenaPlayer, onResult: OnResult): OnResult {
  const stops = stopCounters(batch);
  const early = new Map<number, ArenaGame>();
  let next = 0;
  return ({ pairing, seed }, latest) => {
    early.set(pairing * batch.seeds.length + seed, latest);
    for (let played = early.get(next); played; played = early.get(next)) {
      const { conduct } = played;
      const fixture = fixtureAt(batch, next);
      const withdrawn = withdrawnSides(stops, fixture);
      const absent = SIDES.filter((side) => conduct[side]?.failure === 'absent');
      const result = isEqual(absent, withdrawn) ? played : player.play(fixture, withdrawn);
      countStops(stops, fixture, result);
      early.delete(next++);
      onResult(fixture, result);
    }
  };
}

/** Plays every game, on every core, and gives the results in order. What `onResult` throws ends it. */
export async function runBatch(batch: Batch, onResult: OnResult): Promise<void> {
  const counters = { gamesBegun: sharedIntegers(1), stops: stopCounters(batch) };
  const threads = Math.min(availableParallelism(), Math.floor(sizeOf(batch) / GAMES_A_THREAD));
  if (threads < 2) return playShare(batch, counters, onResult);
  const player = new ArenaPlayer(batch);
  const receive = inOrder(batch, player, onResult);
  const workers = range(threads).map(() => {
    const worker = new Worker(new URL('arena-worker.mjs', import.meta.url), {
      workerData: { batch, counters },
    });
    return worker.on('message', ({ fixture, result }) => {
      try {
        receive(fixture, result);
      } catch (thrown) {
        worker.removeAllListeners('message').emit('error', thrown);
      }
    });
  });
  await Promise.all(workers.map((worker) => once(worker, 'exit')));
  player.close();
}
