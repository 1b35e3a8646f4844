// Where figures start when the map does not say.
import { partition } from 'es-toolkit';
import type { Random } from '../engine/random.ts';
import type { Point } from '../engine/space.ts';
import type { Flood } from './flood.ts';

/** An opponent that starts this many steps away leaves a player time to react. */
export const FAIR_DISTANCE = 5;

/** Starts for opponents, best first: those at a fair distance in random order, then the rest, farthest first. */
export function fairStarts(candidates: readonly Point[], fromPlayers: Flood, random: Random): Point[] {
  const distance = (tile: Point): number => fromPlayers.distanceTo(tile);
  // One pass, as there may be a million candidates.
  const [far, rest] = partition(candidates, (tile) => distance(tile) >= FAIR_DISTANCE);
  const near = rest.filter((tile) => distance(tile) > 0);
  return random.shuffle(far).concat(random.shuffle(near).sort((a, b) => distance(b) - distance(a)));
}
