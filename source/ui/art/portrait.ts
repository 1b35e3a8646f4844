// A thing's picture in the bestiary.
import type { Portrait } from '../../engine/art.ts';
import type { Thing } from '../../engine/view.ts';
import type { Area } from '../../terminal/render/surface.ts';
import { pixelsOf, spriteColours } from '../map/sprite-colours.ts';
import { type Palette, thingStyle } from '../palettes.ts';
import { paintPixels } from './pixels.ts';

/** In pixels, before scaling. */
export const PORTRAIT_SIZE = 8;

/** The thing, with a portrait in place of a sprite if it has none. Only the largest size is ever drawn here. */
export function portrayed(thing: Thing, portrait: Portrait | undefined): Thing {
  if (thing.sprite || !portrait) return thing;
  return { ...thing, hue: portrait.hue, sprite: { small: [], large: [], huge: portrait.pixels } };
}

/** Paints a thing in the middle of an area. One that has not been met is a silhouette. */
export function paintPortrait(
  area: Area,
  palette: Palette,
  thing: Thing,
  isMet: boolean,
  scale: number,
): void {
  const style = isMet ? thingStyle(thing, palette) : palette.border;
  // With no shading, a silhouette would look the same as the thing itself.
  if (!thing.sprite || palette.substitutes || !(isMet || palette.shaded)) {
    const text = `(${isMet ? thing.symbol : '?'})`;
    area.write((area.width - text.length) >> 1, area.height >> 1, text, style);
    return;
  }
  const pixels = pixelsOf(thing.sprite, PORTRAIT_SIZE);
  const colourOf = spriteColours(style.fg ?? 0, palette);
  const left = (area.width - pixels.length * scale) >> 1;
  const top = (2 * area.height - pixels.length * scale) >> 1;
  paintPixels(area, palette, (x, y) => {
    const letter = pixels[Math.floor((y - top) / scale)]?.[Math.floor((x - left) / scale)] ?? '.';
    return isMet || letter === '.' ? colourOf(letter) : style.fg;
  });
}
