import { minBy, range, sum } from 'es-toolkit';
import { randomFor } from '../../../engine/random.ts';
import type { Point } from '../../../engine/space.ts';
import { itemAt } from '../../../util/lists.ts';
import { sideOf, WAYS } from '../ways.ts';
import type { World } from '../world.ts';
import { Axis } from './axis.ts';

/** A straight corridor. `first` is the room to the west or north. */
export interface Link {
  readonly first: number;
  readonly second: number;
  readonly axis: 'across' | 'down';
}

export interface Layout {
  /** Each room's column and row. No two are alike, and no link runs through a room. */
  readonly cells: readonly Point[];
  readonly links: readonly Link[];
}

/** Small worlds are laid out in many ways, and the tidiest is kept. */
const TRIES = 40;
const SMALL_WORLD = 60;

/** Where each room would be if every corridor were one step long, in the order a walk would find them. */
function roughPlaces({ rooms, start }: World): Map<number, Point> {
  const places = new Map<number, Point>();
  for (const root of [start, ...rooms.keys()]) {
    if (places.has(root)) continue;
    places.set(root, { x: 0, y: places.size });
    const queue = [root];
    for (const room of queue) {
      const from = places.get(room) ?? { x: 0, y: 0 };
      for (const { way, to } of itemAt(rooms, room).exits) {
        if (places.has(to)) continue;
        const offset = WAYS.get(way)?.offset ?? { x: 1, y: 1 };
        places.set(to, { x: from.x + offset.x, y: from.y + offset.y });
        queue.push(to);
      }
    }
  }
  return places;
}

/** Accepts, two-way ones first, every link that can still be drawn straight beside those before it. */
function chooseLinks({ rooms }: World, order: Iterable<number>, columns: Axis, rows: Axis): Link[] {
  const candidates = [...order].flatMap((room) =>
    itemAt(rooms, room).exits.flatMap(({ way, to }) => {
      const side = sideOf(way);
      const facing = itemAt(rooms, to).exits.find((exit) => exit.way === WAYS.get(way)?.opposite);
      // A corridor cannot end at a door that leads somewhere else.
      if (!side || (facing && facing.to !== room)) return [];
      const [first, second] = side === 'E' || side === 'S' ? [room, to] : [to, room];
      const link: Link = { first, second, axis: side === 'E' || side === 'W' ? 'across' : 'down' };
      return { link, oneWay: facing ? 0 : 1 };
    }),
  );
  const usedSides = new Set<string>();
  const links: Link[] = [];
  for (const { link } of candidates.sort((a, b) => a.oneWay - b.oneWay)) {
    const { first, second, axis } = link;
    const sides = [`${first} ${axis} out`, `${second} ${axis} in`];
    const [shared, ordered] = axis === 'across' ? [rows, columns] : [columns, rows];
    if (
      sides.some((side) => usedSides.has(side)) ||
      !ordered.canOrder(first, second) ||
      !shared.canAlign(first, second)
    )
      continue;
    shared.align(first, second);
    ordered.order(first, second);
    for (const side of sides) usedSides.add(side);
    links.push(link);
  }
  return links;
}

function untidiness({ cells, links }: Layout, { rooms }: World): number {
  const ends = links.map(({ first, second, axis }) => ({
    a: itemAt(cells, first),
    b: itemAt(cells, second),
    axis,
  }));
  const crossings = ends.flatMap((across) =>
    ends.filter(
      (down) =>
        across.axis === 'across' &&
        down.axis === 'down' &&
        across.a.x < down.a.x &&
        down.a.x < across.b.x &&
        down.a.y < across.a.y &&
        across.a.y < down.b.y,
    ),
  );
  const distance = (a: Point, b: Point): number => Math.abs(a.x - b.x) * 2 + Math.abs(a.y - b.y);
  const lengths = rooms.flatMap(({ exits }, room) =>
    exits.map(({ to }) => distance(itemAt(cells, room), itemAt(cells, to))),
  );
  // Boxes are far wider than tall, so a column costs more than a row.
  const size = 8 * Math.max(...cells.map(({ x }) => x)) + 4 * Math.max(...cells.map(({ y }) => y));
  return 100 * crossings.length + size + sum(lengths);
}

export function layOut(world: World): Layout {
  const count = world.rooms.length;
  const [columns, rows] = [new Axis(count), new Axis(count)];
  const rough = roughPlaces(world);
  const links = chooseLinks(world, rough.keys(), columns, rows);

  function attempt(number: number): Layout {
    const random = randomFor('automap', number);
    const preferring = (axis: 'x' | 'y'): ((line: number) => number) => {
      const wishes = range(count).map(
        (room) => (rough.get(room)?.[axis] ?? 0) + random.int(0, 100 + 5 * number) / 100,
      );
      return (line) => itemAt(wishes, line);
    };
    // With a row and a column to every line nothing can collide, and compacting keeps it so.
    let [xs, ys] = [columns.spread(preferring('x')), rows.spread(preferring('y'))];
    if (number % 2 === 0) xs = columns.compact(xs, ys);
    ys = rows.compact(ys, xs);
    xs = columns.compact(xs, ys);
    return { cells: xs.map((x, room) => ({ x, y: itemAt(ys, room) })), links };
  }

  const best =
    count <= SMALL_WORLD && minBy(range(TRIES).map(attempt), (layout) => untidiness(layout, world));
  return best || attempt(0);
}
