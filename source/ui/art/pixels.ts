import type { Area, Colour } from '../../terminal/render/surface.ts';
import type { Palette } from '../palettes.ts';

/** Draws square pixels, two to a cell. Where `colourAt` gives nothing, what is behind shows. */
export function paintPixels(
  area: Area,
  palette: Palette,
  colourAt: (x: number, y: number) => Colour | undefined,
): void {
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      const [upper, lower] = [colourAt(x, 2 * y), colourAt(x, 2 * y + 1)];
      if (upper !== undefined && lower !== undefined) {
        // Without shading there may be no colour at all, and then a half block would lose its lower pixel.
        if (palette.shaded) area.put(x, y, '▀', { fg: upper, bg: lower });
        else area.put(x, y, '█', { fg: upper });
      } else if (upper !== undefined) area.put(x, y, '▀', { fg: upper });
      else if (lower !== undefined) area.put(x, y, '▄', { fg: lower });
    }
  }
}
