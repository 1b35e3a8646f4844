import type { Scene } from '../../engine/view.ts';
import type { ColourDepth } from '../../terminal/render/colour.ts';
import { encodeLines } from '../../terminal/render/encoder.ts';
import { Surface } from '../../terminal/render/surface.ts';
import type { Palette } from '../palettes.ts';
import { paintDiagram } from './diagram.ts';
import { placeDiagram, UNSCALED } from './diagram-layout.ts';
import { TileCanvas } from './tiles.ts';

/** A whole scene as lines of output. One wider than `columns` is printed in strips, from west to east. */
export function printScene(
  scene: Scene,
  columns: number | undefined,
  palette: Palette,
  depth: ColourDepth,
): string[] {
  const width = scene.kind === 'tiles' ? scene.width * 2 : scene.width;
  const strip = Math.max(2, (columns ?? width + 1) & ~1);
  const lines: string[] = [];
  for (let left = 0; left < width; left += strip) {
    const surface = new Surface(Math.min(strip, width - left), scene.height);
    surface.substitutes = palette.substitutes;
    if (scene.kind === 'tiles') {
      new TileCanvas(palette).paint(surface.area(), scene, { x: left / 2, y: 0, tileSize: 2 }, false);
    } else {
      surface.area().clear(palette.page);
      paintDiagram(surface.area(), placeDiagram(scene, { x: left, y: 0 }, UNSCALED), palette);
    }
    if (left > 0) lines.push('', '...and further east:');
    for (const line of encodeLines(surface, depth)) lines.push(line);
  }
  return lines;
}
