// What a game tells the evasion search, and what it gets back. All costs are in steps of delay.
import type { Direction, Point } from '../../engine/space.ts';
import type { ExtraCost } from '../flood.ts';
import type { TileTest } from '../geometry.ts';
import type { Route } from '../route.ts';

/** An opponent, as far as the player can predict it. It takes one step a turn. */
export interface Pursuer {
  readonly at: Point;
  readonly canEnter: TileTest;
  /** Whether it comes after a player who stands there. If not, it moves away. Left out if it always comes. */
  readonly notices?: TileTest | undefined;
  /** Whether it gets to move at the end of the turn so many turns from now. */
  movesIn(turns: number): boolean;
  /** The cost of using up a weapon on it. Left out if the player has no weapon. */
  readonly slayCost?: number | undefined;
}

/** A player who wants to reach a target without being caught. */
export interface EvasionProblem {
  readonly from: Point;
  /** The player's steps before the pursuers next move. */
  readonly stepsLeft: number;
  readonly stepsPerTurn: number;
  readonly isOpen: TileTest;
  /** Ground that may be open: worth fleeing toward, but never the very next step. */
  readonly isUnknown: TileTest;
  /** Open ground that an ally stands on for now. */
  readonly isTaken?: TileTest;
  readonly extraCost?: ExtraCost | undefined;
  /** The route to the target if there were no pursuers. */
  readonly route: Route;
  /** Whether a turn must be spent on the target, as to pick something up. If not, stepping on it is enough. */
  readonly targetTakesTurn: boolean;
  /** Whether the target is a way out, so that pursuers no longer matter once it is reached. */
  readonly targetIsExit: boolean;
  /** Nearest first. */
  readonly pursuers: readonly Pursuer[];
}

/** The best next step. */
export interface Evasion {
  /** Undefined to stay put. */
  readonly direction: Direction | undefined;
  /** Roughly the chance of being caught even so, from 0 to 1. */
  readonly risk: number;
}
