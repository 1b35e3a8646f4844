// Paints a scene of tiles. A cell is twice as tall as it is wide, so a tile is two cells side by side.
import type { Point } from '../../engine/space.ts';
import type { Thing, TileScene } from '../../engine/view.ts';
import type { Area } from '../../terminal/render/surface.ts';
import type { Palette } from '../palettes.ts';
import type { Zoom } from './camera.ts';
import { grainAt, lookFinderFor, type TileLook } from './ground.ts';

type TilePainter = (
  area: Area,
  x: number,
  y: number,
  look: TileLook,
  thing: Thing | undefined,
  palette: Palette,
) => void;

const paintSmall: TilePainter = (area, x, y, { left, right, style }, thing, palette) => {
  area.put(x, y, left, style);
  area.put(x + 1, y, right, style);
  if (thing) area.write(x, y, thing.symbol.padEnd(2), palette.roles[thing.role]);
};

/** A doubled thing is its symbol in a badge, or if its role has no badge, over a small shadow. */
const paintLarge: TilePainter = (area, x, y, { large, style }, thing, palette) => {
  area.write(x, y, large[0], style);
  area.write(x, y + 1, large[1], style);
  if (!thing) return;
  const symbolStyle = palette.roles[thing.role];
  const { fg, inverse: isBadge } = symbolStyle;
  area.write(x, y, isBadge ? '▐  ▌' : '    ', { fg });
  area.write(x + 1, y, thing.symbol.padEnd(2), symbolStyle);
  area.write(x, y + 1, isBadge ? '▝▀▀▘' : ' ▀  ', { fg });
};

/** Draws the tiles that fit, with `origin` at the top left. */
export function paintTiles(area: Area, scene: TileScene, origin: Point, zoom: Zoom, palette: Palette): void {
  const lookOf = lookFinderFor(palette);
  const paintTile = zoom === 1 ? paintSmall : paintLarge;
  const right = Math.min(scene.width, origin.x + Math.ceil(area.width / (2 * zoom)));
  const bottom = Math.min(scene.height, origin.y + Math.ceil(area.height / zoom));
  for (let x = Math.max(0, origin.x); x < right; x++) {
    // From the bottom up, as a wall's look depends on the tile below it.
    let below = scene.tileAt(x, bottom);
    for (let y = bottom - 1; y >= Math.max(0, origin.y); y--) {
      const tile = scene.tileAt(x, y);
      if (tile) {
        const isWall = tile.terrain === 'wall';
        const showsFront = isWall && below !== undefined && below.terrain !== 'wall';
        const look = lookOf(tile, isWall ? grainAt(x, y) : 0, scene.depth, showsFront);
        paintTile(area, (x - origin.x) * 2 * zoom, (y - origin.y) * zoom, look, tile.thing, palette);
      }
      below = tile;
    }
  }
}
