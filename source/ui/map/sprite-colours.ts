// Turns a sprite into colours, for a theme and a size of tile.
import type { Pixels, Sprite } from '../../engine/art.ts';
import { mix } from '../../terminal/render/colour.ts';
import type { Colour } from '../../terminal/render/surface.ts';
import type { Palette } from '../palettes.ts';
import type { ColourOfLetter } from './picture.ts';
import type { TileSize } from './tile-size.ts';

export const pixelsOf = ({ large, huge = large }: Sprite, size: TileSize): Pixels =>
  size === 8 ? huge : large;

/** A sprite's outline, in one colour. */
export const silhouette =
  (colour: Colour): ColourOfLetter =>
  (letter) =>
    letter === '.' || letter === 'k' ? undefined : colour;

/** The colours of the letters that engine/art.ts lists. `fade` takes them towards unlit ground, from 0 to 1. */
export function spriteColours(hue: Colour, palette: Palette, fade = 0): ColourOfLetter {
  if (!palette.shaded) return silhouette(hue);
  const { hues } = palette;
  const colours: Readonly<Record<string, Colour>> = {
    '#': hue,
    '+': mix(hue, 0xffffff, 0.45),
    '-': mix(hue, 0x000000, 0.35),
    w: 0xffffff,
    k: 0x121212,
    m: hues.grey,
    i: 0x6c6c6c,
    y: hues.yellow,
    o: hues.orange,
    r: 0xff0000,
    s: 0xffaf87,
    b: 0xaf5f00,
  };
  return (letter) => {
    const colour = colours[letter];
    return colour === undefined ? undefined : mix(colour, palette.floor[0], fade);
  };
}
