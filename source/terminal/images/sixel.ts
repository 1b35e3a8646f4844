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
  continues,
  keyOf,
  looksSame,
  PIXELS_PER_BYTE,
  type Piece,
  type Raster,
  rasterOf,
} from './raster.ts';

/** xterm cuts off anything wider. */
const WIDEST_PIXELS = 1000;
/** Pixels come in bands of six. In this mode, those of the last band that lie below the strip are left as they are. */
const KEEP_UNSET_PIXELS = 1;
const ERASE_SCREEN = '\x1b[2J';

const coloursOf = memoizeWeak(({ pixels }: Bitmap): ReadonlySet<number> => new Set(pixels));

/** The raster's colours, the commonest first. If it has too many, the rarest are changed to their nearest. */
function fitPalette({ rgba }: Raster, size: number): number[] {
  const counts = new Map<number, number>();
  for (let start = 0, end = 0; start < rgba.length; start = end) {
    const colour = rgba[start] ?? 0;
    while (rgba[end] === colour) end++;
    if (colour !== 0) counts.set(colour, (counts.get(colour) ?? 0) + end - start);
  }
  const palette = [...counts].sort((a, b) => b[1] - a[1]).map(([colour]) => colour);
  const spare = palette.splice(size);
  if (spare.length === 0) return palette;
  const channels = palette.map((colour) => fromRGBA8888(colour).slice(0, 3) as [number, number, number]);
  const nearest = new Map(spare.map((colour) => [colour, palette[nearestColorIndex(colour, channels)]]));
  rgba.set(rgba.map((colour) => nearest.get(colour) ?? colour));
  return palette;
}

function sixelOf(raster: Raster, paletteSize: number): string {
  const palette = fitPalette(raster, paletteSize);
  if (palette.length === 0) return '';
  const data = sixelEncode(new Uint8Array(raster.rgba.buffer), raster.width, raster.height, palette);
  // The library ends each band with a return and a line feed, which a new band does not need.
  return introducer(KEEP_UNSET_PIXELS) + data.replaceAll('$-\n', '-').replaceAll('\n', '') + FINALIZER;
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
    if (!shown) return false;
    return !image || (!looksSame(image, shown) && coloursOf(image.bitmap).has(CLEAR));
  }

  noteErased(cell: number): void {
    this.#shown[cell] = undefined;
  }

  encode(surface: Surface, byteLimit: number): ImageFrame {
    const { images, width } = surface;
    let output = '';
    let room = byteLimit;
    // A sixel on the last row would scroll the screen, so that row shows only its cells' backgrounds.
    for (let start = 0; start < images.length - width; start++) {
      if (!this.#changedImageAt(surface, start)) continue;
      if (room <= 0) return { output, isWhole: false };
      const { pieces, end } = this.#stripFrom(surface, start);
      const key = `sixel ${this.cell.width} ${this.cell.height} ${this.paletteSize} ${pieces.map(keyOf)}`;
      const sixel = cachedEncoding(key, () => sixelOf(rasterOf(pieces, this.cell), this.paletteSize));
      if (sixel) output += moveTo(start, width) + sixel;
      room -= sixel.length + ((end - start) * this.cell.width * this.cell.height) / PIXELS_PER_BYTE;
      for (let cell = start; cell < end; cell++) this.#shown[cell] = images[cell];
    }
    return { output, isWhole: true };
  }

  #changedImageAt({ images }: Surface, cell: number): ImageCell | undefined {
    const image = images[cell];
    const shown = this.#shown[cell];
    return image && shown && (image === shown || looksSame(image, shown)) ? undefined : image;
  }

  /** Changed cells that lie side by side share a strip, and so a palette, for as long as that has room. */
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
      if (colours.size > this.paletteSize && pieces.length > 0) break;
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
