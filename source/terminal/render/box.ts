// Paints a `<Box>`'s background and border, as its props describe them.
import cliBoxes from 'cli-boxes';
import type { DOMElement } from 'ink';
import { parseColour } from './ink-colours.ts';
import type { Region } from './region.ts';
import type { Area, Style } from './surface.ts';

type BoxStyle = DOMElement['style'];

/** 1 for each side that has a border, and 0 for the others. */
export function borderWidths(style: BoxStyle): Region {
  const width = (isShown: boolean | undefined): number => (style.borderStyle && isShown !== false ? 1 : 0);
  return {
    left: width(style.borderLeft),
    top: width(style.borderTop),
    right: width(style.borderRight),
    bottom: width(style.borderBottom),
  };
}

function sideStyle(style: BoxStyle, side: 'Top' | 'Bottom' | 'Left' | 'Right'): Style {
  return {
    fg: parseColour(style[`border${side}Color`] ?? style.borderColor),
    dim: style[`border${side}DimColor`] ?? style.borderDimColor,
  };
}

function paintBorder(
  area: Area,
  style: BoxStyle,
  lines: Exclude<BoxStyle['borderStyle'], string | undefined>,
): void {
  const has = borderWidths(style);
  const [right, bottom] = [area.width - 1, area.height - 1];
  const across = (y: number, start: string, middle: string, end: string, look: Style): void => {
    const length = Math.max(0, area.width - has.left - has.right);
    area.write(0, y, start.repeat(has.left) + middle.repeat(length) + end.repeat(has.right), look);
  };
  const down = (x: number, glyph: string, look: Style): void => {
    for (let y = has.top; y <= bottom - has.bottom; y++) area.put(x, y, glyph, look);
  };
  if (has.top) across(0, lines.topLeft, lines.top, lines.topRight, sideStyle(style, 'Top'));
  if (has.bottom)
    across(bottom, lines.bottomLeft, lines.bottom, lines.bottomRight, sideStyle(style, 'Bottom'));
  if (has.left) down(0, lines.left, sideStyle(style, 'Left'));
  if (has.right) down(right, lines.right, sideStyle(style, 'Right'));
}

export function paintBox(area: Area, style: BoxStyle): void {
  const { backgroundColor, borderStyle } = style;
  if (backgroundColor) area.clear(parseColour(backgroundColor));
  if (!borderStyle) return;
  paintBorder(area, style, typeof borderStyle === 'string' ? cliBoxes[borderStyle] : borderStyle);
}
