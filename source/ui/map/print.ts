import { range } from 'es-toolkit';
import type { Scene, TileScene } from '../../engine/view.ts';
import type { ColourDepth } from '../../terminal/render/colour.ts';
import { encodeLines } from '../../terminal/render/encoder.ts';
import { Surface } from '../../terminal/render/surface.ts';
import type { Palette } from '../palettes.ts';
import { paintDiagram } from './diagram.ts';
import { placeDiagram, UNSCALED } from './diagram-layout.ts';
import { TileCanvas } from './tiles.ts';

/** A map may have a million tiles, so it is painted this many rows at a time, over the rows before. */
const BAND_ROWS = 32;

/** A whole scene as lines of output. One wider than `columns` is printed in strips, from west to east. */
export function printScene(
  scene: Scene,
  columns: number | undefined,
  palette: Palette,
  depth: ColourDepth,
): string[] {
  const width = scene.kind === 'tiles' ? scene.width * 2 : scene.width;
  const strip = Math.max(2, (columns ?? width + 1) & ~1);

  function surfaceAt(left: number, rows: number): Surface {
    const surface = new Surface(Math.min(strip, width - left), rows);
    surface.substitutes = palette.substitutes;
    return surface;
  }

  function printTiles(tiles: TileScene, left: number): string[] {
    const surface = surfaceAt(left, BAND_ROWS);
    const canvas = new TileCanvas(palette);
    const lines = range(0, tiles.height, BAND_ROWS).flatMap((y) => {
      canvas.paint(surface.area(), tiles, { x: left / 2, y, tileSize: 2 }, y > 0);
      return encodeLines(surface, depth);
    });
    return lines.slice(0, tiles.height);
  }

  function printStrip(left: number): string[] {
    if (scene.kind === 'tiles') return printTiles(scene, left);
    const surface = surfaceAt(left, scene.height);
    surface.area().clear(palette.page);
    paintDiagram(surface.area(), placeDiagram(scene, { x: left, y: 0 }, UNSCALED), palette);
    return encodeLines(surface, depth);
  }

  return range(0, width, strip).flatMap((left) => [
    ...(left > 0 ? ['', '...and further east:'] : []),
    ...printStrip(left),
  ]);
}
