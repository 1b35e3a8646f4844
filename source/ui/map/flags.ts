// Draws a place that someone has marked for their party: brackets round it, and their name beside it.
import { clamp, minBy, range } from 'es-toolkit';
import type { Place } from '../../engine/events.ts';
import type { Point, Rect } from '../../engine/space.ts';
import { truncate, widthOf } from '../../terminal/render/glyphs.ts';
import type { Area } from '../../terminal/render/surface.ts';
import type { Palette } from '../palettes.ts';
import type { Projection } from './renderer.ts';

/** A marked place, and who marked it. */
export interface Flag {
  readonly place: Place;
  readonly name: string;
}

interface Label extends Point {
  readonly text: string;
}

const LONGEST_NAME = 10;

/** The way to cells that are out of sight. */
export function arrowTo({ x, y, width, height }: Rect, area: Area): string | undefined {
  if (x + width <= 0) return '←';
  if (x >= area.width) return '→';
  if (y + height <= 0) return '↑';
  return y >= area.height ? '↓' : undefined;
}

/** Where a label may go, best first: over the place, under it, or to either side. */
function labelsFor(cells: Rect, name: string, area: Area): Label[] {
  const { x, y, width, height } = cells;
  const middle = x + ((width - 1) >> 1);
  const arrow = arrowTo(cells, area);
  const nameWidth = widthOf(name);
  if (arrow) {
    const left = clamp(middle, 0, Math.max(0, area.width - nameWidth - 2));
    return [{ text: `${arrow} ${name}`, x: left, y: clamp(y, 0, area.height - 1) }];
  }
  const labels = [
    { text: `▼ ${name}`, x: middle, y: y - 1 },
    { text: `▲ ${name}`, x: middle, y: y + height },
    { text: `${name} ▼`, x: middle - nameWidth - 1, y: y - 1 },
    { text: `${name} ▲`, x: middle - nameWidth - 1, y: y + height },
    { text: `← ${name}`, x: x + width, y },
    { text: `${name} →`, x: x - nameWidth - 2, y },
  ];
  return labels.filter(
    (at) => at.x >= 0 && at.x + nameWidth + 2 <= area.width && at.y >= 0 && at.y < area.height,
  );
}

/** The game's own signs matter more than a mark, so it covers as few figures and warnings as it can. */
export function paintFlag(area: Area, { place, name }: Flag, projection: Projection, palette: Palette): void {
  const cells = projection.cellsOf(place);
  if (!cells) return;
  const style = { ...palette.accent, bg: palette.page };
  for (const y of range(cells.y, cells.y + cells.height)) {
    for (const [x, bracket] of [
      [cells.x - 1, '['],
      [cells.x + cells.width, ']'],
    ] as const)
      if (projection.isBare({ x, y })) area.put(x, y, bracket, style);
  }
  const covered = ({ text, x, y }: Label): number =>
    range(x, x + widthOf(text)).filter((column) => !projection.isBare({ x: column, y })).length;
  const label = minBy(labelsFor(cells, truncate(name, LONGEST_NAME), area), covered);
  if (label) area.write(label.x, label.y, label.text, { ...style, inverse: true });
}
