// The descent's map is the usual tiles, with a boss's name and hearts on the top wall.

import type { Rect } from '../../../engine/space.ts';
import type { TileScene } from '../../../engine/view.ts';
import type { MapRenderer, Projection } from '../../../ui/map/renderer.ts';
import { TILE_RENDERER } from '../../../ui/map/tile-renderer.ts';

/** More hearts than this are given as a number. */
const MOST_HEARTS_DRAWN = 12;

interface BossBar {
  readonly label: string;
  readonly life: string;
  readonly cells: Rect;
}

/** Undefined on a floor with no boss. */
export function bossBarOf({ boss, bounds }: TileScene, projection: Projection): BossBar | undefined {
  const corner = boss && bounds && projection.cellsOf(bounds);
  if (!corner) return undefined;
  const { name, hearts = 0 } = boss.thing;
  const label = ` ${name.toUpperCase()} `;
  const life = hearts > MOST_HEARTS_DRAWN ? `♥ ${hearts} ` : '♥ '.repeat(hearts);
  const width = label.length + life.length;
  const x = corner.x + ((bounds.width * corner.width - width) >> 1);
  // The wall's upper rows may be off the screen.
  const y = Math.max(corner.y, Math.min(0, corner.y + corner.height - 1));
  return { label, life, cells: { x, y, width, height: 1 } };
}

export const DESCENT_RENDERER: MapRenderer<TileScene> = {
  ...TILE_RENDERER,
  painter(palette, hasImages) {
    const tiles = TILE_RENDERER.painter(palette, hasImages);
    let heartsShown: number | undefined;
    return {
      paint(scene, frame) {
        // The tiles do not know what the bar has covered, so they are all painted again when it changes.
        const hearts = scene.boss?.thing.hearts;
        const projection = tiles.paint(scene, hearts === heartsShown ? frame : { ...frame, isIntact: false });
        heartsShown = hearts;
        const bar = bossBarOf(scene, projection);
        if (bar) {
          const { x, y } = bar.cells;
          const after = frame.area.write(x, y, bar.label, { ...palette.strong, bg: palette.page });
          frame.area.write(after, y, bar.life, { ...palette.danger, bg: palette.page });
        }
        return projection;
      },
    };
  },
};
