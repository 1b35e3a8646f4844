// Paints rows of text on a canvas that keeps its cells. A move changes few of them, so the rest are left alone.
import { shallowEqual } from 'fast-equals';
import type { Area, Colour } from '../terminal/render/surface.ts';
import { type Ends, paintEnds, type StyledLine } from './styled-line.ts';

export const BLANK_ROW: Ends = [[], []];

const isSameLine = (one: StyledLine, other: StyledLine): boolean =>
  one === other ||
  (one.length === other.length &&
    one.every(([text, style], index) => text === other[index]?.[0] && shallowEqual(style, other[index][1])));

/** It remembers what it left in each row of one canvas. */
export class RowPainter {
  #painted: readonly Ends[] = [];

  constructor(private readonly background: Colour) {}

  /** `isIntact` says that the area still holds the last frame. */
  paint(area: Area, rows: readonly Ends[], isIntact: boolean): void {
    const painted = isIntact ? this.#painted : [];
    for (let y = 0; y < area.height; y++) {
      const row = rows[y] ?? BLANK_ROW;
      const old = painted[y] ?? BLANK_ROW;
      if (isSameLine(row[0], old[0]) && isSameLine(row[1], old[1])) continue;
      area.part({ x: 0, y, width: area.width, height: 1 }).clear(this.background);
      paintEnds(area, ...row, y);
    }
    this.#painted = rows;
  }
}
