// A game's picture on the title screen.
import type { Hue, Pixels } from './art.ts';
import type { Thing } from './view.ts';

/** The colour of each letter of a miniature. All are in the palette of 256, so they look the same there. */
export const MINIATURE_COLOURS: Readonly<Record<string, number>> = {
  '.': 0x121212,
  '1': 0x262626,
  '2': 0x3a3a3a,
  '3': 0x585858,
  '4': 0x808080,
  m: 0xb2b2b2,
  w: 0xeeeeee,
  s: 0xffd7af,
  t: 0xaf875f,
  b: 0x875f00,
  Y: 0xffffaf,
  y: 0xffd700,
  o: 0xff8700,
  r: 0xff0000,
  R: 0xaf0000,
  d: 0x5f0000,
  p: 0xff87d7,
  P: 0xaf5f87,
  c: 0x5fd7ff,
  C: 0x0087af,
  n: 0x00005f,
  g: 0x5faf5f,
  G: 0x005f00,
};

export interface Cover {
  /** The whole picture in 18 by 10 pixels, for where there are no more. */
  readonly miniature: Pixels;
  /** Where there are, these stand before a wall: the player, a foe, and one thing more. */
  readonly figures: readonly Thing[];
  /** Tints that wall. */
  readonly hue: Hue;
}
