// The walks, `explore` and `travel`, for any game on tiles. A walk never fights or dodges: it keeps away from
// every known danger, or it stops.
import { moveCommand } from '../engine/commands.ts';
import type { WalkStep } from '../engine/pilot.ts';
import type { Point } from '../engine/space.ts';
import { findRoute, type Route } from './flood.ts';
import { isAt, manhattan, type TileTest } from './geometry.ts';

/** The ground as a player knows it. */
export interface KnownGround {
  readonly at: Point;
  readonly isOpen: TileTest;
  readonly isUnknown: TileTest;
  /** Where opponents are, or were a moment ago. */
  readonly dangers: readonly Point[];
}

/** What a walk tells the player when it stops. */
export interface StopReasons {
  /** It is at its goal. */
  readonly arrived: string;
  /** It knows no route there. */
  readonly none: string;
}

const NOTHING_LEFT = 'there is nothing left to explore';
export const EXPLORED: StopReasons = { arrived: NOTHING_LEFT, none: NOTHING_LEFT };

/** Accepts the tiles beside unexplored ground. */
export const frontier =
  ({ isUnknown }: Pick<KnownGround, 'isUnknown'>): TileTest =>
  (x, y) =>
    isUnknown(x, y - 1) || isUnknown(x + 1, y) || isUnknown(x, y + 1) || isUnknown(x - 1, y);

/** Accepts the open tiles that no known opponent could step onto next. */
export const safeGround = ({ isOpen, dangers }: KnownGround): TileTest =>
  dangers.length === 0
    ? isOpen
    : (x, y) => isOpen(x, y) && dangers.every((danger) => manhattan(danger, { x, y }) > 1);

/** Whether something on a tile could be on the player in so many steps. Unknown ground may be open. */
export function withinSteps({ at, isOpen, isUnknown }: KnownGround, steps: number, tile: Point): boolean {
  return (
    manhattan(tile, at) <= steps &&
    findRoute(at, (x, y) => isOpen(x, y) || isUnknown(x, y), isAt(tile), { limit: steps }) !== undefined
  );
}

/** The last steps of a route are planned one at a time. */
const FINAL_STEPS = 20;
/** Steps kept in hand between the player and a danger that comes to meet them. */
const SAFETY_MARGIN = 3;

/** How much of a route may be followed without planning again, which is slow on a vast map. */
export function stepsToTrust({ at, dangers }: KnownGround, route: Route): number {
  const clearance = Math.min(...dangers.map((danger) => manhattan(danger, at)));
  // If the nearest danger heads for the player, the two meet half way.
  const safeSteps = Math.floor(clearance / 2) - SAFETY_MARGIN;
  return Math.max(1, Math.min(route.steps.length - FINAL_STEPS, safeSteps));
}

/** A walk's next step. When it stops, `stop` is for the player to read and `cause` is for code. */
type SafeStep =
  | Extract<WalkStep, { command: string }>
  | { readonly stop: string; readonly cause: 'arrived' | 'danger' | 'noRoute' };

/** The next step of a walk to the nearest goal that keeps clear of every known danger. */
export function walkSafely(ground: KnownGround, isGoal: TileTest, reasons: StopReasons): SafeStep {
  const route = findRoute(ground.at, safeGround(ground), isGoal);
  if (route) {
    const [command, ...following] = route.steps.slice(0, stepsToTrust(ground, route)).map(moveCommand);
    return command ? { command, following } : { stop: reasons.arrived, cause: 'arrived' };
  }
  const hasUnsafeRoute = findRoute(ground.at, ground.isOpen, isGoal) !== undefined;
  return hasUnsafeRoute
    ? { stop: 'the only way leads through danger', cause: 'danger' }
    : { stop: reasons.none, cause: 'noRoute' };
}
