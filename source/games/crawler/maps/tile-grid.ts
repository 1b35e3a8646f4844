import type { Point } from '../../../engine/space.ts';
import type { TileTest } from '../../../grid/geometry.ts';
import { FLOOR, VOID, WALL } from '../rules/level.ts';

const VOID_CODE = VOID.charCodeAt(0);
const WALL_CODE = WALL.charCodeAt(0);
const FLOOR_CODE = FLOOR.charCodeAt(0);

const isOpenCode = (code = VOID_CODE): boolean => code !== VOID_CODE && code !== WALL_CODE;

/** The ground that can be walked to from some tile. */
export interface Reachable {
  includes(point: Point): boolean;
  readonly includesAllFloor: boolean;
}

/**
 * A level's tiles while the generator or the reader is laying them. All is void at first, and open ground must
 * keep off the edge, to leave room for its wall. A level may have a million tiles, so each is one byte.
 */
export class TileGrid {
  readonly #codes: Uint8Array;
  /** The stretches of a row that have been set, as indexes, so that the void need never be searched. */
  readonly #laid: { readonly first: number; last: number }[] = [];

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.#codes = new Uint8Array(width * height).fill(VOID_CODE);
  }

  #codeAt(x: number, y: number): number {
    const isInside = x >= 0 && x < this.width && y >= 0 && y < this.height;
    return isInside ? (this.#codes[y * this.width + x] ?? VOID_CODE) : VOID_CODE;
  }

  at({ x, y }: Point): string {
    return String.fromCharCode(this.#codeAt(x, y));
  }

  readonly isOpen: TileTest = (x, y) => isOpenCode(this.#codeAt(x, y));

  set({ x, y }: Point, tile: string): void {
    const index = y * this.width + x;
    const stretch = this.#laid.at(-1);
    if (stretch?.last === index - 1) stretch.last = index;
    else if (this.#codes[index] === VOID_CODE) this.#laid.push({ first: index, last: index });
    this.#codes[index] = tile.charCodeAt(0);
  }

  /** A `Flood` could say the same, but it also measures distances, which takes several times as long. */
  reachableFrom(start: Point): Reachable {
    const { width } = this;
    // Each tile is walled up in this copy as it is reached, so whatever stays open is cut off.
    const rest = this.#codes.slice();
    const stack: number[] = [];
    function visit(index: number): void {
      if (!isOpenCode(rest[index])) return;
      rest[index] = WALL_CODE;
      stack.push(index);
    }
    visit(start.y * width + start.x);
    for (let index = stack.pop(); index !== undefined; index = stack.pop()) {
      visit(index - width);
      visit(index + width);
      visit(index - 1);
      visit(index + 1);
    }
    return {
      includes: ({ x, y }) => this.isOpen(x, y) && !isOpenCode(rest[y * width + x]),
      includesAllFloor: !this.#laid.some(({ first, last }) =>
        rest.subarray(first, last + 1).includes(FLOOR_CODE),
      ),
    };
  }

  /** Row by row. */
  openTiles(): Point[] {
    const tiles: Point[] = [];
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) if (this.isOpen(x, y)) tiles.push({ x, y });
    }
    return tiles;
  }

  /** The rows, with a wall wherever void touches open ground. */
  finish(): string[] {
    const { width, height } = this;
    const codes = this.#codes;
    let lastIndex = 0;
    for (const { first, last } of this.#laid) {
      lastIndex = Math.max(lastIndex, last);
      for (let index = first; index <= last; index++) {
        if (!isOpenCode(codes[index])) continue;
        for (let middle = index - width; middle <= index + width; middle += width) {
          if (codes[middle - 1] === VOID_CODE) codes[middle - 1] = WALL_CODE;
          if (codes[middle] === VOID_CODE) codes[middle] = WALL_CODE;
          if (codes[middle + 1] === VOID_CODE) codes[middle + 1] = WALL_CODE;
        }
      }
    }
    const text = new TextDecoder().decode(codes);
    const rows = Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width).trimEnd());
    // A row that was dug and filled again stays, since a seed must give the same rows in every release.
    const lastLaid = Math.floor(lastIndex / width);
    return rows.slice(0, rows.findLastIndex((row, y) => row !== '' || y === lastLaid) + 1);
  }
}
