import type { Rect } from '../../engine/space.ts';
import { glyphsOf, isNarrow, LONGEST_TEXT } from './glyphs.ts';

/** 0xRRGGBB, or `OWN_COLOUR` for the terminal's own. */
export type Colour = number;
export const DEFAULT_COLOUR: Colour = 1 << 24;

export interface Style {
  readonly fg?: Colour;
  /** Left out, whatever is behind shows through. */
  readonly bg?: Colour;
  readonly bold?: boolean;
  readonly inverse?: boolean;
}

export const COLOUR_MASK = (1 << 25) - 1;
export const BOLD = 1 << 25;
export const INVERSE = 1 << 26;

/** A grid of cells. The right half of a wide glyph holds ''. */
export class Surface {
  readonly glyphs: string[];
  /** Each cell's foreground colour, with its `BOLD` and `INVERSE` bits. */
  readonly foregrounds: Int32Array;
  readonly backgrounds: Int32Array;
  /** Glyphs to draw in place of others, for terminals that lack them. */
  substitutes: ReadonlyMap<string, string> | undefined;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.glyphs = new Array<string>(width * height).fill(' ');
    this.foregrounds = new Int32Array(width * height);
    this.backgrounds = new Int32Array(width * height).fill(DEFAULT_COLOUR);
  }

  /** A part to draw in, cut to the surface's right and bottom edges. */
  area({ x = 0, y = 0, width = this.width, height = this.height }: Partial<Rect> = {}): Area {
    const [left, top] = [Math.max(0, x), Math.max(0, y)];
    return new Area(this, left, top, Math.min(width, this.width - left), Math.min(height, this.height - top));
  }
}

/** A rectangle of a surface with its own origin. Whatever falls outside it is not drawn. */
export class Area {
  constructor(
    readonly surface: Surface,
    private readonly left: number,
    private readonly top: number,
    readonly width: number,
    readonly height: number,
  ) {}

  /** Draws one of the program's own narrow glyphs. Text from anywhere else goes through `write`. */
  put(x: number, y: number, glyph: string, { fg = DEFAULT_COLOUR, bg, bold, inverse }: Style): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const { glyphs, foregrounds: inks, backgrounds: papers, substitutes, width } = this.surface;
    const cell = (this.top + y) * width + this.left + x;
    this.#breakWideGlyphs(cell, cell + 1);
    glyphs[cell] = substitutes?.get(glyph) ?? glyph;
    // A blank has no ink, so recolouring one sends nothing.
    inks[cell] = glyph === ' ' && !inverse ? 0 : fg | (bold ? BOLD : 0) | (inverse ? INVERSE : 0);
    if (bg !== undefined) papers[cell] = bg;
  }

  /** Draws any text, and returns the column after it. */
  write(x: number, y: number, text: string, style: Style): number {
    if (isNarrow(text)) {
      const end = Math.min(text.length, this.width - x);
      for (let index = 0; index < end; index++) this.put(x + index, y, text.charAt(index), style);
      return x + text.length;
    }
    let column = x;
    for (const glyph of glyphsOf(text.slice(0, LONGEST_TEXT))) {
      const whole = glyph.width === 1 || (column >= 0 && column + 2 <= this.width);
      this.put(column, y, whole ? glyph.text : ' ', style);
      if (glyph.width === 2) this.put(column + 1, y, whole ? '' : ' ', style);
      column += glyph.width;
    }
    return column;
  }

  clear(bg: Colour): void {
    const { glyphs, foregrounds: inks, backgrounds: papers, width } = this.surface;
    for (let y = 0; y < this.height; y++) {
      const from = (this.top + y) * width + this.left;
      this.#breakWideGlyphs(from, from + this.width);
      glyphs.fill(' ', from, from + this.width);
      inks.fill(0, from, from + this.width);
      papers.fill(bg, from, from + this.width);
    }
  }

  /** Changes the colours of what is already drawn. */
  tint(change: (colour: Colour) => Colour): void {
    const { foregrounds: inks, backgrounds: papers, width } = this.surface;
    for (let y = 0; y < this.height; y++) {
      for (let cell = (this.top + y) * width + this.left, end = cell + this.width; cell < end; cell++) {
        const ink = inks[cell] ?? 0;
        if (ink !== 0) inks[cell] = (ink & ~COLOUR_MASK) | change(ink & COLOUR_MASK);
        papers[cell] = change(papers[cell] ?? DEFAULT_COLOUR);
      }
    }
  }

  /** Half of a wide glyph cannot be shown, so one that straddles either end of a run is blanked. */
  #breakWideGlyphs(from: number, to: number): void {
    const { glyphs } = this.surface;
    if (glyphs[from] === '') glyphs[from - 1] = ' ';
    if (glyphs[to] === '') glyphs[to] = ' ';
  }
}
