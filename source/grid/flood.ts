import { DIRECTIONS, type Direction, OPPOSITE, type Point, step } from '../core/geometry.ts';

export type TileTest = (x: number, y: number) => boolean;

/** Extra steps that crossing a tile counts for. */
export type Toll = (x: number, y: number) => number;

interface Search {
  readonly until?: TileTest | undefined;
  readonly limit?: number | undefined;
  readonly toll?: Toll | undefined;
}

const SIDE = 1024;

/** One number for a tile, to key maps and sets by. */
export const tileKey = (x: number, y: number): number => y * SIDE + x;

export const pointOf = (key: number): Point => ({ x: key & (SIDE - 1), y: key >> 10 });

const pageOf = (x: number, y: number): number => ((x >> 3) << 7) | (y >> 3);
const slotOf = (x: number, y: number): number => ((y & 7) << 3) | (x & 7);
const offGrid = (x: number, y: number): boolean => ((x | y) & -SIDE) !== 0;

const NO_TILES: readonly number[] = [];
const UNVISITED = -1;
const CLOSED = -2;
const BLANK_PAGE: readonly number[] = Array.from({ length: 64 }, () => UNVISITED);

/** Walking distances from some tiles, found nearest first. */
export class Flood {
  /** The nearest tile that `until` accepted. */
  readonly found: Point | undefined;
  // Pages of 8×8 are made as the flood reaches them, so a short search on a vast map stays cheap.
  readonly #pages = new Map<number, number[]>();
  /** The tiles at each distance. */
  readonly #rings: (number[] | undefined)[] = [];

  constructor(
    sources: readonly Point[],
    isOpen: TileTest,
    { until, toll, limit = Number.POSITIVE_INFINITY }: Search = {},
  ) {
    for (const { x, y } of sources) this.#visit(x, y, 0, () => true, undefined);
    for (let distance = 0; distance < this.#rings.length && distance <= limit; distance++) {
      for (const key of this.#rings[distance] ?? NO_TILES) {
        const x = key & (SIDE - 1);
        const y = key >> 10;
        if (until?.(x, y)) {
          this.found = { x, y };
          return;
        }
        if (distance === limit) continue;
        this.#visit(x, y - 1, distance + 1, isOpen, toll);
        this.#visit(x + 1, y, distance + 1, isOpen, toll);
        this.#visit(x, y + 1, distance + 1, isOpen, toll);
        this.#visit(x - 1, y, distance + 1, isOpen, toll);
      }
    }
  }

  #visit(x: number, y: number, steps: number, isOpen: TileTest, toll: Toll | undefined): void {
    if (offGrid(x, y)) return;
    let page = this.#pages.get(pageOf(x, y));
    if (!page) {
      page = BLANK_PAGE.slice();
      this.#pages.set(pageOf(x, y), page);
    }
    if (page[slotOf(x, y)] !== UNVISITED) return;
    const distance = isOpen(x, y) ? steps + (toll?.(x, y) ?? 0) : CLOSED;
    page[slotOf(x, y)] = distance;
    if (distance === CLOSED) return;
    const ring = this.#rings[distance];
    if (ring) ring.push(tileKey(x, y));
    else this.#rings[distance] = [tileKey(x, y)];
  }

  /** Infinity where the flood did not reach. */
  distanceAt(x: number, y: number): number {
    const distance = offGrid(x, y) ? CLOSED : (this.#pages.get(pageOf(x, y))?.[slotOf(x, y)] ?? UNVISITED);
    return distance < 0 ? Number.POSITIVE_INFINITY : distance;
  }

  distanceTo({ x, y }: Point): number {
    return this.distanceAt(x, y);
  }

  reaches(point: Point): boolean {
    return Number.isFinite(this.distanceTo(point));
  }

  /** Every tile reached, nearest first. */
  tiles(): Point[] {
    const tiles: Point[] = [];
    for (const ring of this.#rings) for (const key of ring ?? NO_TILES) tiles.push(pointOf(key));
    return tiles;
  }

  /** The steps from the nearest source to a tile that was reached. */
  routeTo(target: Point): Direction[] {
    const route: Direction[] = [];
    let back: Direction = 'N';
    for (let at = target; this.reaches(at) && this.distanceTo(at) > 0; at = step(at, back)) {
      // Holding a course on a tie gives routes with few corners.
      for (const way of DIRECTIONS) {
        if (this.distanceTo(step(at, way)) < this.distanceTo(step(at, back))) back = way;
      }
      route.push(OPPOSITE[back]);
    }
    return route.reverse();
  }
}

export interface Route {
  readonly target: Point;
  readonly steps: readonly Direction[];
}

/** The shortest way to the nearest goal. */
export function findRoute(
  from: Point,
  isOpen: TileTest,
  isGoal: TileTest,
  search: Search = {},
): Route | undefined {
  const flood = new Flood([from], isOpen, { ...search, until: isGoal });
  return flood.found && { target: flood.found, steps: flood.routeTo(flood.found) };
}

export const isAt =
  (point: Point): TileTest =>
  (x, y) =>
    x === point.x && y === point.y;

/** The tiles that a walk passes over, its start included. */
export function trail(from: Point, steps: readonly Direction[]): Point[] {
  let at = from;
  return [
    from,
    ...steps.map((direction) => {
      at = step(at, direction);
      return at;
    }),
  ];
}
