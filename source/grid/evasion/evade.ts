// How an autopilot follows its route without being caught. This is the way in; search.ts explains the method.
import { range } from 'es-toolkit';
import type { Random } from '../../engine/random.ts';
import { DIRECTIONS, type Point } from '../../engine/space.ts';
import { itemAt } from '../../util/lists.ts';
import { byDistanceFrom, manhattan, samePoint } from '../geometry.ts';
import { tilesAlong } from '../route.ts';
import { HORIZON } from './position.ts';
import type { Evasion, EvasionProblem } from './problem.ts';
import { Search } from './search.ts';

/** Opponents farther off than this are unlikely to matter within the horizon. */
const THREAT_DISTANCE = 7;
const MAX_THREATS = 6;

/** The opponents worth searching against, nearest first. */
export function nearestThreats<Foe extends { readonly at: Point }>(from: Point, foes: readonly Foe[]): Foe[] {
  const near = foes.filter(({ at }) => manhattan(at, from) <= THREAT_DISTANCE && !samePoint(at, from));
  return byDistanceFrom(from, near).slice(0, MAX_THREATS);
}

/** Whether the route stays out of every pursuer's reach up to the horizon, even if no wall held them back. */
function isRouteSafe({ from, route, stepsLeft, stepsPerTurn, pursuers }: EvasionProblem): boolean {
  const tiles = tilesAlong(from, route.steps.slice(0, HORIZON * stepsPerTurn));
  return range(HORIZON).every((turn) => {
    const player = itemAt(tiles, Math.min(tiles.length - 1, stepsLeft + turn * stepsPerTurn));
    // A pursuer has made `turn + 1` steps by the end of this turn. One more is a margin.
    const reach = turn + 2;
    return pursuers.every((pursuer) => manhattan(pursuer.at, player) > reach);
  });
}

/** The best next step. The route is usually safe, which saves the search. */
export function evade(problem: EvasionProblem, random: Random): Evasion {
  if (isRouteSafe(problem)) return { direction: problem.route.steps[0], risk: 0 };
  // Breaking ties at random keeps the player and a pursuer from repeating the same few moves for ever.
  return new Search(problem, random.shuffle(DIRECTIONS)).run();
}
