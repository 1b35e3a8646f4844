// Paints a scene of rooms as a place: stone walls, furniture and figures, with names written on the walls.

import { clamp, compact, memoize } from 'es-toolkit';
import type { GameEvent } from '../../../../engine/events.ts';
import type { Direction, Point, Rect } from '../../../../engine/space.ts';
import type { Landscape, Thing } from '../../../../engine/view.ts';
import { contains, pointsIn } from '../../../../grid/geometry.ts';
import { mix } from '../../../../terminal/render/colour.ts';
import { truncate, widthOf } from '../../../../terminal/render/glyphs.ts';
import type { Area, Style } from '../../../../terminal/render/surface.ts';
import { paintPixels } from '../../../../ui/art/pixels.ts';
import type { Extent } from '../../../../ui/map/camera.ts';
import { grainAt } from '../../../../ui/map/ground.ts';
import { backdropIn, ImageCanvas } from '../../../../ui/map/images/image-canvas.ts';
import { motionOf } from '../../../../ui/map/images/motions.ts';
import type { MapFrame, Projection } from '../../../../ui/map/renderer.ts';
import { pixelsOf, spriteColours } from '../../../../ui/map/sprite-colours.ts';
import { masonryOf } from '../../../../ui/map/stone.ts';
import { TilePictures } from '../../../../ui/map/tile-pictures.ts';
import { hasSprites, type TileSize } from '../../../../ui/map/tile-size.ts';
import { isAtEdge } from '../../../../ui/map/tiles.ts';
import { type Palette, thingStyle } from '../../../../ui/palettes.ts';
import type { DiagramScene, RoomLine } from '../../view/automap/diagram.ts';
import { lineStyle, nameStyle, signedText, signOf } from './boxes.ts';
import {
  type Doorway,
  type FloorPlan,
  floorOf,
  type PlannedRoom,
  planFloor,
  standingPlace,
  withWalls,
} from './floor-plan.ts';

/** In less space than this, larger tiles would show one room and none of its neighbours. */
const LEAST_SPACE: Extent = { width: 40, height: 10 };
/** From this much, a map that must scroll in any case does so in larger tiles. */
const AMPLE_SPACE: Extent = { width: 96, height: 27 };
const NEXT_SIZE = { 2: 4, 4: 6, 6: 8 } as const;
/** Fewer cells than this would hold only a stray letter of a name. */
const SHORTEST_LABEL = 5;
/** The smallest sprite, and its cells. */
const SPRITE_SIZE = 6;
const SPRITE: Extent = { width: 6, height: 3 };
/** Where a sprite starts, from a doorway that is smaller than it, so that it keeps out of the room. */
const LEAN: Readonly<Record<Direction, Point>> = {
  N: { x: 0, y: -1 },
  E: { x: 0, y: -1 },
  S: { x: 0, y: 0 },
  W: { x: -2, y: -1 },
};
/** How far the ground of text cells fades where the player is not, and where it is dark. */
const FADE = { elsewhere: 0.35, dark: 0.7, rock: 0.72 };

const fitsIn = (inner: Extent, outer: Extent): boolean =>
  inner.width <= outer.width && inner.height <= outer.height;

const inCells = ({ x, y, width, height }: Rect, size: TileSize): Rect => ({
  x: x * size,
  y: (y * size) / 2,
  width: width * size,
  height: (height * size) / 2,
});

/** The cells that all the known rooms take. */
function extentOf({ boxes }: DiagramScene, size: TileSize): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const box of boxes) {
    const { x, y, width, height } = withWalls(floorOf(box, size));
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return inCells({ x: left, y: top, width: right - left, height: bottom - top }, size);
}

/** The map draws back as more rooms are found, so that it fills its space from the first. */
function sizeFor(scene: DiagramScene, space: Extent): TileSize {
  const usual = fitsIn(AMPLE_SPACE, space) ? 6 : 4;
  const small = fitsIn(LEAST_SPACE, space) ? usual : 2;
  const large = NEXT_SIZE[small];
  return fitsIn(extentOf(scene, large), space) ? large : small;
}

/** The cell of the plan at which a window starts: all that is known is centred if it fits, and else the focus is. */
function windowStart(
  window: number,
  known: number,
  knownLength: number,
  focus: number,
  focusLength: number,
): number {
  if (knownLength <= window) return known - ((window - knownLength) >> 1);
  return clamp(focus - ((window - focusLength) >> 1), known, known + knownLength - window);
}

/** A plan as it lies on the screen. */
interface Placed extends FloorPlan {
  readonly size: TileSize;
  /** The tiles that show, even in part. */
  readonly shown: Rect;
  cellsOf(tiles: Rect): Rect;
}

const oneTile = ({ x, y }: Point): Rect => ({ x, y, width: 1, height: 1 });

export class RoomPainter {
  readonly #images: ImageCanvas | undefined;
  readonly #picturesFor = memoize((size: TileSize) =>
    memoize(
      (landscape: Landscape) =>
        new TilePictures(this.palette, size, 0, landscape, masonryOf(landscape, SPRITE_SIZE)),
    ),
  );

  constructor(
    private readonly palette: Palette,
    hasImages: boolean,
  ) {
    this.#images = hasImages ? new ImageCanvas(backdropIn(palette)) : undefined;
  }

  paint(diagram: DiagramScene, frame: MapFrame): Omit<Projection, 'wayAt'> {
    const { area, space, pointing } = frame;
    const size = sizeFor(diagram, space);
    const pointed = pointing && 'room' in pointing.place ? pointing.place.room : undefined;
    const here = diagram.boxes.find(({ role }) => role === 'here');
    const route = pointing?.route.flatMap((step) => ('room' in step ? step.room : [])) ?? [];
    const plan = planFloor(diagram, size, new Set(here ? [here.room, ...route] : route));
    const floorOfRoom = (room: number | undefined): Rect | undefined =>
      plan.rooms.find(({ box }) => box.room === room)?.floor;

    const known = extentOf(diagram, size);
    const followed = floorOfRoom(pointing?.isCursor ? pointed : here?.room);
    const focus = followed ? inCells(withWalls(followed), size) : known;
    const left = windowStart(area.width, known.x, known.width, focus.x, focus.width);
    const top = windowStart(area.height, known.y, known.height, focus.y, focus.height);
    const tileUnder = ({ x, y }: Point): Point => ({
      x: Math.floor((left + x) / size),
      y: Math.floor((top + y) / (size / 2)),
    });
    const [first, last] = [tileUnder({ x: 0, y: 0 }), tileUnder({ x: area.width - 1, y: area.height - 1 })];
    const placed: Placed = {
      size,
      shown: { width: last.x - first.x + 1, height: last.y - first.y + 1, ...first },
      cellsOf(tiles) {
        const { x, y, width, height } = inCells(tiles, size);
        return { x: x - left, y: y - top, width, height };
      },
      ...plan,
    };

    if (this.#images) paintImages(this.#images, placed, frame);
    else this.#paintCells(area, placed);
    for (const doorway of plan.doorways) this.#paintSign(area, placed, doorway);
    for (const room of plan.rooms) this.#paintWords(area, placed, room, room.box.room === pointed);

    const isVacant = (cell: Point): boolean => {
      const { x, y } = tileUnder(cell);
      return !plan.scene.tileAt(x, y)?.thing;
    };
    return {
      isInImages: this.#images !== undefined,
      placeAt(cell) {
        const found = plan.rooms.find(({ floor }) => contains(floor, tileUnder(cell)));
        return found && { room: found.box.room };
      },
      isBare: isVacant,
      isVacant,
      cellsOf(place) {
        const floor = 'room' in place ? floorOfRoom(place.room) : undefined;
        return floor && placed.cellsOf(oneTile(standingPlace(floor)));
      },
    };
  }

  #paintCells(area: Area, { scene, rooms, doorways, size, shown, cellsOf }: Placed): void {
    const { palette } = this;
    const standing: [Thing, Rect][] = [];
    for (const at of pointsIn(shown)) {
      const tile = scene.tileAt(at.x, at.y);
      if (!tile) continue;
      const { terrain, light, thing, landscape = 'halls' } = tile;
      const cells = cellsOf(oneTile(at));
      const isRock = terrain === 'rock';
      const atEdge = isAtEdge(tile, scene.tileAt(at.x, at.y - 1), scene.tileAt(at.x, at.y + 1));
      const overlay = tile.highlighted ? ({ mark: 'route' } as const) : undefined;
      this.#picturesFor(size)(landscape)
        .pictureOf({ terrain, light }, grainAt(at.x, at.y), atEdge, overlay)
        .paint(area, cells.x, cells.y);
      const fade = isRock ? FADE.rock : light === 0 ? FADE.dark : light < 1 ? FADE.elsewhere : 0;
      // Shades between the 256 come out the wrong hue, so there only what is dark is changed.
      if (palette.blends && fade > 0) area.part(cells).tint((colour) => mix(colour, palette.page, fade));
      else if (isRock || (light === 0 && terrain === 'floor')) area.part(cells).clear(palette.page);
      if (thing && terrain === 'floor' && size !== 4) standing.push([thing, cells]);
    }
    // These tiles are smaller than a sprite, so a room shows the two things that matter most, side by side.
    if (size === 4)
      for (const { box, floor } of rooms) {
        const { x, y } = cellsOf(floor);
        for (const [index, thing] of [...box.things, ...box.furniture].slice(0, 2).entries())
          standing.push([thing, { x: x + 1 + index * (SPRITE.width + 1), y: y + 1, ...SPRITE }]);
      }
    for (const { at, side } of doorways) {
      const thing = scene.tileAt(at.x, at.y)?.thing;
      if (thing?.role !== 'foe') continue;
      const door = cellsOf(oneTile(at));
      const { x, y } = size === 4 ? LEAN[side] : { x: 0, y: 0 };
      const cells = size === 4 ? { x: door.x + x, y: door.y + y, ...SPRITE } : door;
      // Against pale stone, a foe would be lost.
      area.part(cells).clear(palette.page);
      standing.push([thing, cells]);
    }
    for (const [thing, cells] of standing) this.#paintThing(area, thing, cells, size);
  }

  /** A sprite with its letter in the corner, or on the smallest tiles the letter alone. */
  #paintThing(area: Area, thing: Thing, cells: Rect, size: TileSize): void {
    const { palette } = this;
    const style = { ...thingStyle(thing, palette), bg: palette.page };
    if (size === 2 || !thing.sprite) {
      if (thing.symbol) area.write(cells.x, cells.y, thing.symbol.padEnd(2), style);
      return;
    }
    const pixels = pixelsOf(thing.sprite, hasSprites(size) ? size : SPRITE_SIZE);
    const [width, height] = [pixels.length, pixels.length / 2];
    const [x, y] = [cells.x + ((cells.width - width) >> 1), cells.y + Math.max(0, cells.height - height)];
    const colourOf = spriteColours(style.fg ?? 0, palette);
    paintPixels(area.part({ x, y, width, height }), palette, (px, py) => colourOf(pixels[py]?.[px] ?? '.'));
    area.write(x, y + height - 1, thing.symbol, style);
  }

  /** In images, only a way that leads off the map needs a glyph. */
  #paintSign(area: Area, { size, cellsOf }: Placed, doorway: Doorway): void {
    const { kind, at } = doorway;
    if (kind === 'danger' || (this.#images && kind !== 'elsewhere')) return;
    const door = area.part(cellsOf(oneTile(at)));
    const { sign, style } = signOf(doorway, this.palette);
    const plate = { ...style, bg: this.palette.page };
    if (kind === 'locked') for (let y = 0; y < door.height; y++) door.write(0, y, sign.repeat(size), plate);
    else if (size === 2) door.write(0, 0, sign.padEnd(2), plate);
    else door.write(size / 2 - 1, (door.height - 1) >> 1, sign.padEnd(2), plate);
  }

  /** The name goes on the back wall. What the room holds goes right under it, and then its other exits. */
  #paintWords(area: Area, { size, cellsOf }: Placed, { box, floor }: PlannedRoom, isPointed: boolean): void {
    const { palette } = this;
    const { x, y, width, height } = cellsOf(floor);
    if (x + width <= 0 || x >= area.width) return;
    // Words may run from the middle of the side wall as far as the door, and they keep to the part that shows.
    const write = (row: number, text: string, style: Style, end = x + width - size): void => {
      const [from, to] = [Math.max(0, x - size / 2), Math.min(area.width, end)];
      if (to - from < SHORTEST_LABEL) return;
      const padded = widthOf(text) + 2 <= to - from ? ` ${text} ` : truncate(text, to - from);
      area.write(from + ((to - from - widthOf(padded) + 1) >> 1), row, padded, {
        ...style,
        bg: palette.page,
      });
    };
    write(y - 1, box.name, nameStyle({ role: box.role, isPointed }, palette));

    const [contents, ...notes] = box.lines;
    const hasFrontWall = size > 2;
    const first = hasFrontWall ? (contents?.text ? contents : notes.shift()) : undefined;
    // The front wall is used last, as it may also bear the name of the room to the south.
    const [onFloor, onWall] = compact([first, joined(notes)]);
    if (onFloor) write(y, signedText(onFloor), lineStyle(onFloor, palette), x + width);
    if (onWall) write(y + height, signedText(onWall), lineStyle(onWall, palette));
  }
}

/** Several notes share one row by their first words: "Up, Down". */
function joined(notes: readonly RoomLine[]): RoomLine | undefined {
  if (notes.length <= 1) return notes[0];
  return { text: notes.map(({ text }) => text.split(' ', 1)[0]).join(', '), role: 'note' };
}

function paintImages(
  canvas: ImageCanvas,
  { scene, rooms, size, shown, cellsOf }: Placed,
  frame: MapFrame,
): void {
  const { area, animation, glossary = [] } = frame;
  // A walk between rooms is too far to slide. Anything else happens where the player stands.
  const onTiles = ({ kind, actor, place }: GameEvent): GameEvent | undefined => {
    const room = place && 'room' in place ? rooms.find(({ box }) => box.room === place.room) : undefined;
    return room && kind !== 'move' ? { kind, actor, place: standingPlace(room.floor) } : undefined;
  };
  const motion =
    animation && motionOf({ ...animation, events: compact(animation.events.map(onTiles)) }, scene, glossary);
  const { x, y } = cellsOf(shown);
  const grid = area.part({ x, y, width: area.width - x, height: area.height - y });
  // The names are written over the tiles, so no frame can be built on the last.
  canvas.paint(grid, scene, { x: shown.x, y: shown.y, tileSize: size }, false, { motion });
}
