// Pictures made of pixels, for terminals that can show real images.

import { memoize } from 'es-toolkit';
import { itemAt } from '../../util/lists.ts';

/** A pixel through which whatever is behind shows. Any other pixel is 0xRRGGBB. */
export const CLEAR = -1;

/**
 * Pixels, row by row. A bitmap is never changed once it has been painted, because caches know it by its
 * identity.
 */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array;
}

export function bitmapOf(width: number, height: number, colourAt: (x: number, y: number) => number): Bitmap {
  const pixels = new Int32Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) pixels[y * width + x] = colourAt(x, y);
  return { width, height, pixels };
}

export const pixelAt = ({ width, height, pixels }: Bitmap, x: number, y: number): number =>
  x >= 0 && y >= 0 && x < width && y < height ? itemAt(pixels, y * width + x) : CLEAR;

/** The part of a bitmap that one cell shows. The whole bitmap is stretched over so many columns and rows. */
export interface ImageCell {
  readonly bitmap: Bitmap;
  readonly columns: number;
  readonly rows: number;
  readonly column: number;
  readonly row: number;
}

const lastCells = new WeakMap<Bitmap, readonly ImageCell[]>();

/** A bitmap's cells, row by row. They are shared, as a server shows the same tile on many screens. */
export function cellsOf(bitmap: Bitmap, columns: number, rows: number): readonly ImageCell[] {
  const known = lastCells.get(bitmap);
  if (known?.[0]?.columns === columns && known[0].rows === rows) return known;
  const cells = Array.from({ length: columns * rows }, (_, index) => ({
    bitmap,
    columns,
    rows,
    column: index % columns,
    row: Math.floor(index / columns),
  }));
  lastCells.set(bitmap, cells);
  return cells;
}

/** A copy in other colours. Clear pixels stay clear. */
export function recoloured(bitmap: Bitmap, change: (colour: number) => number): Bitmap {
  const changed = memoize(change);
  return { ...bitmap, pixels: bitmap.pixels.map((pixel) => (pixel === CLEAR ? CLEAR : changed(pixel))) };
}

export const isSameImage = (a: ImageCell | undefined, b: ImageCell | undefined): boolean =>
  a?.bitmap === b?.bitmap &&
  a?.column === b?.column &&
  a?.row === b?.row &&
  a?.columns === b?.columns &&
  a?.rows === b?.rows;
