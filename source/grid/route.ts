import type { Direction, Point } from '../engine/space.ts';
import { Flood, type FloodOptions } from './flood.ts';
import { step, type TileTest } from './geometry.ts';

export interface Route {
  readonly target: Point;
  readonly steps: readonly Direction[];
}

/** The shortest way to the nearest goal. */
export function findRoute(
  from: Point,
  isOpen: TileTest,
  isGoal: TileTest,
  search: FloodOptions = {},
): Route | undefined {
  const flood = new Flood([from], isOpen, { ...search, until: isGoal });
  return flood.found && { target: flood.found, steps: flood.routeTo(flood.found) };
}

/** The tiles that a walk passes over, its start included. */
export function tilesAlong(from: Point, steps: readonly Direction[]): Point[] {
  let at = from;
  return [
    from,
    ...steps.map((direction) => {
      at = step(at, direction);
      return at;
    }),
  ];
}
