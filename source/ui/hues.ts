// The shade that each theme gives to each hue that a game may name.
import type { Hue } from '../engine/art.ts';
import type { Colour } from '../terminal/render/surface.ts';

export type Hues = Readonly<Record<Hue, Colour>>;

/** For a dark page. All are in the palette of 256, so they look the same there. */
export const BRIGHT_HUES: Hues = {
  red: 0xff5f5f,
  scarlet: 0xff0000,
  orange: 0xff8700,
  yellow: 0xffd75f,
  lime: 0xafff5f,
  green: 0x5fd75f,
  teal: 0x00d7af,
  cyan: 0x5fd7ff,
  blue: 0x5f87ff,
  violet: 0xaf87ff,
  pink: 0xff87d7,
  brown: 0xd7875f,
  grey: 0xb2b2b2,
  white: 0xeeeeee,
};

/** For a light page, and likewise in the palette of 256. */
export const DEEP_HUES: Hues = {
  red: 0xd70000,
  scarlet: 0x870000,
  orange: 0xd75f00,
  yellow: 0x875f00,
  lime: 0x5f8700,
  green: 0x008700,
  teal: 0x008787,
  cyan: 0x005faf,
  blue: 0x0000d7,
  violet: 0x8700d7,
  pink: 0xd70087,
  brown: 0x875f5f,
  grey: 0x6c6c6c,
  white: 0x5f5f87,
};

/** Sixteen colours have only six hues, each dim or bright, so these are picked to land on different ones. */
export const BASIC_BRIGHT_HUES: Hues = {
  ...BRIGHT_HUES,
  orange: 0xc08700,
  lime: 0x87ff5f,
  green: 0x30c030,
  teal: 0x00c0af,
  violet: 0xc060c0,
  brown: 0xc05f30,
};

/** Of sixteen colours, yellow and the bright ones do not show on white. */
export const BASIC_DEEP_HUES: Hues = {
  red: 0xc00000,
  scarlet: 0xc00000,
  orange: 0xff0000,
  yellow: 0xa000a0,
  lime: 0x008000,
  green: 0x008000,
  teal: 0x008080,
  cyan: 0x0000c0,
  blue: 0x5c5cff,
  violet: 0xa000a0,
  pink: 0xff00ff,
  brown: 0xc00000,
  grey: 0x606060,
  white: 0x000000,
};
