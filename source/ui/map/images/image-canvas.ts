// Paints a scene of tiles as images, one to a tile.

import { memoize } from 'es-toolkit';
import type { Point } from '../../../engine/space.ts';
import type { Thing, TileScene } from '../../../engine/view.ts';
import { contains, pointOfKey, samePoint, tileKey, xOfKey, yOfKey } from '../../../grid/geometry.ts';
import type { Bitmap } from '../../../terminal/render/bitmap.ts';
import { bitmapOf, CLEAR, pixelAt } from '../../../terminal/render/bitmap.ts';
import type { Area, Colour } from '../../../terminal/render/surface.ts';
import { appendTo, memoizeWeak } from '../../../util/lists.ts';
import { TILE_PIXELS } from '../../art/figure-bitmaps.ts';
import { isLight, type Palette, paletteFor } from '../../palettes.ts';
import { type Guides, overlayFinder } from '../overlays.ts';
import type { TileCamera } from '../tiles.ts';
import { flatten, type Layer, mirrored, moved } from './layers.ts';
import { HIGHLIGHTS } from './signs.ts';
import { BANKED, edgesOf, groundImage, landscapeOf, variantAt } from './terrain.ts';
import { bitmapOfThing, bodyOf, isFigure, layersOf } from './tile-layers.ts';

/** One frame of the animations. */
export interface Motion {
  /** How many pixels a thing is from its own tile, by that tile's key. */
  readonly offsets: ReadonlyMap<number, Point>;
  /** The same, for a thing so near its tile that what would spill over is cut off. That is one image to send, not two. */
  readonly nudges: ReadonlyMap<number, Point>;
  /** What is drawn over the figures, in pixels from the scene's corner. */
  readonly sprites: readonly Layer[];
  /** The tile that a player is leaving, in the first frame of their step. */
  readonly stepFrom?: Point | undefined;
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

/** Where a boss's head is, in its drawing that faces east: in so many rows at the top, and from this column on. */
const HEAD = { rows: 15, left: 10 };
/** How far a boss draws back from a neighbour, so that its head does not cover theirs. */
const RECOIL_PIXELS = 4;

const headOf = memoizeWeak((boss: Bitmap) =>
  bitmapOf(boss.width, boss.height, (x, y) =>
    y < HEAD.rows && x >= HEAD.left ? pixelAt(boss, x, y) : CLEAR,
  ),
);

/** What reaches over the tiles' edges in one frame, by the keys of the tiles that it falls on. */
interface Spill {
  /** A boss, which is behind its neighbours. */
  readonly behind: ReadonlyMap<number, readonly Layer[]>;
  /** Its head, which is in front of them. */
  readonly head: ReadonlyMap<number, readonly Layer[]>;
  /** Whatever is moving. */
  readonly passing: ReadonlyMap<number, readonly Layer[]>;
}

/** What a frame was painted from. */
interface Painted {
  readonly scene: TileScene;
  readonly camera: TileCamera;
  readonly guides: ImageGuides;
  /** The keys of the tiles that its motion touched. */
  readonly moving: readonly number[];
  /** False if only a step was painted. */
  readonly isWhole: boolean;
}

const isSameBoard = (last: Painted, scene: TileScene, guides: Guides): boolean =>
  last.isWhole &&
  last.scene === scene &&
  last.guides.pointing === guides.pointing &&
  last.guides.signs === guides.signs;

/**
 * The key of the tile that a player is leaving, if the step begins on a board at rest. That tile is painted alone, and
 * all else follows in the next frame. So a key is answered by one image, which has mostly been encoded before.
 */
function openingStep(last: Painted, scene: TileScene, { motion }: ImageGuides): number[] | undefined {
  const from = motion?.stepFrom;
  const follows = from && !last.guides.motion && last.scene.depth === scene.depth;
  return follows && samePoint(last.scene.focus, from) ? [tileKey(from.x, from.y)] : undefined;
}

/** Paints a scene frame after frame. It remembers what it left at each place, and paints only what differs. */
export class ImageCanvas {
  #images: (Bitmap | undefined)[] = [];
  #last: Painted | undefined;
  #wentWest = false;

  constructor(private readonly page: Colour) {}

  /** `isIntact` says that the area still holds the last frame. */
  paint(area: Area, scene: TileScene, camera: TileCamera, isIntact: boolean, guides: ImageGuides = {}): void {
    const [width, height] = [camera.tileSize, camera.tileSize / 2];
    const [columns, rows] = [Math.ceil(area.width / width), Math.ceil(area.height / height)];
    const last = this.#last;
    const isKept = isIntact && last?.camera.tileSize === camera.tileSize;
    if (!isKept) {
      area.clear(this.page);
      this.#images = [];
    }
    if (last && last.scene.focus.x !== scene.focus.x) this.#wentWest = scene.focus.x < last.scene.focus.x;

    const { motion } = guides;
    const spill = this.#spillOf(scene, motion);
    const imageAt = this.#imageFinder(scene, guides, spill);
    const paintTile = (column: number, row: number): void => {
      if (column < 0 || row < 0 || column >= columns || row >= rows) return;
      const image = imageAt(camera.x + column, camera.y + row);
      if (image === this.#images[row * columns + column]) return;
      this.#images[row * columns + column] = image;
      const cells = { x: column * width, y: row * height, width, height };
      if (image) area.putImage(cells, image, this.page);
      else area.part(cells).clear(this.page);
    };

    const touched = motion ? [spill.passing, spill.behind, motion.offsets, motion.nudges] : [];
    const moving = touched.flatMap((tiles) => [...tiles.keys()]);
    const isSteady = isKept && samePoint(last.camera, camera);
    const step = isSteady ? openingStep(last, scene, guides) : undefined;
    // While an animation plays over one scene, only the tiles that it touches can change.
    const few =
      isSteady && isSameBoard(last, scene, guides)
        ? [...last.moving, ...moving, ...spill.behind.keys()]
        : step;
    if (few) for (const key of few) paintTile(xOfKey(key) - camera.x, yOfKey(key) - camera.y);
    else
      for (let row = 0; row < rows; row++)
        for (let column = 0; column < columns; column++) paintTile(column, row);
    this.#last = { scene, camera, guides, moving, isWhole: !step };
  }

  /** A figure faces its aim. If it has none, a foe faces the player, and the player the way that they last went. */
  #facesWest(thing: Thing, at: Point, { focus }: TileScene): boolean {
    const { heading, role } = thing;
    const isTurned = role === 'foe' ? at.x > focus.x : this.#wentWest && samePoint(at, focus);
    return isFigure(thing) && (heading === 'W' || (heading !== 'E' && isTurned));
  }

  #spillOf(scene: TileScene, motion: Motion | undefined): Spill {
    const { boss } = scene;
    const inScene = (layers: readonly Layer[], at: Point): Layer[] => {
      const key = tileKey(at.x, at.y);
      const { x, y } = motion?.offsets.get(key) ?? motion?.nudges.get(key) ?? STILL;
      return layers.map((layer) => moved(layer, at.x * TILE_PIXELS + x, at.y * TILE_PIXELS + y));
    };
    const movers = [...(motion?.offsets.keys() ?? [])].map(pointOfKey).flatMap((at) => {
      const thing = scene.tileAt(at.x, at.y)?.thing;
      const isBoss = boss && samePoint(at, boss.at);
      return thing && !isBoss ? inScene(bodyOf(thing, this.#facesWest(thing, at, scene)), at) : [];
    });
    const passing = byTile([...movers, ...(motion?.sprites ?? [])]);
    if (!boss) return { behind: new Map(), head: new Map(), passing };

    const { thing, at } = boss;
    const facesWest = this.#facesWest(thing, at, scene);
    const ahead = facesWest ? -1 : 1;
    const recoilFrom = (dx: number, dy: number): number => {
      const tile = scene.tileAt(at.x + dx, at.y + dy);
      return tile?.thing || tile?.attackers?.some(({ kind }) => kind === 'arrival') ? RECOIL_PIXELS : 0;
    };
    const recoil = {
      x: -ahead * recoilFrom(ahead, 0),
      y: Math.max(recoilFrom(0, -1), recoilFrom(ahead, -1)),
    };
    const body = inScene(bodyOf(thing, facesWest), at).map((layer) => moved(layer, recoil.x, recoil.y));
    const head = headOf(bitmapOfThing(thing));
    return {
      behind: byTile(body),
      head: byTile(body.map((layer) => ({ ...layer, bitmap: facesWest ? mirrored(head) : head }))),
      passing,
    };
  }

  #imageFinder(
    scene: TileScene,
    guides: ImageGuides,
    spill: Spill,
  ): (x: number, y: number) => Bitmap | undefined {
    const { bounds, boss } = scene;
    const { offsets, nudges } = guides.motion ?? {};
    const overlayAt = overlayFinder(scene, guides);
    const landscape = landscapeOf(scene);
    const bossKey = boss && tileKey(boss.at.x, boss.at.y);

    return (x, y) => {
      const tile = !bounds || contains(bounds, { x, y }) ? scene.tileAt(x, y) : undefined;
      const overlay = overlayAt(tile, x, y);
      if (!tile) return overlay?.highlight && flatten(blankTile(this.page), [HIGHLIGHTS[overlay.highlight]]);
      const key = tileKey(x, y);
      const behind = spill.behind.get(key);
      const passing = spill.passing.get(key);
      const isBare = !tile.thing && !overlay && !behind && !passing;
      // Covered ground is always the plain kind, so that a figure or a mark is the same image wherever it goes.
      const { terrain, light } = tile;
      const isPlain = !isBare && !BANKED.includes(terrain);
      const edges = isPlain ? 0 : edgesOf(terrain, (dx, dy) => scene.tileAt(x + dx, y + dy)?.terrain);
      const ground = groundImage({
        terrain,
        light,
        landscape: tile.landscape ?? landscape,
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
      const body = standing ? bodyOf(standing, this.#facesWest(standing, { x, y }, scene)) : [];
      return flatten(ground, [
        ...layers.ground,
        ...(behind ?? []),
        ...layers.marks,
        ...body.map((layer) => moved(layer, nudge.x, nudge.y)),
        // A boss wears its own signs, but its head is in front of its neighbours'.
        ...(key === bossKey ? layers.signs : [...layers.signs, ...(spill.head.get(key) ?? [])]),
        ...(passing ?? []),
      ]);
    };
  }
}
