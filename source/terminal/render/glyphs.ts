import stringWidth from 'string-width';
import { escapeControls } from '../../util/text.ts';

/** What one cell shows, or two if it is wide. */
export interface Glyph {
  readonly text: string;
  readonly width: 1 | 2;
}

// Latin, punctuation, arrows and box drawing: one cell each, with no need for the slow general case.
const NARROW = /^[ -~\u00a0-\u00ac\u00ae-\u024f\u2010-\u2027\u2039\u203a\u2190-\u2195\u2500-\u25fc]*$/;
/** Enough for any real accent, and too few to bury the row above. */
const LONGEST_CLUSTER = 16;

let segmenter: Intl.Segmenter | undefined;

export const isNarrow = (text: string): boolean => NARROW.test(text);

/** Splits text into cells. Control codes are spelt out here, so no text can reach the terminal as one. */
export function glyphsOf(text: string): Glyph[] {
  if (NARROW.test(text)) return text.split('').map((character) => ({ text: character, width: 1 }));
  segmenter ??= new Intl.Segmenter();
  return [...segmenter.segment(escapeControls(text))].flatMap(({ segment }) => {
    const cluster = segment.length > LONGEST_CLUSTER ? [...segment].slice(0, 3).join('') : segment;
    const width = NARROW.test(cluster) ? 1 : stringWidth(cluster);
    return width === 0 ? [] : { text: cluster, width: width > 1 ? 2 : 1 };
  });
}

/** More than any terminal is wide. Text is cut here before it is measured, however long a stranger made it. */
export const LONGEST_TEXT = 2000;

export function widthOf(text: string): number {
  const shown = text.slice(0, LONGEST_TEXT);
  return NARROW.test(shown) ? shown.length : glyphsOf(shown).reduce((total, { width }) => total + width, 0);
}

/** As much of the text as fits, and the rest. */
function split(text: string, width: number): [string, string] {
  const glyphs = glyphsOf(text.slice(0, LONGEST_TEXT));
  let used = 0;
  const end = glyphs.findIndex((glyph) => {
    used += glyph.width;
    return used > width;
  });
  const join = (part: Glyph[]): string => part.map((glyph) => glyph.text).join('');
  return end < 0 ? [join(glyphs), ''] : [join(glyphs.slice(0, end)), join(glyphs.slice(end))];
}

export function truncate(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  return width < 1 ? '' : `${split(text, width - 1)[0]}…`;
}

/** Exactly so wide. */
export function fit(text: string, width: number, align: 'left' | 'right' = 'left'): string {
  const shown = truncate(text, width);
  const padding = ' '.repeat(Math.max(0, width - widthOf(shown)));
  return align === 'left' ? shown + padding : padding + shown;
}

/** Breaks text into rows at spaces, and inside any word that is longer than a row. */
export function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const rows: string[] = [];
  for (let rest = text; rest !== ''; ) {
    const [head, tail] = split(rest, Math.max(2, width));
    const space = tail === '' || tail.startsWith(' ') ? -1 : head.lastIndexOf(' ');
    rows.push(space > 0 ? head.slice(0, space) : head);
    rest = ((space > 0 ? head.slice(space) : '') + tail).trimStart();
  }
  return rows;
}
