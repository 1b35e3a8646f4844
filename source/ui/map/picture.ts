// A small block of cells in which one tile is drawn, layer by layer, to be copied to the screen many times.
import type { Pixels } from '../../engine/art.ts';
import type { Area, Colour, Style } from '../../terminal/render/surface.ts';
import type { TileSize } from './tile-size.ts';

/** A glyph in a style that says what is behind it. */
export interface PictureCell {
  readonly glyph: string;
  readonly style: Style & { readonly bg: Colour };
}

/** The colour of each letter of a sprite. Undefined is clear. */
export type ColourOfLetter = (letter: string) => Colour | undefined;

/** The colours of a cell's two pixels. Any glyph but a block is too fine to count. */
function halvesOf({ glyph, style: { fg, bg } }: PictureCell): [upper: Colour, lower: Colour] {
  const colourIfAmong = (glyphs: string): Colour => (glyphs.includes(glyph) ? (fg ?? bg) : bg);
  return [colourIfAmong('▀█'), colourIfAmong('▄█')];
}

export class Picture {
  readonly width: TileSize;
  readonly height: number;
  readonly #cells: PictureCell[] = [];

  constructor(size: TileSize, cellAt: (x: number, y: number) => PictureCell) {
    this.width = size;
    this.height = size / 2;
    for (let y = 0; y < this.height; y++) for (let x = 0; x < size; x++) this.#cells.push(cellAt(x, y));
  }

  cellAt(x: number, y: number): PictureCell {
    const cell = this.#cells[y * this.width + x];
    if (!cell) throw new RangeError(`no cell at ${x}, ${y}`);
    return cell;
  }

  /** A copy in other colours. */
  recoloured(change: (colour: Colour) => Colour): Picture {
    return new Picture(this.width, (x, y) => {
      const { glyph, style } = this.cellAt(x, y);
      return { glyph, style: { ...style, fg: change(style.fg ?? style.bg), bg: change(style.bg) } };
    });
  }

  /** Text must be narrow. With no background in the style, each cell keeps its own. */
  write(x: number, y: number, text: string, style: Style): void {
    for (const [index, glyph] of [...text].slice(0, this.width - x).entries()) {
      const bg = style.bg ?? this.cellAt(x + index, y).style.bg;
      this.#cells[y * this.width + x + index] = { glyph, style: { ...style, bg } };
    }
  }

  /** Draws pixels over the middle of the picture. Only a shaded palette is sure to show a background. */
  stamp(pixels: Pixels, colourOf: ColourOfLetter, isShaded = true): void {
    const margin = (this.width - pixels.length) >> 1;
    const colourAt = (x: number, y: number): Colour | undefined =>
      colourOf(pixels[y - margin]?.[x - margin] ?? '.');
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        const [upper, lower] = [colourAt(x, 2 * y), colourAt(x, 2 * y + 1)];
        const [oldUpper, oldLower] = halvesOf(this.cellAt(x, y));
        const isSolid = upper !== undefined && upper === lower;
        // What is new is the glyph and what was there is behind it, so that the shape survives with no colour.
        if (isSolid && isShaded) this.write(x, y, ' ', { bg: upper });
        else if (isSolid) this.write(x, y, '█', { fg: upper });
        else if (upper !== undefined) this.write(x, y, '▀', { fg: upper, bg: lower ?? oldLower });
        else if (lower !== undefined) this.write(x, y, '▄', { fg: lower, bg: oldUpper });
      }
    }
  }

  paint(area: Area, left: number, top: number): void {
    let index = 0;
    for (const { glyph, style } of this.#cells) {
      area.put(left + (index % this.width), top + Math.floor(index / this.width), glyph, style);
      index++;
    }
  }
}
