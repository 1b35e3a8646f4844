// Images by sixel: https://vt100.net/docs/vt3xx-gp/chapter14.html
// The terminal keeps no pictures, so changed cells are sent as pixels, in strips one row high. Text erases them.

import { fromRGBA8888, nearestColorIndex } from 'sixel/lib/Colors.js';
import { FINALIZER, introducer, sixelEncode } from 'sixel/lib/SixelEncoder.js';
import { memoizeWeak } from '../../util/lists.ts';
import { type Bitmap, CLEAR, type ImageCell } from '../render/bitmap.ts';
import { type ImageEncoder, type ImageFrame, moveTo } from '../render/encoder.ts';
import type { Surface } from '../render/surface.ts';
import {
  type CellSize,
  cachedEncoding,
  changedCells,
  continues,
  keyOf,
  looksSame,
  PIXELS_PER_BYTE,
  type Piece,
  rasterOf,
  rgbaOf,
} from './raster.ts';

/** xterm cuts off anything wider. */
const WIDEST_PIXELS = 1000;
/** A strip with more colours takes longer to encode than its tiles would apart, and is seldom met again. */
const SHARED_COLOURS = 10;
const BAND_HEIGHT = 6;
/** In this mode, the pixels of the last band that lie below the strip are left as they are. */
const KEEP_UNSET_PIXELS = 1;
const ERASE_SCREEN = '\x1b[2J';

const coloursOf = memoizeWeak(({ pixels }: Bitmap): ReadonlySet<number> => new Set(pixels));

/** The colours of the bitmaps' pixels that fall in some pieces, the commonest first. */
function rankColours(pieces: readonly Piece[]): number[] {
  const counts = new Map<number, number>();
  for (const { first, columns } of pieces) {
    const { width, height, pixels } = first.bitmap;
    const left = Math.floor((first.column * width) / first.columns);
    const right = Math.ceil(((first.column + columns) * width) / first.columns);
    const bottom = Math.ceil(((first.row + 1) * height) / first.rows);
    for (let y = Math.floor((first.row * height) / first.rows); y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const colour = pixels[y * width + x] ?? CLEAR;
        counts.set(colour, (counts.get(colour) ?? 0) + 1);
      }
    }
  }
  return [...counts.keys()].sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0));
}

function nearestIn(palette: readonly number[], rgba: number): number {
  const channels = palette.map((colour) => fromRGBA8888(colour).slice(0, 3) as [number, number, number]);
  return palette[nearestColorIndex(rgba, channels)] ?? 0;
}

/** A sixel that sets the top so many of a band's six pixels. */
const sixelOfHeight = (pixels: number): string =>
  String.fromCharCode(63 + 2 ** Math.min(pixels, BAND_HEIGHT) - 1);

/** What comes before the first band: the size, and then each colour of the palette. */
const HEADER = /^"[\d;]+(?:#\d+;[\d;]+)+/;

/** If there are too many colours, the rarest are changed to their nearest. */
function sixelOf(pieces: readonly Piece[], cell: CellSize, paletteSize: number): string {
  const ranked = rankColours(pieces);
  const colours = ranked.filter((colour) => colour !== CLEAR);
  const palette = colours.slice(0, paletteSize).map(rgbaOf);
  if (palette.length === 0) return '';
  const drawnAs = new Map(
    colours.map((colour, rank) => [colour, palette[rank] ?? nearestIn(palette, rgbaOf(colour))]),
  );
  // Painting the commonest colour under all the rest takes fewer bytes than fitting it round them.
  const hasUndercoat = !ranked.includes(CLEAR);
  if (hasUndercoat) drawnAs.delete(colours[0] ?? CLEAR);
  const { width, height, rgba } = rasterOf(pieces, cell, (pixel) => drawnAs.get(pixel) ?? 0);
  const data = sixelEncode(new Uint8Array(rgba.buffer), width, height, palette);
  const header = HEADER.exec(data)?.[0] ?? '';
  const bands = data
    .slice(header.length)
    .split('-\n')
    .map((band, index) =>
      hasUndercoat ? `#0!${width}${sixelOfHeight(height - index * BAND_HEIGHT)}$${band}` : band,
    );
  // `$` goes back to the start of a band, which is needless at its end.
  return [introducer(KEEP_UNSET_PIXELS), header, bands.join('-').replaceAll('$-', '-'), FINALIZER].join('');
}

export class SixelEncoder implements ImageEncoder {
  /** What each cell shows. */
  #shown: (ImageCell | undefined)[] = [];

  constructor(
    private readonly cell: CellSize,
    /** How many colours the terminal allows one image. */
    private readonly paletteSize: number,
  ) {}

  clear(): string {
    this.#shown = [];
    return ERASE_SCREEN;
  }

  release(): string {
    return this.clear();
  }

  /** The old pixels would stay, or show through the new. */
  needsErasing(cell: number, image: ImageCell | undefined): boolean {
    const shown = this.#shown[cell];
    if (!shown || shown === image) return false;
    return !image || (!looksSame(image, shown) && coloursOf(image.bitmap).has(CLEAR));
  }

  noteErased(cell: number): void {
    if (this.#shown[cell]) this.#shown[cell] = undefined;
  }

  encode(surface: Surface, byteLimit: number): ImageFrame {
    const { images, width } = surface;
    // Filled from the start, as an array with gaps is slow to read.
    if (this.#shown.length === 0) this.#shown = images.map(() => undefined);
    let output = '';
    let room = byteLimit;
    for (const start of changedCells(surface, this.#shown)) {
      // A sixel on the last row would scroll the screen, so that row shows only its cells' backgrounds.
      if (start >= images.length - width) break;
      if (!this.#changedImageAt(surface, start)) continue;
      if (room <= 0) return { output, isWhole: false };
      const { pieces, end } = this.#stripFrom(surface, start);
      const key = `sixel ${this.cell.width} ${this.cell.height} ${this.paletteSize} ${pieces.map(keyOf)}`;
      const sixel = cachedEncoding(key, () => sixelOf(pieces, this.cell, this.paletteSize));
      if (sixel) output += moveTo(start, width) + sixel;
      room -= sixel.length + ((end - start) * this.cell.width * this.cell.height) / PIXELS_PER_BYTE;
      for (let cell = start; cell < end; cell++) this.#shown[cell] = images[cell];
    }
    return { output, isWhole: true };
  }

  #changedImageAt({ images }: Surface, cell: number): ImageCell | undefined {
    return looksSame(images[cell], this.#shown[cell]) ? undefined : images[cell];
  }

  /** Changed cells that lie side by side share a strip, and so a palette, while they have few colours between them. */
  #stripFrom(surface: Surface, start: number): { pieces: Piece[]; end: number } {
    const mostColumns = Math.floor(WIDEST_PIXELS / this.cell.width);
    const limit = start + Math.min(mostColumns, surface.width - (start % surface.width));
    const pieces: Piece[] = [];
    const colours = new Set<number>();
    let end = start;
    while (end < limit) {
      const first = this.#changedImageAt(surface, end);
      if (!first) break;
      for (const colour of coloursOf(first.bitmap)) colours.add(colour);
      if (colours.size > SHARED_COLOURS && pieces.length > 0) break;
      let columns = 1;
      while (
        end + columns < limit &&
        continues(first, this.#changedImageAt(surface, end + columns), columns, 0)
      )
        columns++;
      pieces.push({ first, columns, rows: 1 });
      end += columns;
    }
    return { pieces, end };
  }
}
