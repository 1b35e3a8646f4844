// Draws the map of rooms, and finds what the cursor and the mouse point at on it.
import { minBy, range } from 'es-toolkit';
import type { Place } from '../../../../engine/events.ts';
import { DIRECTIONS, type Direction, type Point, type Rect } from '../../../../engine/space.ts';
import { pointsIn, step } from '../../../../grid/geometry.ts';
import type { MapRenderer, Outline, Projection } from '../../../../ui/map/renderer.ts';
import { boxOf, type DiagramScene } from '../../view/automap/diagram.ts';
import { placeDiagram, UNSCALED } from './box-layout.ts';
import { BoxPainter, paintDiagram } from './boxes.ts';
import { RoomPainter } from './room-painter.ts';

/** In choosing the next room, being out of line counts for this much more than being far. */
const OUT_OF_LINE_COST = 4;
/** How many cells outside a room count as the exit on that side: the thickness of the largest wall. */
const EXIT_REACH: Readonly<Record<Direction, number>> = { N: 4, E: 8, S: 4, W: 8 };

const offsetOf = (direction: Direction): Point => step({ x: 0, y: 0 }, direction);

const centreOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

function roomBeside(scene: DiagramScene, from: Place, direction: Direction): Place {
  const start = boxOf(scene, from);
  if (!start) return from;
  const origin = centreOf(start);
  const { x, y } = offsetOf(direction);
  const candidates = scene.boxes.map((box) => {
    const centre = centreOf(box);
    const [across, down] = [centre.x - origin.x, centre.y - origin.y];
    return { room: box.room, ahead: across * x + down * y, aside: Math.abs(across * y + down * x) };
  });
  const inFront = candidates.filter(({ ahead }) => ahead >= 1);
  const nearest = minBy(inFront, ({ ahead, aside }) => ahead + aside * OUT_OF_LINE_COST);
  return nearest ? { room: nearest.room } : from;
}

/** An exit that has no corridor counts as part of its room. In the player's own room, a click on one takes it. */
function withExits(scene: DiagramScene, rooms: Omit<Projection, 'wayAt'>): Projection {
  function exitNear(cell: Point): { room: number; side: Direction } | undefined {
    if (rooms.placeAt(cell)) return undefined;
    const exits = DIRECTIONS.flatMap((side) =>
      range(1, EXIT_REACH[side] + 1).flatMap((distance) => {
        const { x, y } = offsetOf(side);
        const inside = rooms.placeAt({ x: cell.x - x * distance, y: cell.y - y * distance });
        const box = inside && boxOf(scene, inside);
        return box?.stubs.some((stub) => stub.side === side) ? [{ room: box.room, side, distance }] : [];
      }),
    );
    return minBy(exits, ({ distance }) => distance);
  }
  return {
    ...rooms,
    placeAt(cell) {
      const exit = exitNear(cell);
      return exit ? { room: exit.room } : rooms.placeAt(cell);
    },
    wayAt(cell) {
      const exit = exitNear(cell);
      return exit?.room === scene.focus.room ? exit.side : undefined;
    },
  };
}

function outline(scene: DiagramScene, width: number, height: number): Outline {
  const scale = Math.min(0.5, width / scene.width, height / scene.height / 2);
  const [left, top] = [(width - scene.width * scale) / 2, (height - scene.height * 2 * scale) / 2];
  const shrink = (rect: Rect): Rect => ({
    x: Math.round(left + rect.x * scale),
    y: Math.round(top + rect.y * 2 * scale),
    width: Math.max(1, Math.round(rect.width * scale)),
    height: Math.max(1, Math.round(rect.height * 2 * scale)),
  });
  // Rooms are drawn small, or rounding would run them together.
  const boxes = scene.boxes.map(
    ({ x, y, width: across }): Rect => ({ x: x + across / 2 - 4, y: y + 0.4, width: 9, height: 1.8 }),
  );
  const corridors = scene.corridors.map(
    ({ from, to, axis }): Rect =>
      axis === 'across'
        ? { x: from.x - 7, y: from.y, width: to.x - from.x + 15, height: 0 }
        : { x: from.x, y: from.y - 2, width: 0, height: to.y - from.y + 4 },
  );
  const solid = new Set(
    [...boxes, ...corridors].flatMap((rect) => pointsIn(shrink(rect))).map(({ x, y }) => `${x} ${y}`),
  );
  return (x, y) => solid.has(`${x} ${y}`);
}

export const ROOM_RENDERER: MapRenderer<DiagramScene> = {
  painter(palette, hasImages) {
    // Where ground cannot be shaded, rooms are boxes.
    const painter =
      palette.shaded || hasImages ? new RoomPainter(palette, hasImages) : new BoxPainter(palette);
    return { paint: (scene, frame) => withExits(scene, painter.paint(scene, frame)) };
  },
  outline,
  printedWidth: ({ width }) => width,
  printer: (scene, palette) => (area, corner) =>
    paintDiagram(area, placeDiagram(scene, corner, UNSCALED), palette),
  placeBeside: roomBeside,
};
