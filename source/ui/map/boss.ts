// A great foe's name and hearts, over the map.
import type { Rect } from '../../engine/space.ts';
import type { Thing } from '../../engine/view.ts';
import type { Area } from '../../terminal/render/surface.ts';
import type { Palette } from '../palettes.ts';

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
