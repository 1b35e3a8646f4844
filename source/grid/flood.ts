import { DIRECTIONS, type Direction, OPPOSITE, type Point, step } from '../core/geometry.ts';

export type TileTest = (x: number, y: number) => boolean;

const SIDE = 1024;

/** One number for a tile, to key maps and sets by. */
export const tileKey = (x: number, y: number): number => y * SIDE + x;

const pointOf = (key: number): Point => ({ x: key & (SIDE - 1), y: key >> 10 });
const pageOf = (x: number, y: number): number => ((y >> 4) << 6) | (x >> 4);
const slotOf = (x: number, y: number): number => ((y & 15) << 4) | (x & 15);
const offGrid = (x: number, y: number): boolean => ((x | y) & -SIDE) !== 0;

/** Walking distances from some tiles, found breadth first. */
export class Flood {
  /** The nearest tile that `until` accepted. */
  readonly found: Point | undefined;
  // Pages of 16×16 are made as the flood reaches them, so a short search on a vast map stays cheap.
  readonly #pages: (number[] | undefined)[] = [];
  readonly #order: number[] = [];

  constructor(
    sources: readonly Point[],
    isOpen: TileTest,
    options: { until?: TileTest; limit?: number } = {},
  ) {
    const { until, limit = Number.POSITIVE_INFINITY } = options;
    for (const { x, y } of sources) this.#visit(x, y, 0, () => true);
    for (const key of this.#order) {
      const x = key & (SIDE - 1);
      const y = key >> 10;
      if (until?.(x, y)) {
        this.found = { x, y };
        return;
      }
      const next = this.distanceAt(x, y) + 1;
      if (next > limit) continue;
      this.#visit(x, y - 1, next, isOpen);
      this.#visit(x + 1, y, next, isOpen);
      this.#visit(x, y + 1, next, isOpen);
      this.#visit(x - 1, y, next, isOpen);
    }
  }

  #visit(x: number, y: number, distance: number, isOpen: TileTest): void {
    if (offGrid(x, y)) return;
    let page = this.#pages[pageOf(x, y)];
    if (page?.[slotOf(x, y)] !== undefined || !isOpen(x, y)) return;
    if (!page) {
      page = new Array<number>(256);
      this.#pages[pageOf(x, y)] = page;
    }
    page[slotOf(x, y)] = distance;
    this.#order.push(tileKey(x, y));
  }

  /** Infinity where the flood did not reach. */
  distanceAt(x: number, y: number): number {
    return (
      (offGrid(x, y) ? undefined : this.#pages[pageOf(x, y)]?.[slotOf(x, y)]) ?? Number.POSITIVE_INFINITY
    );
  }

  distanceTo({ x, y }: Point): number {
    return this.distanceAt(x, y);
  }

  reaches(point: Point): boolean {
    return Number.isFinite(this.distanceTo(point));
  }

  /** Every tile reached, nearest first. */
  tiles(): Point[] {
    return this.#order.map(pointOf);
  }

  /** The steps from the nearest source to a tile that was reached. */
  routeTo(target: Point): Direction[] {
    const route: Direction[] = [];
    let at = target;
    let back: Direction | undefined;
    for (let left = this.distanceTo(target) - 1; left >= 0 && Number.isFinite(left); left--) {
      // Holding a course where possible gives routes with few corners.
      back = [...(back ? [back] : []), ...DIRECTIONS].find((way) => this.distanceTo(step(at, way)) === left);
      if (!back) break;
      route.push(OPPOSITE[back]);
      at = step(at, back);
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
  limit?: number,
): Route | undefined {
  const flood = new Flood([from], isOpen, { until: isGoal, limit });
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
