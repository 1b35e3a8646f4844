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
      const marked = onRoute.has(tileKey(x, y));
      // Most tiles are right as they are, and there may be millions.
      return tile && (tile.marked ?? false) !== marked ? { ...tile, marked } : tile;
    },
  };
}
