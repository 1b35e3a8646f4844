// A great foe's name and hearts, over the map.
import type { Rect } from '../../engine/space.ts';
import type { Thing } from '../../engine/view.ts';
import type { Area } from '../../terminal/render/surface.ts';
import type { Palette } from '../palettes.ts';

/** More hearts than this are given as a number. */
const MOST_HEARTS_DRAWN = 12;

/** Its name and hearts, in the middle of the top row of a rectangle. Returns the cells that they take. */
export function paintBossBar(
  area: Area,
  { x, y, width }: Rect,
  { name, hearts = 0 }: Thing,
  palette: Palette,
): Rect {
  const label = ` ${name.toUpperCase()} `;
  const life = hearts > MOST_HEARTS_DRAWN ? `♥ ${hearts} ` : '♥ '.repeat(hearts);
  const left = x + ((width - label.length - life.length) >> 1);
  const after = area.write(left, y, label, { ...palette.strong, bg: palette.page });
  const end = area.write(after, y, life, { ...palette.danger, bg: palette.page });
  return { x: left, y, width: end - left, height: 1 };
}
