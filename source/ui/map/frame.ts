// A border on a canvas, for the rooms of a diagram. Panels use Ink's own borders.

import cliBoxes from 'cli-boxes';
import type { Rect } from '../../engine/space.ts';
import type { Area, Style } from '../../terminal/render/surface.ts';

export function paintFrame(
  area: Area,
  { x, y, width, height }: Rect,
  style: Style,
  kind: 'round' | 'double',
): void {
  const lines = cliBoxes[kind];
  const [right, bottom] = [x + width - 1, y + height - 1];
  for (let column = x + 1; column < right; column++) {
    area.put(column, y, lines.top, style);
    area.put(column, bottom, lines.top, style);
  }
  for (let row = y + 1; row < bottom; row++) {
    area.put(x, row, lines.left, style);
    area.put(right, row, lines.left, style);
  }
  area.put(x, y, lines.topLeft, style);
  area.put(right, y, lines.topRight, style);
  area.put(x, bottom, lines.bottomLeft, style);
  area.put(right, bottom, lines.bottomRight, style);
}
