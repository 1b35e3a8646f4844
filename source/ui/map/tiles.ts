// Paints a scene of tiles. A cell is twice as tall as it is wide, so a tile is two cells side by side.
import type { Point } from '../../engine/space.ts';
import type { Thing, TileScene } from '../../engine/view.ts';
import type { Area } from '../../terminal/render/surface.ts';
import { type Palette, thingStyle } from '../palettes.ts';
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
  if (thing) area.write(x, y, thing.symbol.padEnd(2), thingStyle(thing, palette));
};

/** A doubled thing is its symbol in a badge, or if its role has no badge, over a small shadow. */
const paintLarge: TilePainter = (area, x, y, { large, style }, thing, palette) => {
  area.write(x, y, large[0], style);
  area.write(x, y + 1, large[1], style);
  if (!thing) return;
  const symbolStyle = thingStyle(thing, palette);
  const { fg, inverse: isBadge } = symbolStyle;
  area.write(x, y, isBadge ? '▐  ▌' : '    ', { fg });
  area.write(x + 1, y, thing.symbol.padEnd(2), symbolStyle);
  area.write(x, y + 1, isBadge ? '▝▀▀▘' : ' ▀  ', { fg });
};

/** Where a scene is seen from: the tile at the top left, and how large tiles are. */
export interface TileCamera extends Point {
  readonly zoom: Zoom;
}

/** Paints a scene frame after frame. It remembers what it left at each place, and paints only what differs. */
export class TileCanvas {
  readonly #blank: TileLook;
  #zoom: Zoom | undefined;
  #looks: TileLook[] = [];
  #things: (Thing | undefined)[] = [];

  constructor(private readonly palette: Palette) {
    this.#blank = { left: ' ', right: ' ', large: ['    ', '    '], style: { bg: palette.page } };
  }

  /** `isIntact` says that the area still holds the last frame. */
  paint(area: Area, scene: TileScene, camera: TileCamera, isIntact: boolean): void {
    const { palette } = this;
    const { zoom } = camera;
    const columns = Math.ceil(area.width / (2 * zoom));
    const rows = Math.ceil(area.height / zoom);
    if (!isIntact || zoom !== this.#zoom) {
      area.clear(palette.page);
      this.#looks = new Array(columns * rows).fill(this.#blank);
      this.#things = new Array(columns * rows).fill(undefined);
    }
    this.#zoom = zoom;

    const lookOf = lookFinderFor(palette);
    const paintTile = zoom === 1 ? paintSmall : paintLarge;
    for (let column = 0; column < columns; column++) {
      const x = camera.x + column;
      // From the bottom up, as a wall's look depends on the tile below it.
      let below = scene.tileAt(x, camera.y + rows);
      for (let row = rows - 1; row >= 0; row--) {
        const y = camera.y + row;
        const tile = scene.tileAt(x, y);
        const isWall = tile?.terrain === 'wall';
        const showsFront = isWall && below !== undefined && below.terrain !== 'wall';
        const look = tile ? lookOf(tile, isWall ? grainAt(x, y) : 0, scene.depth, showsFront) : this.#blank;
        const place = column * rows + row;
        below = tile;
        if (look === this.#looks[place] && tile?.thing === this.#things[place]) continue;
        this.#looks[place] = look;
        this.#things[place] = tile?.thing;
        paintTile(area, column * 2 * zoom, row * zoom, look, tile?.thing, palette);
      }
    }
  }
}
