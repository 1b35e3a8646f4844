// Lines of styled text for painting on a canvas. Outside a canvas, use `<Text>`.
import { sumBy } from 'es-toolkit';
import { truncate, widthOf } from '../terminal/render/glyphs.ts';
import type { Span } from '../terminal/render/ink-colours.ts';
import type { Area } from '../terminal/render/surface.ts';

export type StyledLine = readonly Span[];

export const lineWidth = (line: StyledLine): number => sumBy(line, ([text]) => widthOf(text));

/** Draws a line, ending in an ellipsis if it does not fit before column `end`. */
export function paintLine(area: Area, x: number, y: number, line: StyledLine, end = area.width): void {
  let column = x;
  for (const [text, style] of line) column = area.write(column, y, truncate(text, end - column), style);
}

/** Draws two lines at either end of an area's top row. The left one gives way. */
export function paintEnds(area: Area, left: StyledLine, right: StyledLine): void {
  const rightStart = area.width - lineWidth(right);
  paintLine(area, 0, 0, left, rightStart < area.width ? rightStart - 1 : area.width);
  paintLine(area, Math.max(0, rightStart), 0, right);
}
