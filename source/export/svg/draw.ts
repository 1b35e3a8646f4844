// Draws cells as SVG elements.
import { escape as escapeHtml } from 'es-toolkit';
import { hasSureWidth } from '../../terminal/render/glyphs.ts';
import { toHex } from '../../terminal/render/ink-colours.ts';
import { BOLD, type Colour, ITALIC, STRIKETHROUGH, UNDERLINE } from '../../terminal/render/surface.ts';
import { appendTo } from '../../util/lists.ts';
import type { Cell } from './cells.ts';
import { CELL_HEIGHT, CELL_WIDTH, type Rectangle, SHAPES } from './shapes.ts';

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

function rectanglesOf({ glyph, attributes }: Cell): Rectangle[] {
  const rectangles = [...(SHAPES.get(glyph) ?? [])];
  if (attributes & UNDERLINE) rectangles.push([0, BASELINE + 2, CELL_WIDTH, 1]);
  if (attributes & STRIKETHROUGH) rectangles.push([0, CELL_HEIGHT / 2, CELL_WIDTH, 1]);
  return rectangles;
}

function textAttributes({ fg, attributes }: Cell, y: number): string {
  const classes = `${attributes & BOLD ? 'b' : ''} ${attributes & ITALIC ? 'i' : ''}`.trim();
  return `y="${y + BASELINE}" fill="${toHex(fg)}"${classes && ` class="${classes}"`}`;
}

const outline = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h-${width}`;

const pathsOf = (outlines: ReadonlyMap<Colour, readonly string[]>, attributes = ''): string[] =>
  [...outlines].map(([colour, path]) => `<path${attributes} fill="${toHex(colour)}" d="${path.join('')}"/>`);

/** The chosen cells, with one path for each colour and one text for each style in a row, to keep it small. */
export function drawCells(
  cells: readonly Cell[],
  columns: number,
  isChosen: (index: number) => boolean,
): string {
  const backgrounds = new Map<Colour, string[]>();
  const blocks = new Map<Colour, string[]>();
  const lines = new Map<Colour, string[]>();
  const texts = new Map<string, { x: number; glyph: string }[]>();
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
    ...[...texts].map(([attributes, row]) => {
      const text = escapeXml(row.map(({ glyph }) => glyph).join(''));
      return `<text x="${row.map(({ x }) => x).join(' ')}" ${attributes}>${text}</text>`;
    }),
    ...loneGlyphs,
  ].join('');
}
