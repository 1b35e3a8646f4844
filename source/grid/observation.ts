// Helpers for the observations that classic and the crawler give to a program that plays them.
import { uniqBy } from 'es-toolkit';
import type { Point } from '../engine/space.ts';
import type { Reach } from './danger.ts';
import { tileKey } from './geometry.ts';

const UNSEEN = '?';

/** What a player knows of the ground. Nothing is known beyond `width` and `height`. */
interface KnownTiles {
  readonly at: Point;
  readonly width: number;
  readonly height: number;
  tileAt(x: number, y: number): string | undefined;
}

/** The rows reach only as far as the player and what has been seen, so that they do not tell the map's size. */
export function knownRows({ at, width, height, tileAt }: KnownTiles): string[] {
  const rows: string[] = [];
  let right = at.x;
  let bottom = at.y;
  for (let y = 0; y < height; y++) {
    let row = '';
    for (let x = 0; x < width; x++) {
      const tile = tileAt(x, y);
      if (tile === undefined) continue;
      row = row.padEnd(x, UNSEEN) + tile;
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    }
    rows.push(row);
  }
  return rows.slice(0, bottom + 1).map((row) => row.padEnd(right + 1, UNSEEN));
}

/** Each tile once, in reading order. */
export function tilesInReach(reaches: readonly Reach[]): Point[] {
  const keyOf = ({ x, y }: Point): number => tileKey(x, y);
  const tiles = reaches.flatMap((reach) => reach.tiles).filter(({ x, y }) => x >= 0 && y >= 0);
  return uniqBy(tiles, keyOf).sort((a, b) => keyOf(a) - keyOf(b));
}
