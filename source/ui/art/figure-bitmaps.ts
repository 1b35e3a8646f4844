// Turns a thing's art into pixels in a theme's colours.
import type { Thing } from '../../engine/view.ts';
import { type Bitmap, CLEAR } from '../../terminal/render/bitmap.ts';
import { spriteColours } from '../map/sprite-colours.ts';
import type { Palette } from '../palettes.ts';

/** The pixels along a tile's side. */
export const TILE_PIXELS = 16;

/** A thing on clear ground, facing east if it faces any way. A boss is larger than a tile, and stands in its middle. */
export function figureBitmap({ sprite, hue = 'white' }: Thing, palette: Palette): Bitmap | undefined {
  if (!sprite) return undefined;
  const art = sprite.huge ?? sprite.large;
  const colourOf = spriteColours(palette.hues[hue], palette);
  const pixels = Int32Array.from({ length: TILE_PIXELS ** 2 }, (_, index) => {
    const row = art[Math.floor((index / TILE_PIXELS ** 2) * art.length)] ?? '';
    return colourOf(row.charAt(((index % TILE_PIXELS) / TILE_PIXELS) * art.length)) ?? CLEAR;
  });
  return { width: TILE_PIXELS, height: TILE_PIXELS, pixels };
}
