import * as z from 'zod';
import { checkedOnce } from '../engine/saved.ts';
import type { Point } from '../engine/space.ts';

/**
 * An immutable set of tiles, as plain data: bands four tiles high, each of blocks eight wide, each a
 * 32-bit mask. A step changes a few numbers, whatever the size of the map, which keeps recordings small.
 */
type TileSet = Readonly<Record<string, Readonly<Record<string, number>>>>;

export const tileSetSchema: z.ZodType<TileSet> = checkedOnce(
  z.record(z.string(), checkedOnce(z.record(z.string(), z.int()))),
);

// `y >> 2` is a tile's band and `x >> 3` its block. The remaining low bits give its row and column in the block.
const bit = (x: number, y: number): number => 1 << (((y & 3) << 3) | (x & 7));

export const hasTile = (set: TileSet, x: number, y: number): boolean =>
  ((set[y >> 2]?.[x >> 3] ?? 0) & bit(x, y)) !== 0;

/** The set with these tiles added. It is the same object if none is new, and shares its unchanged bands. */
export function withTiles(set: TileSet, tiles: Iterable<Point>): TileSet {
  let changed: Record<string, Record<string, number>> | undefined;
  for (const { x, y } of tiles) {
    if (hasTile(set, x, y)) continue;
    changed ??= {};
    const band = changed[y >> 2] ?? { ...set[y >> 2] };
    band[x >> 3] = (band[x >> 3] ?? 0) | bit(x, y);
    changed[y >> 2] = band;
  }
  return changed ? { ...set, ...changed } : set;
}
