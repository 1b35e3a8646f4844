// Signs in text cells, in the player's own colour. A sign keeps to the right of its tile, so that it never
// hides a mark's glyph or a figure's letter.
import { ARROWS } from '../../engine/space.ts';
import type { Sign } from '../../engine/view.ts';
import { mix } from '../../terminal/render/colour.ts';
import { blend, type Palette } from '../palettes.ts';
import type { Picture } from './picture.ts';
import { pixelsOf, silhouette } from './sprite-colours.ts';
import { hasSprites } from './tile-size.ts';

/** A sign as it is shown: boldly while aiming, and otherwise quietly. */
export interface ShownSign extends Sign {
  readonly isBold: boolean;
}

export const SIGN_GLYPHS: Readonly<Record<Sign['kind'], string>> = {
  blast: '░',
  passes: '•',
  lands: '○',
  stunned: '*',
  dies: '†',
};

/** Lights up ground that has no mark's colour to keep. */
export function tintUnderSign(ground: Picture, { kind, isBold }: ShownSign, palette: Palette): Picture {
  if (!palette.shaded || (kind === 'passes' && !isBold)) return ground;
  const hue = palette.hues[kind === 'blast' ? 'white' : 'cyan'];
  return ground.recoloured((colour) => blend(palette, colour, hue, isBold ? 0.3 : 0.17));
}

/** The shadow of what would end up on a tile. It is of one colour, so that it is not taken for the thing itself. */
export function drawGhost(picture: Picture, { thing, kind, isBold }: ShownSign, palette: Palette): void {
  if (!thing || kind === 'passes' || kind === 'blast') return;
  const { width } = picture;
  const fg = palette.hues[thing.hue ?? 'white'];
  const shadow = mix(palette.hues.cyan, palette.page, isBold ? 0.3 : 0.55);
  if (hasSprites(width) && thing.sprite && palette.shaded)
    picture.stamp(pixelsOf(thing.sprite, width), silhouette(shadow));
  else picture.write(width / 2 - 1, (width / 2 - 1) >> 1, thing.symbol.slice(0, 1), { fg, bold: isBold });
}

export function drawSign(picture: Picture, sign: ShownSign, isCovered: boolean, palette: Palette): void {
  const { kind, heading, isBold } = sign;
  const { width, height } = picture;
  const isFate = kind === 'dies' || kind === 'stunned';
  if (isCovered && !isFate && kind !== 'lands' && width === 2) return;
  const glyph = kind === 'passes' && isBold && heading ? ARROWS[heading] : SIGN_GLYPHS[kind];
  const fg = palette.hues.cyan;
  const isBadge = isFate || (kind === 'lands' && isBold);
  const style = isBadge ? { fg, bg: palette.page, bold: true, inverse: isBold } : { fg, bold: isBold };
  const isCentred = kind === 'passes' && !isCovered;
  picture.write(isCentred ? width / 2 : width - 1, isCentred ? (height - 1) >> 1 : height - 1, glyph, style);
}
