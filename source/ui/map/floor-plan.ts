// Paints a scene of rooms and corridors as a place: brick walls, flagstones, and figures standing on them.
import type { Sprite } from '../../engine/art.ts';
import type { Point, Rect } from '../../engine/space.ts';
import type { Barrier, Corridor, Terrain } from '../../engine/view.ts';
import { CHEST, FIEND, HERO } from '../../grid/sprites.ts';
import { mix } from '../../terminal/render/colour.ts';
import { truncate, widthOf } from '../../terminal/render/glyphs.ts';
import type { Area, Colour, Style } from '../../terminal/render/surface.ts';
import { paintPixels } from '../art/pixels.ts';
import type { Palette } from '../palettes.ts';
import { ARROWHEADS, barrierSign, lineStyle, nameStyle, signOf } from './diagram.ts';
import { type PlacedBox, type PlacedDiagram, showsIn } from './diagram-layout.ts';
import { grainAt } from './ground.ts';
import { MARKS } from './marks.ts';
import { pixelsOf, spriteColours } from './sprite-colours.ts';
import type { TilePictures } from './tile-pictures.ts';

/** In cells. The back wall is seen from the front, so it is the tallest. */
const WALL = { side: 2, back: 2, front: 1 };
const PASSAGE = { width: 4, height: 2 };
const LIGHT = { here: 1, villain: 0.35, visited: 0.2, dark: 0, passage: 0.2, route: 0.8 };
/** How near to black the floor of a dark room is, so that it looks dark on a pale page too. */
const DARKNESS = 0.75;

/** What every part of the plan is painted with. */
interface Tools {
  readonly area: Area;
  readonly palette: Palette;
  readonly pictures: TilePictures;
}

/** Covers a rectangle with tiles. `lightAt` is asked about the middle of each. */
function pave(
  { area, pictures }: Tools,
  rect: Rect,
  terrain: Terrain,
  lightAt: (cell: Point) => number,
  atWallFoot = false,
): void {
  const part = area.part(rect);
  const [width, height] = [pictures.size, pictures.size / 2];
  // A corridor may be far longer than the screen, so tiles that cannot show are passed over.
  const firstShown = (start: number, length: number): number =>
    Math.max(0, Math.floor(-start / length) * length);
  for (let y = firstShown(rect.y, height); y < Math.min(rect.height, area.height - rect.y); y += height) {
    for (let x = firstShown(rect.x, width); x < Math.min(rect.width, area.width - rect.x); x += width) {
      const light = lightAt({ x: rect.x + x + width / 2, y: rect.y + y + height / 2 });
      const isAtFoot = atWallFoot && y === 0;
      pictures.pictureOf({ terrain, light }, grainAt(x, y), isAtFoot, undefined).paint(part, x, y);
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
  pave(tools, { ...box, height: box.height + WALL.front }, 'wall', lightAt);
  pave(tools, { ...floor, y: box.y, height: WALL.back }, 'wall', lightAt, true);
  if (box.isDark) tools.area.part(floor).clear(mix(tools.palette.page, 0x000000, DARKNESS));
  else pave(tools, floor, 'floor', lightAt, true);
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
  pave(tools, walls, 'wall', () => 0);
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
  pave(tools, passageOf(corridor), 'hallway', () => (highlighted ? LIGHT.route : LIGHT.passage));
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

function figuresIn({ role, lines }: PlacedBox, { hues }: Palette): [Sprite, Colour][] {
  const figures: [Sprite, Colour][] = [];
  if (role === 'here') figures.push([HERO, hues.cyan]);
  const [contents] = lines;
  if (contents?.role === 'foe') figures.push([FIEND, hues.red]);
  else if (contents?.role === 'treasure' && contents.text) figures.push([CHEST, hues.yellow]);
  return figures;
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

  const figures = figuresIn(box, palette);
  const size = textTop - floor.y >= 4 ? 8 : 6;
  const left = box.x + ((box.width - figures.length * (size + 1) + 1) >> 1);
  const top = (floor.y + textTop - size / 2 + 1) >> 1;
  for (const [index, [figure, hue]] of figures.entries()) {
    const [pixels, colourOf] = [pixelsOf(figure, size), spriteColours(hue, palette)];
    const spot = area.part({ x: left + index * (size + 1), y: top, width: size, height: size / 2 });
    paintPixels(spot, palette, (x, y) => colourOf(pixels[y]?.[x] ?? '.'));
  }
}

export function paintFloorPlan(
  area: Area,
  diagram: PlacedDiagram,
  pictures: TilePictures,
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
