// Paints a scene of tiles.
import type { Point } from '../../engine/space.ts';
import type { Tile, TileScene } from '../../engine/view.ts';
import { contains } from '../../grid/geometry.ts';
import type { Area } from '../../terminal/render/surface.ts';
import type { Palette } from '../palettes.ts';
import { grainAt } from './ground.ts';
import { type Guides, overlayFinder } from './overlays.ts';
import type { Picture } from './picture.ts';
import { TilePictures } from './tile-pictures.ts';
import type { TileSize } from './tile-size.ts';

/** Where a scene is seen from: the tile at the top left, and how large tiles are. */
export interface TileCamera extends Point {
  readonly tileSize: TileSize;
}

export function isAtEdge({ terrain }: Tile, above: Tile | undefined, below: Tile | undefined): boolean {
  if (terrain === 'wall') return below !== undefined && below.terrain !== 'wall' && below.terrain !== 'rock';
  return terrain === 'pit' ? above?.terrain !== 'pit' : above?.terrain === 'wall';
}

/** Paints a scene frame after frame. It remembers what it left at each place, and paints only what differs. */
export class TileCanvas {
  #pictures: TilePictures | undefined;
  #painted: Picture[] = [];

  constructor(private readonly palette: Palette) {}

  /** `isIntact` says that the area still holds the last frame. */
  paint(area: Area, scene: TileScene, camera: TileCamera, isIntact: boolean, guides: Guides = {}): void {
    const { tileSize: size } = camera;
    const columns = Math.ceil(area.width / size);
    const rows = Math.ceil(area.height / (size / 2));
    const last = this.#pictures;
    const canReuse = last?.size === size && last.depth === scene.depth && last.landscape === scene.landscape;
    const pictures = canReuse ? last : new TilePictures(this.palette, size, scene.depth, scene.landscape);
    this.#pictures = pictures;
    if (!isIntact || !canReuse) {
      area.clear(this.palette.page);
      this.#painted = new Array(columns * rows).fill(pictures.blank);
    }

    const overlayAt = overlayFinder(scene, guides);
    for (let column = 0; column < columns; column++) {
      const x = camera.x + column;
      // Each tile is asked for once, though its look depends on those above and below it.
      let above = scene.tileAt(x, camera.y - 1);
      let tile = scene.tileAt(x, camera.y);
      for (let row = 0; row < rows; row++) {
        const y = camera.y + row;
        const below = scene.tileAt(x, y + 1);
        const overlay = overlayAt(tile, x, y);
        let picture = pictures.blank;
        if (tile && (!scene.bounds || contains(scene.bounds, { x, y }))) {
          const isWall = tile.terrain === 'wall';
          const atEdge = isAtEdge(tile, above, below);
          picture = pictures.pictureOf(tile, isWall || size > 2 ? grainAt(x, y) : 0, atEdge, overlay);
        } else if (overlay?.highlight) {
          picture = pictures.blankWith(overlay.highlight);
        }
        above = tile;
        tile = below;
        const place = column * rows + row;
        if (picture === this.#painted[place]) continue;
        this.#painted[place] = picture;
        picture.paint(area, column * size, (row * size) / 2);
      }
    }
  }
}
