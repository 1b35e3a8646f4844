// Small bitmaps, and how they are stacked to make the image of a tile.

import { memoize } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import type { Pixels } from '../../../engine/art.ts';
import type { Direction, Point } from '../../../engine/space.ts';
import { type Bitmap, bitmapOf, CLEAR, pixelAt } from '../../../terminal/render/bitmap.ts';
import { mix } from '../../../terminal/render/colour.ts';
import type { Colour } from '../../../terminal/render/surface.ts';
import { itemAt, memoizeWeak } from '../../../util/lists.ts';
import { TILE_PIXELS } from '../../art/figure-bitmaps.ts';

/** A bitmap with its top left corner at some pixel. Layers are known by their bitmap's identity, so make each once. */
export interface Layer extends Point {
  readonly bitmap: Bitmap;
  /** From 0 to 1. Left out, it is solid. */
  readonly opacity?: number;
  /** Draws the bitmap's shape in this one colour. */
  readonly colour?: Colour;
}

/** Reads drawings that stand side by side. */
export function sheet(text: string): Pixels[] {
  const rows = text
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
  return itemAt(rows, 0).map((_, index) => rows.map((row) => itemAt(row, index)));
}

export const mirrored = memoizeWeak((bitmap: Bitmap) =>
  bitmapOf(bitmap.width, bitmap.height, (x, y) => pixelAt(bitmap, bitmap.width - 1 - x, y)),
);

/** A drawing that points east, turned each way. */
export function turned(east: Bitmap): Record<Direction, Bitmap> {
  const { width, height } = east;
  return {
    N: bitmapOf(height, width, (x, y) => pixelAt(east, width - 1 - y, x)),
    E: east,
    S: bitmapOf(height, width, (x, y) => pixelAt(east, y, x)),
    W: mirrored(east),
  };
}

const sizesOf = memoizeWeak((bitmap: Bitmap) =>
  memoize((side: number) => {
    const sample = (position: number): number => Math.floor(((position + 0.5) * bitmap.width) / side);
    return bitmapOf(side, side, (x, y) => pixelAt(bitmap, sample(x), sample(y)));
  }),
);

/** A square bitmap at another size. */
export const resized = (bitmap: Bitmap, side: number): Bitmap => sizesOf(bitmap)(side);

/** In the middle of a tile. */
export const centred = (bitmap: Bitmap): Layer => ({
  bitmap,
  x: (TILE_PIXELS - bitmap.width) >> 1,
  y: (TILE_PIXELS - bitmap.height) >> 1,
});

export const moved = (layer: Layer, x: number, y: number): Layer => ({
  ...layer,
  x: layer.x + x,
  y: layer.y + y,
});

function draw(ground: Bitmap, layers: readonly Layer[]): Bitmap {
  const { width, height } = ground;
  const pixels = ground.pixels.slice();
  for (const { bitmap, x: left, y: top, opacity = 1, colour } of layers) {
    for (let y = Math.max(0, top); y < Math.min(height, top + bitmap.height); y++) {
      for (let x = Math.max(0, left); x < Math.min(width, left + bitmap.width); x++) {
        const pixel = bitmap.pixels[(y - top) * bitmap.width + x - left] ?? CLEAR;
        if (pixel === CLEAR) continue;
        const index = y * width + x;
        pixels[index] =
          opacity === 1 ? (colour ?? pixel) : mix(itemAt(pixels, index), colour ?? pixel, opacity);
      }
    }
  }
  return { width, height, pixels };
}

let bitmapCount = 0;
const numberOf = memoizeWeak((_bitmap: Bitmap) => ++bitmapCount);

/** Each takes a kilobyte. */
const stacks = new LRUCache<string, Bitmap>({ max: 4000 });

/** Draws layers over opaque ground. The same stack gives the same bitmap, so that it is encoded and sent only once. */
export function flatten(ground: Bitmap, layers: readonly Layer[]): Bitmap {
  if (layers.length === 0) return ground;
  let key = String(numberOf(ground));
  for (const { bitmap, x, y, opacity, colour } of layers)
    key += `/${numberOf(bitmap)} ${x} ${y} ${opacity ?? ''} ${colour ?? ''}`;
  const known = stacks.get(key);
  if (known) return known;
  const image = draw(ground, layers);
  stacks.set(key, image);
  return image;
}
