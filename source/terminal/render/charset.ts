// Replaces the glyphs that a terminal lacks with ones that it has, cell for cell.
import { deburr } from 'es-toolkit';
import { type Glyph, glyphsOf } from './glyphs.ts';

/** Which glyphs a terminal has. `console` is the Linux console, which reads UTF-8 but has a small font. */
export type Charset = 'unicode' | 'console' | 'latin1' | 'ascii';

/** How text becomes bytes, in both directions. */
export const encodingOf = (charset: Charset): 'latin1' | 'utf8' => (charset === 'latin1' ? 'latin1' : 'utf8');

/** Each row is a stand-in, followed by the glyphs that it stands in for. */
const standIns = (rows: readonly string[]): ReadonlyMap<string, string> =>
  new Map(rows.flatMap(([plain = '', ...fancy]) => fancy.map((glyph) => [glyph, plain])));

/** Covers every glyph that the interface draws outside ASCII. */
export const ASCII_STAND_INS = standIns([
  '+╭╮╰╯┼╔╗╚╝┌┐└┘',
  '-─—–',
  '=═━',
  '|│║▌▐▏',
  '#█▒■┃',
  '%░',
  '"▀▝▘“”',
  "'‘’",
  '_▄▁▖▗',
  '.·□♡',
  'o•○',
  '*◆♥●',
  '~…≈',
  'x×',
  'X†',
  '/╱',
  '\\╲',
  '<←◂‹',
  '>→▸›',
  '^↑▲',
  'v↓▼',
]);

const CONSOLE_STAND_INS = standIns(['┌╭', '┐╮', '└╰', '┘╯', '═━', '║┃', '▀▝▘', '▄▖▗', '·□']);

/** Matches one glyph that the terminal has. The console's are those of its built-in font, code page 437. */
const HAS_GLYPH: Readonly<Record<Exclude<Charset, 'unicode'>, RegExp>> = {
  ascii: /^[ -~]$/,
  latin1: /^[ -~\u00a0-\u00ff]$/,
  console: /^[ -~ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥áíóúñÑ¿¡«»ß±÷°²·•─│┌┐└┘┼═║╔╗╚╝█▀▄▌▐░▒■←↑→↓▲▼]$/,
};

/** A stretch outside ASCII, with the letter before it, which its first accent may belong to. */
const BEYOND_ASCII = /[ -~]?\P{ASCII}+/gu;

function fitGlyph({ text, width }: Glyph, charset: keyof typeof HAS_GLYPH): string {
  const has = (glyph: string | undefined): boolean => glyph !== undefined && HAS_GLYPH[charset].test(glyph);
  if (has(text)) return text;
  const standIn = [CONSOLE_STAND_INS.get(text), ASCII_STAND_INS.get(text)].find(has);
  if (standIn) return standIn;
  const letter = [text.normalize(), deburr(text).charAt(0)].find(has);
  return (letter ?? '?').padEnd(width, '?');
}

/** Output that takes the same cells in a smaller set of glyphs. Escape codes pass through. */
export function fitToCharset(output: string, charset: Charset): string {
  if (charset === 'unicode') return output;
  return output.replace(BEYOND_ASCII, (stretch) =>
    glyphsOf(stretch)
      .map((glyph) => fitGlyph(glyph, charset))
      .join(''),
  );
}
