// A great foe: its wings, which spread over the tiles all round its own, and its hearts.
import type { Point, Rect } from '../../engine/space.ts';
import type { Thing } from '../../engine/view.ts';
import type { Area } from '../../terminal/render/surface.ts';
import type { Palette } from '../palettes.ts';
import type { Picture } from './picture.ts';
import { spriteColours } from './sprite-colours.ts';
import { hasSprites } from './tile-size.ts';

/** The part of a great foe that falls on one tile, so many tiles from its own. */
export interface Spread {
  readonly thing: Thing;
  readonly offset: Point;
}

export function drawSpread(picture: Picture, { thing, offset }: Spread, palette: Palette): void {
  const { width: size } = picture;
  const pixels = thing.sprite?.spread?.findLast(({ length }) => length <= 3 * size);
  if (!pixels || !hasSprites(size) || !palette.shaded) return;
  const margin = (pixels.length - size) / 2;
  const [left, top] = [margin + offset.x * size, margin + offset.y * size];
  const part = Array.from({ length: size }, (_row, y) =>
    Array.from({ length: size }, (_column, x) => pixels[top + y]?.[left + x] ?? '.').join(''),
  );
  picture.stamp(part, spriteColours(palette.hues[thing.hue ?? 'red'], palette));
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
