// Lines of styled text for painting on a canvas. Outside a canvas, use `<Text>`.
import { sumBy } from 'es-toolkit';
import { shallowEqual } from 'fast-equals';
import type { Bitmap } from '../terminal/render/bitmap.ts';
import { truncate, widthOf } from '../terminal/render/glyphs.ts';
import type { Span } from '../terminal/render/ink-colours.ts';
import type { Area, Colour, Style } from '../terminal/render/surface.ts';

/** An image in a line of text. It covers the blanks that keep its place. */
type Icon = readonly [blanks: string, style: Style & { readonly bg: Colour }, image: Bitmap];

export type StyledLine = readonly (Span | Icon)[];

/** A square image of two cells. Use it only on a screen that `hasImages`. */
export const icon = (image: Bitmap, bg: Colour): Icon => ['  ', { bg }, image];

export type Ends = readonly [left: StyledLine, right: StyledLine];

export const lineWidth = (line: StyledLine): number => sumBy(line, ([text]) => widthOf(text));

/** Puts lines end to end, with a gap between those that are not empty. */
export const joinLines = (lines: readonly StyledLine[], gap: string): StyledLine =>
  lines
    .filter((line) => lineWidth(line) > 0)
    .flatMap((line, index) => (index > 0 ? [[gap, {}] as const, ...line] : line));

/** Draws a line, ending in an ellipsis if it does not fit before column `end`. */
export function paintLine(area: Area, x: number, y: number, line: StyledLine, end = area.width): void {
  let column = x;
  for (const [text, style, image] of line) {
    const after = area.write(column, y, truncate(text, end - column), style);
    if (image && column + text.length <= end)
      area.putImage({ x: column, y, width: text.length, height: 1 }, image, style.bg ?? 0);
    column = after;
  }
}

/** Draws two lines at either end of one of an area's rows. The left one gives way. */
export function paintEnds(area: Area, left: StyledLine, right: StyledLine, y = 0): void {
  const rightStart = area.width - lineWidth(right);
  paintLine(area, 0, y, left, rightStart < area.width ? rightStart - 1 : area.width);
  paintLine(area, Math.max(0, rightStart), y, right);
}

const BLANK_ROW: Ends = [[], []];

const isSameLine = (one: StyledLine, other: StyledLine): boolean =>
  one === other ||
  (one.length === other.length &&
    one.every(
      ([text, style, image], index) =>
        text === other[index]?.[0] && image === other[index][2] && shallowEqual(style, other[index][1]),
    ));

/** Paints rows on a canvas that keeps its cells. A move changes few of them, so the rest are left alone. */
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
