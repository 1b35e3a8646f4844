// What a player's runs add up to: goals reached, what they unlock, and things met. A new edition keeps all of it.
import type { CareerGoal, Scoring } from '../extras/scoring.ts';
import { isUnassisted, type Run } from './run.ts';

/** In order. Only unassisted runs count. */
export function goalsLeft(runs: readonly Run[], { goals }: Scoring<unknown>): CareerGoal[] {
  const unassisted = runs.filter(isUnassisted);
  return goals.filter((goal) => !goal.isMet(unassisted));
}

export const nextGoal = (runs: readonly Run[], scoring: Scoring<unknown>): string =>
  goalsLeft(runs, scoring)[0]?.text ?? 'Beat your best score';

export const thingsMet = (runs: readonly Run[]): Set<string> => new Set(runs.flatMap(({ met }) => met));

export const needsLessons = (runs: readonly Run[]): boolean => runs.every(({ stage }) => stage === 0);
