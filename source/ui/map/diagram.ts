// Paints a scene of rooms and corridors: the adventure's automap.
import type { Point } from '../../engine/space.ts';
import type { Corridor, DiagramScene, RoomBox } from '../../engine/view.ts';
import { mix } from '../../terminal/render/colour.ts';
import { truncate, widthOf } from '../../terminal/render/glyphs.ts';
import type { Area, Style } from '../../terminal/render/surface.ts';
import type { Palette } from '../palettes.ts';
import { paintLine, type StyledLine } from '../styled-line.ts';
import type { Zoom } from './camera.ts';
import { paintFrame } from './frame.ts';

const CORRIDOR_GLYPHS = { across: { plain: '─', marked: '━' }, down: { plain: '│', marked: '┃' } } as const;
const ARROWS = { N: '▲', E: '▸', S: '▼', W: '◂' } as const;

/** A room's box in cells of the screen. Exits leave it from the row and the column of `hub`. */
interface PlacedBox extends RoomBox {
  readonly hub: Point;
}

function paintCorridor(area: Area, { from, to, axis, oneWay, marked }: Corridor, palette: Palette): void {
  const style = marked ? palette.roles.ally : palette.dim;
  const glyph = CORRIDOR_GLYPHS[axis][marked ? 'marked' : 'plain'];
  for (let y = Math.max(0, from.y); y <= Math.min(area.height, to.y); y++) {
    for (let x = Math.max(0, from.x); x <= Math.min(area.width, to.x); x++) area.put(x, y, glyph, style);
  }
  const tip = oneWay === 'E' || oneWay === 'S' ? to : from;
  if (oneWay) area.put(tip.x, tip.y, ARROWS[oneWay], palette.accent);
}

function paintStub(
  area: Area,
  box: PlacedBox,
  { side, kind }: RoomBox['stubs'][number],
  palette: Palette,
): void {
  const { sign, style } = {
    danger: { sign: '!', style: palette.roles.foe },
    untried: { sign: '?', style: palette.roles.gear },
    elsewhere: { sign: ARROWS[side], style: palette.dim },
  }[kind];
  if (side === 'N' || side === 'S') {
    area.put(box.hub.x, side === 'N' ? box.y - 1 : box.y + box.height, sign, style);
    return;
  }
  const [edge, outward] = side === 'E' ? [box.x + box.width, 1] : [box.x - 1, -1];
  area.put(edge, box.hub.y, '─', palette.dim);
  area.put(edge + outward, box.hub.y, sign, style);
}

/** A foe's badge would be too loud for a whole line of text. */
function lineStyle(role: RoomBox['lines'][number]['role'], palette: Palette): Style {
  if (role === 'note') return palette.dim;
  return role === 'foe' ? palette.danger : palette.roles[role];
}

function paintBox(area: Area, box: PlacedBox, palette: Palette): void {
  const { x, y, width, role, hub } = box;
  const padding = hub.y - y - 1;
  const edge = { here: palette.accent, villain: palette.danger, visited: palette.dim }[role];
  if (palette.shaded) {
    const bg = role === 'here' ? mix(palette.floor[1], palette.floor[2], 0.5) : palette.floor[0];
    for (let row = 1; row < box.height - 1; row++) area.write(x + 1, y + row, ' '.repeat(width - 2), { bg });
  }
  paintFrame(area, box, edge, role === 'here' ? 'double' : 'round');
  const name = ` ${truncate(box.name, width - 4)} `;
  area.write(x + ((width - widthOf(name)) >> 1), y, name, role === 'visited' ? palette.text : palette.strong);
  for (const [index, line] of box.lines.entries()) {
    const style = lineStyle(line.role, palette);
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
      [...player, [line.text, style]],
      x + width - 1,
    );
  }
  for (const stub of box.stubs) paintStub(area, box, stub, palette);
}

/** Draws the rooms that show, with the scene's cell `origin` at the top left. */
export function paintDiagram(
  area: Area,
  scene: DiagramScene,
  origin: Point,
  zoom: Zoom,
  palette: Palette,
): void {
  const place = (x: number, y: number): Point => ({ x: (x - origin.x) * zoom, y: (y - origin.y) * zoom });
  // Lines stay one cell thick, so zooming opens a gap at each end of a corridor for it to fill.
  const gap = zoom - 1;
  // Where two corridors cross, one runs unbroken over the other, so that they do not seem to meet.
  for (const axis of ['across', 'down']) {
    const [dx, dy] = axis === 'across' ? [gap, 0] : [0, gap];
    for (const corridor of scene.corridors) {
      if (corridor.axis !== axis) continue;
      const [from, to] = [place(corridor.from.x, corridor.from.y), place(corridor.to.x, corridor.to.y)];
      const ends = { from: { x: from.x - dx, y: from.y - dy }, to: { x: to.x + dx, y: to.y + dy } };
      paintCorridor(area, { ...corridor, ...ends }, palette);
    }
  }
  for (const box of scene.boxes) {
    const { x, y } = place(box.x, box.y);
    const [width, height] = [box.width * zoom - gap, box.height * zoom - gap];
    if (x >= area.width + 2 || y > area.height || x + width <= -2 || y + height < 0) continue;
    paintBox(area, { ...box, x, y, width, height, hub: place(box.x + (box.width >> 1), box.y + 1) }, palette);
  }
}
