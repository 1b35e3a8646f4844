// Reads colours and styles in the forms that Ink has them: as props, and as the codes that chalk writes.
import chalk, { foregroundColorNames } from 'chalk';
import { indexedColour } from './colour.ts';
import { type Colour, DEFAULT_COLOUR, type Style } from './surface.ts';

/** A run of text in one style. */
export type Span = readonly [text: string, style: Style];

/** A "select graphic rendition" sequence, such as `ESC[1m` for bold. Its numbers are captured. */
export const SGR = new RegExp(`${'\x1b'}\\[([\\d;]*)m`);

const SWITCHES: Readonly<Record<number, Style>> = {
  1: { bold: true },
  2: { dim: true },
  3: { italic: true },
  4: { underline: true },
  7: { inverse: true },
  9: { strikethrough: true },
  22: { bold: false, dim: false },
  23: { italic: false },
  24: { underline: false },
  27: { inverse: false },
  29: { strikethrough: false },
  39: { fg: undefined },
  49: { bg: undefined },
};

const rgb = (red = 0, green = 0, blue = 0): Colour => (red << 16) | (green << 8) | blue;

/** Chalk writes one attribute to a sequence: 31 is red, 38;5;N an indexed colour, and 38;2;R;G;B any colour. */
function applyCode(style: Style, [code = 0, form, ...values]: readonly number[]): Style {
  if (code === 0) return {};
  const change = SWITCHES[code];
  if (change) return { ...style, ...change };
  if (code < 30) return style;
  const isBright = code >= 90;
  const layer = code - (isBright ? 60 : 0) < 40 ? 'fg' : 'bg';
  if (form === undefined) return { ...style, [layer]: indexedColour((code % 10) + (isBright ? 8 : 0)) };
  return { ...style, [layer]: form === 2 ? rgb(...values) : indexedColour(values[0] ?? 0) };
}

/** Splits text that chalk has coloured into spans. */
export function parseSpans(coloured: string): Span[] {
  const spans: Span[] = [];
  let style: Style = {};
  // Splitting on a captured pattern leaves text at the even places, and codes at the odd ones.
  for (const [index, part] of coloured.split(SGR).entries()) {
    if (index % 2 === 1) style = applyCode(style, part.split(';').map(Number));
    else if (part !== '') spans.push([part, style]);
  }
  return spans;
}

/** A colour prop: "#ffc845", "rgb(255, 200, 69)", "ansi256(220)" or a name such as "red". */
export function parseColour(prop: string | undefined): Colour {
  if (prop === undefined) return DEFAULT_COLOUR;
  if (prop.length === '#rrggbb'.length && prop.startsWith('#')) return Number.parseInt(prop.slice(1), 16);
  const numbers = prop.match(/\d+/g)?.map(Number) ?? [];
  if (prop.startsWith('rgb')) return rgb(...numbers);
  if (prop.startsWith('ansi256')) return indexedColour(numbers[0] ?? 0);
  const name = foregroundColorNames.find((each) => each === prop);
  return parseSpans((name ? chalk[name] : chalk.hex(prop))(' '))[0]?.[1].fg ?? DEFAULT_COLOUR;
}

/** A colour as Ink's props take it. */
export const toHex = (colour: Colour): string => `#${colour.toString(16).padStart(6, '0')}`;
