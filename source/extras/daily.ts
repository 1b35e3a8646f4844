// For a game with scores that also deals everyone the same dungeon each day.
import type { Game } from '../engine/game.ts';
import { isScored, type ScoredGame } from './scoring.ts';

/** One thing that a day's dungeon is played with: "Kit", "Sapper", and its rule. */
export interface DailyTerm {
  readonly label: string;
  readonly name: string;
  readonly rule: string;
}

/** The daily dungeon. The date picks its world, and is also its seed, except on a server. */
export interface DailyMap<World> {
  readonly name: string;
  worldOn(day: string): World;
  /** Whether a world is some day's. */
  includes(world: World): boolean;
  /** They are shown to anyone before they begin, so they must give nothing of the dungeon away. */
  termsOf(world: World): readonly DailyTerm[];
}

export interface WithDaily<World = unknown> {
  readonly daily: DailyMap<World>;
}

export type DailyGame = ScoredGame & WithDaily;

export const hasDaily = (game: Game): game is DailyGame => isScored(game) && 'daily' in game;
