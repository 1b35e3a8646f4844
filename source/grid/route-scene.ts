import type { Point } from '../engine/space.ts';
import type { TileScene } from '../engine/view.ts';
import { tileKey } from './geometry.ts';

/** The scene with the tiles of a route marked on it. */
export function withRoute(scene: TileScene, tiles: readonly Point[]): TileScene {
  const onRoute = new Set(tiles.map(({ x, y }) => tileKey(x, y)));
  return {
    ...scene,
    tileAt(x, y) {
      const tile = scene.tileAt(x, y);
      return tile && { ...tile, marked: onRoute.has(tileKey(x, y)) };
    },
  };
}
