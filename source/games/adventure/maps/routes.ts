// Distances between a world's rooms, and the order in which to visit them to win.
import { minBy, sumBy } from 'es-toolkit';
import { shortestTour } from '../../../grid/tour.ts';
import { itemAt, memoizeWeak } from '../../../util/lists.ts';
import type { World } from '../rules/world.ts';

/** What `distancesFrom` gives for a room that cannot be reached, since its array cannot hold Infinity. */
export const UNREACHABLE = -1;

/** Where each room's exits lead, packed for a search that a large world runs thousands of times. */
const neighboursIn = memoizeWeak((rooms: World['rooms']) =>
  rooms.map(({ exits }) => Int32Array.from(exits, ({ to }) => to)),
);

/** The moves from one room to every other, by breadth-first search. `villainRoom` is entered but never left. */
export function distancesFrom(rooms: World['rooms'], from: number, villainRoom?: number): Int32Array {
  const neighbours = neighboursIn(rooms);
  const distances = new Int32Array(rooms.length).fill(UNREACHABLE);
  const queue = new Int32Array(rooms.length);
  distances[from] = 0;
  queue[0] = from;
  for (let head = 0, tail = 1; head < tail; head++) {
    const room = queue[head] ?? 0;
    const exits = neighbours[room];
    if (room === villainRoom || !exits) continue;
    for (let exit = 0; exit < exits.length; exit++) {
      const to = exits[exit] ?? 0;
      if (distances[to] !== UNREACHABLE) continue;
      distances[to] = (distances[room] ?? 0) + 1;
      queue[tail++] = to;
    }
  }
  return distances;
}

/** Gives a function for the moves between two rooms without passing the villain, or Infinity if there is no route. */
export const distanceIn = memoizeWeak((world: World): ((from: number, to: number) => number) => {
  const distancesByOrigin: Int32Array[] = [];
  return (from, to) => {
    distancesByOrigin[from] ??= distancesFrom(world.rooms, from, world.villain?.room);
    const distance = distancesByOrigin[from][to] ?? UNREACHABLE;
    return distance === UNREACHABLE ? Number.POSITIVE_INFINITY : distance;
  };
});

export const canReach = (world: World, from: number, to: number): boolean =>
  Number.isFinite(distanceIn(world)(from, to));

const distancesIgnoringVillain = memoizeWeak((world: World) => distancesFrom(world.rooms, world.start));

/** Whether the room could be reached if the villain let people by. */
export const isLinkedToStart = (world: World, room: number): boolean =>
  distancesIgnoringVillain(world)[room] !== UNREACHABLE;

/** The rooms that hold an item. */
export const itemRooms = ({ rooms }: World): number[] =>
  rooms.flatMap(({ items }, room) => (items.length > 0 ? room : []));

/**
 * The item rooms, each with its `reach`: how many item rooms can be reached from it. The greatest comes
 * first. No move can raise a player's reach, so every win visits the rooms in this order, apart from ties.
 */
export const itemRoomsByReach = memoizeWeak((world: World): readonly { room: number; reach: number }[] => {
  const distance = distanceIn(world);
  const rooms = itemRooms(world);
  const reachOf = (room: number): number =>
    sumBy(rooms, (other) => (Number.isFinite(distance(room, other)) ? 1 : 0));
  return rooms.map((room) => ({ room, reach: reachOf(room) })).sort((a, b) => b.reach - a.reach);
});

/** The rooms to make for, in order, to win a world that can be won. `optimal` says that no win is shorter. */
export function winningOrder(world: World): { stops: number[]; optimal: boolean } {
  const shortest = shortestOrder(world);
  const stops = shortest ?? greedyOrder(world);
  return {
    stops: world.win === 'confront' && world.villain ? [...stops, world.villain.room] : stops,
    optimal: shortest !== undefined,
  };
}

/** The best order of the item rooms, or undefined if there are too many to search. */
function shortestOrder(world: World): number[] | undefined {
  const distance = distanceIn(world);
  const rooms = itemRooms(world);
  const roomAt = (stop: number | undefined): number =>
    stop === undefined ? world.start : itemAt(rooms, stop);
  const tour = shortestTour({
    stops: rooms.length,
    visits: rooms.length,
    distance: (from, to) => distance(roomAt(from), roomAt(to)),
    distanceToFinish: (from) =>
      world.win === 'confront' && world.villain ? distance(roomAt(from), world.villain.room) : 0,
  });
  return tour?.map(roomAt);
}

/** Always goes to the nearest item room from which all the rest can still be reached. */
function greedyOrder(world: World): number[] {
  const distance = distanceIn(world);
  const remaining = [...itemRoomsByReach(world)];
  const order: number[] = [];
  while (remaining.length > 0) {
    const here = order.at(-1) ?? world.start;
    const first = itemAt(remaining, 0);
    // A room of less reach than the first has no route back to it, and must wait.
    const cost = ({ room, reach }: typeof first): number =>
      reach === first.reach ? distance(here, room) : Number.POSITIVE_INFINITY;
    const next = minBy(remaining, cost) ?? first;
    remaining.splice(remaining.indexOf(next), 1);
    order.push(next.room);
  }
  return order;
}
