// The characters that a map is made of, and what lies on a tile. Map files, LOOK and saved games all use them.
import type { TileTest } from '../../../grid/geometry.ts';
import { hasTile } from '../../../grid/tile-set.ts';
import type { ClassicMap, ClassicState } from './state.ts';

export const WALL = '#';
export const FLOOR = '.';
export const GOLD = 'G';
export const EXIT = 'E';

// LOOK draws these over the tiles that figures stand on. In a map file, they mark where figures start.
export const HUMAN_MARK = 'P';
export const BOT_MARK = 'B';

export const widthOf = (map: ClassicMap): number => map.rows[0]?.length ?? 0;

/** The tile as the game began. Outside the map is wall. */
export const mapTileAt = (map: ClassicMap, x: number, y: number): string => map.rows[y]?.[x] ?? WALL;

/** The tile as it is now, whoever stands on it. */
export function tileAt({ map, taken }: ClassicState, x: number, y: number): string {
  const tile = mapTileAt(map, x, y);
  return tile === GOLD && hasTile(taken, x, y) ? FLOOR : tile;
}

export const isOpenOn =
  (map: ClassicMap): TileTest =>
  (x, y) =>
    mapTileAt(map, x, y) !== WALL;
