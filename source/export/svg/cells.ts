// A surface's cells, with their attributes resolved into what is to be drawn.
import { mix } from '../../terminal/render/colour.ts';
import {
  BOLD,
  COLOUR_MASK,
  type Colour,
  DEFAULT_COLOUR,
  DIM,
  INVERSE,
  ITALIC,
  STRIKETHROUGH,
  type Surface,
  UNDERLINE,
} from '../../terminal/render/surface.ts';
import { itemAt } from '../../util/lists.ts';
import { SHADES } from './shapes.ts';

/** What stands in for a terminal's own colours. */
const DEFAULT_FOREGROUND = 0xd0d0d0;
const DEFAULT_BACKGROUND = 0x0c0c12;
const DIMMING = 0.4;

export interface Cell {
  /** Empty for the right half of a wide glyph. */
  readonly glyph: string;
  readonly fg: Colour;
  readonly bg: Colour;
  /** Any of `BOLD`, `ITALIC`, `UNDERLINE` and `STRIKETHROUGH`. */
  readonly attributes: number;
}

const orDefault = (colour: Colour, fallback: Colour): Colour =>
  colour === DEFAULT_COLOUR ? fallback : colour;

export const cellsOf = ({ glyphs, foregrounds, backgrounds }: Surface): Cell[] =>
  glyphs.map((glyph, index) => {
    const foreground = itemAt(foregrounds, index);
    let fg = orDefault(foreground & COLOUR_MASK, DEFAULT_FOREGROUND);
    let bg = orDefault(itemAt(backgrounds, index), DEFAULT_BACKGROUND);
    if (foreground & DIM) fg = mix(fg, bg, DIMMING);
    if (foreground & INVERSE) [fg, bg] = [bg, fg];
    const attributes = foreground & (BOLD | ITALIC | UNDERLINE | STRIKETHROUGH);
    const shade = SHADES.get(glyph);
    return shade ? { glyph: ' ', fg, bg: mix(bg, fg, shade), attributes } : { glyph, fg, bg, attributes };
  });

const isSame = (a: Cell | undefined, b: Cell | undefined): boolean =>
  a?.glyph === b?.glyph && a?.fg === b?.fg && a?.bg === b?.bg && a?.attributes === b?.attributes;

/**
 * Which cells to draw again. The halves of a wide glyph can only be drawn together. A glyph's smoothed edge spills
 * into the cell beside it, so a blank there is drawn again when the glyph goes.
 */
export function changedCells(cells: readonly Cell[], before: readonly Cell[]): boolean[] {
  const differs = (index: number): boolean => !isSame(cells[index], before[index]);
  const lostGlyph = (index: number): boolean => differs(index) && before[index]?.glyph !== ' ';
  return cells.map(
    ({ glyph }, index) =>
      differs(index) ||
      (glyph === ' ' && (lostGlyph(index - 1) || lostGlyph(index + 1))) ||
      (glyph === '' && differs(index - 1)) ||
      (cells[index + 1]?.glyph === '' && differs(index + 1)),
  );
}
