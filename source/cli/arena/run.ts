// Runs the arena's games, and gathers what each entrant did: its results, its faults and its recordings.
import { groupBy, orderBy, sumBy } from 'es-toolkit';
import { UserError } from '../../engine/problem.ts';
import { type ArenaSide, SIDES } from '../../match/arena.ts';
import type { FaultRecord, Performance } from '../../match/ranking.ts';
import { itemAt } from '../../util/lists.ts';
import { printError } from '../stdio.ts';
import { runBatch } from './batch.ts';
import { type ArenaGame, type Batch, entrantName } from './player.ts';
import type { KeptGames } from './recordings.ts';

const PROGRESS_UPDATES = 200;
const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

export interface RunSettings {
  /** The side that the entrants play. */
  readonly side: ArenaSide;
  readonly kept: KeptGames | undefined;
  readonly showsProgress: boolean;
}

function showProgress(done: number, games: number): void {
  if (done % Math.ceil(games / PROGRESS_UPDATES) !== 0) return;
  const filled = Math.floor((BAR_WIDTH * done) / games);
  process.stderr.write(`\r[${'#'.repeat(filled).padEnd(BAR_WIDTH, '.')}] ${done}/${games}`);
}

function faultsIn(results: readonly ArenaGame[]): FaultRecord[] {
  const all = results.flatMap(({ conduct, seed }) =>
    SIDES.flatMap((side) => conduct[side]?.faults.map((fault) => ({ side, seed, ...fault })) ?? []),
  );
  const alike = Object.values(groupBy(all, ({ side, key }) => `${side} ${key}`));
  return orderBy(
    alike.map((each) => ({ ...itemAt(each, 0), games: each.length })),
    ['games'],
    ['desc'],
  );
}

function performanceOf(entrant: string, side: ArenaSide, results: readonly ArenaGame[]): Performance {
  const missed = results.findIndex(({ conduct }) =>
    ['absent', 'unusable'].includes(conduct[side]?.failure ?? ''),
  );
  return {
    entrant,
    results,
    errors: sumBy(results, ({ conduct }) => conduct[side]?.errors ?? 0),
    faults: faultsIn(results),
    printedOn: results.find(({ conduct }) => conduct[side]?.hasPrinted)?.seed,
    withdrawnAfter: missed < 0 ? undefined : missed,
  };
}

/** One performance for each pairing. A file that cannot load is an error, unless it is one entrant of several. */
export async function runArena(
  batch: Batch,
  { side, kept, showsProgress }: RunSettings,
): Promise<Performance[]> {
  const { pairings, seeds } = batch;
  const results = pairings.map((): ArenaGame[] => []);
  const clearProgress = (): unknown => showsProgress && process.stderr.write(CLEAR_LINE);
  let done = 0;
  let wasCramped = false;

  function warn(messages: readonly string[]): void {
    for (const message of messages) {
      clearProgress();
      printError([`warning: ${message}`]);
    }
  }

  await runBatch(batch, (fixture, { recording, ...result }) => {
    for (const each of SIDES) {
      const conduct = result.conduct[each];
      const isEssential = each !== side || pairings.length === 1;
      if (conduct?.failure === 'unusable' && isEssential)
        throw new UserError(itemAt(conduct.faults, 0).message);
    }
    // Only the first cramped game is reported: the figures vary with the seed, and there may be a million games.
    if (!wasCramped) warn(result.missingBots);
    wasCramped ||= result.missingBots.length > 0;
    itemAt(results, fixture.pairing).push(result);
    if (recording) kept?.save(fixture, recording);
    if (showsProgress) showProgress(++done, pairings.length * seeds.length);
  }).finally(clearProgress);
  return pairings.map((pairing, index) =>
    performanceOf(entrantName(pairing, side), side, itemAt(results, index)),
  );
}
