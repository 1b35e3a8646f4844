// Shortest routes over tiles.
import type { Direction, Point } from '../engine/space.ts';
import type { TileScene } from '../engine/view.ts';
import { Flood, type FloodOptions } from './flood.ts';
import { step, type TileTest, tileKey } from './geometry.ts';

/** A tile to get to, and the steps that lead there. There are none if the route begins on it. */
export interface Route {
  readonly target: Point;
  readonly steps: readonly Direction[];
}

/** The shortest route to the nearest tile that `isGoal` accepts. */
export function findRoute(
  from: Point,
  isOpen: TileTest,
  isGoal: TileTest,
  options: Omit<FloodOptions, 'until'> = {},
): Route | undefined {
  const flood = new Flood([from], isOpen, { ...options, until: isGoal });
  return flood.found && { target: flood.found, steps: flood.stepsTo(flood.found) };
}

/** The tiles that these steps pass over, `from` included. */
export function tilesAlong(from: Point, steps: readonly Direction[]): Point[] {
  const tiles = [from];
  let at = from;
  for (const direction of steps) {
    at = step(at, direction);
    tiles.push(at);
  }
  return tiles;
}

/** The scene with the tiles of a route marked on it. */
export function withRoute(scene: TileScene, tiles: readonly Point[]): TileScene {
  const onRoute = new Set(tiles.map(({ x, y }) => tileKey(x, y)));
  return {
    ...scene,
    tileAt(x, y) {
      const tile = scene.tileAt(x, y);
      const marked = onRoute.has(tileKey(x, y));
      // Most tiles are right as they are, and there may be millions.
      return tile && (tile.marked ?? false) !== marked ? { ...tile, marked } : tile;
    },
  };
}
