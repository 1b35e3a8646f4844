import { truncate, widthOf } from '../terminal/render/glyphs.ts';
import type { Area, Style } from '../terminal/render/surface.ts';

export type Span = readonly [text: string, style: Style];
/** One line of styled text. */
export type StyledLine = readonly Span[];

export const lineWidth = (row: StyledLine): number => row.reduce((total, [text]) => total + widthOf(text), 0);

/** Draws a row, ending in an ellipsis if it does not fit before column `end`. */
export function paintLine(area: Area, x: number, y: number, row: StyledLine, end = area.width): void {
  let column = x;
  for (const [text, style] of row) column = area.write(column, y, truncate(text, end - column), style);
}

/** As many of the pieces as fit, in order, with a gap between them. */
export function asManyAsFit(pieces: readonly StyledLine[], width: number, gap: Span): StyledLine {
  let row: StyledLine = [];
  for (const piece of pieces) {
    const longer = row.length === 0 ? piece : [...row, gap, ...piece];
    if (row.length === 0 || lineWidth(longer) <= width) row = longer;
  }
  return row;
}

/** Two rows as one, at either end of a width. The left gives way. */
export function spread(left: StyledLine, right: StyledLine, width: number): StyledLine {
  let room = width - lineWidth(right) - (right.length > 0 ? 1 : 0);
  const shown = left.map(([text, style]): Span => {
    const part = truncate(text, room);
    room -= widthOf(part);
    return [part, style];
  });
  return [...shown, [' '.repeat(Math.max(0, width - lineWidth(shown) - lineWidth(right))), {}], ...right];
}
