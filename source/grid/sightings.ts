// The things that stand on a map of tiles, arranged for a view.
import { partition } from 'es-toolkit';
import type { Point } from '../engine/space.ts';
import type { Sighting, Thing } from '../engine/view.ts';
import { byDistanceFrom, tileKey } from './geometry.ts';

export interface PlacedThing {
  readonly at: Point;
  readonly thing: Thing;
}

/** The things by `tileKey`. Of several on one tile, the last is kept. */
export const byTile = (things: readonly PlacedThing[]): Map<number, Thing> =>
  new Map(things.map(({ at, thing }) => [tileKey(at.x, at.y), thing]));

/** About as many as a tall panel can list. */
const MOST_IN_VIEW = 20;

/** The list for `View.inView`: foes first, and nearest first. */
export function listInView(viewer: Point, things: readonly PlacedThing[]): Sighting[] {
  const [foes, others] = partition(byDistanceFrom(viewer, things), ({ thing }) => thing.role === 'foe');
  return [...foes, ...others].slice(0, MOST_IN_VIEW).map(({ at, thing }) => ({ thing, place: at }));
}
