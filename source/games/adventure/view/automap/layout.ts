// Gives every room a column and a row on the automap, which is made in three steps:
//
//   layout.ts   puts the rooms on a grid, using links.ts and axis.ts
//   plan.ts     measures that grid out in character cells
//   scene.ts    draws the part of it that the player knows

import { minBy, range, sumBy } from 'es-toolkit';
import { randomFor } from '../../../../engine/random.ts';
import type { Point } from '../../../../engine/space.ts';
import { itemAt } from '../../../../util/lists.ts';
import { WAYS } from '../../rules/ways.ts';
import type { World } from '../../rules/world.ts';
import { Axis } from './axis.ts';
import { chooseLinks, type RoomLink } from './links.ts';

export interface Layout {
  /** Each room's column (x) and row (y). No two are alike, and no link runs through a room. */
  readonly positions: readonly Point[];
  readonly links: readonly RoomLink[];
}

/** A world of up to this many rooms is laid out `ATTEMPTS` times, and the layout that costs least is kept. */
const MAX_ROOMS_TO_OPTIMISE = 60;
const ATTEMPTS = 40;

/** What makes a layout hard to read. Boxes are far wider than tall, so width costs more than height. */
const COSTS = { crossing: 100, column: 8, row: 4, exitPerColumn: 2, exitPerRow: 1 };

/** Where a room is put that lies in a direction of the world's own, such as "portal". */
const UNKNOWN_WAY_OFFSET: Point = { x: 1, y: 1 };

export function layOut(world: World): Layout {
  const roomCount = world.rooms.length;
  const [columns, rows] = [new Axis(roomCount), new Axis(roomCount)];
  const estimates = estimatePositions(world);
  const links = chooseLinks(world, [...estimates.keys()], columns, rows);

  function attemptLayout(attempt: number): Layout {
    const random = randomFor('automap', attempt);
    // Later attempts stray further from the estimates: up to one step at first, and three at last.
    const jitter = (): number => random.int(0, 100 + 5 * attempt) / 100;
    const preferred = (coordinate: 'x' | 'y'): number[] =>
      range(roomCount).map((room) => (estimates.get(room)?.[coordinate] ?? 0) + jitter());

    // Spread out, no two rooms can collide, and compacting keeps it so.
    let xs = columns.spread(preferred('x'));
    let ys = rows.spread(preferred('y'));
    // The result depends on which axis is compacted first, so the attempts take turns.
    if (attempt % 2 === 0) xs = columns.compact(xs, ys);
    ys = rows.compact(ys, xs);
    xs = columns.compact(xs, ys);
    return { positions: xs.map((x, room) => ({ x, y: itemAt(ys, room) })), links };
  }

  if (roomCount > MAX_ROOMS_TO_OPTIMISE) return attemptLayout(0);
  const layouts = range(ATTEMPTS).map(attemptLayout);
  return minBy(layouts, (layout) => costOf(layout, world)) ?? itemAt(layouts, 0);
}

/** Where each room would be if every exit were one step long, in breadth-first order. Rooms may overlap. */
function estimatePositions({ rooms, start }: World): Map<number, Point> {
  const positions = new Map<number, Point>();
  for (const root of [start, ...rooms.keys()]) {
    if (positions.has(root)) continue;
    // Each part of the world that the start does not lead to begins below the parts before it.
    const rootPosition = { x: 0, y: positions.size };
    positions.set(root, rootPosition);
    const queue = [{ room: root, position: rootPosition }];
    for (const { room, position } of queue) {
      for (const { way, to } of itemAt(rooms, room).exits) {
        if (positions.has(to)) continue;
        const offset = WAYS.get(way)?.offset ?? UNKNOWN_WAY_OFFSET;
        const next = { x: position.x + offset.x, y: position.y + offset.y };
        positions.set(to, next);
        queue.push({ room: to, position: next });
      }
    }
  }
  return positions;
}

/** Lower for a layout that is small, keeps neighbours close, and has few corridors that cross. */
function costOf(layout: Layout, { rooms }: World): number {
  const { positions } = layout;
  const lastColumn = Math.max(...positions.map(({ x }) => x));
  const lastRow = Math.max(...positions.map(({ y }) => y));
  const sizeCost = COSTS.column * lastColumn + COSTS.row * lastRow;

  const exitsCost = sumBy(rooms, ({ exits }, room) =>
    sumBy(exits, ({ to }) => {
      const [a, b] = [itemAt(positions, room), itemAt(positions, to)];
      return COSTS.exitPerColumn * Math.abs(a.x - b.x) + COSTS.exitPerRow * Math.abs(a.y - b.y);
    }),
  );
  return COSTS.crossing * countCrossings(layout) + sizeCost + exitsCost;
}

function countCrossings({ positions, links }: Layout): number {
  const segmentsGoing = (direction: RoomLink['axis']): { from: Point; to: Point }[] =>
    links
      .filter(({ axis }) => axis === direction)
      .map(({ first, second }) => ({ from: itemAt(positions, first), to: itemAt(positions, second) }));

  const verticals = segmentsGoing('down');
  return sumBy(segmentsGoing('across'), (horizontal) => {
    const crossed = verticals.filter((vertical) => {
      const [x, y] = [vertical.from.x, horizontal.from.y];
      return horizontal.from.x < x && x < horizontal.to.x && vertical.from.y < y && y < vertical.to.y;
    });
    return crossed.length;
  });
}
