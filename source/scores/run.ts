// A run as the scores know it. Nothing in this folder knows where recordings are kept, or what day it is.

import { groupBy, sortBy } from 'es-toolkit';
import type { Attempt, ScoredGame, Scoring } from '../extras/scoring.ts';
import { itemAt } from '../util/lists.ts';

/** Where a run's seed came from: chance, the player, the date, a day that was already over, or a replay. */
export const ORIGINS = ['fresh', 'chosen', 'daily', 'pastDay', 'takeOver'] as const;

/** How a run began. A recording's header keeps it. */
export interface RunStart {
  /** An ISO time. A copy that carries a run on keeps it. */
  readonly begun: string;
  /** For a daily run, its day. */
  readonly seed: string;
  readonly origin: (typeof ORIGINS)[number];
}

/** The day of the daily dungeon that a run is in, if it is in one. */
export const dayOfRun = ({ origin, seed }: Pick<RunStart, 'origin' | 'seed'>): string | undefined =>
  origin === 'daily' || origin === 'pastDay' ? seed : undefined;

/** How a run has gone. A recording repeats it whenever it changes. */
export interface Scorecard extends Attempt {
  /** Whether undo, a hint or the autopilot was used. */
  readonly assisted: boolean;
  /** Whether some of it was played in another edition than it began in. */
  readonly spansEditions: boolean;
  /** Whether its ending was undone. The card then keeps that ending's score, and only the things met go on growing. */
  readonly playedOn: boolean;
  /** Whether it repeats a daily try, or a run that another copy has finished. Early recordings do not say. */
  readonly practice?: boolean | undefined;
  /** When it ended, as an ISO time. Early recordings do not say. */
  readonly ended?: string | undefined;
}

/** One run by one player, or by the party at their keyboard. */
export interface Run extends RunStart, Scorecard {
  /** Its recording's id. */
  readonly id: string;
  /** A server deals a daily dungeon of its own. */
  readonly isOnServer?: boolean;
}

export function attemptAt({ rules, scoring }: ScoredGame, state: unknown): Attempt {
  const { outcome } = rules.progress(state);
  const result = outcome && (outcome.won ? 'won' : 'lost');
  return { ...scoring.standingOf(state), result: result ?? 'unfinished' };
}

export const isFinished = ({ result }: Attempt): boolean => result !== 'unfinished';

export const isUnassisted = ({ assisted, origin }: Run): boolean => !assisted && origin !== 'takeOver';

export const isSameRun = (a: RunStart, b: RunStart): boolean => a.begun === b.begun && a.seed === b.seed;

/** If several runs each claim to count, the first to end does. The dates of their files are ignored. */
export const firstFinished = (runs: readonly Run[]): Run | undefined =>
  sortBy(runs.filter(isFinished), [({ ended = '' }) => ended, 'id'])[0];

/** Each run once, oldest first. If a run has copies, the one that finished first is used, or else the first in the list. */
export function distinctRuns(recorded: readonly Run[]): Run[] {
  const runs = Object.values(groupBy(recorded, ({ begun, seed }) => `${begun} ${seed}`)).map(
    (copies) =>
      firstFinished(copies.filter(({ practice }) => !practice)) ?? firstFinished(copies) ?? itemAt(copies, 0),
  );
  return sortBy(runs, ['begun', 'id']);
}

/** "warden, peril 2, 3 players". */
export function categoryOf({ category, players }: Run): string {
  const options = Object.entries(category).map(([name, value]) =>
    typeof value === 'number' ? `${name} ${value}` : value,
  );
  return [...options, ...(players > 1 ? [`${players} players`] : [])].join(', ');
}

/** "won", or the stage that it came to. */
export const reachOf = ({ result, stage, edition, hasWon }: Attempt, scoring: Scoring<unknown>): string =>
  result === 'won' || hasWon ? 'won' : (scoring.stagesOf(edition)[stage] ?? `stage ${stage}`);
