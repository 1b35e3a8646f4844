import type { Point } from '../../../engine/space.ts';
import type { TileTest } from '../../../grid/geometry.ts';
import { VOID, WALL } from '../rules/level.ts';

const VOID_CODE = VOID.charCodeAt(0);
const WALL_CODE = WALL.charCodeAt(0);

const isOpenCode = (code = VOID_CODE): boolean => code !== VOID_CODE && code !== WALL_CODE;

/**
 * A level's tiles while the generator or the reader is laying them. All is void at first, and open ground must
 * keep off the edge, to leave room for its wall. A level may have a million tiles, so each is one byte.
 */
export class TileGrid {
  readonly #codes: Uint8Array;
  /** The index of each tile that has been set, so that the void need never be searched. */
  readonly #laid: number[] = [];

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
    if (this.#codes[index] === VOID_CODE) this.#laid.push(index);
    this.#codes[index] = tile.charCodeAt(0);
  }

  /** In no particular order, and a tile that was filled and dug again comes twice. */
  eachOpenTile(visit: (x: number, y: number) => void): void {
    for (const index of this.#laid) {
      const x = index % this.width;
      const y = (index - x) / this.width;
      if (this.isOpen(x, y)) visit(x, y);
    }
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
    for (const index of this.#laid) {
      lastIndex = Math.max(lastIndex, index);
      if (!isOpenCode(codes[index])) continue;
      for (let middle = index - width; middle <= index + width; middle += width) {
        if (codes[middle - 1] === VOID_CODE) codes[middle - 1] = WALL_CODE;
        if (codes[middle] === VOID_CODE) codes[middle] = WALL_CODE;
        if (codes[middle + 1] === VOID_CODE) codes[middle + 1] = WALL_CODE;
      }
    }
    const text = new TextDecoder().decode(codes);
    const rows = Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width).trimEnd());
    // A row that was dug and filled again stays, since a seed must give the same rows in every release.
    const lastLaid = Math.floor(lastIndex / width);
    return rows.slice(0, rows.findLastIndex((row, y) => row !== '' || y === lastLaid) + 1);
  }
}
