// How large tiles are drawn.
import type { TileScene } from '../../engine/view.ts';
import type { Extent } from './camera.ts';

/** A tile's width in cells. A cell is twice as tall as it is wide, so this is also its side in pixels. */
export type TileSize = 2 | 4 | 6 | 8;

const LARGEST_FIRST: readonly TileSize[] = [8, 6, 4, 2];
/** Less space than this keeps small tiles, unless the whole map fits in larger ones. */
const LARGE_SPACE: Extent = { width: 80, height: 24 };
/** However short the sight, so many tiles show each way, so that the player can see where they have been. */
const LEAST_RADIUS = 4;

export const isLargeSpace = ({ width, height }: Extent): boolean =>
  width >= LARGE_SPACE.width && height >= LARGE_SPACE.height;

/** How many whole tiles fit in so many cells. */
export const tilesIn = ({ width, height }: Extent, size: TileSize): Extent => ({
  width: Math.floor(width / size),
  height: Math.floor(height / (size / 2)),
});

/** How many tiles must fit for a scene to be shown whole. */
export const neededOf = ({ bounds, width, height }: TileScene): Extent =>
  bounds ? { width: bounds.width - 1, height: bounds.height - 1 } : { width, height };

/** The largest tiles that keep all that the player can see within a space, which is measured in cells. */
export function tileSizeFor(scene: TileScene, space: Extent): TileSize {
  const isLarge = isLargeSpace(space);
  const sight = isLarge ? scene.sightRadius : undefined;
  const span = sight === undefined ? Infinity : 2 * Math.max(LEAST_RADIUS, sight) + 1;
  const needed = neededOf(scene);
  const fitting = LARGEST_FIRST.find((size) => {
    const { width, height } = tilesIn(space, size);
    return width >= Math.min(span, needed.width) && height >= Math.min(span, needed.height);
  });
  const isSeenWhole = scene.sightRadius === undefined;
  if (fitting && (fitting > 2 || isSeenWhole)) return fitting;
  // A map that must scroll in any case is better large than a speck.
  return isLarge ? 4 : 2;
}
