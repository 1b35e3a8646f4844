// Paints a scene of rooms and corridors as boxes and lines. room-painter.ts paints the same in stone.

import cliBoxes from 'cli-boxes';
import type { Point, Rect } from '../../../../engine/space.ts';
import { mix } from '../../../../terminal/render/colour.ts';
import { truncate, widthOf } from '../../../../terminal/render/glyphs.ts';
import type { Area, Style } from '../../../../terminal/render/surface.ts';
import { aimCamera } from '../../../../ui/map/camera.ts';
import type { MapFrame, Projection } from '../../../../ui/map/renderer.ts';
import { type Palette, thingStyle } from '../../../../ui/palettes.ts';
import { paintLine, type StyledLine } from '../../../../ui/styled-line.ts';
import {
  BARRIER_SIGNS,
  type Barrier,
  boxOf,
  type Corridor,
  type DiagramScene,
  type RoomBox,
  type RoomLine,
} from '../../view/automap/diagram.ts';
import { boxAt, type PlacedBox, type PlacedDiagram, placeDiagram, scaleFor, showsIn } from './box-layout.ts';

/** A border on a canvas. Panels use Ink's own borders. */
function paintFrame(area: Area, { x, y, width, height }: Rect, style: Style, kind: 'round' | 'double'): void {
  const lines = cliBoxes[kind];
  const [right, bottom] = [x + width - 1, y + height - 1];
  for (let column = x + 1; column < right; column++) {
    area.put(column, y, lines.top, style);
    area.put(column, bottom, lines.top, style);
  }
  for (let row = y + 1; row < bottom; row++) {
    area.put(x, row, lines.left, style);
    area.put(right, row, lines.left, style);
  }
  area.put(x, y, lines.topLeft, style);
  area.put(right, y, lines.topRight, style);
  area.put(x, bottom, lines.bottomLeft, style);
  area.put(right, bottom, lines.bottomRight, style);
}

const CORRIDOR_GLYPHS = {
  across: { plain: '─', highlighted: '━' },
  down: { plain: '│', highlighted: '┃' },
} as const;
const ARROWHEADS = { N: '▲', E: '▸', S: '▼', W: '◂' } as const;

function barrierSign(barrier: Barrier, palette: Palette): { sign: string; style: Style } {
  const thing = BARRIER_SIGNS[barrier];
  return { sign: thing.symbol, style: thingStyle(thing, palette) };
}

function paintCorridor(
  area: Area,
  { from, to, axis, oneWay, highlighted, barrier }: Corridor,
  palette: Palette,
): void {
  const style = highlighted ? palette.roles.ally : palette.dim;
  const glyph = CORRIDOR_GLYPHS[axis][highlighted ? 'highlighted' : 'plain'];
  for (let y = Math.max(0, from.y); y <= Math.min(area.height, to.y); y++) {
    for (let x = Math.max(0, from.x); x <= Math.min(area.width, to.x); x++) area.put(x, y, glyph, style);
  }
  const tip = oneWay === 'E' || oneWay === 'S' ? to : from;
  if (oneWay) area.put(tip.x, tip.y, ARROWHEADS[oneWay], palette.accent);
  if (!barrier) return;
  const { sign, style: signStyle } = barrierSign(barrier, palette);
  area.put((from.x + to.x) >> 1, (from.y + to.y) >> 1, sign, signStyle);
}

/** What stands for an exit that has no corridor. */
export function signOf(
  { side, kind }: RoomBox['stubs'][number],
  palette: Palette,
): { sign: string; style: Style } {
  if (kind === 'locked' || kind === 'tide') return barrierSign(kind, palette);
  return {
    danger: { sign: '!', style: palette.roles.foe },
    untried: { sign: '?', style: thingStyle({ role: 'gear', hue: 'blue' }, palette) },
    elsewhere: { sign: ARROWHEADS[side], style: palette.dim },
  }[kind];
}

function paintStub(area: Area, box: PlacedBox, stub: RoomBox['stubs'][number], palette: Palette): void {
  const { side } = stub;
  const { sign, style } = signOf(stub, palette);
  if (side === 'N' || side === 'S') {
    area.put(box.hub.x, side === 'N' ? box.y - 1 : box.y + box.height, sign, style);
    return;
  }
  const [edge, outward] = side === 'E' ? [box.x + box.width, 1] : [box.x - 1, -1];
  area.put(edge, box.hub.y, '─', palette.dim);
  area.put(edge + outward, box.hub.y, sign, style);
}

export const signedText = ({ sign, text }: RoomLine): string => (sign && text ? `${sign} ${text}` : text);

/** A foe's badge would be too loud for a whole line of text. */
export function lineStyle({ role, hue }: RoomLine, palette: Palette): Style {
  if (role === 'note') return palette.dim;
  return role === 'foe' ? palette.danger : thingStyle({ role, ...(hue && { hue }) }, palette);
}

export function nameStyle(
  { role, isPointed }: Pick<PlacedBox, 'role' | 'isPointed'>,
  palette: Palette,
): Style {
  if (isPointed) return { ...palette.strong, inverse: true };
  return role === 'visited' ? palette.text : palette.strong;
}

function paintBox(area: Area, box: PlacedBox, palette: Palette): void {
  const { x, y, width, role, hub } = box;
  const padding = Math.min(1, hub.y - y - 1);
  const edge = { here: palette.accent, villain: palette.danger, visited: palette.dim }[role];
  if (palette.shaded && !box.isDark) {
    const bg = role === 'here' ? mix(palette.floor[1], palette.floor[2], 0.5) : palette.floor[0];
    for (let row = 1; row < box.height - 1; row++) area.write(x + 1, y + row, ' '.repeat(width - 2), { bg });
  }
  paintFrame(area, box, edge, role === 'here' ? 'double' : 'round');
  const name = ` ${truncate(box.name, width - 4)} `;
  area.write(x + ((width - widthOf(name)) >> 1), y, name, nameStyle(box, palette));
  for (const [index, line] of box.lines.entries()) {
    const style = lineStyle(line, palette);
    const player: StyledLine =
      role === 'here' && index === 0
        ? [
            [' P ', palette.roles.you],
            [' ', {}],
          ]
        : [];
    paintLine(
      area,
      x + (player.length > 0 ? 1 : 2) + 2 * padding,
      hub.y + index,
      [...player, [signedText(line), style]],
      x + width - 1,
    );
  }
  for (const stub of box.stubs) paintStub(area, box, stub, palette);
}

export function paintDiagram(area: Area, { boxes, corridors }: PlacedDiagram, palette: Palette): void {
  area.clear(palette.page);
  // Where two corridors cross, one runs unbroken over the other, so that they do not seem to meet.
  for (const axis of ['across', 'down']) {
    for (const corridor of corridors) if (corridor.axis === axis) paintCorridor(area, corridor, palette);
  }
  for (const box of boxes) if (showsIn(area, box)) paintBox(area, box, palette);
}

export class BoxPainter {
  #camera: Point | undefined;

  constructor(private readonly palette: Palette) {}

  paint(scene: DiagramScene, { area, space, pointing }: MapFrame): Omit<Projection, 'wayAt'> {
    const { palette } = this;
    const scale = scaleFor(scene, space);
    const window = { width: Math.floor(area.width / scale.x), height: Math.floor(area.height / scale.y) };
    const cursor = pointing?.isCursor ? boxOf(scene, pointing.place) : undefined;
    this.#camera = aimCamera(this.#camera, cursor ?? scene.plot, window, scene);
    const diagram = placeDiagram(scene, this.#camera, scale, pointing);
    paintDiagram(area, diagram, palette);
    return {
      isInImages: false,
      placeAt(cell) {
        const box = boxAt(diagram.boxes, cell);
        return box && { room: box.room };
      },
      isBare: () => true,
      isVacant: () => true,
      cellsOf(place) {
        const box = boxOf(diagram, place);
        return box && { x: box.hub.x - scale.y, y: box.hub.y, width: 2 * scale.y, height: scale.y };
      },
    };
  }
}
