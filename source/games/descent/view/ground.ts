// A floor's ground as a scene shows it, with nothing on it. It seldom changes, so it is worked out only when it has.

import { range } from 'es-toolkit';
import memoizeOne from 'memoize-one';
import type { Rect } from '../../../engine/space.ts';
import type { Feature, Tile } from '../../../engine/view.ts';
import { memoizeWeak } from '../../../util/lists.ts';
import type { Board, Floor } from '../rules/board.ts';
import { featuresIn, terrainIn } from '../rules/terrain.ts';
import { columnOf, rowOf, SQUARE, TILE_COUNT, type TileId } from '../rules/tiles.ts';

/** There is no fog, so all is lit alike. */
const LIGHT = 0.8;

interface Ground {
  readonly bareTiles: readonly Tile[];
  readonly harmfulTiles: readonly TileId[];
  /** The open ground, and the wall round it. */
  readonly bounds: Rect;
  readonly features: readonly Feature[];
}

/** Whether a tile is wall with only wall all round it. */
const isBuried = (tiles: string, tile: TileId): boolean =>
  SQUARE.every((offset) => terrainIn(tiles, tile + offset).solid);

function bareTile(tiles: string, tile: TileId): Tile {
  const { kind, rule } = terrainIn(tiles, tile);
  return {
    terrain: isBuried(tiles, tile) ? 'rock' : kind,
    rule: kind === 'floor' ? undefined : rule,
    light: LIGHT,
  };
}

function boundsOf(tiles: string): Rect {
  const open = range(TILE_COUNT).filter((tile) => !terrainIn(tiles, tile).solid);
  const [columns, rows] = [open.map(columnOf), open.map(rowOf)];
  const [x, y] = [Math.min(...columns) - 1, Math.min(...rows) - 1];
  return { x, y, width: Math.max(...columns) + 2 - x, height: Math.max(...rows) + 2 - y };
}

const groundIn = (tiles: string): Ground => ({
  bareTiles: range(TILE_COUNT).map((tile) => bareTile(tiles, tile)),
  harmfulTiles: range(TILE_COUNT).filter((tile) => terrainIn(tiles, tile).harmful),
  bounds: boundsOf(tiles),
  features: featuresIn(tiles).map(({ kind }) => kind),
});

/** A server shows many floors in turn, so each has a cache of its own. */
const cacheFor = memoizeWeak((_floor: Floor) => memoizeOne(groundIn));

export const groundOf = ({ floor, tiles }: Board): Ground => cacheFor(floor)(tiles);
