// The grid of cells that each frame is painted on, before it is compared with what the terminal shows.

import { memoize } from 'es-toolkit';
import type { Rect } from '../../engine/space.ts';
import { type Bitmap, cellsOf, type ImageCell, recoloured } from './bitmap.ts';
import { type Glyph, glyphsOf, isNarrow, LONGEST_TEXT } from './glyphs.ts';

/** A rectangle of the screen by its edges, which suits clipping. `right` and `bottom` are just outside it. */
export interface Region {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const regionOf = ({ x, y, width, height }: Rect): Region => ({
  left: x,
  top: y,
  right: x + width,
  bottom: y + height,
});

export const intersection = (a: Region, b: Region): Region => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

export const isEmpty = ({ left, top, right, bottom }: Region): boolean => left >= right || top >= bottom;

/** 0xRRGGBB, or `DEFAULT_COLOUR`. */
export type Colour = number;
/** Whatever the terminal uses when it is told no colour. */
export const DEFAULT_COLOUR: Colour = 1 << 24;

/** How a glyph is drawn. */
export interface Style {
  readonly fg?: Colour | undefined;
  /** Left out, whatever is behind shows through. */
  readonly bg?: Colour | undefined;
  readonly bold?: boolean;
  readonly inverse?: boolean;
  readonly dim?: boolean | undefined;
  readonly italic?: boolean;
  readonly underline?: boolean;
  readonly strikethrough?: boolean;
}

// A cell's foreground is one integer: its colour in the low bits, and its attributes above them.
export const COLOUR_MASK = (1 << 25) - 1;
export const BOLD = 1 << 25;
export const INVERSE = 1 << 26;
export const DIM = 1 << 27;
export const ITALIC = 1 << 28;
export const UNDERLINE = 1 << 29;
export const STRIKETHROUGH = 1 << 30;
/** The attributes that show even on a space. */
export const SHOWN_ON_SPACE = INVERSE | UNDERLINE | STRIKETHROUGH;
/** A plain space shows no foreground, so all of them get this one, and recolouring one sends nothing. */
export const NO_FOREGROUND = COLOUR_MASK;

function foregroundOf(glyph: string, style: Style): number {
  const foreground =
    (style.fg ?? DEFAULT_COLOUR) |
    (style.bold ? BOLD : 0) |
    (style.inverse ? INVERSE : 0) |
    (style.dim ? DIM : 0) |
    (style.italic ? ITALIC : 0) |
    (style.underline ? UNDERLINE : 0) |
    (style.strikethrough ? STRIKETHROUGH : 0);
  return glyph === ' ' && (foreground & SHOWN_ON_SPACE) === 0 ? NO_FOREGROUND : foreground;
}

/** A grid of cells, row by row. The right half of a wide glyph holds ''. */
export class Surface {
  readonly glyphs: string[];
  readonly foregrounds: Int32Array;
  readonly backgrounds: Int32Array;
  /** Where a cell shows part of an image, in place of its glyph. Drawing a glyph there takes the image off that cell. */
  readonly images: (ImageCell | undefined)[];
  readonly bounds: Region;
  /** 1 for each row that has been painted in since the encoder last looked. */
  readonly dirtyRows: Uint8Array;
  /** Glyphs to draw in place of others. */
  substitutes: ReadonlyMap<string, string> | undefined;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.glyphs = new Array<string>(width * height).fill(' ');
    this.foregrounds = new Int32Array(width * height).fill(NO_FOREGROUND);
    this.backgrounds = new Int32Array(width * height).fill(DEFAULT_COLOUR);
    this.images = new Array<ImageCell | undefined>(width * height).fill(undefined);
    this.dirtyRows = new Uint8Array(height).fill(1);
    this.bounds = regionOf({ x: 0, y: 0, width, height });
  }

  /** A rectangle to paint in, by default the whole surface. Only what falls inside `clip` is painted. */
  area(rect: Rect = { x: 0, y: 0, width: this.width, height: this.height }, clip = this.bounds): Area {
    return new Area(this, rect, intersection(regionOf(rect), clip));
  }
}

/** A rectangle of a surface, with its own origin. */
export class Area {
  readonly width: number;
  readonly height: number;

  constructor(
    private readonly surface: Surface,
    private readonly rect: Rect,
    private readonly clip: Region,
  ) {
    this.width = rect.width;
    this.height = rect.height;
  }

  /** A rectangle of this area, with its own origin. */
  part({ x, y, width, height }: Rect): Area {
    return this.surface.area({ x: this.rect.x + x, y: this.rect.y + y, width, height }, this.clip);
  }

  /** Draws one of the program's own narrow glyphs. Text from anywhere else goes through `write`. */
  put(x: number, y: number, glyph: string, style: Style): void {
    const { clip, surface } = this;
    const column = this.rect.x + x;
    const row = this.rect.y + y;
    if (column < clip.left || row < clip.top || column >= clip.right || row >= clip.bottom) return;
    const cell = row * surface.width + column;
    this.#breakWideGlyphs(cell, cell + 1);
    surface.dirtyRows[row] = 1;
    surface.images[cell] = undefined;
    surface.glyphs[cell] = surface.substitutes?.get(glyph) ?? glyph;
    surface.foregrounds[cell] = foregroundOf(glyph, style);
    if (style.bg !== undefined) surface.backgrounds[cell] = style.bg;
  }

  /** Stretches a bitmap over some cells. Use it only on a screen that `hasImages`. Clear pixels show the colour `bg`. */
  putImage({ x, y, width, height }: Rect, bitmap: Bitmap, bg: Colour): void {
    const { left, top, right, bottom } = this.part({ x, y, width, height }).clip;
    const cells = cellsOf(bitmap, width, height);
    for (let screenRow = top; screenRow < bottom; screenRow++) {
      for (let screenColumn = left; screenColumn < right; screenColumn++) {
        const [column, row] = [screenColumn - this.rect.x - x, screenRow - this.rect.y - y];
        this.put(x + column, y + row, ' ', { bg });
        this.surface.images[screenRow * this.surface.width + screenColumn] = cells[row * width + column];
      }
    }
  }

  /** Draws a glyph of either width, and returns the column after it. Half of a wide one shows as a space. */
  putGlyph(x: number, y: number, { text, width }: Glyph, style: Style): number {
    const column = this.rect.x + x;
    const isWhole = width === 1 || (column >= this.clip.left && column + 2 <= this.clip.right);
    this.put(x, y, isWhole ? text : ' ', style);
    if (width === 2) this.put(x + 1, y, isWhole ? '' : ' ', style);
    return x + width;
  }

  /** Draws any text, and returns the column after it. */
  write(x: number, y: number, text: string, style: Style): number {
    if (isNarrow(text)) {
      const end = Math.min(text.length, this.width - x);
      for (let index = 0; index < end; index++) this.put(x + index, y, text.charAt(index), style);
      return x + text.length;
    }
    let column = x;
    for (const glyph of glyphsOf(text.slice(0, LONGEST_TEXT)))
      column = this.putGlyph(column, y, glyph, style);
    return column;
  }

  clear(bg: Colour = DEFAULT_COLOUR): void {
    const { glyphs, foregrounds, backgrounds, width } = this.surface;
    const { left, top, right, bottom } = this.clip;
    for (let row = top; row < bottom; row++) {
      const from = row * width + left;
      const to = row * width + right;
      this.#breakWideGlyphs(from, to);
      this.surface.dirtyRows[row] = 1;
      this.surface.images.fill(undefined, from, to);
      glyphs.fill(' ', from, to);
      foregrounds.fill(NO_FOREGROUND, from, to);
      backgrounds.fill(bg, from, to);
    }
  }

  /** Takes the cells that lie at the same place on a surface of the same size. */
  copyFrom(source: Surface): void {
    const { glyphs, foregrounds, backgrounds, width } = this.surface;
    const { left, top, right, bottom } = this.clip;
    for (let row = top; row < bottom; row++) {
      const from = row * width + left;
      const to = row * width + right;
      this.surface.dirtyRows[row] = 1;
      for (let cell = from; cell < to; cell++) {
        glyphs[cell] = source.glyphs[cell] ?? ' ';
        this.surface.images[cell] = source.images[cell];
      }
      foregrounds.set(source.foregrounds.subarray(from, to), from);
      backgrounds.set(source.backgrounds.subarray(from, to), from);
    }
  }

  /** Changes the colours of what is already drawn, images included. */
  tint(change: (colour: Colour) => Colour): void {
    const { foregrounds, backgrounds, images, width } = this.surface;
    const tinted = memoize((bitmap: Bitmap) => recoloured(bitmap, change));
    const { left, top, right, bottom } = this.clip;
    for (let row = top; row < bottom; row++) {
      this.surface.dirtyRows[row] = 1;
      for (let cell = row * width + left; cell < row * width + right; cell++) {
        const foreground = foregrounds[cell] ?? NO_FOREGROUND;
        if (foreground !== NO_FOREGROUND) {
          foregrounds[cell] = (foreground & ~COLOUR_MASK) | change(foreground & COLOUR_MASK);
        }
        backgrounds[cell] = change(backgrounds[cell] ?? DEFAULT_COLOUR);
        const image = images[cell];
        if (image) images[cell] = { ...image, bitmap: tinted(image.bitmap) };
      }
    }
  }

  /** Half of a wide glyph cannot be shown, so one that straddles either end of a run of cells is blanked. */
  #breakWideGlyphs(from: number, to: number): void {
    const { glyphs } = this.surface;
    if (glyphs[from] === '') glyphs[from - 1] = ' ';
    if (to < glyphs.length && glyphs[to] === '') glyphs[to] = ' ';
  }
}
