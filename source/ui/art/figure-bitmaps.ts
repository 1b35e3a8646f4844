// Turns a thing's fine drawing into an image.

import { memoize } from 'es-toolkit';
import type { Pixels } from '../../engine/art.ts';
import type { Thing } from '../../engine/view.ts';
import { type Bitmap, bitmapOf, CLEAR, pixelAt } from '../../terminal/render/bitmap.ts';
import { mix } from '../../terminal/render/colour.ts';
import type { Colour } from '../../terminal/render/surface.ts';
import { itemAt, memoizeWeak } from '../../util/lists.ts';
import { BRIGHT_HUES } from '../hues.ts';
import { isLight, type Palette } from '../palettes.ts';

/** The pixels along a tile's side. */
export const TILE_PIXELS = 16;

export const OUTLINE = 0x14101c;
/** Shadows lean to blue, as plain black makes a colour muddy. */
const SHADOW = 0x1c1440;

/** The colour of each letter of a drawing. Any other letter is clear. */
export type Inks = Readonly<Record<string, Colour>>;

/** The colours of the letters that engine/art.ts lists. */
export const paintsFor = (hue: Colour): Inks => ({
  '#': hue,
  '+': mix(hue, 0xffffff, 0.45),
  '-': mix(hue, SHADOW, 0.35),
  '=': mix(hue, SHADOW, 0.6),
  k: OUTLINE,
  w: 0xffffff,
  l: 0xd3dae6,
  m: 0x9aa3b5,
  i: 0x666e85,
  d: 0x3b4058,
  Y: 0xfff3a3,
  y: 0xffcd38,
  g: 0xc98a1b,
  o: 0xff8a24,
  r: 0xe5332e,
  R: 0x8f1a2b,
  s: 0xffc49b,
  S: 0xd98c6a,
  t: 0xdba463,
  b: 0xa5642f,
  B: 0x66391f,
  n: 0xefe3c2,
  e: 0x74d14c,
  E: 0x2f8540,
  c: 0xa5ecff,
  u: 0x4a9bf5,
  U: 0x2a52b0,
  v: 0xa173e0,
  V: 0x62409e,
  p: 0xff94b8,
});

export const inked = (rows: Pixels, inks: Inks): Bitmap =>
  bitmapOf(itemAt(rows, 0).length, rows.length, (x, y) => inks[itemAt(rows, y).charAt(x)] ?? CLEAR);

/** With a dark line round it, so that it shows on anything. This makes it a pixel larger on every side. */
export const outlined = (bitmap: Bitmap): Bitmap =>
  bitmapOf(bitmap.width + 2, bitmap.height + 2, (x, y) => {
    const at = (dx: number, dy: number): Colour => pixelAt(bitmap, x - 1 + dx, y - 1 + dy);
    if (at(0, 0) !== CLEAR) return at(0, 0);
    return [at(-1, 0), at(1, 0), at(0, -1), at(0, 1)].some((near) => near !== CLEAR) ? OUTLINE : CLEAR;
  });

const bitmapsOf = memoizeWeak((drawing: Pixels) =>
  memoize((hue: Colour) => outlined(inked(drawing, paintsFor(hue)))),
);

/**
 * A thing on clear ground, facing east if it faces any way. A boss is larger than a tile, and stands in its middle.
 * Things that look alike are given the same bitmap.
 */
export function figureBitmap({ sprite, icon, hue = 'white' }: Thing, palette: Palette): Bitmap | undefined {
  const drawing = sprite?.fine ?? icon;
  // A light theme's hues are deep, to be read as text, and would sink into the outline.
  const hues = isLight(palette) ? BRIGHT_HUES : palette.hues;
  return drawing && bitmapsOf(drawing)(hues[hue]);
}
