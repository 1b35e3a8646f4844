import { moveCommand } from '../core/commands.ts';
import type { Leg } from '../core/game.ts';
import { manhattan, type Point } from '../core/geometry.ts';
import { findRoute, type TileTest } from './flood.ts';

/** The ground as a player knows it. */
export interface Ground {
  readonly at: Point;
  readonly isOpen: TileTest;
  readonly isUnknown: TileTest;
  /** Where opponents are, or were a moment ago. */
  readonly dangers: readonly Point[];
}

/** Accepts the tiles beside unexplored ground. */
export const frontier =
  ({ isUnknown }: Ground): TileTest =>
  (x, y) =>
    isUnknown(x, y - 1) || isUnknown(x + 1, y) || isUnknown(x, y + 1) || isUnknown(x - 1, y);

/** Accepts the open tiles that no known opponent could step onto next. */
export const safeGround = ({ isOpen, dangers }: Ground): TileTest =>
  dangers.length === 0
    ? isOpen
    : (x, y) => isOpen(x, y) && dangers.every((danger) => manhattan(danger, { x, y }) > 1);

/** The next step of a safe walk to the nearest goal, or which of the reasons for stopping holds. */
export function walkSafely(
  ground: Ground,
  isGoal: TileTest,
  reasons: { arrived: string; none: string },
): Leg {
  const route = findRoute(ground.at, safeGround(ground), isGoal);
  const [first] = route?.steps ?? [];
  if (first) return { command: moveCommand(first) };
  if (route) return { stop: reasons.arrived };
  return {
    stop: findRoute(ground.at, ground.isOpen, isGoal) ? 'the only way leads through danger' : reasons.none,
  };
}
