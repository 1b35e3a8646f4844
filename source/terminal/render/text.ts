// Measures and paints a `<Text>`. Its content is escaped before its styles are applied, so no text from a
// file or a player can colour anything, move the cursor or reach the terminal as a command.
import { sumBy } from 'es-toolkit';
import type { DOMElement } from 'ink';
import { escapeControls } from '../../util/text.ts';
import { childBoxesOf, isText, roleOf, setTextMeasure, textOf } from '../ink-internals.ts';
import { ELLIPSIS, fittingCount, type Glyph, glyphsOf, LONGEST_TEXT, wrapGlyphs } from './glyphs.ts';
import { parseSpans, SGR } from './ink-colours.ts';
import type { Area, Style } from './surface.ts';

interface StyledGlyph extends Glyph {
  readonly style: Style;
}

type Line = readonly StyledGlyph[];
type WrapMode = DOMElement['style']['textWrap'];

interface TextBlock {
  /** The coloured string that the lines were made from. */
  readonly source: string;
  readonly mode: WrapMode;
  readonly lines: readonly Line[];
}

const blocks = new WeakMap<DOMElement, TextBlock>();

const widthOfLine = (line: Line): number => sumBy(line, ({ width }) => width);

function linesOf(source: string): Line[] {
  let line: StyledGlyph[] = [];
  const lines = [line];
  for (const [text, style] of parseSpans(source)) {
    for (const [index, piece] of text.split('\n').entries()) {
      if (index > 0) {
        line = [];
        lines.push(line);
      }
      for (const glyph of glyphsOf(piece)) line.push({ text: glyph.text, width: glyph.width, style });
    }
  }
  return source === '' ? [] : lines;
}

/** Cuts a line that is too long, with an ellipsis where the mode says. */
function truncateLine(line: Line, width: number, mode: WrapMode): Line {
  const room = width - 1;
  const share = { 'truncate-start': 0, 'truncate-middle': 0.5 }[mode as string] ?? 1;
  const head = line.slice(0, fittingCount(line, Math.floor(room * share)));
  const tail = line.slice(line.length - fittingCount(line.toReversed(), room - Math.floor(room * share)));
  const style = line[head.length]?.style ?? {};
  return [...head, { text: ELLIPSIS, width: 1, style }, ...tail];
}

function layOut(node: DOMElement, width: number): Line[] {
  const mode = node.style.textWrap ?? 'wrap';
  return (blocks.get(node)?.lines ?? []).flatMap((line) => {
    // Yoga asks with NaN when the width is not limited.
    if (!(widthOfLine(line) > width)) return [line];
    return mode === 'wrap' ? wrapGlyphs(line, width) : [truncateLine(line, Math.max(1, width), mode)];
  });
}

function measure(node: DOMElement, width: number): { width: number; height: number } {
  const lines = layOut(node, Math.floor(width));
  return { width: Math.max(0, ...lines.map(widthOfLine)), height: lines.length };
}

function prepareText(node: DOMElement, obeysColours: boolean): void {
  const keepsNewlines = node.style.textWrap === 'wrap';
  const escapeAll = (text: string): string =>
    keepsNewlines ? text.split('\n').map(escapeControls).join('\n') : escapeControls(text);
  const escapeAroundColours = (text: string): string =>
    text
      .split(SGR)
      .map((part, index) => (index % 2 === 1 ? `\x1b[${part}m` : escapeAll(part)))
      .join('');
  const clean = obeysColours ? escapeAroundColours : escapeAll;

  const source = textOf(node, (content) => clean(content.slice(0, LONGEST_TEXT)));
  const earlier = blocks.get(node);
  if (!earlier) setTextMeasure(node, (width) => measure(node, width));
  const mode = node.style.textWrap;
  if (earlier?.source !== source || earlier.mode !== mode)
    blocks.set(node, { source, mode, lines: linesOf(source) });
}

/** Reads every `<Text>` in a tree as it now is, so that layout can measure it. */
export function prepareTexts(node: DOMElement, inChalkBox = false): void {
  const obeysColours = inChalkBox || roleOf(node)?.kind === 'chalk';
  if (isText(node)) prepareText(node, obeysColours);
  else for (const child of childBoxesOf(node)) prepareTexts(child, obeysColours);
}

/** The same object for as long as a text's words, colours and wrapping stay the same. */
export const contentOf = (node: DOMElement): unknown => blocks.get(node);

export function paintText(area: Area, node: DOMElement): void {
  for (const [y, line] of layOut(node, area.width).entries()) {
    let x = 0;
    for (const glyph of line) x = area.putGlyph(x, y, glyph, glyph.style);
  }
}
