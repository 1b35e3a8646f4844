import { BACKGROUND, type ColourDepth, colourCode, FOREGROUND } from './colour.ts';
import {
  BOLD,
  COLOUR_MASK,
  DEFAULT_COLOUR,
  DIM,
  INVERSE,
  ITALIC,
  NO_FOREGROUND,
  SHOWN_ON_SPACE,
  STRIKETHROUGH,
  UNDERLINE,
} from './surface.ts';

/** Each attribute, with the codes that turn it on and off. */
const ATTRIBUTES = [
  { bit: BOLD, on: '1', off: '22' },
  { bit: DIM, on: '2', off: '22' },
  { bit: INVERSE, on: '7', off: '27' },
  { bit: ITALIC, on: '3', off: '23' },
  { bit: UNDERLINE, on: '4', off: '24' },
  { bit: STRIKETHROUGH, on: '9', off: '29' },
] as const;

/** One code turns both of these off. */
const INTENSITY = BOLD | DIM;

function attributeCodes(before: number, after: number): string[] {
  const removed = before & ~after;
  const remaining = removed & INTENSITY ? before & ~INTENSITY : before;
  return [
    ...ATTRIBUTES.filter(({ bit }) => removed & bit).map(({ off }) => off),
    ...ATTRIBUTES.filter(({ bit }) => after & ~remaining & bit).map(({ on }) => on),
  ];
}

/** Remembers the style that the terminal is drawing in, so that only differences are sent. It starts reset. */
export class Pen {
  #attributes = 0;
  #foregroundCode: string;
  #backgroundCode: string;

  constructor(private readonly colours: ColourDepth) {
    this.#foregroundCode = colourCode(DEFAULT_COLOUR, FOREGROUND, colours);
    this.#backgroundCode = colourCode(DEFAULT_COLOUR, BACKGROUND, colours);
  }

  /** The sequence that changes to a cell's style, or '' if the pen has it already. */
  change(foreground: number, background: number): string {
    const isSpace = foreground === NO_FOREGROUND;
    const attributes = isSpace ? this.#attributes & ~SHOWN_ON_SPACE : foreground & ~COLOUR_MASK;
    const foregroundCode = isSpace
      ? this.#foregroundCode
      : colourCode(foreground & COLOUR_MASK, FOREGROUND, this.colours);
    const backgroundCode = colourCode(background, BACKGROUND, this.colours);

    const codes = attributes === this.#attributes ? [] : attributeCodes(this.#attributes, attributes);
    if (foregroundCode !== this.#foregroundCode) codes.push(foregroundCode);
    if (backgroundCode !== this.#backgroundCode) codes.push(backgroundCode);
    this.#attributes = attributes;
    this.#foregroundCode = foregroundCode;
    this.#backgroundCode = backgroundCode;
    return codes.length > 0 ? `\x1b[${codes.join(';')}m` : '';
  }
}
