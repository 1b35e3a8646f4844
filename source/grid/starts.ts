// Where figures start when the map does not say.
import { partition } from 'es-toolkit';
import type { Random } from '../engine/random.ts';

/** An opponent that starts this many steps away leaves a player time to react. */
export const FAIR_DISTANCE = 5;

/** Starts for opponents, best first: those at a fair distance in random order, then the rest, farthest first. */
export function fairStarts<Tile>(
  candidates: readonly Tile[],
  distance: (tile: Tile) => number,
  random: Random,
): Tile[] {
  // One pass, as there may be a million candidates.
  const [far, rest] = partition(candidates, (tile) => distance(tile) >= FAIR_DISTANCE);
  const near = rest.filter((tile) => distance(tile) > 0);
  return random.shuffle(far).concat(random.shuffle(near).sort((a, b) => distance(b) - distance(a)));
}
