// A great foe: its wings, which spread over the tiles all round its own, and its hearts.
import type { Point, Rect } from '../../engine/space.ts';
import type { Thing } from '../../engine/view.ts';
import { mix } from '../../terminal/render/colour.ts';
import type { Area } from '../../terminal/render/surface.ts';
import type { Palette } from '../palettes.ts';
import type { Picture } from './picture.ts';
import { spriteColours } from './sprite-colours.ts';

/** The part of a great foe that falls on one tile, so many tiles from its own. */
export interface Spread {
  readonly thing: Thing;
  readonly offset: Point;
}

/** `isSheer` lets the ground show through, where there is something on it that the player must see. */
export function drawSpread(
  picture: Picture,
  { thing, offset }: Spread,
  isSheer: boolean,
  palette: Palette,
): void {
  const { width: size } = picture;
  const pixels = thing.sprite?.spread?.findLast(({ length }) => length <= 3 * size);
  if (!pixels || !palette.shaded || (isSheer && !palette.blends)) return;
  const margin = (pixels.length - size) / 2;
  const [left, top] = [margin + offset.x * size, margin + offset.y * size];
  const part = Array.from({ length: size }, (_row, y) =>
    Array.from({ length: size }, (_column, x) => pixels[top + y]?.[left + x] ?? '.').join(''),
  );
  const colourOf = spriteColours(palette.hues[thing.hue ?? 'red'], palette);
  const ground = picture.cellAt(0, picture.height - 1).style.bg;
  picture.stamp(part, (letter) => {
    const colour = colourOf(letter);
    return colour === undefined || !isSheer ? colour : mix(colour, ground, 0.65);
  });
}

/** More hearts than this are given as a number. */
const MOST_HEARTS_DRAWN = 12;

/** Its name and hearts, in the middle of the top row of a rectangle. */
export function paintBossBar(
  area: Area,
  { x, y, width }: Rect,
  { name, hearts = 0 }: Thing,
  palette: Palette,
): void {
  const label = ` ${name.toUpperCase()} `;
  const life = hearts > MOST_HEARTS_DRAWN ? `♥ ${hearts} ` : '♥ '.repeat(hearts);
  const left = x + ((width - label.length - life.length) >> 1);
  const after = area.write(left, y, label, { ...palette.strong, bg: palette.page });
  area.write(after, y, life, { ...palette.danger, bg: palette.page });
}
