// Lays a scene of rooms out on tiles, so that it can be drawn in the same art as the other games.
// Rooms stand on a grid and share their walls.
import { range, sortBy } from 'es-toolkit';
import type { Direction, Point, Rect } from '../../../../engine/space.ts';
import type { Terrain, Thing, Tile, TileScene } from '../../../../engine/view.ts';
import { pointsIn, tileKey } from '../../../../grid/geometry.ts';
import type { Extent } from '../../../../ui/map/camera.ts';
import type { TileSize } from '../../../../ui/map/tile-size.ts';
import type { Corridor, DiagramScene, RoomBox } from '../../view/automap/diagram.ts';

/** A room, and the tiles inside its walls. */
export interface PlannedRoom {
  readonly box: RoomBox;
  readonly floor: Rect;
}

/** A way out that is not simply open. */
export interface Doorway {
  readonly at: Point;
  readonly kind: RoomBox['stubs'][number]['kind'];
  readonly side: Direction;
}

export interface FloorPlan {
  readonly scene: TileScene;
  readonly rooms: readonly PlannedRoom[];
  readonly doorways: readonly Doorway[];
}

const LIGHT = { here: 1, elsewhere: 0.5, rock: 0.25 };
const ROCK: Tile = { terrain: 'rock', light: LIGHT.rock };
const DOORWAY_GROUND: Readonly<Record<Doorway['kind'], Terrain>> = {
  untried: 'door',
  danger: 'hallway',
  elsewhere: 'hallway',
  locked: 'hallway',
  tide: 'water',
};

/** The columns of a room's front row that its things take, in order. The last is by the doors. */
const THING_COLUMNS = [1, 2, 0, 3];
/** The same for furniture, in the back row. */
const FURNITURE_COLUMNS = [0, 2, 1];

/** With the smallest tiles a room has more of them, or its wall would be too short for its name. */
export function floorOf({ cell }: RoomBox, size: TileSize): Rect {
  const { width, height }: Extent = { width: size === 2 ? 6 : 4, height: 2 };
  return { x: 1 + cell.x * (width + 1), y: 1 + cell.y * (height + 1), width, height };
}

export const withWalls = ({ x, y, width, height }: Rect): Rect => ({
  x: x - 1,
  y: y - 1,
  width: width + 2,
  height: height + 2,
});

/** Where the first of a room's things stands, which is the player if they are there. */
export const standingPlace = ({ x, y }: Rect): Point => ({ x: x + 1, y: y + 1 });

/** The doors to the north and south are in the last column, which leaves the back wall for the room's name. */
function doorOf({ x, y, width, height }: Rect, side: Direction): Point {
  const [right, bottom] = [x + width - 1, y + height - 1];
  const doors = {
    N: { x: right, y: y - 1 },
    S: { x: right, y: bottom + 1 },
    W: { x: x - 1, y: bottom },
    E: { x: right + 1, y: bottom },
  };
  return doors[side];
}

/** The tiles of a corridor, from the door of its first room to that of its second. */
function passageOf({ axis }: Corridor, first: Rect, second: Rect): Point[] {
  const [from, to] =
    axis === 'across' ? [doorOf(first, 'E'), doorOf(second, 'W')] : [doorOf(first, 'S'), doorOf(second, 'N')];
  return axis === 'across'
    ? range(from.x, to.x + 1).map((x) => ({ x, y: from.y }))
    : range(from.y, to.y + 1).map((y) => ({ x: from.x, y }));
}

/** `route` holds the rooms that a click would walk through. */
export function planFloor(diagram: DiagramScene, size: TileSize, route: ReadonlySet<number>): FloorPlan {
  const tiles = new Map<number, Tile>();
  const set = ({ x, y }: Point, tile: Tile): unknown => tiles.set(tileKey(x, y), tile);
  const change = (at: Point, changes: Partial<Tile>): unknown =>
    set(at, { ...(tiles.get(tileKey(at.x, at.y)) ?? ROCK), ...changes });

  // A shared wall is built of the stone of the room that comes later: the one in front, or the player's.
  const rooms = sortBy(diagram.boxes, [({ role }) => Number(role === 'here'), ({ cell }) => cell.y]).map(
    (box): PlannedRoom => ({ box, floor: floorOf(box, size) }),
  );
  const floors = new Map(rooms.map(({ box, floor }) => [box.room, floor]));
  // Where two corridors cross, the one across runs unbroken, so that they do not seem to meet.
  const passages = sortBy(diagram.corridors, [({ axis }) => Number(axis === 'across')]).flatMap(
    (corridor) => {
      const [first, second] = corridor.rooms.map((room) => floors.get(room));
      return first && second ? { corridor, way: passageOf(corridor, first, second) } : [];
    },
  );

  for (const { corridor, way } of passages) {
    const [dx, dy] = corridor.axis === 'across' ? [0, 1] : [1, 0];
    const highlighted = corridor.rooms.every((room) => route.has(room));
    for (const { x, y } of way) {
      for (const side of [-1, 1])
        set({ x: x + side * dx, y: y + side * dy }, { terrain: 'wall', light: LIGHT.elsewhere });
      set({ x, y }, { terrain: 'floor', light: LIGHT.elsewhere, highlighted });
    }
  }

  for (const { box, floor } of rooms) {
    const { landscape, isDark } = box;
    const light = isDark ? 0 : box.role === 'here' ? LIGHT.here : LIGHT.elsewhere;
    for (const at of pointsIn(withWalls(floor))) set(at, { terrain: 'wall', light, landscape });
    for (const at of pointsIn(floor)) set(at, { terrain: 'floor', light, landscape });
    const stand = (things: readonly Thing[], columns: readonly number[], y: number): void => {
      for (const [index, column] of columns.entries())
        change({ x: floor.x + column, y }, { thing: things[index] });
    };
    stand(box.furniture, FURNITURE_COLUMNS, floor.y);
    stand(box.things, THING_COLUMNS, floor.y + 1);
  }

  const doorways: Doorway[] = [];
  for (const { corridor, way } of passages) {
    const { rooms: ends, barrier, oneWay } = corridor;
    const highlighted = ends.every((room) => route.has(room));
    const [first, last] = [way[0], way.at(-1)];
    if (!first || !last) continue;
    // The floor runs on through an open way, since cobbles there would pass for more wall.
    for (const at of [first, last]) change(at, { terrain: 'floor', highlighted });
    if (barrier || oneWay) doorways.push({ at: first, kind: barrier ?? 'elsewhere', side: oneWay ?? 'E' });
  }
  for (const { box, floor } of rooms)
    for (const stub of box.stubs) doorways.push({ at: doorOf(floor, stub.side), ...stub });
  for (const { at, kind } of doorways)
    change(at, {
      terrain: DOORWAY_GROUND[kind],
      thing: kind === 'elsewhere' ? undefined : diagram.signs[kind],
    });

  const here = rooms.at(-1);
  const scene: TileScene = {
    kind: 'tiles',
    width: Number.POSITIVE_INFINITY,
    height: Number.POSITIVE_INFINITY,
    focus: here ? standingPlace(here.floor) : { x: 0, y: 0 },
    depth: 0,
    tileAt: (x, y) => (x >= 0 && y >= 0 && tiles.get(tileKey(x, y))) || ROCK,
  };
  return { scene, rooms, doorways };
}
