// How ground that does something looks. It is drawn in fine glyphs, so that it lies back from the figures' pixels.
import { type Hue, type Sprite, sprite } from '../../engine/art.ts';
import type { Feature } from '../../engine/view.ts';
import { mix } from '../../terminal/render/colour.ts';
import type { Colour } from '../../terminal/render/surface.ts';
import { itemAt } from '../../util/lists.ts';
import { blend, isLight, type Palette } from '../palettes.ts';
import { Picture } from './picture.ts';
import { pixelsOf, spriteColours } from './sprite-colours.ts';
import { hasSprites, type TileSize } from './tile-size.ts';

type Colours = readonly [glyph: Colour, ground: Colour];

interface Texture {
  /** Rows that repeat over the tile. They are sparse, and keep to the sides, which a mark leaves showing. */
  readonly pattern: readonly string[];
  /** Where there is no shading, glyphs must tell it alone. */
  readonly unshaded: readonly string[];
  readonly hue: Hue;
  /** On a dark page, the same in the palette of 256, and on a light page. */
  readonly dark: Colours;
  readonly indexed: Colours;
  readonly light: Colours;
  /** Drawn in place of the pattern, on tiles that have sprites. */
  readonly art?: Sprite;
}

const FLAMES = sprite(`
  ...o....  ..o...
  ...oo..o  ..oo.o
  o.ooo..o  o.yo.o
  o.oyoo.o  ooyyoo
  ooyyyooo  oywwyo
  oyywyyyo  oywwyo
  oywwwwyo
  .oywwyo.
`);

const TEXTURES: Readonly<Record<Exclude<Feature, 'pit'>, Texture>> = {
  spikes: {
    pattern: ['▲ ', ' ▲'],
    unshaded: ['▲▲'],
    hue: 'red',
    dark: [0xc8c8d0, 0x522a2a],
    indexed: [0xc6c6c6, 0x5f0000],
    light: [0x585858, 0xffd7d7],
  },
  water: {
    pattern: ['~   ', '   ~'],
    unshaded: ['~ ', ' ~'],
    hue: 'blue',
    dark: [0x6aa8e8, 0x1a3c74],
    indexed: [0x5fafff, 0x005f87],
    light: [0x005faf, 0x87afff],
  },
  ice: {
    pattern: ['╱   ', '   ╱'],
    unshaded: ['══  ', '  ══'],
    hue: 'cyan',
    dark: [0xa0cce0, 0x3c5c74],
    indexed: [0xd7ffff, 0x5f87af],
    light: [0x5fafd7, 0xd7ffff],
  },
  grass: {
    pattern: ['"   ', '   "'],
    unshaded: ['"   ', '   "'],
    hue: 'green',
    dark: [0x6c9444, 0x2c4026],
    indexed: [0x87af5f, 0x005f00],
    light: [0x5f8700, 0xafd787],
  },
  fire: {
    pattern: ['& ', ' &'],
    unshaded: ['&&'],
    hue: 'orange',
    dark: [0xffe060, 0xb43208],
    indexed: [0xffd75f, 0xd70000],
    light: [0xffff87, 0xd70000],
    art: FLAMES,
  },
  web: {
    pattern: ['┼ ', ' ┼'],
    unshaded: ['┼┼'],
    hue: 'white',
    dark: [0xd0d0d8, 0x484850],
    indexed: [0xd0d0d0, 0x4e4e4e],
    light: [0x6c6c6c, 0xeeeeee],
  },
};

export function drawTexture(feature: keyof typeof TEXTURES, size: TileSize, palette: Palette): Picture {
  const texture = TEXTURES[feature];
  const onDark = palette.blends ? texture.dark : texture.indexed;
  const shades = isLight(palette) ? texture.light : onDark;
  const [fg, bg] = palette.shaded ? shades : [palette.hues[texture.hue], palette.page];
  const art = palette.shaded && hasSprites(size) ? texture.art : undefined;
  const rows = palette.shaded ? texture.pattern : texture.unshaded;
  const picture = new Picture(size, (x, y) => {
    const row = itemAt(rows, y % rows.length);
    return { glyph: art ? ' ' : row.charAt(x % row.length), style: { fg, bg } };
  });
  if (art) picture.stamp(pixelsOf(art, size), spriteColours(fg, palette));
  return picture;
}

const VOID = 0x000000;

/** With no shading, each tile of a pit is a ring. */
function outlinedPit(size: TileSize, palette: Palette): Picture {
  const inside = size - 2;
  const [top, side, bottom] = [
    ` ${'_'.repeat(inside)} `,
    `(${' '.repeat(inside)})`,
    `(${'_'.repeat(inside)})`,
  ];
  const style = { fg: palette.hues.violet, bg: palette.page };
  return new Picture(size, (x, y) => {
    const edge = y === 0 ? top : y === size / 2 - 1 ? bottom : side;
    return { glyph: (size === 2 ? '()' : edge).charAt(x), style };
  });
}

/** Blackness. Under the ground to its north, its far side shows, and fades as it goes down. */
export function drawPit(showsSide: boolean, floor: Colour, size: TileSize, palette: Palette): Picture {
  if (!palette.shaded) return outlinedPit(size, palette);
  const side = palette.blends ? mix(floor, VOID, isLight(palette) ? 0.5 : 0.2) : 0x262626;
  const depth = size / 2;
  const pixel = (x: number, y: number): Colour => {
    // Every other column hangs a little lower, as broken rock does.
    const share = (y + (size > 2 && x % 2 === 1 ? 0.7 : 0)) / depth;
    return showsSide && share < 1 ? blend(palette, side, VOID, size === 2 ? 0.3 : share) : VOID;
  };
  return new Picture(size, (x, y) => {
    const [fg, bg] = [pixel(x, 2 * y), pixel(x, 2 * y + 1)];
    return { glyph: fg === bg ? ' ' : '▀', style: { fg, bg } };
  });
}
