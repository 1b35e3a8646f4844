import { DIRECTIONS, type Direction, OPPOSITE, type Point } from '../engine/space.ts';
import { step, type TileTest, tileKey } from './geometry.ts';

/** Extra steps that crossing a tile counts for. */
export type ExtraCost = (x: number, y: number) => number;

export interface FloodOptions {
  readonly until?: TileTest | undefined;
  readonly limit?: number | undefined;
  readonly extraCost?: ExtraCost | undefined;
}

const SIDE = 1024;

const pointOf = (key: number): Point => ({ x: key & (SIDE - 1), y: key >> 10 });

const offGrid = (x: number, y: number): boolean => ((x | y) & -SIDE) !== 0;
/** A small integer, as Infinity would put the hot loop on floating point. */
const NO_LIMIT = 2 ** 29;
const anywhere: TileTest = () => true;
const free: ExtraCost = () => 0;
const nowhere: TileTest = () => false;

// A page holds each tile's distance plus one, so that it can start as zeros.
const UNVISITED = 0;
const CLOSED = -1;
const BLANK_PAGE: readonly number[] = Array.from({ length: 256 }, () => UNVISITED);
const pageOf = (x: number, y: number): number => ((x >> 4) << 6) | (y >> 4);
const slotOf = (x: number, y: number): number => ((y & 15) << 4) | (x & 15);

/** Walking distances from some tiles, found nearest first. */
export class Flood {
  /** The nearest tile that `until` accepted. */
  readonly found: Point | undefined;
  // Pages of 16×16 are made as the flood reaches them, so a short search on a vast map stays cheap.
  readonly #pages: (number[] | undefined)[] = [];
  /** The tiles at each distance. */
  readonly #rings: number[][] = [];

  constructor(sources: readonly Point[], isOpen: TileTest, search: FloodOptions = {}) {
    for (const { x, y } of sources) this.#visit(x, y, 0, anywhere, free);
    this.found = this.#spread(
      isOpen,
      search.until ?? nowhere,
      search.extraCost ?? free,
      search.limit ?? NO_LIMIT,
    );
  }

  #spread(isOpen: TileTest, until: TileTest, toll: ExtraCost, limit: number): Point | undefined {
    for (let distance = 0; distance < this.#rings.length && distance <= limit; distance++) {
      for (const key of this.#rings[distance] ?? []) {
        const x = key & (SIDE - 1);
        const y = key >> 10;
        if (until(x, y)) return { x, y };
        if (distance === limit) continue;
        this.#visit(x, y - 1, distance + 1, isOpen, toll);
        this.#visit(x + 1, y, distance + 1, isOpen, toll);
        this.#visit(x, y + 1, distance + 1, isOpen, toll);
        this.#visit(x - 1, y, distance + 1, isOpen, toll);
      }
    }
    return undefined;
  }

  #visit(x: number, y: number, steps: number, isOpen: TileTest, toll: ExtraCost): void {
    if (offGrid(x, y)) return;
    let page = this.#pages[pageOf(x, y)];
    if (!page) {
      page = BLANK_PAGE.slice();
      this.#pages[pageOf(x, y)] = page;
    }
    if (page[slotOf(x, y)] !== UNVISITED) return;
    if (!isOpen(x, y)) {
      page[slotOf(x, y)] = CLOSED;
      return;
    }
    const distance = steps + toll(x, y);
    page[slotOf(x, y)] = distance + 1;
    while (this.#rings.length <= distance) this.#rings.push([]);
    this.#rings[distance]?.push(tileKey(x, y));
  }

  /** Infinity where the flood did not reach. */
  distanceAt(x: number, y: number): number {
    const mark = offGrid(x, y) ? CLOSED : (this.#pages[pageOf(x, y)]?.[slotOf(x, y)] ?? UNVISITED);
    return mark > 0 ? mark - 1 : Number.POSITIVE_INFINITY;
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
    for (const ring of this.#rings) for (const key of ring) tiles.push(pointOf(key));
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
