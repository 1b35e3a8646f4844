// What the two image protocols have in common: telling pictures apart, scaling them, and keeping their encodings.

import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { memoizeWeak } from '../../util/lists.ts';
import { type Bitmap, CLEAR, type ImageCell } from '../render/bitmap.ts';
import type { Surface } from '../render/surface.ts';

/** The size of one character cell, in pixels. */
export interface CellSize {
  readonly width: number;
  readonly height: number;
}

/** A rectangle of an image's cells, from the one at its top left. */
export interface Piece {
  readonly first: ImageCell;
  readonly columns: number;
  readonly rows: number;
}

/** Equal pictures have the same digest, whichever painter or connection made them. */
const digestOf = memoizeWeak(({ width, pixels }: Bitmap): string =>
  createHash('sha256').update(`${width} `).update(pixels).digest('base64').slice(0, 12),
);

/** Whether two cells look the same. */
export const looksSame = (a: ImageCell | undefined, b: ImageCell | undefined): boolean =>
  a === b ||
  (a !== undefined &&
    b !== undefined &&
    a.column === b.column &&
    a.row === b.row &&
    a.columns === b.columns &&
    a.rows === b.rows &&
    digestOf(a.bitmap) === digestOf(b.bitmap));

/** The cells of the dirty rows whose images are not those that are shown, in order. */
export function changedCells(
  { images, width, dirtyRows }: Surface,
  shown: readonly (ImageCell | undefined)[],
): number[] {
  const changed: number[] = [];
  for (let row = 0; row < dirtyRows.length; row++) {
    if (!dirtyRows[row]) continue;
    for (let cell = row * width, end = cell + width; cell < end; cell++)
      if (images[cell] !== shown[cell] && !looksSame(images[cell], shown[cell])) changed.push(cell);
  }
  return changed;
}

/** Whether a cell is the one so many columns and rows on from another, in the same image. */
export const continues = (
  first: ImageCell,
  cell: ImageCell | undefined,
  across: number,
  down: number,
): boolean =>
  cell?.bitmap === first.bitmap &&
  cell.column === first.column + across &&
  cell.row === first.row + down &&
  cell.columns === first.columns &&
  cell.rows === first.rows;

export const keyOf = ({ first, columns, rows }: Piece): string =>
  `${digestOf(first.bitmap)} ${first.columns} ${first.rows} ${first.column} ${first.row} ${columns} ${rows}`;

const OPAQUE = 0xff000000;

/** The bytes red, green, blue and alpha, read as one little-endian number. A clear pixel is 0. */
export const rgbaOf = (pixel: number): number =>
  pixel === CLEAR ? 0 : OPAQUE | ((pixel & 0xff) << 16) | (pixel & 0xff00) | (pixel >> 16);

/** Pixels as the terminal will show them, row by row. */
interface Raster {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint32Array;
}

/**
 * Scales pieces of one height, and sets them side by side. Each pixel takes the colour of the bitmap's pixel under its
 * centre, so nothing blurs, tiles meet with no gap, and the scale is a whole number wherever the cells allow.
 */
export function rasterOf(pieces: readonly Piece[], cell: CellSize, convert = rgbaOf): Raster {
  const width = pieces.reduce((sum, { columns }) => sum + columns, 0) * cell.width;
  const height = (pieces[0]?.rows ?? 0) * cell.height;
  const rgba = new Uint32Array(width * height);
  let left = 0;
  for (const { first, columns } of pieces) {
    const { bitmap } = first;
    const stepX = bitmap.width / (first.columns * cell.width);
    const stepY = bitmap.height / (first.rows * cell.height);
    const [right, offsetX] = [left + columns * cell.width, first.column * cell.width - left];
    let lastRow = -1;
    for (let y = 0; y < height; y++) {
      const sourceRow = Math.floor((first.row * cell.height + y + 0.5) * stepY);
      const start = y * width;
      if (sourceRow === lastRow) rgba.copyWithin(start + left, start - width + left, start - width + right);
      else
        for (let x = left, pixel = CLEAR, converted = 0; x < right; x++) {
          const next =
            bitmap.pixels[sourceRow * bitmap.width + Math.floor((offsetX + x + 0.5) * stepX)] ?? CLEAR;
          if (next !== pixel) converted = convert(next);
          pixel = next;
          rgba[start + x] = converted;
        }
      lastRow = sourceRow;
    }
    left = right;
  }
  return { width, height, rgba };
}

/** A plain picture takes few bytes but as long to encode, so this many pixels count as a byte of a frame's limit. */
export const PIXELS_PER_BYTE = 32;

/** Shared by all of a server's connections, whose players mostly see the same tiles. */
const encodings = new LRUCache<string, string>({
  maxSize: 2 * 1024 * 1024,
  sizeCalculation: (encoding, key) => encoding.length + key.length,
});

export function cachedEncoding(key: string, encode: () => string): string {
  const known = encodings.get(key);
  if (known !== undefined) return known;
  const encoding = encode();
  encodings.set(key, encoding);
  return encoding;
}
