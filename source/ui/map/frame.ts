import type { Rect } from '../../engine/space.ts';
import type { Area, Style } from '../../terminal/render/surface.ts';

const LINES = { round: '╭╮╰╯─│', double: '╔╗╚╝═║' } as const;

export function paintFrame(
  area: Area,
  { x, y, width, height }: Rect,
  style: Style,
  kind: keyof typeof LINES = 'round',
): void {
  const lines = LINES[kind];
  const [right, bottom] = [x + width - 1, y + height - 1];
  for (let column = x + 1; column < right; column++) {
    area.put(column, y, lines.charAt(4), style);
    area.put(column, bottom, lines.charAt(4), style);
  }
  for (let row = y + 1; row < bottom; row++) {
    area.put(x, row, lines.charAt(5), style);
    area.put(right, row, lines.charAt(5), style);
  }
  area.put(x, y, lines.charAt(0), style);
  area.put(right, y, lines.charAt(1), style);
  area.put(x, bottom, lines.charAt(2), style);
  area.put(right, bottom, lines.charAt(3), style);
}
