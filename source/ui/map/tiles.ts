import type { Point } from '../../engine/space.ts';
import type { Thing, Tile, TileScene } from '../../engine/view.ts';
import type { Area } from '../../terminal/render/surface.ts';
import type { Palette } from '../palettes.ts';
import type { Zoom } from './camera.ts';
import { grainAt, type Look, lookOf } from './ground.ts';

const signOf = ({ symbol }: Thing): string => symbol.padEnd(2);

function paintSmall(
  area: Area,
  x: number,
  y: number,
  { glyphs, style }: Look,
  thing: Thing | undefined,
  palette: Palette,
): void {
  area.put(x, y, glyphs.charAt(0), style);
  area.put(x + 1, y, glyphs.charAt(1), style);
  if (thing) area.write(x, y, signOf(thing), palette.roles[thing.role]);
}

function paintLarge(
  area: Area,
  x: number,
  y: number,
  { glyphs, style }: Look,
  tile: Tile,
  palette: Palette,
): void {
  const solid = tile.terrain === 'wall';
  const rows = solid
    ? glyphs === '▀▀'
      ? ['████', '    ']
      : [glyphs + glyphs, glyphs + glyphs]
    : tile.terrain === 'door'
      ? ['▗██▖', '▐██▌']
      : [` ${glyphs} `, '    '];
  for (const [row, text] of rows.entries()) {
    for (let column = 0; column < 4; column++) area.put(x + column, y + row, text.charAt(column), style);
  }
  if (!tile.thing) return;
  const { fg, inverse } = palette.roles[tile.thing.role];
  area.write(x, y, inverse ? '▐  ▌' : '    ', { fg });
  area.write(x + 1, y, signOf(tile.thing), palette.roles[tile.thing.role]);
  area.write(x, y + 1, inverse ? '▝▀▀▘' : ' ▀  ', { fg });
}

/** Draws the tiles that fit, from `origin` at the top left. Each is two cells by one, a square, times the zoom. */
export function paintTiles(area: Area, scene: TileScene, origin: Point, zoom: Zoom, palette: Palette): void {
  const right = Math.min(scene.width, origin.x + Math.ceil(area.width / (2 * zoom)));
  const bottom = Math.min(scene.height, origin.y + Math.ceil(area.height / zoom));
  for (let x = Math.max(0, origin.x); x < right; x++) {
    // From the bottom up, as a wall's look depends on the tile below it.
    let below = scene.tileAt(x, bottom);
    for (let y = bottom - 1; y >= Math.max(0, origin.y); y--) {
      const tile = scene.tileAt(x, y);
      if (tile) {
        const solid = tile.terrain === 'wall';
        const faces = solid && below !== undefined && below.terrain !== 'wall';
        const look = lookOf(palette, tile, solid ? grainAt(x, y) : 0, scene.depth, faces);
        if (zoom === 1) paintSmall(area, (x - origin.x) * 2, y - origin.y, look, tile.thing, palette);
        else paintLarge(area, (x - origin.x) * 4, (y - origin.y) * 2, look, tile, palette);
      }
      below = tile;
    }
  }
}
