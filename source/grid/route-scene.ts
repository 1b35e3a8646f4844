import type { Point } from '../engine/space.ts';
import type { TileScene } from '../engine/view.ts';
import { tileKey } from './geometry.ts';

/** The scene with a route marked on it. */
export function withRoute(scene: TileScene, route: readonly Point[]): TileScene {
  const walked = new Set(route.map(({ x, y }) => tileKey(x, y)));
  return {
    ...scene,
    tileAt(x, y) {
      const tile = scene.tileAt(x, y);
      return tile && { ...tile, marked: walked.has(tileKey(x, y)) };
    },
  };
}
