import { range } from 'es-toolkit';
import type { Scene } from '../../engine/view.ts';
import type { ColourDepth } from '../../terminal/render/colour.ts';
import { encodeLines } from '../../terminal/render/encoder.ts';
import { Surface } from '../../terminal/render/surface.ts';
import type { Palette } from '../palettes.ts';
import type { MapRenderer } from './renderer.ts';

/** A map may have a million tiles, so it is painted this many rows at a time, over the rows before. */
const BAND_ROWS = 32;

/** A whole scene as lines of output. One wider than `columns` is printed in strips, from west to east. */
export function printScene(
  scene: Scene,
  renderer: MapRenderer,
  columns: number | undefined,
  palette: Palette,
  depth: ColourDepth,
): string[] {
  const width = renderer.printedWidth(scene);
  const strip = Math.max(2, (columns ?? width + 1) & ~1);

  function printStrip(x: number): string[] {
    const surface = new Surface(Math.min(strip, width - x), BAND_ROWS);
    surface.substitutes = palette.substitutes;
    const paintBand = renderer.printer(scene, palette);
    const lines = range(0, scene.height, BAND_ROWS).flatMap((y) => {
      paintBand(surface.area(), { x, y });
      return encodeLines(surface, depth);
    });
    return lines.slice(0, scene.height);
  }

  return range(0, width, strip).flatMap((left) => [
    ...(left > 0 ? ['', '...and further east:'] : []),
    ...printStrip(left),
  ]);
}
