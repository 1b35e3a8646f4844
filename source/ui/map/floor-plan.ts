// Paints a scene of rooms and corridors as a place: brick walls, flagstones, and figures standing on them.

import type { Hue, Sprite } from '../../engine/art.ts';
import type { Direction, Point, Rect } from '../../engine/space.ts';
import type { Barrier, Corridor, Terrain, Thing } from '../../engine/view.ts';
import { CHEST, FIEND, HERO } from '../../grid/sprites.ts';
import { mix } from '../../terminal/render/colour.ts';
import { truncate, widthOf } from '../../terminal/render/glyphs.ts';
import type { Area, Style } from '../../terminal/render/surface.ts';
import { TILE_PIXELS } from '../art/figure-bitmaps.ts';
import { paintPixels } from '../art/pixels.ts';
import type { Palette } from '../palettes.ts';
import { ARROWHEADS, barrierSign, lineStyle, nameStyle, signOf } from './diagram.ts';
import { type PlacedBox, type PlacedDiagram, showsIn } from './diagram-layout.ts';
import { grainAt } from './ground.ts';
import { flatten, type Layer, resized } from './images/layers.ts';
import { groundImage, SIDES, variantAt } from './images/terrain.ts';
import { bitmapOfThing } from './images/tile-layers.ts';
import { MARKS } from './marks.ts';
import { pixelsOf, spriteColours } from './sprite-colours.ts';
import type { TilePictures } from './tile-pictures.ts';

/** In cells. The back wall is seen from the front, so it is the tallest. */
const WALL = { side: 2, back: 2, front: 1 };
const PASSAGE = { width: 4, height: 2 };
const LIGHT = { here: 1, villain: 0.35, visited: 0.2, dark: 0, passage: 0.2, route: 0.8 };
/** How near to black the floor of a dark room is, so that it looks dark on a pale page too. */
const DARKNESS = 0.75;

/** In cells. */
const TILE = { width: 4, height: 2 };

/** A figure, and the cells that it fills. */
interface Standing {
  readonly thing: Thing & { readonly sprite: Sprite; readonly hue: Hue };
  readonly cells: Rect;
}

/** What every part of the plan is painted with. */
interface Tools {
  readonly area: Area;
  readonly palette: Palette;
  /** Left out, the plan is painted in images. */
  readonly pictures: TilePictures | undefined;
}

/** Ground to cover a rectangle with. */
interface Paving {
  readonly terrain: Terrain;
  /** Asked about the middle of each tile. */
  readonly lightAt: (cell: Point) => number;
  /** The side on which a wall meets the floor, or the floor the back wall. */
  readonly edge?: Direction;
  /** An image is opaque, so it must be made with its figures in it. */
  readonly figures?: readonly Standing[];
}

/** A figure as a layer of the tile that starts at some cell, if it touches that tile. */
function layerOn(tile: Point, { thing, cells }: Standing): Layer[] {
  const [x, y] = [cells.x - tile.x, cells.y - tile.y];
  if (x >= TILE.width || y >= TILE.height || x <= -cells.width || y <= -cells.height) return [];
  const [across, down] = [TILE_PIXELS / TILE.width, TILE_PIXELS / TILE.height];
  return [{ bitmap: resized(bitmapOfThing(thing), cells.width * across), x: x * across, y: y * down }];
}

function pave({ area, pictures, palette }: Tools, rect: Rect, paving: Paving): void {
  const { terrain, lightAt, edge, figures = [] } = paving;
  const part = area.part(rect);
  const { width, height } = TILE;
  // A corridor may be far longer than the screen, so tiles that cannot show are passed over.
  const firstShown = (start: number, length: number): number =>
    Math.max(0, Math.floor(-start / length) * length);
  // A side wall is narrower than a tile, and must show the half that has the edge.
  const left = edge === 'E' ? rect.width - width : firstShown(rect.x, width);
  for (let y = firstShown(rect.y, height); y < Math.min(rect.height, area.height - rect.y); y += height) {
    for (let x = left; x < Math.min(rect.width, area.width - rect.x); x += width) {
      const corner = { x: rect.x + x, y: rect.y + y };
      const light = lightAt({ x: corner.x + width / 2, y: corner.y + height / 2 });
      const side = terrain === 'wall' || y === 0 ? edge : undefined;
      if (pictures) {
        const atEdge = side === (terrain === 'wall' ? 'S' : 'N');
        pictures.pictureOf({ terrain, light }, grainAt(x, y), atEdge, undefined).paint(part, x, y);
      } else {
        const edges = side ? SIDES[side] : 0;
        const ground = groundImage({ terrain, light, edges, landscape: 'halls', variant: variantAt(x, y) });
        const layers = figures.flatMap((figure) => layerOn(corner, figure));
        part.putImage({ x, y, width, height }, flatten(ground, layers), palette.page);
      }
    }
  }
}

/** A box leaves a gap below it for corridors, and the front wall stands in the first row of that. */
const floorOf = ({ x, y, width, height }: Rect): Rect => ({
  x: x + WALL.side,
  y: y + WALL.back,
  width: width - 2 * WALL.side,
  height: height - WALL.back,
});

function paintRoom(tools: Tools, box: PlacedBox): void {
  const lightAt = ({ x, y }: Point): number => {
    const distance = Math.hypot((x - box.hub.x) / box.width, (y - box.hub.y) / box.height / 2);
    return LIGHT[box.isDark ? 'dark' : box.role] * Math.max(0.2, 1 - distance);
  };
  const floor = floorOf(box);
  const wall = { terrain: 'wall', lightAt } as const;
  const side = { ...floor, width: WALL.side };
  pave(tools, { ...box, height: box.height + WALL.front }, wall);
  pave(tools, { ...floor, y: box.y, height: WALL.back }, { ...wall, edge: 'S' });
  pave(tools, { ...floor, y: floor.y + floor.height, height: WALL.front }, { ...wall, edge: 'N' });
  pave(tools, { ...side, x: box.x }, { ...wall, edge: 'E' });
  pave(tools, { ...side, x: floor.x + floor.width }, { ...wall, edge: 'W' });
  if (box.isDark && tools.pictures) tools.area.part(floor).clear(mix(tools.palette.page, 0x000000, DARKNESS));
  else
    pave(tools, floor, {
      terrain: box.isDark ? 'pit' : 'floor',
      lightAt,
      edge: 'N',
      figures: figuresIn(box),
    });
}

/** The floor of a corridor, which runs on through the wall at each end. */
function passageOf({ from, to, axis }: Corridor): Rect {
  if (axis === 'across') {
    const x = from.x - WALL.side;
    return { x, y: from.y, width: to.x + 1 + WALL.side - x, height: PASSAGE.height };
  }
  return {
    x: from.x - PASSAGE.width / 2,
    y: from.y,
    width: PASSAGE.width,
    height: to.y + 1 + WALL.back - from.y,
  };
}

function paintPassageWalls(tools: Tools, corridor: Corridor): void {
  const { x, y, width, height } = passageOf(corridor);
  const walls =
    corridor.axis === 'across'
      ? { x, y: y - 1, width, height: height + 2 }
      : { x: x - WALL.side, y, width: width + 2 * WALL.side, height };
  pave(tools, walls, { terrain: 'wall', lightAt: () => (tools.pictures ? 0 : LIGHT.passage) });
}

/** Bars, or water, right across a way. */
function paintBarrier(area: Area, barrier: Barrier, palette: Palette): void {
  const { sign, style } = barrierSign(barrier, palette);
  area.clear(palette.page);
  for (let y = 0; y < area.height; y++) area.write(0, y, sign.repeat(area.width), style);
}

function paintPassage(tools: Tools, corridor: Corridor): void {
  const { area, palette } = tools;
  const { from, to, highlighted, oneWay, barrier } = corridor;
  const light = highlighted ? LIGHT.route : LIGHT.passage;
  pave(tools, passageOf(corridor), { terrain: 'hallway', lightAt: () => light });
  const middle = { x: (from.x + to.x) >> 1, y: (from.y + to.y + 1) >> 1 };
  if (barrier) {
    const { x, y, width, height } = passageOf(corridor);
    const across =
      corridor.axis === 'across'
        ? { x: middle.x, y, width: 2, height }
        : { x, y: middle.y, width, height: 1 };
    paintBarrier(area.part(across), barrier, palette);
  } else if (oneWay) area.put(middle.x, middle.y, ARROWHEADS[oneWay], palette.accent);
  else if (highlighted) area.put(middle.x, middle.y, MARKS.route.glyph, palette.accent);
}

/** An exit with no corridor is a dark doorway with a sign in it. */
function paintDoorways({ area, palette }: Tools, box: PlacedBox): void {
  const { x, y, width, height, hub } = box;
  const across = { x: hub.x - 2, width: 5, height: 1 };
  const down = { y: hub.y, width: WALL.side + 1, height: PASSAGE.height };
  const doorways = {
    N: { ...across, y: y + 1 },
    S: { ...across, y: y + height },
    W: { ...down, x: x - 1 },
    E: { ...down, x: x + width - WALL.side },
  };
  for (const stub of box.stubs) {
    const doorway = area.part(doorways[stub.side]);
    if (stub.kind === 'locked' || stub.kind === 'tide') {
      paintBarrier(doorway, stub.kind, palette);
      continue;
    }
    const { sign, style } = signOf(stub, palette);
    doorway.clear(style.inverse ? style.fg : palette.page);
    doorway.put(doorway.width >> 1, 0, sign, style);
  }
}

/** They stand side by side, above the room's lines of text. */
function figuresIn(box: PlacedBox): Standing[] {
  const things: Standing['thing'][] = [];
  if (box.role === 'here') things.push({ role: 'you', symbol: 'P', name: 'you', sprite: HERO, hue: 'cyan' });
  const [contents] = box.lines;
  if (contents?.role === 'foe')
    things.push({ role: 'foe', symbol: '!', name: 'villain', sprite: FIEND, hue: 'red' });
  else if (contents?.role === 'treasure' && contents.text)
    things.push({ role: 'treasure', symbol: '*', name: 'item', sprite: CHEST, hue: 'yellow' });

  const floor = floorOf(box);
  const rows = floor.height - box.lines.length;
  const size = rows >= 4 ? 8 : 6;
  const left = box.x + ((box.width - things.length * (size + 1) + 1) >> 1);
  const y = floor.y + ((rows - size / 2 + 1) >> 1);
  return things.map((thing, index) => ({
    thing,
    cells: { x: left + index * (size + 1), y, width: size, height: size / 2 },
  }));
}

function paintContents(tools: Tools, box: PlacedBox): void {
  const { area, palette } = tools;
  const floor = floorOf(box);
  const writeCentred = (y: number, text: string, style: Style): void => {
    const shown = ` ${truncate(text, floor.width - 2)} `;
    area.write(box.x + ((box.width - widthOf(shown)) >> 1), y, shown, { ...style, bg: palette.page });
  };
  writeCentred(box.y, box.name, nameStyle(box, palette));
  const textTop = floor.y + floor.height - box.lines.length;
  for (const [index, line] of box.lines.entries())
    if (line.text) writeCentred(textTop + index, line.text, lineStyle(line, palette));

  if (!tools.pictures) return;
  for (const { thing, cells } of figuresIn(box)) {
    const pixels = pixelsOf(thing.sprite, cells.width === 8 ? 8 : 6);
    const colourOf = spriteColours(palette.hues[thing.hue], palette);
    paintPixels(area.part(cells), palette, (x, y) => colourOf(pixels[y]?.[x] ?? '.'));
  }
}

export function paintFloorPlan(
  area: Area,
  diagram: PlacedDiagram,
  pictures: TilePictures | undefined,
  palette: Palette,
): void {
  const tools = { area, palette, pictures };
  const boxes = diagram.boxes.filter((box) => showsIn(area, box));
  for (const corridor of diagram.corridors) paintPassageWalls(tools, corridor);
  for (const box of boxes) paintRoom(tools, box);
  for (const corridor of diagram.corridors) paintPassage(tools, corridor);
  for (const box of boxes) {
    paintDoorways(tools, box);
    paintContents(tools, box);
  }
}
