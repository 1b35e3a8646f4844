// How far each tile is from the players, which decides whether a monster wakes and where it goes, and from the key.
import memoizeOne from 'memoize-one';
import type { Point } from '../../../engine/space.ts';
import { Flood } from '../../../grid/flood.ts';
import { samePoint } from '../../../grid/geometry.ts';
import { itemAt } from '../../../util/lists.ts';
import { isOpenIn, type Level } from './level.ts';

/** Monsters more steps than this from every player stand still. */
export const WAKING_DISTANCE = 10;

/** The latest search on each level. Players do not move while the monsters do, so one serves them all. */
const latestSearch = new WeakMap<Level['rows'], { sources: readonly Point[]; distances: Flood }>();

const samePoints = (a: readonly Point[], b: readonly Point[]): boolean =>
  a.length === b.length && a.every((point, index) => samePoint(point, itemAt(b, index)));

/** Steps from the nearest of these players, up to the waking distance. */
export function distancesFromPlayers(rows: Level['rows'], players: readonly { readonly at: Point }[]): Flood {
  const sources = players.map(({ at }) => at);
  const latest = latestSearch.get(rows);
  if (latest && samePoints(latest.sources, sources)) return latest.distances;
  const distances = new Flood(sources, isOpenIn(rows), { limit: WAKING_DISTANCE });
  latestSearch.set(rows, { sources, distances });
  return distances;
}

/** Steps from the key, over the whole level. `dod check` needs them just after the party's start is chosen by them. */
export const distancesFromKey = memoizeOne(({ key, rows }: Level): Flood => new Flood([key], isOpenIn(rows)));
