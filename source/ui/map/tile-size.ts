// How large tiles are drawn.
import type { TileScene } from '../../engine/view.ts';
import type { Extent } from './camera.ts';

/** A tile's width in cells. A cell is twice as tall as it is wide, so this is also its side in pixels. */
export type TileSize = 2 | 4 | 6 | 8;

const LARGEST_FIRST: readonly TileSize[] = [8, 6, 4, 2];
/** In less space than this, a map that cannot fit has the smallest tiles. */
const LARGE_SPACE: Extent = { width: 80, height: 24 };
/** From this much, a lamp's light is followed in larger tiles, and the edge points to what it shows beyond them. */
const LAMPLIT_SPACE: Extent = { width: 44, height: 14 };
/** Walls cut a longer sight than this short, so tiles are not made smaller for its sake. */
const MOST_SIGHT = 9;
/** A smaller room is drawn at the size of this one, so that a game's tiles do not change from one floor to the next. */
const USUAL_ROOM: Extent = { width: 12, height: 7 };

/** Fewer pixels than 6 by 6 cannot tell one figure from another, so smaller tiles have lettered tokens. */
export const hasSprites = (size: TileSize): boolean => size >= 6;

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

/** The cells that a scene needs: for its room with a strip of wall round it, or else for all that the player can see. */
function cellsNeeded(
  { bounds, width, height, sightRadius = Infinity }: TileScene,
  size: TileSize,
  leastRoom: Extent,
): Extent {
  if (bounds) {
    const columns = Math.max(leastRoom.width, bounds.width - 2);
    const rows = Math.max(leastRoom.height, bounds.height - 2);
    return { width: (columns + 1) * size, height: (rows * size) / 2 + 2 };
  }
  const span = sightRadius === Infinity ? Infinity : Math.min(2 * sightRadius + 1, MOST_SIGHT);
  return { width: Math.min(span, width) * size, height: (Math.min(span, height) * size) / 2 };
}

/** The largest tiles that keep all that the player can see within a space, which is measured in cells. */
export function tileSizeFor(scene: TileScene, space: Extent, isCloseUp = false): TileSize {
  const fitting = LARGEST_FIRST.find((size) => {
    const { width, height } = cellsNeeded(scene, size, isCloseUp ? { width: 0, height: 0 } : USUAL_ROOM);
    return width <= space.width && height <= space.height;
  });
  const isLamplit = scene.sightRadius !== undefined && !scene.bounds;
  if (isLamplit && space.width >= LAMPLIT_SPACE.width && space.height >= LAMPLIT_SPACE.height)
    return fitting === undefined || fitting === 2 ? 4 : fitting;
  // A map that must scroll in any case is better large than a speck.
  return fitting ?? (isLargeSpace(space) ? 4 : 2);
}
