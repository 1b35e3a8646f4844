// Draws a scene of tiles: it picks their size, follows the player, and hands the tiles to a canvas.

import { clamp } from 'es-toolkit';
import type { Point, Rect } from '../../engine/space.ts';
import type { TileScene } from '../../engine/view.ts';
import { step } from '../../grid/geometry.ts';
import type { Palette } from '../palettes.ts';
import { aimCamera, frameLight } from './camera.ts';
import { backdropIn, ImageCanvas } from './images/image-canvas.ts';
import type { MapFrame, Projection } from './renderer.ts';
import { type MapRenderer, type Outline, stepTo } from './renderer.ts';
import { neededOf, tileSizeFor, tilesIn } from './tile-size.ts';
import { TileCanvas } from './tiles.ts';

/** Where something starts if it is centred. It keeps its place while a longer log takes only cells that it does not use. */
function centred(length: number, available: number, usual: number): number {
  const spare = available - length;
  return spare < 0 ? Math.ceil(spare / 2) : Math.min(spare, (Math.max(available, usual) - length) >> 1);
}

class TilePainter {
  readonly #tiles: TileCanvas | ImageCanvas;
  #camera: Point | undefined;
  #corner: Point | undefined;

  constructor(
    palette: Palette,
    private readonly hasImages: boolean,
  ) {
    this.#tiles = hasImages ? new ImageCanvas(backdropIn(palette)) : new TileCanvas(palette);
  }

  paint(scene: TileScene, frame: MapFrame): Projection {
    const { area, space, isIntact, pointing } = frame;
    const tileSize = tileSizeFor(scene, space, frame.isCloseUp);
    const [width, height] = [tileSize, tileSize / 2];
    // Small tiles are for small screens, where keeping all of the sight in view would scroll at every step.
    const sight = tileSize > 2 ? scene.sightRadius : 0;
    const cursor = pointing?.isCursor && 'x' in pointing.place ? pointing.place : undefined;
    const { x: focusX, y: focusY } = cursor ?? scene.focus;
    const window = tilesIn(area, tileSize);
    const isSightCut = sight !== undefined && 2 * sight + 1 > Math.min(window.width, window.height);
    const focus = { x: focusX, y: focusY, width: 1, height: 1 };
    const needed = neededOf(scene);
    const bounds = scene.bounds ?? { x: 0, y: 0, width: scene.width, height: scene.height };
    this.#camera =
      isSightCut && !cursor
        ? frameLight(this.#camera, scene, window)
        : aimCamera(this.#camera, focus, window, scene, sight);
    // The cell at which the scene's first tile falls. Along an axis that fits, it is centred to the cell.
    const origin = {
      x:
        needed.width <= window.width
          ? centred(bounds.width * width, area.width, space.width) - bounds.x * width
          : -this.#camera.x * width,
      y:
        // A longer log may take the rows of the walls, and leave the ground between them whole.
        needed.height - (scene.bounds ? 1 : 0) <= window.height
          ? centred(bounds.height * height, area.height, space.height) - bounds.y * height
          : -this.#camera.y * height,
    };
    const tileUnder = (cell: Point): Point => ({
      x: Math.floor((cell.x - origin.x) / width),
      y: Math.floor((cell.y - origin.y) / height),
    });
    const cellsOfTile = ({ x, y }: Point): Rect => ({
      x: origin.x + x * width,
      y: origin.y + y * height,
      width,
      height,
    });

    // Tiles are painted from the one under the first cell, which may begin outside the area.
    const first = tileUnder({ x: 0, y: 0 });
    const { x: left, y: top } = cellsOfTile(first);
    const isAligned = this.#corner?.x === left && this.#corner.y === top;
    this.#corner = { x: left, y: top };
    const grid = area.part({ x: left, y: top, width: area.width - left, height: area.height - top });
    this.#tiles.paint(grid, scene, { x: first.x, y: first.y, tileSize }, isIntact && isAligned, frame);
    return {
      isInImages: this.hasImages,
      placeAt(cell) {
        const { x, y } = tileUnder(cell);
        return x >= 0 && y >= 0 && x < scene.width && y < scene.height ? { x, y } : undefined;
      },
      wayAt: (cell) => stepTo(scene, tileUnder(cell)),
      isBare(cell) {
        const { x, y } = tileUnder(cell);
        const tile = scene.tileAt(x, y);
        return !tile?.thing && !tile?.attackers;
      },
      isVacant(cell) {
        const { x, y } = tileUnder(cell);
        return !scene.tileAt(x, y)?.thing;
      },
      cellsOf: (place) => ('x' in place ? cellsOfTile(place) : undefined),
    };
  }
}

/** A map too large for the box is shown in part, as shrinking it would blur its walls away. */
function wallsOf(scene: TileScene, width: number, height: number): Outline {
  const scale = Math.min(4, Math.max(1, Math.floor(Math.min(width / scene.width, height / scene.height))));
  const [left, top] = [(width - scene.width * scale) >> 1, (height - scene.height * scale) >> 1];
  return (x, y) =>
    scene.tileAt(Math.floor((x - left) / scale), Math.floor((y - top) / scale))?.terrain === 'wall';
}

export const TILE_RENDERER: MapRenderer<TileScene> = {
  painter: (palette, hasImages) => new TilePainter(palette, hasImages),
  outline: wallsOf,
  printedWidth: ({ width }) => width * 2,
  printer(scene, palette) {
    const canvas = new TileCanvas(palette);
    return (area, { x, y }) => canvas.paint(area, scene, { x: x / 2, y, tileSize: 2 }, y > 0);
  },
  placeBeside({ width, height }, place, direction) {
    if (!('x' in place)) return place;
    const { x, y } = step(place, direction);
    return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
  },
};
