import type { Point } from '../../../engine/space.ts';
import type { TileTest } from '../../../grid/geometry.ts';
import { isWalkable, VOID, WALL } from '../rules/level.ts';

/** A level's tiles while the generator or the reader is laying them. Rows grow as needed; all else is void. */
export class TileGrid {
  readonly #rows: string[][] = [];

  at({ x, y }: Point): string {
    return this.#rows[y]?.[x] ?? VOID;
  }

  readonly isOpen: TileTest = (x, y) => isWalkable(this.#rows[y]?.[x]);

  set({ x, y }: Point, value: string): void {
    while (this.#rows.length <= y) this.#rows.push([]);
    const row = this.#rows[y] ?? [];
    while (row.length < x) row.push(VOID);
    row[x] = value;
  }

  eachOpenTile(visit: (x: number, y: number, tile: string) => void): void {
    for (const [y, row] of this.#rows.entries()) {
      for (let x = 0; x < row.length; x++) if (isWalkable(row[x])) visit(x, y, row[x] ?? VOID);
    }
  }

  openTiles(): Point[] {
    const tiles: Point[] = [];
    this.eachOpenTile((x, y) => tiles.push({ x, y }));
    return tiles;
  }

  /** The rows, with a wall wherever void touches open ground. */
  finish(): string[] {
    this.eachOpenTile((x, y) => {
      for (let row = y - 1; row <= y + 1; row++) {
        for (let column = x - 1; column <= x + 1; column++) {
          if ((this.#rows[row]?.[column] ?? VOID) === VOID) this.set({ x: column, y: row }, WALL);
        }
      }
    });
    return this.#rows.map((row) => row.join('').trimEnd());
  }
}
