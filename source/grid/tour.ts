/** Visit `need` of `stops` places, numbered from 0, and then finish. Impossible legs cost Infinity. */
export interface TourProblem {
  readonly stops: number;
  readonly visits: number;
  /** `from` is undefined for the start. */
  distance(from: number | undefined, to: number): number;
  distanceToFinish(from: number): number;
}

interface Tour {
  readonly visited: bigint;
  readonly order: readonly number[];
  readonly cost: number;
}

/** Legs tried before giving up: about half a second's work. */
const BUDGET = 1_500_000;

/** The cheapest order of stops (Held–Karp), or undefined if that cannot be proved quickly. */
export function shortestTour({
  stops,
  visits: need,
  distance: leg,
  distanceToFinish: finish,
}: TourProblem): readonly number[] | undefined {
  if (legsToTry(stops, need) > BUDGET) return undefined;
  let tours: Tour[] = [{ visited: 0n, order: [], cost: 0 }];
  for (let length = 1; length <= need; length++) {
    const longer: Tour[] = [];
    for (let stop = 0; stop < stops; stop++) {
      const bit = length === need ? 0n : 1n << BigInt(stop);
      // Of the tours that end here having seen the same places, only the cheapest can matter.
      const cheapest = new Map<bigint, Tour>();
      for (const tour of tours) {
        if (tour.order.includes(stop)) continue;
        const cost = tour.cost + leg(tour.order.at(-1), stop) + (length === need ? finish(stop) : 0);
        const visited = length === need ? 0n : tour.visited | bit;
        if (cost < (cheapest.get(visited)?.cost ?? Number.POSITIVE_INFINITY)) {
          cheapest.set(visited, { visited, order: [...tour.order, stop], cost });
        }
      }
      for (const tour of cheapest.values()) longer.push(tour);
    }
    tours = longer;
  }
  return tours.sort((a, b) => a.cost - b.cost)[0]?.order;
}

function legsToTry(stops: number, need: number): number {
  let total = 0;
  let subsets = 1;
  for (let size = 0; size < need && total <= BUDGET; size++) {
    total += subsets * Math.max(1, size) * (stops - size);
    subsets = (subsets * (stops - size)) / (size + 1);
  }
  return total;
}
