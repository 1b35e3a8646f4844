// The colours of each theme, for each depth of colour that a terminal may have.
import type { Role } from '../engine/art.ts';
import type { Preferences } from '../engine/preferences.ts';
import type { Thing } from '../engine/view.ts';
import { ASCII_STAND_INS, type Charset } from '../terminal/render/charset.ts';
import { type ColourDepth, mix } from '../terminal/render/colour.ts';
import type { Colour, Style } from '../terminal/render/surface.ts';
import { memoizeWeak } from '../util/lists.ts';
import { BASIC_BRIGHT_HUES, BASIC_DEEP_HUES, BRIGHT_HUES, DEEP_HUES, type Hues } from './hues.ts';

/** The colours of ground: as remembered, at the edge of the light, and in full light. */
export type Shades = readonly [remembered: Colour, dim: Colour, lit: Colour];

/** A banner's colours, from its top to its foot. */
export type Gradient = readonly [top: Colour, middle: Colour, foot: Colour];

/** A theme's colours on one kind of terminal. */
export interface Palette {
  readonly page: Colour;
  readonly text: Style;
  readonly strong: Style;
  readonly dim: Style;
  readonly border: Style;
  readonly accent: Style;
  readonly good: Style;
  readonly danger: Style;

  readonly roles: Readonly<Record<Role, Style>>;
  readonly hues: Hues;
  /** Whether ground is painted in shades. If not, glyphs alone tell it apart. */
  readonly shaded: boolean;
  /** Whether colours can be mixed freely. With a palette of 256, in-between shades come out the wrong hue. */
  readonly blends: boolean;
  readonly wall: Shades;
  /** In a palette that cannot blend, the colours that lit stone may take, darkest first. */
  readonly stoneRamp?: readonly Colour[];
  readonly floor: Shades;
  readonly floorDot: Shades;
  readonly door: Colour;
  /** Mixed into the stone, level by level. */
  readonly levelTints: readonly Colour[];
  readonly fire: Gradient;
  readonly victory: Gradient;
  readonly substitutes?: ReadonlyMap<string, string>;
}

interface BaseColours {
  readonly page: Colour;
  readonly text: Colour;
  readonly strong: Colour;
  readonly dim: Colour;
  readonly border: Colour;
  readonly gold: Colour;
  readonly green: Colour;
  readonly red: Colour;
  readonly cyan: Colour;
  readonly violet: Colour;
}

type Styles = Pick<
  Palette,
  'page' | 'text' | 'strong' | 'dim' | 'border' | 'accent' | 'good' | 'danger' | 'roles'
>;

/** Badges are inverse, not merely coloured, so that they stand out with no colour too. */
function stylesFrom({
  page,
  text,
  strong,
  dim,
  border,
  gold,
  green,
  red,
  cyan,
  violet,
}: BaseColours): Styles {
  const badge = (fg: Colour): Style => ({ fg, bg: page, bold: true, inverse: true });
  return {
    page,
    text: { fg: text },
    strong: { fg: strong, bold: true },
    dim: { fg: dim },
    border: { fg: border },
    accent: { fg: gold, bold: true },
    good: { fg: green, bold: true },
    danger: { fg: red, bold: true },

    roles: {
      you: badge(cyan),
      ally: { fg: cyan, bold: true },
      foe: badge(red),
      trace: { fg: red },
      treasure: { fg: gold, bold: true },
      gear: { fg: violet, bold: true },
      goal: badge(green),
      locked: { fg: green, bold: true },
    },
  };
}

const dark: Palette = {
  ...stylesFrom({
    page: 0x0c0c12,
    text: 0xd4cfc4,
    strong: 0xfff6e4,
    dim: 0x8a88a0,
    border: 0x4a4866,
    gold: 0xffc845,
    green: 0x5fdc8c,
    red: 0xff5c57,
    cyan: 0x6fe0ff,
    violet: 0xd2a2ff,
  }),
  hues: BRIGHT_HUES,
  shaded: true,
  blends: true,
  wall: [0x333a56, 0x594a44, 0xd9a865],
  floor: [0x14161f, 0x211b1a, 0x553a1c],
  floorDot: [0x3d4466, 0x5c4c3c, 0xc99a58],
  door: 0xc2622a,
  levelTints: [0xb08858, 0xb08858, 0x5fa070, 0x5888c0, 0x9868c0, 0xd05040],
  fire: [0xffe88a, 0xff8a24, 0xb81c1c],
  victory: [0xfffbd0, 0xffd24a, 0x3fb872],
};

const light: Palette = {
  ...stylesFrom({
    page: 0xf7f2e6,
    text: 0x37322b,
    strong: 0x14110c,
    dim: 0x6e675c,
    border: 0xa89d88,
    gold: 0x9a5b00,
    green: 0x13763a,
    red: 0xc01d1d,
    cyan: 0x0b62b0,
    violet: 0x7434b4,
  }),
  hues: DEEP_HUES,
  shaded: true,
  blends: true,
  wall: [0xb4b2b4, 0xa89070, 0x74502c],
  floor: [0xe6e3de, 0xf3e6c4, 0xffe19a],
  floorDot: [0xa4a2a6, 0xb8a27c, 0x9a7434],
  door: 0xa8480c,
  levelTints: [0x8c6a40, 0x8c6a40, 0x4a8058, 0x4870a0, 0x7c54a0, 0xb04434],
  fire: [0xe89010, 0xd8480f, 0x801010],
  victory: [0xd8a010, 0x6c9a20, 0x13763a],
};

const contrast: Palette = {
  ...dark,
  ...stylesFrom({
    page: 0x000000,
    text: 0xffffff,
    strong: 0xffffff,
    dim: 0xd0d0d0,
    border: 0xffffff,
    gold: 0xffff00,
    green: 0x00ff5f,
    red: 0xff5f5f,
    cyan: 0x00ffff,
    violet: 0xff87ff,
  }),
  shaded: false,
  wall: [0xa8a8a8, 0xffffff, 0xffffff],
  floorDot: [0xa8a8a8, 0xffffff, 0xffffff],
  door: 0xffaf00,
  fire: [0xffff00, 0xffff00, 0xff5f5f],
  victory: [0xffffff, 0xffff00, 0x00ff5f],
};

const unshadedDark: Palette = {
  ...dark,
  hues: BASIC_BRIGHT_HUES,
  shaded: false,
  wall: [0x646c90, 0xb09878, 0xe8c088],
  floorDot: [0x646c90, 0xa08c70, 0xe0b878],
};

const inAscii = memoizeWeak((palette: Palette): Palette => ({ ...palette, substitutes: ASCII_STAND_INS }));

const ascii = inAscii(unshadedDark);

const indexedDark: Palette = {
  ...dark,
  blends: false,
  wall: [0x4e4e4e, 0xaf875f, 0xd7af5f],
  stoneRamp: [0x262626, 0x3a3a3a, 0x585858, 0x875f5f, 0xaf875f, 0xd7af5f, 0xffd787],
  floor: [0x1c1c1c, 0x303030, 0x3a3a3a],
  floorDot: [0x585858, 0xaf875f, 0xd7af5f],
  door: 0xd75f00,
};

const indexedLight: Palette = {
  ...light,
  blends: false,
  wall: [0xb2b2b2, 0xaf875f, 0x875f00],
  stoneRamp: [0x4e4e4e, 0x585858, 0x875f00, 0x875f5f, 0xaf875f, 0xd7af87, 0xffd7af],
  floor: [0xdadada, 0xffffd7, 0xffffaf],
  floorDot: [0x9e9e9e, 0xaf875f, 0x875f00],
  door: 0xd75f00,
};

// Of sixteen colours, yellow and cyan do not show on white.
const unshadedLight: Palette = {
  ...light,
  ...stylesFrom({
    page: 0xffffff,
    text: 0x000000,
    strong: 0x000000,
    dim: 0x606060,
    border: 0x606060,
    gold: 0xa000a0,
    green: 0x008000,
    red: 0xc00000,
    cyan: 0x0000c0,
    violet: 0xa000a0,
  }),
  hues: BASIC_DEEP_HUES,
  shaded: false,
  wall: [0x808080, 0x000000, 0x000000],
  floorDot: [0x808080, 0x000000, 0x000000],
  door: 0xc00000,
  fire: [0xc00000, 0xc00000, 0xc00000],
  victory: [0x008000, 0x008000, 0x008000],
};

const THEMES: Readonly<Record<Preferences['theme'], Readonly<Record<ColourDepth, Palette>>>> = {
  dark: { true: dark, indexed: indexedDark, basic: unshadedDark, none: unshadedDark },
  light: { true: light, indexed: indexedLight, basic: unshadedLight, none: unshadedLight },
  contrast: {
    true: contrast,
    indexed: contrast,
    basic: { ...contrast, hues: BASIC_BRIGHT_HUES },
    none: contrast,
  },
  ascii: { true: ascii, indexed: ascii, basic: ascii, none: ascii },
};

/** Shading needs all the block glyphs, and large lettering the half blocks, which the Linux console has. */
export function paletteFor(
  name: Preferences['theme'],
  depth: ColourDepth,
  charset: Charset = 'unicode',
): Palette {
  if (charset === 'unicode') return THEMES[name][depth];
  const unshaded = THEMES[name].basic;
  return charset === 'console' ? unshaded : inAscii(unshaded);
}

export const isLight = ({ page }: Palette): boolean => page >= 0x808080;

/** A mix of two colours, or in a palette that cannot blend, the nearer of them. */
export const blend = (palette: Palette, from: Colour, to: Colour, share: number): Colour =>
  palette.blends ? mix(from, to, share) : share < 0.5 ? from : to;

/** How a thing's symbol is written. Its role decides whether that is a badge, and its hue the colour. */
export function thingStyle({ role, hue }: Pick<Thing, 'role' | 'hue'>, palette: Palette): Style {
  const style = palette.roles[role];
  return hue ? { ...style, fg: palette.hues[hue] } : style;
}
