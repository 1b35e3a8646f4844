// A tile is one number: its row times WIDTH, plus its column. The expert pilot simulates hundreds of rounds for each
// move, and numbers keep that quick. A floor lies in the top left corner of this grid, inside a wall of its own, so a
// step from within it never wraps round.
import { range } from 'es-toolkit';
import { DIRECTIONS, type Direction, type Point } from '../../../engine/space.ts';
import { memoizeWeak } from '../../../util/lists.ts';

/** The largest floor, with its walls. */
export const WIDTH = 26;
export const HEIGHT = 15;
export const TILE_COUNT = WIDTH * HEIGHT;

export type TileId = number;

/** A corner of the outer wall, which nothing can reach or mark. */
export const OFF_BOARD: TileId = 0;

/** What to add to a tile to step each way. */
export const OFFSET: Readonly<Record<Direction, number>> = { N: -WIDTH, E: 1, S: WIDTH, W: -1 };
/** North, east, south, west: the order that breaks every tie. */
export const OFFSETS: readonly number[] = DIRECTIONS.map((direction) => OFFSET[direction]);
/** A tile and the eight around it. */
export const SQUARE: readonly number[] = [-WIDTH, 0, WIDTH].flatMap((row) => [row - 1, row, row + 1]);

export const columnOf = (tile: TileId): number => tile % WIDTH;
export const rowOf = (tile: TileId): number => Math.floor(tile / WIDTH);
export const pointOf = (tile: TileId): Point => ({ x: columnOf(tile), y: rowOf(tile) });
export const tileOf = ({ x, y }: Point): TileId => y * WIDTH + x;

/** The size of a floor, with its outer wall. */
export interface FloorSize {
  readonly width: number;
  readonly height: number;
}

export const isInside = ({ width, height }: FloorSize, { x, y }: Point): boolean =>
  x > 0 && y > 0 && x < width - 1 && y < height - 1;

/** Every tile within the outer wall, in reading order. */
export const tilesInside: (size: FloorSize) => readonly TileId[] = memoizeWeak((size: FloorSize) =>
  range(TILE_COUNT).filter((tile) => isInside(size, pointOf(tile))),
);

export const neighboursOf = (tile: TileId): TileId[] => [tile - WIDTH, tile + 1, tile + WIDTH, tile - 1];

/** The distance between two tiles along rows and columns, as if nothing were in the way. */
export const gridDistance = (a: TileId, b: TileId): number =>
  Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b));

/** The way from one tile to another along the longer axis. A tie goes east or west. */
export function directionTo(from: TileId, to: TileId): Direction {
  const across = columnOf(to) - columnOf(from);
  const down = rowOf(to) - rowOf(from);
  if (Math.abs(across) >= Math.abs(down)) return across >= 0 ? 'E' : 'W';
  return down > 0 ? 'S' : 'N';
}

/** The offset at right angles to a direction. */
export const sidewaysOf = (direction: Direction): number =>
  direction === 'N' || direction === 'S' ? 1 : WIDTH;
