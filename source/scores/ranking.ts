// Which runs are ranked, and in what order.
import type { Exclusion, RunStatus } from '../extras/scoring.ts';
import { countedTries } from './daily.ts';
import { distinctRuns, isFinished, isSameRun, type Run } from './run.ts';

/** Why a run has no rank. */
export type Unranked = Exclusion | 'unfinished';

/** What a run's own recording says against ranking it. */
function exclusionOf(run: Omit<Run, 'id'>): Exclusion | undefined {
  if (run.origin === 'takeOver') return 'taken over';
  if (run.assisted) return 'assisted';
  if (run.spansEditions) return 'mixed editions';
  if (run.practice || run.origin === 'pastDay') return 'practice';
  // A dungeon that can be played twice can be learnt.
  return run.origin === 'chosen' ? 'chosen seed' : undefined;
}

/** Tells why a run is not ranked, if it is not. `runs` are all of its player's, oldest first. */
export function exclusionAmong(runs: readonly Run[]): (run: Run) => Unranked | undefined {
  const tries = countedTries(runs);
  return (run) => {
    if (!isFinished(run)) return 'unfinished';
    const isLaterTry = run.origin === 'daily' && tries.get(run.seed) !== run;
    return exclusionOf(run) ?? (isLaterTry ? 'practice' : undefined);
  };
}

export function statusOf(run: Omit<Run, 'id'>): RunStatus {
  if (run.playedOn) return 'played on';
  if (run.stage === 0) return 'lessons';
  return exclusionOf(run) ?? (run.origin === 'daily' ? "the day's try" : 'ranked');
}

/**
 * Whether a run in play is practice, given a run for each of its player's recordings. This is the one place that
 * decides it, and the answer is written in the run's scorecard. A daily try that `hasBegun` is displaced only by
 * another that has been finished.
 */
export function isPractice(run: Run, hasBegun: boolean, recorded: readonly Run[]): boolean {
  const copies = recorded.filter((other) => other.id !== run.id && isSameRun(other, run));
  if (copies.some((copy) => isFinished(copy) && !copy.practice)) return true;
  const counted = run.origin === 'daily' ? countedTries(distinctRuns(recorded)).get(run.seed) : undefined;
  return counted !== undefined && !isSameRun(counted, run) && (!hasBegun || isFinished(counted));
}

/** The highest score first, and of two equal ones the earlier. */
export const byScore = (a: Run, b: Run): number =>
  b.score - a.score || Date.parse(a.begun) - Date.parse(b.begun);

/** One player's ranked runs, best first. */
export function rankedRuns(runs: readonly Run[]): Run[] {
  const whyUnranked = exclusionAmong(runs);
  return runs.filter((run) => !whyUnranked(run)).sort(byScore);
}

/** Scores compare within an edition, and between parties of one size. */
export const areComparable = (a: Run, b: Pick<Run, 'edition' | 'players'>): boolean =>
  a.edition === b.edition && a.players === b.players;
