import { minBy } from 'es-toolkit';
import { shortestTour } from '../../grid/tour.ts';
import { itemAt, memoizeWeak } from '../../util/lists.ts';
import type { World } from './world.ts';

const UNREACHED = -1;

/** Where each room's exits lead, packed for a search that a large world runs thousands of times. */
const neighboursIn = memoizeWeak((rooms: World['rooms']) =>
  rooms.map(({ exits }) => Int32Array.from(exits, ({ to }) => to)),
);

/** Moves from one room to every other, or -1. Nobody comes out of the `lair`. */
export function distancesFrom(rooms: World['rooms'], from: number, lair?: number): Int32Array {
  const neighbours = neighboursIn(rooms);
  const distances = new Int32Array(rooms.length).fill(UNREACHED);
  const queue = new Int32Array(rooms.length);
  distances[from] = 0;
  queue[0] = from;
  for (let head = 0, tail = 1; head < tail; head++) {
    const room = queue[head] ?? 0;
    const exits = neighbours[room];
    if (room === lair || !exits) continue;
    for (let exit = 0; exit < exits.length; exit++) {
      const to = exits[exit] ?? 0;
      if (distances[to] !== UNREACHED) continue;
      distances[to] = (distances[room] ?? 0) + 1;
      queue[tail++] = to;
    }
  }
  return distances;
}

/** Moves between two rooms, or Infinity. */
export const distanceIn = memoizeWeak((world: World): ((from: number, to: number) => number) => {
  const rows: Int32Array[] = [];
  return (from, to) => {
    rows[from] ??= distancesFrom(world.rooms, from, world.villain.room);
    const distance = rows[from][to] ?? UNREACHED;
    return distance === UNREACHED ? Number.POSITIVE_INFINITY : distance;
  };
});

export const itemRooms = ({ rooms }: World): number[] =>
  rooms.flatMap(({ items }, room) => (items.length > 0 ? room : []));

export const canReach = (world: World, from: number, to: number): boolean =>
  Number.isFinite(distanceIn(world)(from, to));

/** The item rooms, those that can reach the most others first. Any win takes them in an order like this. */
export const byReach = memoizeWeak((world: World): readonly { room: number; reach: number }[] => {
  const distance = distanceIn(world);
  const rooms = itemRooms(world);
  const reachOf = (room: number): number =>
    rooms.reduce((count, other) => count + (Number.isFinite(distance(room, other)) ? 1 : 0), 0);
  return rooms.map((room) => ({ room, reach: reachOf(room) })).sort((a, b) => b.reach - a.reach);
});

/** Always the nearest room from which all the rest can still be reached. */
function nearestFirst(world: World): number[] {
  const distance = distanceIn(world);
  const left = [...byReach(world)];
  const order: number[] = [];
  while (left.length > 0) {
    const from = order.at(-1) ?? world.start;
    const widest = itemAt(left, 0).reach;
    const next = minBy(left, ({ room, reach }) =>
      reach === widest ? distance(from, room) : Number.POSITIVE_INFINITY,
    );
    order.push(...left.splice(next ? left.indexOf(next) : 0, 1).map(({ room }) => room));
  }
  return order;
}

/** The rooms to make for, in order, to win a world that can be won. */
export function winningOrder(world: World): { stops: number[]; optimal: boolean } {
  const distance = distanceIn(world);
  const rooms = itemRooms(world);
  const confront = world.win === 'confront';
  const best = shortestTour({
    stops: rooms.length,
    visits: rooms.length,
    distance: (from, to) =>
      distance(from === undefined ? world.start : itemAt(rooms, from), itemAt(rooms, to)),
    distanceToFinish: (from) => (confront ? distance(itemAt(rooms, from), world.villain.room) : 0),
  });
  const stops = best?.map((index) => itemAt(rooms, index)) ?? nearestFirst(world);
  return { stops: confront ? [...stops, world.villain.room] : stops, optimal: best !== undefined };
}
