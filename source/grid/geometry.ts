// Points, steps and rectangles on a grid of tiles. x grows to the east, and y to the south.
import { DIRECTIONS, type Direction, type Point, type Rect } from '../engine/space.ts';

const OFFSETS: Readonly<Record<Direction, Point>> = {
  N: { x: 0, y: -1 },
  E: { x: 1, y: 0 },
  S: { x: 0, y: 1 },
  W: { x: -1, y: 0 },
};

export function step(from: Point, direction: Direction): Point {
  const offset = OFFSETS[direction];
  return { x: from.x + offset.x, y: from.y + offset.y };
}

export const neighbours = (point: Point): Point[] => DIRECTIONS.map((direction) => step(point, direction));

export const samePoint = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

/** The steps between two points if nothing is in the way. */
export const manhattan = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export const byDistanceFrom = <T extends { readonly at: Point }>(from: Point, things: readonly T[]): T[] =>
  things.toSorted((a, b) => manhattan(a.at, from) - manhattan(b.at, from));

export const contains = (rect: Rect, { x, y }: Point): boolean =>
  x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;

/** Row by row, from the top left. */
export function pointsIn({ x, y, width, height }: Rect): Point[] {
  const points: Point[] = [];
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) points.push({ x: column, y: row });
  }
  return points;
}

/** The tiles within so many each way of a point, row by row. */
export const squareAround = ({ x, y }: Point, radius: number): Point[] =>
  pointsIn({ x: x - radius, y: y - radius, width: 2 * radius + 1, height: 2 * radius + 1 });

/** Where one point lies from another, in words: "2 north, 1 east". */
export function bearing(from: Point, to: Point): string {
  const along = (offset: number, positive: string, negative: string): string[] =>
    offset === 0 ? [] : [`${Math.abs(offset)} ${offset > 0 ? positive : negative}`];
  const parts = [...along(to.y - from.y, 'south', 'north'), ...along(to.x - from.x, 'east', 'west')];
  return parts.join(', ') || 'here';
}

/** A question about a tile. It takes two numbers and not a Point, so that a search makes no object for each tile. */
export type TileTest = (x: number, y: number) => boolean;

export const isAt =
  (point: Point): TileTest =>
  (x, y) =>
    x === point.x && y === point.y;

export function isAnyOf(tiles: readonly Point[]): TileTest {
  const keys = new Set(tiles.map(({ x, y }) => tileKey(x, y)));
  return (x, y) => keys.has(tileKey(x, y));
}

/** The directions in which a step leads to a tile that the test accepts. */
export const directionsTo = (from: Point, isWanted: TileTest): Direction[] =>
  DIRECTIONS.filter((direction) => isWanted(from.x + OFFSETS[direction].x, from.y + OFFSETS[direction].y));

// The grid is 1,024 tiles each way, which holds the largest map allowed. A power of two makes keys quick to unpack.
const GRID_BITS = 10;
const GRID_SIDE = 1 << GRID_BITS;

/** Whether both numbers are from 0 to 1,023: any other has a higher bit set. */
export const isOnGrid: TileTest = (x, y) => (x | y) >> GRID_BITS === 0;

/** One number for a tile, to key maps and sets by. */
export const tileKey = (x: number, y: number): number => y * GRID_SIDE + x;
export const xOfKey = (key: number): number => key & (GRID_SIDE - 1);
export const yOfKey = (key: number): number => key >> GRID_BITS;
export const pointOfKey = (key: number): Point => ({ x: xOfKey(key), y: yOfKey(key) });
