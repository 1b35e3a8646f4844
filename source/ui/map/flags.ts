// Draws a place that someone has marked for their party: brackets round it, and their name above.
import { clamp } from 'es-toolkit';
import type { Place } from '../../engine/events.ts';
import type { Rect } from '../../engine/space.ts';
import { truncate, widthOf } from '../../terminal/render/glyphs.ts';
import type { Area } from '../../terminal/render/surface.ts';
import type { Palette } from '../palettes.ts';
import type { Projection } from './scene-painter.ts';

/** A marked place, and who marked it. */
export interface Flag {
  readonly place: Place;
  readonly name: string;
}

const LONGEST_NAME = 10;

/** The way to cells that are out of sight. */
function arrowTo({ x, y, width, height }: Rect, area: Area): string | undefined {
  if (x + width <= 0) return '←';
  if (x >= area.width) return '→';
  if (y + height <= 0) return '↑';
  return y >= area.height ? '↓' : undefined;
}

export function paintFlag(area: Area, { place, name }: Flag, projection: Projection, palette: Palette): void {
  const cells = projection.cellsOf(place);
  if (!cells) return;
  const style = { ...palette.accent, bg: palette.page, inverse: true };
  const arrow = arrowTo(cells, area);
  const isAbove = cells.y > 0;
  const label = `${arrow ?? (isAbove ? '▼' : '▲')} ${truncate(name, LONGEST_NAME)} `;
  const x = clamp(cells.x + ((cells.width - 1) >> 1), 0, Math.max(0, area.width - widthOf(label)));
  const y = clamp(isAbove ? cells.y - 1 : cells.y + cells.height, 0, area.height - 1);
  // The game's own signs matter more, so a mark never covers a figure or a warning.
  const put = (column: number, row: number, glyph: string): void => {
    if (projection.isBare({ x: column, y: row })) area.put(column, row, glyph, { ...style, inverse: false });
  };
  for (let row = cells.y; row < cells.y + cells.height; row++) {
    put(cells.x - 1, row, '[');
    put(cells.x + cells.width, row, ']');
  }
  area.write(x, y, label, style);
}
