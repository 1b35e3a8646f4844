// A flood fill that measures distances: breadth-first search, with a bucket for each distance so that some tiles
// may cost more than others (Dial's algorithm). Every route and most bots rest on it, so it is written for speed.

import { DIRECTIONS, type Direction, OPPOSITE, type Point } from '../engine/space.ts';
import type { TileScene } from '../engine/view.ts';
import { isAnyOf, isOnGrid, step, type TileTest, tileKey, xOfKey, yOfKey } from './geometry.ts';

/** The steps that entering a tile counts for, on top of the usual one. A whole number, 0 or more. */
export type ExtraCost = (x: number, y: number) => number;

/** When a flood stops, and how it counts distance. */
interface FloodOptions {
  /** Stops at the first tile that this accepts. */
  readonly until?: TileTest | undefined;
  /** Spreads no farther than this distance. */
  readonly limit?: number | undefined;
  readonly extraCost?: ExtraCost | undefined;
}

/** A small integer, as Infinity would make the inner loop use floating point. */
const NO_LIMIT = 2 ** 29;
const everyTile: TileTest = () => true;
const noTile: TileTest = () => false;
const noExtraCost: ExtraCost = () => 0;

// Paging. A map may have a million tiles, yet most floods touch a few dozen, and clearing one array for the whole
// map would cost more than the search. So the grid is cut into 64×64 pages of 16×16 tiles, and a page is made only
// when the flood first reaches it. The high bits of x and y choose the page, and the low four the slot within it.
const pageOf = (x: number, y: number): number => ((x >> 4) << 6) | (y >> 4);
const slotOf = (x: number, y: number): number => ((y & 15) << 4) | (x & 15);

// A slot holds one of these, or else its tile's distance plus one.
const UNVISITED = 0;
const BLOCKED = -1;
const BLANK_PAGE: readonly number[] = Array.from({ length: 16 * 16 }, () => UNVISITED);

/** The distance of each tile from the nearest of some sources. The constructor does the search. */
export class Flood {
  /** The nearest tile that `until` accepted. */
  readonly found: Point | undefined;
  readonly #pages: (number[] | undefined)[] = [];
  /** The keys of the tiles at each distance. */
  readonly #buckets: number[][] = [];

  /** The sources themselves need not be open. */
  constructor(sources: readonly Point[], isOpen: TileTest, options: FloodOptions = {}) {
    const { until = noTile, extraCost = noExtraCost, limit = NO_LIMIT } = options;
    for (const { x, y } of sources) this.#visit(x, y, 0, everyTile, noExtraCost);
    this.found = this.#spread(isOpen, until, extraCost, limit);
  }

  #spread(isOpen: TileTest, until: TileTest, extraCost: ExtraCost, limit: number): Point | undefined {
    for (let distance = 0; distance < this.#buckets.length && distance <= limit; distance++) {
      for (const key of this.#buckets[distance] ?? []) {
        const x = xOfKey(key);
        const y = yOfKey(key);
        if (until(x, y)) return { x, y };
        if (distance === limit) continue;
        this.#visit(x, y - 1, distance + 1, isOpen, extraCost);
        this.#visit(x + 1, y, distance + 1, isOpen, extraCost);
        this.#visit(x, y + 1, distance + 1, isOpen, extraCost);
        this.#visit(x - 1, y, distance + 1, isOpen, extraCost);
      }
    }
    return undefined;
  }

  /** A tile costs the same from every side, so the first visit to it is the cheapest and is final. */
  #visit(x: number, y: number, steps: number, isOpen: TileTest, extraCost: ExtraCost): void {
    if (!isOnGrid(x, y)) return;
    let page = this.#pages[pageOf(x, y)];
    if (!page) {
      page = BLANK_PAGE.slice();
      this.#pages[pageOf(x, y)] = page;
    }
    const slot = slotOf(x, y);
    if (page[slot] !== UNVISITED) return;
    if (!isOpen(x, y)) {
      page[slot] = BLOCKED;
      return;
    }
    const distance = steps + extraCost(x, y);
    page[slot] = distance + 1;
    while (this.#buckets.length <= distance) this.#buckets.push([]);
    this.#buckets[distance]?.push(tileKey(x, y));
  }

  /** Infinity where the flood did not reach. */
  distanceAt(x: number, y: number): number {
    const stored = isOnGrid(x, y) ? (this.#pages[pageOf(x, y)]?.[slotOf(x, y)] ?? UNVISITED) : BLOCKED;
    return stored > 0 ? stored - 1 : Number.POSITIVE_INFINITY;
  }

  distanceTo({ x, y }: Point): number {
    return this.distanceAt(x, y);
  }

  reaches(point: Point): boolean {
    return Number.isFinite(this.distanceTo(point));
  }

  /** Visits every tile reached, nearest first. */
  eachTile(visit: (x: number, y: number) => void): void {
    for (const bucket of this.#buckets) {
      for (const key of bucket) visit(xOfKey(key), yOfKey(key));
    }
  }

  /** Every tile reached, nearest first. */
  tiles(): Point[] {
    const tiles: Point[] = [];
    this.eachTile((x, y) => tiles.push({ x, y }));
    return tiles;
  }

  /** The steps from the nearest source to a tile that was reached, found by going downhill from that tile. */
  stepsTo(target: Point): Direction[] {
    const steps: Direction[] = [];
    let back: Direction = 'N';
    for (let at = target; this.reaches(at) && this.distanceTo(at) > 0; at = step(at, back)) {
      // Keeping the same direction on a tie gives routes with few corners.
      for (const direction of DIRECTIONS) {
        if (this.distanceTo(step(at, direction)) < this.distanceTo(step(at, back))) back = direction;
      }
      steps.push(OPPOSITE[back]);
    }
    return steps.reverse();
  }
}

/** A tile to get to, and the steps that lead there. There are none if the route begins on it. */
export interface Route {
  readonly target: Point;
  readonly steps: readonly Direction[];
}

/** The shortest route to the nearest tile that `isGoal` accepts. */
export function findRoute(
  from: Point,
  isOpen: TileTest,
  isGoal: TileTest,
  options: Omit<FloodOptions, 'until'> = {},
): Route | undefined {
  const flood = new Flood([from], isOpen, { ...options, until: isGoal });
  return flood.found && { target: flood.found, steps: flood.stepsTo(flood.found) };
}

/** The tiles that these steps pass over, `from` included. */
export function tilesAlong(from: Point, steps: readonly Direction[]): Point[] {
  const tiles = [from];
  let at = from;
  for (const direction of steps) {
    at = step(at, direction);
    tiles.push(at);
  }
  return tiles;
}

/** The scene with the tiles of a route highlighted on it. */
export function withRoute(scene: TileScene, tiles: readonly Point[]): TileScene {
  const isOnRoute = isAnyOf(tiles);
  return {
    ...scene,
    tileAt(x, y) {
      const tile = scene.tileAt(x, y);
      const highlighted = isOnRoute(x, y);
      // Most tiles are right as they are, and there may be millions.
      return tile && (tile.highlighted ?? false) !== highlighted ? { ...tile, highlighted } : tile;
    },
  };
}
