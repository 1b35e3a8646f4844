// Which runs are ranked, and in what order.
import { countedTries } from './daily.ts';
import { isFinished, type Run } from './run.ts';

/** Why a run is not ranked. */
export type Exclusion =
  'unfinished' | 'taken over' | 'assisted' | 'mixed editions' | 'chosen seed' | 'practice';

/** Tells why a run is not ranked, if it is not. `runs` are all of its player's, oldest first. */
export function exclusionAmong(runs: readonly Run[]): (run: Run) => Exclusion | undefined {
  const tries = countedTries(runs);
  return (run) => {
    if (!isFinished(run)) return 'unfinished';
    if (run.origin === 'takeOver') return 'taken over';
    if (run.assisted) return 'assisted';
    if (run.spansEditions) return 'mixed editions';
    // A dungeon that can be played twice can be learnt.
    if (run.origin === 'chosen') return 'chosen seed';
    return run.origin === 'daily' && tries.get(run.seed) !== run ? 'practice' : undefined;
  };
}

/** The highest score first, and of two equal ones the earlier. */
export const byScore = (a: Run, b: Run): number =>
  b.score - a.score || Date.parse(a.begun) - Date.parse(b.begun);

/** One player's ranked runs, best first. */
export function rankedRuns(runs: readonly Run[]): Run[] {
  const exclusionOf = exclusionAmong(runs);
  return runs.filter((run) => !exclusionOf(run)).sort(byScore);
}

/** Scores compare within an edition, and between parties of one size. */
export const areComparable = (a: Run, b: Pick<Run, 'edition' | 'players'>): boolean =>
  a.edition === b.edition && a.players === b.players;
