// Text as a terminal sees it: a row of glyphs, each one or two cells wide.
import stringWidth from 'string-width';
import { escapeControls } from '../../util/text.ts';

/** What one cell shows, or two if it is wide. */
export interface Glyph {
  readonly text: string;
  readonly width: 1 | 2;
}

export const ELLIPSIS = '…';
/** More than any terminal is wide. Text is cut here before it is measured, however long a stranger made it. */
export const LONGEST_TEXT = 2000;

/** Latin, punctuation, arrows and box drawing: one cell each, on every terminal. */
const SURELY_NARROW = ' -~\u00a0-\u00ac\u00ae-\u024f\u2010-\u2027\u2039\u203a\u2190-\u2195\u2500-\u25fc';
const SURELY_NARROW_GLYPH = new RegExp(`^[${SURELY_NARROW}]$`);
/** Those, and the game's other symbols, need no measuring. The general case is slow, above all on its first use. */
const NARROW_TEXT = new RegExp(`^[${SURELY_NARROW}♥♡≈]*$`);
/** Enough UTF-16 units for any real accent or emoji. Hundreds of stacked accents would bury the row above. */
const LONGEST_CLUSTER = 16;

let segmenter: Intl.Segmenter | undefined;

export const isNarrow = (text: string): boolean => NARROW_TEXT.test(text);

/** Terminals and fonts disagree on the width of symbols, emoji and clusters. */
export const hasSureWidth = (glyph: string): boolean => SURELY_NARROW_GLYPH.test(glyph);

/** Splits text into what a reader takes for characters: a letter with its accents, or a whole emoji. */
export function graphemesOf(text: string): string[] {
  if (isNarrow(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Splits text into cells. Control codes are spelt out here, so no text can reach the terminal as one. */
export function glyphsOf(text: string): Glyph[] {
  if (isNarrow(text)) return text.split('').map((character) => ({ text: character, width: 1 }));
  return graphemesOf(escapeControls(text)).flatMap((grapheme) => {
    const cluster = grapheme.length > LONGEST_CLUSTER ? [...grapheme].slice(0, 3).join('') : grapheme;
    const width = isNarrow(cluster) ? 1 : stringWidth(cluster);
    return width === 0 ? [] : { text: cluster, width: width > 1 ? 2 : 1 };
  });
}

export function widthOf(text: string): number {
  const shown = text.slice(0, LONGEST_TEXT);
  return isNarrow(shown) ? shown.length : glyphsOf(shown).reduce((total, { width }) => total + width, 0);
}

/** How many of the glyphs, from the first, fit in a width. */
export function fittingCount(glyphs: readonly Glyph[], width: number): number {
  let used = 0;
  for (const [index, glyph] of glyphs.entries()) {
    used += glyph.width;
    if (used > width) return index;
  }
  return glyphs.length;
}

/** Breaks glyphs into rows at spaces, and inside any word that is longer than a row. */
export function wrapGlyphs<G extends Glyph>(glyphs: readonly G[], width: number): G[][] {
  const isSpace = ({ text }: Glyph): boolean => text === ' ';
  const rows: G[][] = [];
  for (let rest = glyphs; rest.length > 0; ) {
    const fitting = Math.max(1, fittingCount(rest, width));
    const lastSpace = fitting < rest.length ? rest.slice(0, fitting + 1).findLastIndex(isSpace) : -1;
    let end = lastSpace > 0 ? lastSpace : fitting;
    rows.push(rest.slice(0, end));
    while (rest[end]?.text === ' ') end++;
    rest = rest.slice(end);
  }
  return rows;
}

const join = (glyphs: readonly Glyph[]): string => glyphs.map(({ text }) => text).join('');

export const wrap = (text: string, width: number): string[] =>
  widthOf(text) <= width ? [text] : wrapGlyphs(glyphsOf(text.slice(0, LONGEST_TEXT)), width).map(join);

export function truncate(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const glyphs = glyphsOf(text.slice(0, LONGEST_TEXT));
  return width < 1 ? '' : join(glyphs.slice(0, fittingCount(glyphs, width - 1))) + ELLIPSIS;
}
