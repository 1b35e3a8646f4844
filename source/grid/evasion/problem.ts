import type { Direction, Point } from '../../engine/space.ts';
import type { ExtraCost } from '../flood.ts';
import type { TileTest } from '../geometry.ts';
import type { Route } from '../route.ts';

export interface Pursuer {
  readonly at: Point;
  readonly canEnter: TileTest;
  /** Whether it comes after someone who stands there. If not, it drifts off. */
  readonly notices?: TileTest | undefined;
  /** Whether it gets to move at the end of the turn so many turns from now. */
  movesIn(turns: number): boolean;
  /** What spending a weapon on it is worth, in steps. Left out if there is no weapon. */
  readonly slayCost?: number | undefined;
}

export interface EvasionProblem {
  readonly from: Point;
  readonly stepsLeft: number;
  readonly stepsPerTurn: number;
  readonly isOpen: TileTest;
  /** Ground that may be open: worth fleeing toward, but never the very next step. */
  readonly isUnknown: TileTest;
  /** Open ground that a friend stands on for now. */
  readonly isTaken?: TileTest;
  readonly extraCost?: ExtraCost | undefined;
  /** The way to the target if nothing were in it. */
  readonly route: Route;
  /** Whether a turn must be spent on the target, as to pick something up. If not, stepping on it is enough. */
  readonly targetTakesTurn: boolean;
  /** Whether the target is a way out, so that pursuers no longer matter once it is reached. */
  readonly targetIsExit: boolean;
  /** Nearest first. */
  readonly pursuers: readonly Pursuer[];
}

export interface Evasion {
  /** Undefined to stay put. */
  readonly direction: Direction | undefined;
  /** Roughly the chance of being caught, even so. */
  readonly risk: number;
}
