// The words for positions that rules, views and screens share. Calculations with them are in grid/.
import type { Point } from '../bot-api.ts';

export type { Point };

/** A compass direction. North is up the screen. */
export type Direction = 'N' | 'E' | 'S' | 'W';

/** A rectangle whose top left corner is at `x`, `y`. */
export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

export const DIRECTIONS: readonly Direction[] = ['N', 'E', 'S', 'W'];
export const DIRECTION_NAMES = { N: 'north', E: 'east', S: 'south', W: 'west' } as const;
export const OPPOSITE = { N: 'S', E: 'W', S: 'N', W: 'E' } as const;
export const ARROWS = { N: '↑', E: '→', S: '↓', W: '←' } as const;
