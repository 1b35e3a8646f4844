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

export const manhattan = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export const byDistanceFrom = <T extends { readonly at: Point }>(from: Point, things: readonly T[]): T[] =>
  things.toSorted((a, b) => manhattan(a.at, from) - manhattan(b.at, from));

export const contains = (rect: Rect, { x, y }: Point): boolean =>
  x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;

export function pointsIn({ x, y, width, height }: Rect): Point[] {
  const points: Point[] = [];
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) points.push({ x: column, y: row });
  }
  return points;
}

/** How to get from one point to another, in words: "2 north, 1 east". */
export function bearing(from: Point, to: Point): string {
  const leg = (length: number, forward: string, back: string): string[] =>
    length === 0 ? [] : [`${Math.abs(length)} ${length > 0 ? forward : back}`];
  const legs = [...leg(to.y - from.y, 'south', 'north'), ...leg(to.x - from.x, 'east', 'west')];
  return legs.join(', ') || 'here';
}

export type TileTest = (x: number, y: number) => boolean;

export const isAt =
  (point: Point): TileTest =>
  (x, y) =>
    x === point.x && y === point.y;

/** One number for a tile, to key maps and sets by. */
export const tileKey = (x: number, y: number): number => y * 1024 + x;
