// Draws frames as layers of SVG. As in a video, a keyframe draws the whole screen, and each layer after it draws only
// what has changed. A moment is shown by stacking the layers from its keyframe on.

import { escape as escapeHtml } from 'es-toolkit';
import type { ImageCell } from '../../terminal/render/bitmap.ts';
import { isSameImage } from '../../terminal/render/bitmap.ts';
import { mix } from '../../terminal/render/colour.ts';
import { hasSureWidth } from '../../terminal/render/glyphs.ts';
import { toHex } from '../../terminal/render/ink-colours.ts';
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
import { appendTo, itemAt } from '../../util/lists.ts';
import type { Frame } from '../format.ts';
import { Symbols } from './images.ts';
import { CELL_HEIGHT, CELL_WIDTH, type Rectangle, SHADES, SHAPES } from './shapes.ts';

/** What stands in for a terminal's own colours. */
const DEFAULT_FOREGROUND = 0xd0d0d0;
const DEFAULT_BACKGROUND = 0x0c0c12;
const DIMMING = 0.4;

export interface SvgCell {
  /** Empty for the right half of a wide glyph. */
  readonly glyph: string;
  readonly fg: Colour;
  readonly bg: Colour;
  /** Any of `BOLD`, `ITALIC`, `UNDERLINE` and `STRIKETHROUGH`. */
  readonly attributes: number;
  readonly image: ImageCell | undefined;
}

const orDefault = (colour: Colour, fallback: Colour): Colour =>
  colour === DEFAULT_COLOUR ? fallback : colour;

const cellsOf = ({ glyphs, foregrounds, backgrounds, images }: Surface): SvgCell[] =>
  glyphs.map((glyph, index) => {
    const foreground = itemAt(foregrounds, index);
    let fg = orDefault(foreground & COLOUR_MASK, DEFAULT_FOREGROUND);
    let bg = orDefault(itemAt(backgrounds, index), DEFAULT_BACKGROUND);
    if (foreground & DIM) fg = mix(fg, bg, DIMMING);
    if (foreground & INVERSE) [fg, bg] = [bg, fg];
    const attributes = foreground & (BOLD | ITALIC | UNDERLINE | STRIKETHROUGH);
    const shade = SHADES.get(glyph);
    const cell = { glyph, fg, bg, attributes, image: images[index] };
    return shade ? { ...cell, glyph: ' ', bg: mix(bg, fg, shade) } : cell;
  });

const isSame = (a: SvgCell | undefined, b: SvgCell | undefined): boolean =>
  a?.glyph === b?.glyph &&
  a?.fg === b?.fg &&
  a?.bg === b?.bg &&
  a?.attributes === b?.attributes &&
  isSameImage(a?.image, b?.image);

/**
 * Which cells to draw again. The halves of a wide glyph can only be drawn together. A glyph's smoothed edge spills
 * into the cell beside it, so a blank there is drawn again when the glyph goes.
 */
function changedCells(cells: readonly SvgCell[], before: readonly SvgCell[]): boolean[] {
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

const BASELINE = 15;

/** A rectangle no thicker than this is a line or a dot. */
const THICKEST_LINE = 3;

/**
 * The rules that the elements rely on. Smoothed blocks would show seams between cells, but a line that is not
 * smoothed may vanish from a picture that is scaled down.
 */
export const CELL_STYLES =
  'text{font:16px "DejaVu Sans Mono",Menlo,Consolas,monospace;font-variant-ligatures:none}' +
  '.b{font-weight:bold}.i{font-style:italic}path{shape-rendering:crispEdges}.l{shape-rendering:auto}';

/** XML has no way to write these two. Control codes are spelt out before they come here. */
const NOT_IN_XML = /[\ufffe\uffff]/g;

export const escapeXml = (text: string): string => escapeHtml(text).replace(NOT_IN_XML, '\ufffd');

function rectanglesOf({ glyph, attributes }: SvgCell): Rectangle[] {
  const rectangles = [...(SHAPES.get(glyph) ?? [])];
  if (attributes & UNDERLINE) rectangles.push([0, BASELINE + 2, CELL_WIDTH, 1]);
  if (attributes & STRIKETHROUGH) rectangles.push([0, CELL_HEIGHT / 2, CELL_WIDTH, 1]);
  return rectangles;
}

function textAttributes({ fg, attributes }: SvgCell, y: number): string {
  const classes = `${attributes & BOLD ? 'b' : ''} ${attributes & ITALIC ? 'i' : ''}`.trim();
  return `y="${y + BASELINE}" fill="${toHex(fg)}"${classes && ` class="${classes}"`}`;
}

const outline = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h-${width}`;

const pathsOf = (outlines: ReadonlyMap<Colour, readonly string[]>, attributes = ''): string[] =>
  [...outlines].map(([colour, path]) => `<path${attributes} fill="${toHex(colour)}" d="${path.join('')}"/>`);

/** A glyph, and the left edge of its cell. */
interface PlacedGlyph {
  readonly x: number;
  readonly glyph: string;
}

/** Writes glyphs of one row and one style. */
type TextWriter = (row: readonly PlacedGlyph[], attributes: string) => string;

/** The shortest way. Browsers follow a list of places, but librsvg reads only the first. */
const listedText: TextWriter = (row, attributes) =>
  `<text x="${row.map(({ x }) => x).join(' ')}" ${attributes}>${escapeXml(row.map(({ glyph }) => glyph).join(''))}</text>`;

/** For the first layer, which is all that a converter draws. Each glyph has its own place, whatever the font. */
const spannedText: TextWriter = (row, attributes) =>
  `<text ${attributes}>${row.map(({ x, glyph }) => `<tspan x="${x}">${escapeXml(glyph)}</tspan>`).join('')}</text>`;

/** The chosen cells, with one path for each colour and one text for each style in a row, to keep it small. */
function drawCells(
  cells: readonly SvgCell[],
  columns: number,
  isChosen: (index: number) => boolean,
  textOf: TextWriter,
): string {
  const backgrounds = new Map<Colour, string[]>();
  const blocks = new Map<Colour, string[]>();
  const lines = new Map<Colour, string[]>();
  const texts = new Map<string, PlacedGlyph[]>();
  const loneGlyphs: string[] = [];
  let runWidth = 0;
  for (const [index, cell] of cells.entries()) {
    if (!isChosen(index)) continue;
    const { glyph, fg, bg } = cell;
    const x = (index % columns) * CELL_WIDTH;
    const y = Math.floor(index / columns) * CELL_HEIGHT;

    runWidth += CELL_WIDTH;
    if ((index + 1) % columns === 0 || !isChosen(index + 1) || cells[index + 1]?.bg !== bg) {
      appendTo(backgrounds, bg, outline(x + CELL_WIDTH - runWidth, y, runWidth, CELL_HEIGHT));
      runWidth = 0;
    }
    for (const [left, top, width, height] of rectanglesOf(cell)) {
      const isLine = Math.min(width, height) <= THICKEST_LINE;
      appendTo(isLine ? lines : blocks, fg, outline(x + left, y + top, width, height));
    }

    if (glyph.trim() === '' || SHAPES.has(glyph)) continue;
    if (hasSureWidth(glyph)) appendTo(texts, textAttributes(cell, y), { x, glyph });
    else {
      // It may be many characters, or run right to left, or come from a font that is too wide for its cells.
      const width = cells[index + 1]?.glyph === '' ? 2 * CELL_WIDTH : CELL_WIDTH;
      const fit = `textLength="${width}" lengthAdjust="spacingAndGlyphs"`;
      loneGlyphs.push(`<text x="${x}" ${textAttributes(cell, y)} ${fit}>${escapeXml(glyph)}</text>`);
    }
  }
  return [
    ...pathsOf(backgrounds),
    ...pathsOf(blocks),
    ...pathsOf(lines, ' class="l"'),
    ...[...texts].map(([attributes, row]) => textOf(row, attributes)),
    ...loneGlyphs,
  ].join('');
}

/** A new keyframe comes once the stack is this many times the size of the last, which bounds a browser's work. */
const STACK_GROWTH = 16;

export interface SvgLayer extends Pick<Frame, 'ms' | 'turn'> {
  readonly markup: string;
  readonly isKeyframe: boolean;
}

export interface SvgLayers {
  readonly layers: readonly SvgLayer[];
  /** The pictures that the layers use. */
  readonly symbols: string;
  /** The colour of the page, for a margin to match. */
  readonly background: string;
}

export function layersOf(frames: Iterable<Frame>): SvgLayers {
  const layers: SvgLayer[] = [];
  const symbols = new Symbols();
  let before: readonly SvgCell[] = [];
  let roomInStack = 0;
  for (const { ms, turn, surface } of frames) {
    const cells = cellsOf(surface);
    const isKeyframe = roomInStack <= 0;
    const changed = changedCells(cells, isKeyframe ? [] : before);
    const images = cells.map(({ image }, index) => (changed[index] ? image : undefined));
    const markup =
      drawCells(
        cells,
        surface.width,
        (index) => changed[index] === true,
        layers.length === 0 ? spannedText : listedText,
      ) + symbols.draw(images, surface.width);
    roomInStack = isKeyframe ? STACK_GROWTH * markup.length : roomInStack - markup.length;
    layers.push({ ms, turn, markup, isKeyframe });
    before = cells;
  }
  return { layers, symbols: symbols.markup, background: toHex(itemAt(before, before.length - 1).bg) };
}
