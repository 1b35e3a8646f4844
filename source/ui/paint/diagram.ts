import type { Point } from '../../core/geometry.ts';
import type { Corridor, DiagramScene, RoomBox } from '../../core/view.ts';
import { mix } from '../../terminal/colour.ts';
import { truncate, widthOf } from '../../terminal/glyphs.ts';
import type { Area, Style } from '../../terminal/surface.ts';
import type { Theme } from '../themes.ts';
import { paintFrame } from './frame.ts';
import { paintRow, type Row } from './spans.ts';

const ARROWS = { N: '▲', E: '▸', S: '▼', W: '◂' } as const;

function paintCorridor(
  area: Area,
  { from, to, axis, oneWay, marked }: Corridor,
  origin: Point,
  theme: Theme,
): void {
  const style = marked ? theme.roles.ally : theme.dim;
  const glyph = axis === 'across' ? (marked ? '━' : '─') : marked ? '┃' : '│';
  for (let y = Math.max(0, from.y - origin.y); y <= Math.min(area.height, to.y - origin.y); y++) {
    for (let x = Math.max(0, from.x - origin.x); x <= Math.min(area.width, to.x - origin.x); x++)
      area.put(x, y, glyph, style);
  }
  const tip = oneWay === 'E' || oneWay === 'S' ? to : from;
  if (oneWay) area.put(tip.x - origin.x, tip.y - origin.y, ARROWS[oneWay], theme.accent);
}

function paintStub(area: Area, box: RoomBox, { side, kind }: RoomBox['stubs'][number], theme: Theme): void {
  const sign = kind === 'danger' ? '!' : kind === 'untried' ? '?' : ARROWS[side];
  const style = kind === 'danger' ? theme.roles.foe : kind === 'untried' ? theme.roles.gear : theme.dim;
  const middle = box.x + (box.width >> 1);
  if (side === 'N' || side === 'S') {
    area.put(middle, side === 'N' ? box.y - 1 : box.y + box.height, sign, style);
    return;
  }
  const [edge, outward] = side === 'E' ? [box.x + box.width, 1] : [box.x - 1, -1];
  area.put(edge, box.y + 1, '─', theme.dim);
  area.put(edge + outward, box.y + 1, sign, style);
}

function paintBox(area: Area, box: RoomBox, theme: Theme): void {
  const { x, y, width, role } = box;
  const edge: Style = role === 'here' ? theme.accent : role === 'villain' ? theme.danger : theme.dim;
  if (theme.shaded) {
    const bg = role === 'here' ? mix(theme.floor[1], theme.floor[2], 0.5) : theme.floor[0];
    for (let row = 1; row < box.height - 1; row++) area.write(x + 1, y + row, ' '.repeat(width - 2), { bg });
  }
  paintFrame(area, box, edge, role === 'here' ? 'double' : 'round');
  const name = ` ${truncate(box.name, width - 4)} `;
  area.write(x + ((width - widthOf(name)) >> 1), y, name, role === 'visited' ? theme.text : theme.strong);
  for (const [index, line] of box.lines.entries()) {
    const style =
      line.role === 'note' ? theme.dim : line.role === 'foe' ? theme.danger : theme.roles[line.role];
    const player: Row =
      role === 'here' && index === 0
        ? [
            [' P ', theme.roles.you],
            [' ', {}],
          ]
        : [];
    paintRow(
      area,
      x + (player.length > 0 ? 1 : 2),
      y + 1 + index,
      [...player, [line.text, style]],
      x + width - 1,
    );
  }
  for (const stub of box.stubs) paintStub(area, box, stub, theme);
}

/** Draws the rooms that show, with the cell `origin` at the top left. */
export function paintDiagram(area: Area, scene: DiagramScene, origin: Point, theme: Theme): void {
  // Where two corridors cross, one runs unbroken over the other, so that they do not seem to meet.
  for (const axis of ['across', 'down']) {
    for (const corridor of scene.corridors)
      if (corridor.axis === axis) paintCorridor(area, corridor, origin, theme);
  }
  for (const box of scene.boxes) {
    const [x, y] = [box.x - origin.x, box.y - origin.y];
    if (x < area.width + 2 && y <= area.height && x + box.width > -2 && y + box.height >= 0)
      paintBox(area, { ...box, x, y }, theme);
  }
}
