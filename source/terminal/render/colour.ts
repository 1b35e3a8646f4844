// Colours are kept as 24-bit values, and brought down to what a terminal has only as they are sent.
import { clamp, minBy, sumBy } from 'es-toolkit';
import { itemAt } from '../../util/lists.ts';
import { type Colour, DEFAULT_COLOUR } from './surface.ts';

/** How many colours a terminal has: none, 16, 256, or all of them. */
export type ColourDepth = 'none' | 'basic' | 'indexed' | 'true';

/** The numbers from which a terminal's colour codes count. */
export const FOREGROUND = 30;
export const BACKGROUND = 40;

const channelsOf = (colour: Colour): [red: number, green: number, blue: number] => [
  (colour >> 16) & 255,
  (colour >> 8) & 255,
  colour & 255,
];

/** The colour so far from one to another, where 0 is the first and 1 the second. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  const blend = (shift: number): number => {
    const start = (from >> shift) & 255;
    return Math.round(start + (((to >> shift) & 255) - start) * share) << shift;
  };
  return blend(16) | blend(8) | blend(0);
}

/** The grey that looks about as bright. */
export function greyOf(colour: Colour): Colour {
  const [red, green, blue] = channelsOf(colour);
  return Math.round(0.3 * red + 0.59 * green + 0.11 * blue) * 0x010101;
}

// The palette of 256 is the sixteen basic colours, then a 6×6×6 cube, then 24 greys.
const BASIC_COLOURS: readonly Colour[] = [
  0x000000, 0xc00000, 0x00c000, 0xc0c000, 0x0000c0, 0xc000c0, 0x00c0c0, 0xe5e5e5, 0x7f7f7f, 0xff0000,
  0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];
const CUBE_START = 16;
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const GREYS_START = 232;
const GREY_STEP = 10;
const DARKEST_GREY = 8;

export function indexedColour(index: number): Colour {
  if (index < CUBE_START) return itemAt(BASIC_COLOURS, index);
  if (index >= GREYS_START) return (DARKEST_GREY + GREY_STEP * (index - GREYS_START)) * 0x010101;
  const level = (stride: number): number =>
    itemAt(CUBE_LEVELS, Math.floor((index - CUBE_START) / stride) % 6);
  return (level(36) << 16) | (level(6) << 8) | level(1);
}

/** The cube's two levels that lie either side of a channel's value. */
function levelsAround(value: number): number[] {
  const above = Math.max(
    1,
    CUBE_LEVELS.findIndex((level) => level >= value),
  );
  return [above - 1, above];
}

/** A change of hue counts for more than one of brightness, or some oranges would come out pink. */
function difference(one: Colour, other: Colour): number {
  const [red, green, blue] = channelsOf(one);
  const [otherRed, otherGreen, otherBlue] = channelsOf(other);
  const [r, g, b] = [red - otherRed, green - otherGreen, blue - otherBlue];
  return r ** 2 + g ** 2 + b ** 2 + (r - g) ** 2 + (g - b) ** 2 + (b - r) ** 2;
}

/** The basic colours are left out, as users redefine them. */
function nearestIndexed(colour: Colour): number {
  const [red, green, blue] = channelsOf(colour);
  const greySteps = Math.round(((red + green + blue) / 3 - DARKEST_GREY) / GREY_STEP);
  const candidates = [clamp(GREYS_START + greySteps, GREYS_START, 255)];
  for (const r of levelsAround(red))
    for (const g of levelsAround(green))
      for (const b of levelsAround(blue)) candidates.push(CUBE_START + 36 * r + 6 * g + b);
  return minBy(candidates, (index) => difference(colour, indexedColour(index))) ?? CUBE_START;
}

// Offsets from FOREGROUND or BACKGROUND. The first eight have red, green and blue as bits 0, 1 and 2.
const BLACK = 0;
const WHITE = 7;
const BRIGHT = 60;

function nearestGrey(brightness: number): number {
  if (brightness < 45) return BLACK;
  if (brightness < 150) return BRIGHT + BLACK;
  return brightness < 235 ? WHITE : BRIGHT + WHITE;
}

/** One of the sixteen colours, chosen by hue, since terminals differ on the shades. */
function nearestBasic(colour: Colour): number {
  const channels = channelsOf(colour);
  const [most, least] = [Math.max(...channels), Math.min(...channels)];
  if (most - least < 60) return nearestGrey(most);
  const hue = sumBy(channels, (value, channel) => (value > (most + least) / 2 ? 1 << channel : 0));
  return hue + (most > 200 ? BRIGHT : 0);
}

const indexes = new Map<Colour, number>();

/** The parameters of the sequence that sets a foreground or background colour. */
export function colourCode(
  colour: Colour,
  layer: typeof FOREGROUND | typeof BACKGROUND,
  depth: ColourDepth,
): string {
  if (depth === 'none') return '';
  if (colour === DEFAULT_COLOUR) return String(layer + 9);
  if (depth === 'basic') return String(layer + nearestBasic(colour));
  if (depth === 'true') return `${layer + 8};2;${channelsOf(colour).join(';')}`;
  if (!indexes.has(colour)) indexes.set(colour, nearestIndexed(colour));
  return `${layer + 8};5;${indexes.get(colour)}`;
}
