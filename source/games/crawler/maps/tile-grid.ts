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
  readonly #laid: { readonly first: number; readonly last: number }[] = [];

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
    if (this.#codes[index] === VOID_CODE) this.#laid.push({ first: index, last: index });
    this.#codes[index] = tile.charCodeAt(0);
  }

  /** Lays tiles eastward, each given by its index in `kinds`. It stops at one that is not void, and returns how many it laid. */
  layRow({ x, y }: Point, tiles: readonly number[], kinds: readonly string[]): number {
    const codes = this.#codes;
    const kindCodes = kinds.map((kind) => kind.charCodeAt(0));
    const first = y * this.width + x;
    let index = first;
    for (const tile of tiles) {
      if (codes[index] !== VOID_CODE) break;
      codes[index++] = kindCodes[tile] ?? VOID_CODE;
    }
    if (index > first) this.#laid.push({ first, last: index - 1 });
    return index - first;
  }

  /** A scanline fill. A `Flood` could say the same, but it also measures distances, which takes many times as long. */
  reachableFrom(start: Point): Reachable {
    const { width } = this;
    // Each tile is walled up in this copy as it is reached, so whatever stays open is cut off.
    const rest = this.#codes.slice();
    const stack = [start.y * width + start.x];
    function addStretchesIn(first: number, last: number): void {
      let wasOpen = false;
      for (let index = first; index <= last; index++) {
        const isOpen = isOpenCode(rest[index]);
        if (isOpen && !wasOpen) stack.push(index);
        wasOpen = isOpen;
      }
    }
    for (let index = stack.pop(); index !== undefined; index = stack.pop()) {
      if (!isOpenCode(rest[index])) continue;
      let [first, last] = [index, index];
      while (isOpenCode(rest[first - 1])) first--;
      while (isOpenCode(rest[last + 1])) last++;
      rest.fill(WALL_CODE, first, last + 1);
      addStretchesIn(first - width, last - width);
      addStretchesIn(first + width, last + width);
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
      let wasOpen = false;
      for (let index = first; index <= last; index++) {
        const isOpen = isOpenCode(codes[index]);
        // The open tile before this one has already seen to two of its three columns.
        for (let column = wasOpen ? index + 1 : index - 1; isOpen && column <= index + 1; column++) {
          if (codes[column - width] === VOID_CODE) codes[column - width] = WALL_CODE;
          if (codes[column] === VOID_CODE) codes[column] = WALL_CODE;
          if (codes[column + width] === VOID_CODE) codes[column + width] = WALL_CODE;
        }
        wasOpen = isOpen;
      }
    }
    const text = new TextDecoder().decode(codes);
    const rows = Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width).trimEnd());
    // A row that was dug and filled again stays, since a seed must give the same rows in every release.
    const lastLaid = Math.floor(lastIndex / width);
    return rows.slice(0, rows.findLastIndex((row, y) => row !== '' || y === lastLaid) + 1);
  }
}
