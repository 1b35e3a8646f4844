// Finding places on a map of either kind, for the cursor and the mouse.

import { clamp, minBy, range } from 'es-toolkit';
import type { Place } from '../../engine/events.ts';
import { DIRECTIONS, type Direction, type Point, type Rect } from '../../engine/space.ts';
import type { DiagramScene, Scene } from '../../engine/view.ts';
import { samePoint, step } from '../../grid/geometry.ts';

const offsetOf = (direction: Direction): Point => step({ x: 0, y: 0 }, direction);

/** In choosing the next room, being out of line counts for this much more than being far. */
const OUT_OF_LINE_COST = 4;

export function playerPlace(scene: Scene): Place {
  if (scene.kind === 'tiles') return { x: scene.focus.x, y: scene.focus.y };
  return { room: scene.boxes.find(({ role }) => role === 'here')?.room ?? 0 };
}

const centreOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

function nextRoom({ boxes }: DiagramScene, from: number, { x, y }: Point): number {
  const start = boxes.find(({ room }) => room === from);
  if (!start) return from;
  const origin = centreOf(start);
  const candidates = boxes.map((box) => {
    const centre = centreOf(box);
    const [across, down] = [centre.x - origin.x, centre.y - origin.y];
    return { room: box.room, ahead: across * x + down * y, aside: Math.abs(across * y + down * x) };
  });
  const inFront = candidates.filter(({ ahead }) => ahead >= 1);
  return minBy(inFront, ({ ahead, aside }) => ahead + aside * OUT_OF_LINE_COST)?.room ?? from;
}

/** The next tile or room in a direction, or the same one at the edge of the map. */
export function placeBeside(scene: Scene, place: Place, direction: Direction): Place {
  const offset = offsetOf(direction);
  if ('room' in place)
    return scene.kind === 'diagram' ? { room: nextRoom(scene, place.room, offset) } : place;
  return {
    x: clamp(place.x + offset.x, 0, scene.width - 1),
    y: clamp(place.y + offset.y, 0, scene.height - 1),
  };
}

/** The way to a tile that is one step from the player. */
export function stepTo(scene: Scene, place: Place): Direction | undefined {
  if (scene.kind !== 'tiles' || 'room' in place) return undefined;
  return DIRECTIONS.find((direction) => samePoint(step(scene.focus, direction), place));
}

/** The way to a tile in the player's row or column. */
export function lineTo(scene: Scene, place: Place): Direction | undefined {
  if (scene.kind !== 'tiles' || 'room' in place) return undefined;
  const { x, y } = scene.focus;
  return stepTo(scene, { x: x + Math.sign(place.x - x), y: y + Math.sign(place.y - y) });
}

/** An exit of a room that has no corridor on the map. */
export interface StubExit {
  readonly room: number;
  readonly side: Direction;
}

/** How many cells outside a room count as the exit on that side: the thickness of the largest wall. */
const EXIT_REACH: Readonly<Record<Direction, number>> = { N: 4, E: 8, S: 4, W: 8 };

/** The exit whose sign is drawn at or near a cell that is in no room. `placeAt` says what is drawn at a cell. */
export function exitNear(
  scene: Scene,
  cell: Point,
  placeAt: (cell: Point) => Place | undefined,
): StubExit | undefined {
  if (scene.kind !== 'diagram' || placeAt(cell)) return undefined;
  const exits = DIRECTIONS.flatMap((side) =>
    range(1, EXIT_REACH[side] + 1).flatMap((distance) => {
      const { x, y } = offsetOf(side);
      const inside = placeAt({ x: cell.x - x * distance, y: cell.y - y * distance });
      const box =
        inside && 'room' in inside ? scene.boxes.find(({ room }) => room === inside.room) : undefined;
      return box?.stubs.some((stub) => stub.side === side) ? [{ room: box.room, side, distance }] : [];
    }),
  );
  return minBy(exits, ({ distance }) => distance);
}
