// The travelling salesman's problem, for proving that a map's solution is the shortest. It is solved by dynamic
// programming (Held–Karp): tours grow a stop at a time, and of those that have visited the same stops and end at
// the same one, only the shortest is kept.
import { minBy, range } from 'es-toolkit';

/** Visit any `visits` of `stops` places, numbered from 0, and then finish. With no way, a distance is Infinity. */
interface TourProblem {
  readonly stops: number;
  readonly visits: number;
  /** `from` is undefined for the start. */
  distance(from: number | undefined, to: number): number;
  distanceToFinish(from: number): number;
}

interface Tour {
  /** A bit for each stop. */
  readonly visited: bigint;
  readonly order: readonly number[];
  readonly length: number;
}

/** The most times that a tour may be extended by a stop: about half a second's work. */
const MAX_EXTENSIONS = 1_500_000;

/** The best order of stops, or undefined if there is none or it would take too long to find. */
export function shortestTour(problem: TourProblem): readonly number[] | undefined {
  const { stops, visits } = problem;
  if (extensionsNeeded(stops, visits) > MAX_EXTENSIONS) return undefined;
  let tours: Tour[] = [{ visited: 0n, order: [], length: 0 }];
  for (let visit = 1; visit <= visits; visit++) {
    tours = range(stops).flatMap((stop) => extendTo(stop, tours, problem, visit === visits));
  }
  return minBy(tours, (tour) => tour.length)?.order;
}

/** Adds a stop to each tour that lacks it, and keeps the shortest for each set of stops visited. */
function extendTo(stop: number, tours: readonly Tour[], problem: TourProblem, isLast: boolean): Tour[] {
  const bit = 1n << BigInt(stop);
  const shortest = new Map<bigint, Tour>();
  for (const tour of tours) {
    if (tour.order.includes(stop)) continue;
    const toStop = problem.distance(tour.order.at(-1), stop);
    const length = tour.length + toStop + (isLast ? problem.distanceToFinish(stop) : 0);
    // Once a tour is complete it no longer matters where it has been, so all compete for one place.
    const visited = isLast ? 0n : tour.visited | bit;
    if (length < (shortest.get(visited)?.length ?? Number.POSITIVE_INFINITY)) {
      shortest.set(visited, { visited, order: [...tour.order, stop], length });
    }
  }
  return [...shortest.values()];
}

/** For each size of tour: the sets of that size, times the stops that one may end at, times the stops left. */
function extensionsNeeded(stops: number, visits: number): number {
  let total = 0;
  let sets = 1;
  for (let size = 0; size < visits && total <= MAX_EXTENSIONS; size++) {
    total += sets * Math.max(1, size) * (stops - size);
    sets = (sets * (stops - size)) / (size + 1);
  }
  return total;
}
