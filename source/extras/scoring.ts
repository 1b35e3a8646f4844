// For a game that keeps score from one run to the next. Ranking is not the game's job: see scores/.

import type { Game } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';
import type { Phrase } from '../engine/status.ts';
import { capitalise } from '../util/text.ts';

/** How a run stands. Recordings keep it, so that later tuning cannot change an old score. */
export interface RunStanding {
  /** The edition that the run began in. */
  readonly edition: number;
  readonly score: number;
  /** How far it has come, as an index into `Scoring.stagesOf`. It may be past the last, which won the run. */
  readonly stage: number;
  readonly players: number;
  /** The options that have a best run of their own, such as a kit. */
  readonly category: Readonly<Record<string, string | number>>;
  /** The names of the things in the glossary that it has met. */
  readonly met: readonly string[];
  /** How many feats it has done. Early recordings do not say. */
  readonly feats?: number | undefined;
  /** Set once the run cannot be lost, though it may go on. */
  readonly hasWon?: boolean | undefined;
  /** Set if it ended by giving up. Early recordings do not say. */
  readonly gaveUp?: boolean | undefined;
  /** Kept for a daily dungeon's shared result: the hearts lost on each stage so far, and the most kills in a round. */
  readonly highlights?: { readonly heartsLost: readonly number[]; readonly bestKills: number } | undefined;
}

/** A line of the sum that makes a score. */
export interface ScorePart {
  readonly label: string;
  readonly points: number;
}

/** How a run stands, and whether it is over. */
export interface Attempt extends RunStanding {
  readonly result: 'won' | 'lost' | 'unfinished';
}

/** Why a run is not ranked. */
export type Exclusion = 'taken over' | 'assisted' | 'mixed editions' | 'chosen seed' | 'practice';

/**
 * Whether a run in play counts, as the status panel shows it. One that is `played on` has had its ending undone, and
 * an `unranked` one is not being recorded among its player's runs.
 */
export type RunStatus = 'ranked' | "the day's try" | 'lessons' | 'played on' | 'unranked' | Exclusion;

/** Whether a hint, undo or the autopilot would cost the run its rank. */
export const isAtStake = (status: RunStatus | undefined): boolean =>
  status === 'ranked' || status === "the day's try";

/** Whether the run counts. Empty in a game that keeps no score. */
export function runStatusPhrases(status: RunStatus | undefined): Phrase[] {
  if (status === undefined) return [];
  if (isAtStake(status)) return [[capitalise(status), 'good']];
  return [[capitalise(status), status === 'lessons' ? 'dim' : 'accent']];
}

/** Something to aim for, over any number of runs. */
export interface CareerGoal {
  /** As an order: "Reach floor 4". */
  readonly text: string;
  /** A value in the game's menu that is locked until the goal is met. */
  readonly opens?: { readonly option: string; readonly value: string | number; readonly name: string };
  isMet(attempts: readonly Attempt[]): boolean;
}

/** What a game with scores says about them. */
export interface Scoring<State> {
  /** What a seed deals, and what a score is worth, belong to an edition. This is today's. */
  readonly edition: number;
  /** The names of a run's stages: "floor 4". The first is the lessons, and a run proper starts at the second. */
  stagesOf(edition: number): readonly string[];
  /** The options that begin a run with the lessons. */
  readonly withLessons: Options;
  /** In the order that a player is given them. */
  readonly goals: readonly CareerGoal[];
  /** The things in the glossary that there are to meet, by name. */
  readonly bestiary: readonly { readonly title: string; readonly names: readonly string[] }[];
  /** False for a game that has no score after all, such as one floor from a file. */
  isRun(state: State): boolean;
  standingOf(state: State): RunStanding;
  partsOf(state: State): readonly ScorePart[];
}

export interface WithScoring<State = unknown> {
  readonly scoring: Scoring<State>;
}

export type ScoredGame = Game & WithScoring;

export const isScored = (game: Game): game is ScoredGame => 'scoring' in game;

/** Whether this playing of a game is a run, with a score. */
export const isRun = (game: Game, state: unknown): game is ScoredGame =>
  isScored(game) && game.scoring.isRun(state);
