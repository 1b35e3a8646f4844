// Where the rooms and corridors of a diagram fall on the screen, once it is stretched to fill the space.
import { clamp } from 'es-toolkit';
import type { Point, Rect } from '../../../../engine/space.ts';
import type { Extent } from '../../../../ui/map/camera.ts';
import type { Pointing } from '../../../../ui/map/overlays.ts';
import { isLargeSpace } from '../../../../ui/map/tile-size.ts';
import type { Corridor, DiagramScene, RoomBox } from '../../view/automap/diagram.ts';

/** How many cells of the screen each cell of a diagram takes, across and down. */
export type Scale = Point;

/** A room's box in cells of the screen. Exits leave it from the row and the column of `hub`. */
export interface PlacedBox extends RoomBox {
  readonly hub: Point;
  readonly isPointed: boolean;
}

/** A diagram in cells of the screen. */
export interface PlacedDiagram {
  readonly boxes: readonly PlacedBox[];
  readonly corridors: readonly Corridor[];
}

export const UNSCALED: Scale = { x: 1, y: 1 };
const MOST_SCALE: Scale = { x: 2.6, y: 3 };
/** In a large space, rooms are stretched this far even if the diagram must then scroll. */
const LEAST_LARGE_SCALE: Scale = { x: 1.5, y: 2 };

export function scaleFor(scene: DiagramScene, space: Extent): Scale {
  const [across, down] = [space.width / scene.width, Math.floor(space.height / scene.height)];
  const fitsStretched = across >= LEAST_LARGE_SCALE.x && down >= LEAST_LARGE_SCALE.y;
  if (!isLargeSpace(space) && !fitsStretched) return UNSCALED;
  return {
    x: clamp(across, LEAST_LARGE_SCALE.x, MOST_SCALE.x),
    y: clamp(down, LEAST_LARGE_SCALE.y, MOST_SCALE.y),
  };
}

/** Whether a corridor has one of these rooms at each end. */
function joins({ from, to, axis }: Corridor, rooms: readonly RoomBox[]): boolean {
  const [dx, dy] = axis === 'across' ? [1, 0] : [0, 1];
  const ends = [
    { x: from.x - dx, y: from.y - dy },
    { x: to.x + dx, y: to.y + dy },
  ];
  return ends.every((end) => boxAt(rooms, end));
}

export const boxAt = <Box extends Rect>(boxes: readonly Box[], { x, y }: Point): Box | undefined =>
  boxes.find((box) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height);

/** `origin` is the scene's cell at the top left. Corridors along the pointer's route come out highlighted. */
export function placeDiagram(
  scene: DiagramScene,
  origin: Point,
  scale: Scale,
  pointing?: Pointing,
): PlacedDiagram {
  const place = (x: number, y: number): Point => ({
    x: Math.floor(x * scale.x) - Math.floor(origin.x * scale.x),
    y: Math.floor(y * scale.y) - Math.floor(origin.y * scale.y),
  });
  const middleOf = (x: number, y: number): Point => place(x + 0.5, y + 0.5);
  const routeRooms = new Set(pointing?.route.flatMap((step) => ('room' in step ? step.room : [])));
  const onRoute =
    routeRooms.size > 0
      ? scene.boxes.filter(({ room, role }) => role === 'here' || routeRooms.has(room))
      : [];
  const pointedRoom = pointing && 'room' in pointing.place ? pointing.place.room : undefined;

  const boxes = scene.boxes.map((box): PlacedBox => {
    const [start, end] = [place(box.x, box.y), place(box.x + box.width, box.y + box.height)];
    const hub = middleOf(box.x + (box.width >> 1), box.y + 1);
    return {
      ...box,
      ...start,
      width: end.x - start.x,
      height: end.y - start.y,
      hub,
      isPointed: box.room === pointedRoom,
    };
  });
  const corridors = scene.corridors.map((corridor): Corridor => {
    const { from, to, axis } = corridor;
    const [start, end, middle] = [place(from.x, from.y), place(to.x + 1, to.y + 1), middleOf(from.x, from.y)];
    const ends =
      axis === 'across'
        ? { from: { x: start.x, y: middle.y }, to: { x: end.x - 1, y: middle.y } }
        : { from: { x: middle.x, y: start.y }, to: { x: middle.x, y: end.y - 1 } };
    return { ...corridor, ...ends, highlighted: corridor.highlighted || joins(corridor, onRoute) };
  });
  return { boxes, corridors };
}

/** Whether any of a box shows in an area, counting the stubs that stick out of it. */
export const showsIn = (area: Extent, { x, y, width, height }: Rect): boolean =>
  x < area.width + 2 && y <= area.height && x + width > -2 && y + height >= 0;
