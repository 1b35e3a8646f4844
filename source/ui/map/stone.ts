// What each landscape is built of. It is given as a palette, so that the painters of ground need know no more.
import type { Landscape } from '../../engine/view.ts';
import { mix } from '../../terminal/render/colour.ts';
import type { Colour } from '../../terminal/render/surface.ts';
import { isLight, type Palette, type Shades } from '../palettes.ts';
import { hasSprites, type TileSize } from './tile-size.ts';

export type Masonry = 'plain' | 'block' | 'brick' | 'rock' | 'timber';

interface Stone {
  readonly masonry: Masonry;
  readonly wall: Colour;
  /** On a dark page. It is dull, so that marks and figures stand out, but light enough for a pit to be darker. */
  readonly floor: Colour;
  /** A wall's front and top, in the palette of 256. */
  readonly indexed: readonly [front: Colour, top: Colour];
}

const STONES: Readonly<Record<Landscape, Stone>> = {
  halls: { masonry: 'brick', wall: 0xa89c88, floor: 0x403c36, indexed: [0x6c6c6c, 0xafaf87] },
  chasm: { masonry: 'rock', wall: 0x948ca4, floor: 0x423e4c, indexed: [0x5f5f87, 0x8787af] },
  crypt: { masonry: 'brick', wall: 0x6e9490, floor: 0x323e40, indexed: [0x585858, 0x5f8787] },
  cellar: { masonry: 'timber', wall: 0x8c7060, floor: 0x3a342e, indexed: [0x875f5f, 0xaf8787] },
  garden: { masonry: 'brick', wall: 0xa0a880, floor: 0x3c3c32, indexed: [0x5f875f, 0x87af87] },
  glacier: { masonry: 'rock', wall: 0xb4cce0, floor: 0x343c4c, indexed: [0x5f87af, 0xafd7ff] },
  volcano: { masonry: 'rock', wall: 0x76606e, floor: 0x38323a, indexed: [0x585858, 0x875f5f] },
};

/**
 * Masonry is too busy to stand beside tokens, so there the walls are blocks. A map with no landscape is lit by a lamp,
 * and much of it is sent again at every step, so its ground is plainer still.
 */
export function masonryOf(landscape: Landscape | undefined, size: TileSize): Masonry {
  if (!hasSprites(size)) return landscape ? 'block' : 'plain';
  return landscape ? STONES[landscape].masonry : 'brick';
}

const flat = (colour: Colour): Shades => [colour, colour, colour];

export function paletteIn(palette: Palette, landscape: Landscape | undefined): Palette {
  if (!landscape) return palette;
  const { wall, floor, indexed } = STONES[landscape];
  const [front, top] = indexed;
  // Unshaded stone is grey, to leave the few colours to the marks.
  if (!palette.shaded)
    return isLight(palette) ? palette : { ...palette, wall: flat(0xe4e4e4), floorDot: flat(0xa8a8a8) };
  if (!palette.blends) {
    const stoneRamp = [0x1c1c1c, 0x262626, 0x3a3a3a, front, front, top, top];
    const dot = isLight(palette) ? 0xa8a8a8 : 0x767676;
    const ground: Shades = isLight(palette) ? [0xd0d0d0, 0xe4e4e4, 0xe4e4e4] : palette.floor;
    return { ...palette, wall: [front, front, top], stoneRamp, floor: ground, floorDot: flat(dot) };
  }
  const stone = isLight(palette) ? mix(wall, 0x000000, 0.2) : wall;
  const ground = isLight(palette) ? mix(wall, palette.page, 0.78) : floor;
  const dot = mix(ground, stone, 0.45);
  return {
    ...palette,
    wall: flat(stone),
    floor: flat(ground),
    floorDot: flat(dot),
    levelTints: [stone, stone],
  };
}
