import type { Point } from '../../core/geometry.ts';
import type { TileTest } from '../../grid/flood.ts';
import { isWalkable, VOID, WALL } from './level.ts';

/** A level's tiles while they are being laid. Rows grow as needed; all else is void. */
export class Draft {
  readonly #rows: string[][] = [];
  readonly #laid: Point[] = [];

  at({ x, y }: Point): string {
    return this.#rows[y]?.[x] ?? VOID;
  }

  readonly isOpen: TileTest = (x, y) => isWalkable(this.#rows[y]?.[x]);

  set(tile: Point, value: string): void {
    const row = this.#rows[tile.y] ?? [];
    this.#rows[tile.y] = row;
    if (row[tile.x] === undefined) this.#laid.push(tile);
    row[tile.x] = value;
  }

  openTiles(): Point[] {
    return this.#laid.filter(({ x, y }) => this.isOpen(x, y));
  }

  /** The rows, with a wall wherever void touches open ground. */
  finish(): string[] {
    for (const { x, y } of this.openTiles()) {
      for (let around = 0; around < 9; around++) {
        const tile = { x: x - 1 + (around % 3), y: y - 1 + Math.floor(around / 3) };
        if (this.at(tile) === VOID) this.set(tile, WALL);
      }
    }
    return Array.from(this.#rows, (row = []) => {
      let text = '';
      // Unlike a loop, forEach skips the holes, of which a long row may have many.
      row.forEach((tile, x) => {
        text = text.padEnd(x) + tile;
      });
      return text.trimEnd();
    });
  }
}
