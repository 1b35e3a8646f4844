// Every floor is the same size, so a tile is one number: its row times the width, plus its column. The expert
// pilot simulates hundreds of rounds for each move, and numbers keep that quick. The outermost tiles
// are always wall, so a step from inside never wraps round.
import { DIRECTIONS, type Direction, type Point } from '../../../engine/space.ts';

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

export const isInside = ({ x, y }: Point): boolean => x > 0 && y > 0 && x < WIDTH - 1 && y < HEIGHT - 1;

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
