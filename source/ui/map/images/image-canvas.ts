// Paints a scene of tiles as images, one to a tile.

import { memoize } from 'es-toolkit';
import type { Point } from '../../../engine/space.ts';
import type { Thing, TileScene } from '../../../engine/view.ts';
import { contains, samePoint, tileKey, xOfKey, yOfKey } from '../../../grid/geometry.ts';
import type { Bitmap } from '../../../terminal/render/bitmap.ts';
import type { Area, Colour } from '../../../terminal/render/surface.ts';
import { appendTo } from '../../../util/lists.ts';
import { TILE_PIXELS } from '../../art/figure-bitmaps.ts';
import { isLight, type Palette, paletteFor } from '../../palettes.ts';
import { type Guides, overlayFinder } from '../overlays.ts';
import type { TileCamera } from '../tiles.ts';
import { bitmapOf, flatten, type Layer, moved } from './layers.ts';
import { HIGHLIGHTS } from './signs.ts';
import { BANKED, edgesOf, groundImage, landscapeOf, variantAt } from './terrain.ts';
import { bodyOf, isFigure, layersOf } from './tile-layers.ts';

/** One frame of the animations. */
export interface Motion {
  /** How many pixels a thing is from its own tile, by that tile's key. */
  readonly offsets: ReadonlyMap<number, Point>;
  /** The same, for a thing so near its tile that what would spill over is cut off. That is one image to send, not two. */
  readonly nudges: ReadonlyMap<number, Point>;
  /** What is drawn over the figures, in pixels from the scene's corner. */
  readonly sprites: readonly Layer[];
}

export interface ImageGuides extends Guides {
  readonly motion?: Motion | undefined;
}

const STILL: Point = { x: 0, y: 0 };

/** What lies round a map in images. Its stone is dark in every theme, and would look torn out on a pale page. */
export const backdropIn = (palette: Palette): Colour =>
  isLight(palette) ? paletteFor('dark', 'true').page : palette.page;

const blankTile: (page: Colour) => Bitmap = memoize((page: Colour) =>
  bitmapOf(TILE_PIXELS, TILE_PIXELS, () => page),
);

/** Lists each layer under every tile that it touches, in that tile's own pixels. */
function byTile(layers: readonly Layer[]): Map<number, Layer[]> {
  const tiles = new Map<number, Layer[]>();
  const tileOf = (pixel: number): number => Math.floor(pixel / TILE_PIXELS);
  for (const layer of layers) {
    for (let y = tileOf(layer.y); y <= tileOf(layer.y + layer.bitmap.height - 1); y++) {
      for (let x = Math.max(0, tileOf(layer.x)); x <= tileOf(layer.x + layer.bitmap.width - 1); x++)
        appendTo(tiles, tileKey(x, y), moved(layer, -x * TILE_PIXELS, -y * TILE_PIXELS));
    }
  }
  return tiles;
}

/** Paints a scene frame after frame. It remembers what it left at each place, and paints only what differs. */
export class ImageCanvas {
  #painted: (Bitmap | undefined)[] = [];
  #tileSize: number | undefined;
  #focus: Point | undefined;
  #wentWest = false;

  constructor(private readonly page: Colour) {}

  /** `isIntact` says that the area still holds the last frame. */
  paint(area: Area, scene: TileScene, camera: TileCamera, isIntact: boolean, guides: ImageGuides = {}): void {
    const [width, height] = [camera.tileSize, camera.tileSize / 2];
    const [columns, rows] = [Math.ceil(area.width / width), Math.ceil(area.height / height)];
    if (!isIntact || this.#tileSize !== camera.tileSize) {
      area.clear(this.page);
      this.#painted = [];
    }
    this.#tileSize = camera.tileSize;
    if (this.#focus && this.#focus.x !== scene.focus.x) this.#wentWest = scene.focus.x < this.#focus.x;
    this.#focus = scene.focus;

    const imageAt = this.#imageFinder(scene, guides);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const image = imageAt(camera.x + column, camera.y + row);
        if (image === this.#painted[row * columns + column]) continue;
        this.#painted[row * columns + column] = image;
        const cells = { x: column * width, y: row * height, width, height };
        if (image) area.putImage(cells, image, this.page);
        else area.part(cells).clear(this.page);
      }
    }
  }

  /** A figure faces its aim. If it has none, a foe faces the player, and the player the way that they last went. */
  #bodyAt(thing: Thing, at: Point, { focus }: TileScene): Layer[] {
    const { heading, role } = thing;
    const isTurned = role === 'foe' ? at.x > focus.x : this.#wentWest && samePoint(at, focus);
    return bodyOf(thing, isFigure(thing) && (heading === 'W' || (heading !== 'E' && isTurned)));
  }

  #imageFinder(scene: TileScene, guides: ImageGuides): (x: number, y: number) => Bitmap | undefined {
    const { bounds, boss } = scene;
    const { offsets, nudges, sprites = [] } = guides.motion ?? {};
    const overlayAt = overlayFinder(scene, guides);
    const landscape = landscapeOf(scene);

    const bodyInScene = (at: Point): Layer[] => {
      const thing = scene.tileAt(at.x, at.y)?.thing;
      const { x, y } = offsets?.get(tileKey(at.x, at.y)) ?? nudges?.get(tileKey(at.x, at.y)) ?? STILL;
      const body = thing ? this.#bodyAt(thing, at, scene) : [];
      return body.map((layer) => moved(layer, at.x * TILE_PIXELS + x, at.y * TILE_PIXELS + y));
    };
    const bossKey = boss && tileKey(boss.at.x, boss.at.y);
    const movers = [...(offsets?.keys() ?? [])].filter((key) => key !== bossKey);
    const bossParts = byTile(boss ? bodyInScene(boss.at) : []);
    const passing = byTile([
      ...movers.flatMap((key) => bodyInScene({ x: xOfKey(key), y: yOfKey(key) })),
      ...sprites,
    ]);

    return (x, y) => {
      const tile = !bounds || contains(bounds, { x, y }) ? scene.tileAt(x, y) : undefined;
      const overlay = overlayAt(tile, x, y);
      if (!tile) return overlay?.highlight && flatten(blankTile(this.page), [HIGHLIGHTS[overlay.highlight]]);
      const key = tileKey(x, y);
      const [behind = [], inFront = []] = [bossParts.get(key), passing.get(key)];
      const isBare = !tile.thing && !overlay && behind.length + inFront.length === 0;
      // Covered ground is always the plain kind, so that a figure or a mark is the same image wherever it goes.
      const { terrain, light } = tile;
      const isPlain = !isBare && !BANKED.includes(terrain);
      const edges = isPlain ? 0 : edgesOf(terrain, (dx, dy) => scene.tileAt(x + dx, y + dy)?.terrain);
      const ground = groundImage({
        terrain,
        light,
        landscape: tile.setting ?? landscape,
        edges,
        variant: isBare ? variantAt(x, y) : 0,
      });
      if (isBare) return ground;

      const isMoving = offsets?.has(key) === true;
      const layers = layersOf(
        isMoving ? { ...tile, thing: tile.beneath, beneath: undefined } : tile,
        overlay,
      );
      const standing = isMoving ? tile.beneath : key === bossKey ? undefined : tile.thing;
      const nudge = nudges?.get(key) ?? STILL;
      const body = standing
        ? this.#bodyAt(standing, { x, y }, scene).map((layer) => moved(layer, nudge.x, nudge.y))
        : [];
      return flatten(ground, [
        ...layers.ground,
        ...behind,
        ...layers.marks,
        ...body,
        ...layers.signs,
        ...inFront,
      ]);
    };
  }
}
