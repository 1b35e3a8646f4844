import type { Area, Colour } from '../../terminal/surface.ts';
import type { Theme } from '../themes.ts';

/** Draws square pixels, two to a cell. Where `colourAt` gives nothing, what is behind shows. */
export function paintPixels(
  area: Area,
  theme: Theme,
  colourAt: (x: number, y: number) => Colour | undefined,
): void {
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      const [upper, lower] = [colourAt(x, 2 * y), colourAt(x, 2 * y + 1)];
      if (upper !== undefined && lower !== undefined)
        area.put(x, y, theme.shaded ? '▀' : '█', { fg: upper, bg: theme.shaded ? lower : undefined });
      else if (upper !== undefined) area.put(x, y, '▀', { fg: upper });
      else if (lower !== undefined) area.put(x, y, '▄', { fg: lower });
    }
  }
}
