// The things that stand on a map of tiles, arranged for a view.
import type { Point } from '../engine/space.ts';
import type { Sighting, Thing } from '../engine/view.ts';
import { byDistanceFrom } from './geometry.ts';

/** A thing, and the tile that it is on. */
export interface PlacedThing {
  readonly at: Point;
  readonly thing: Thing;
}

/** About as many as a tall panel can list. */
const MOST_IN_VIEW = 20;

/** The list for `View.inView`: foes first, and nearest first. */
export function listInView(viewer: Point, things: readonly PlacedThing[]): Sighting[] {
  const nearestFirst = byDistanceFrom(viewer, things);
  const foes = nearestFirst.filter(({ thing }) => thing.role === 'foe');
  const others = nearestFirst.filter(({ thing }) => thing.role !== 'foe');
  return [...foes, ...others].slice(0, MOST_IN_VIEW).map(({ at, thing }) => ({ thing, place: at }));
}
