import { truncate, widthOf } from '../../terminal/glyphs.ts';
import type { Area, Style } from '../../terminal/surface.ts';

export type Span = readonly [text: string, style: Style];
/** One line of styled text. */
export type Row = readonly Span[];

export const rowWidth = (row: Row): number => row.reduce((total, [text]) => total + widthOf(text), 0);

/** Draws a row, ending in an ellipsis if it does not fit before column `end`. */
export function paintRow(area: Area, x: number, y: number, row: Row, end = area.width): void {
  let column = x;
  for (const [text, style] of row) column = area.write(column, y, truncate(text, end - column), style);
}

/** As many of the pieces as fit, in order, with a gap between them. */
export function asManyAsFit(pieces: readonly Row[], width: number, gap: Span): Row {
  let row: Row = [];
  for (const piece of pieces) {
    const longer = row.length === 0 ? piece : [...row, gap, ...piece];
    if (row.length === 0 || rowWidth(longer) <= width) row = longer;
  }
  return row;
}

/** Two rows as one, at either end of a width. The left gives way. */
export function spread(left: Row, right: Row, width: number): Row {
  let room = width - rowWidth(right) - (right.length > 0 ? 1 : 0);
  const shown = left.map(([text, style]): Span => {
    const part = truncate(text, room);
    room -= widthOf(part);
    return [part, style];
  });
  return [...shown, [' '.repeat(Math.max(0, width - rowWidth(shown) - rowWidth(right))), {}], ...right];
}
