import * as z from 'zod';
import { LIMITS } from '../../engine/limits.ts';
import { randomFor } from '../../engine/random.ts';
import type { Point } from '../../engine/space.ts';
import { Flood } from '../../grid/flood.ts';
import { neighbours, samePoint } from '../../grid/geometry.ts';
import { itemAt } from '../../util/lists.ts';
import { formatNumber, quote } from '../../util/text.ts';
import { Draft } from './draft.ts';
import { DOOR, FLOOR, HALLWAY, isWalkable, type Level, VOID, WALL } from './level.ts';
import { roomNames } from './room-names.ts';

const pair = z.tuple([z.int(), z.int()], 'expected a point, [row, column]');
const objects = z.array(z.object({ type: z.string(), position: pair }));

/** A level as the file has it. */
export const sketchSchema = z.object({
  rooms: z
    .array(
      z.object({
        origin: pair,
        bounds: z.object({ rows: z.unknown(), columns: z.unknown() }).partial().nullish(),
        layout: z.array(
          z.custom<(0 | 1 | 2)[]>(isLayoutRow, 'expected a list of 0 (wall), 1 (floor) and 2 (door)'),
        ),
      }),
    )
    .max(LIMITS.rooms, `there are more than the limit of ${formatNumber(LIMITS.rooms)} rooms`),
  hallways: z.array(z.object({ from: pair, to: pair, waypoints: z.array(pair).nullish() })).nullish(),
  objects: objects.nullish(),
  items: objects.nullish(),
});

function isLayoutRow(row: unknown): boolean {
  return Array.isArray(row) && row.every((tile) => tile === 0 || tile === 1 || tile === 2);
}

type Sketch = z.infer<typeof sketchSchema>;
type Pair = z.infer<typeof pair>;
export type Path = readonly (string | number)[];

/** Takes a level's faults, each with the path to the JSON that is at fault. */
export interface Reporter {
  refuse(message: string, path: Path): never;
  warn(message: string, path: Path): void;
  /** Counts tiles of hallway, which a few bytes can ask for by the million. */
  spend(tiles: number, path: Path): void;
}

const TILES = [WALL, FLOOR, DOOR] as const;
const shown = ([row, column]: Pair): string => `[${row}, ${column}]`;
const layoutWidth = (layout: readonly (readonly number[])[]): number =>
  layout.reduce((most, row) => Math.max(most, row.length), 0);

/** Moves the file's points so that the level starts one tile in from the corner, leaving room for a wall. */
function frame({ rooms, hallways }: Sketch, report: Reporter): (point: Pair) => Point {
  const points = [
    ...rooms.flatMap(({ origin, layout }): Pair[] => [
      origin,
      [origin[0] + layout.length - 1, origin[1] + layoutWidth(layout) - 1],
    ]),
    ...(hallways ?? []).flatMap(({ from, to, waypoints }) => [from, to, ...(waypoints ?? [])]),
  ];
  const least = (axis: 0 | 1): number =>
    points.reduce((low, point) => Math.min(low, point[axis]), Number.POSITIVE_INFINITY);
  const [top, left] = [least(0), least(1)];
  if (points.some(([row, column]) => row - top >= LIMITS.mapSide || column - left >= LIMITS.mapSide)) {
    report.refuse(
      `it spans more than the limit of ${formatNumber(LIMITS.mapSide)} by ${formatNumber(LIMITS.mapSide)} tiles`,
      [],
    );
  }
  return ([row, column]) => ({ x: column - left + 1, y: row - top + 1 });
}

function layRooms({ rooms }: Sketch, draft: Draft, place: (point: Pair) => Point, report: Reporter): void {
  for (const [index, { origin, bounds, layout }] of rooms.entries()) {
    if (bounds && (bounds.rows !== layout.length || bounds.columns !== layoutWidth(layout))) {
      report.warn(`the bounds of room ${index + 1} disagree with its layout, which wins`, [
        'rooms',
        index,
        'bounds',
      ]);
    }
    for (const [row, tiles] of layout.entries()) {
      for (const [column, tile] of tiles.entries()) {
        const point: Pair = [origin[0] + row, origin[1] + column];
        if (draft.at(place(point)) !== VOID) {
          report.refuse(`room ${index + 1} overlaps an earlier room at ${shown(point)}; move one of them`, [
            'rooms',
            index,
          ]);
        }
        draft.set(place(point), TILES[tile]);
      }
    }
  }
}

function layHallways(
  { hallways }: Sketch,
  draft: Draft,
  place: (point: Pair) => Point,
  report: Reporter,
): void {
  for (const [index, { from, to, waypoints }] of (hallways ?? []).entries()) {
    const path = ['hallways', index];
    const corners = [from, ...(waypoints ?? []), to];
    for (const end of [from, to]) {
      if (draft.at(place(end)) !== DOOR)
        report.warn(
          `hallway ${index + 1} ends at ${shown(end)}, where no room has a door; one is put there`,
          path,
        );
      draft.set(place(end), DOOR);
    }
    let breached = false;
    for (const [leg, end] of corners.slice(1).entries()) {
      const start = itemAt(corners, leg);
      const [down, across] = [end[0] - start[0], end[1] - start[1]];
      if (down !== 0 && across !== 0) {
        report.refuse(
          `hallway ${index + 1} is diagonal from ${shown(start)} to ${shown(end)}; add a waypoint`,
          path,
        );
      }
      const length = Math.abs(down + across);
      report.spend(length, path);
      for (let along = 0; along <= length; along++) {
        const tile = place([start[0] + Math.sign(down) * along, start[1] + Math.sign(across) * along]);
        breached ||= draft.at(tile) === WALL;
        if (!isWalkable(draft.at(tile))) draft.set(tile, HALLWAY);
      }
    }
    if (breached) report.warn(`hallway ${index + 1} cuts through the wall of a room`, path);
  }
}

/** Checks a level's size now, and returns the function that builds it. */
export function levelBuilder(sketch: Sketch, number: number, report: Reporter): () => Level {
  if (sketch.rooms.length === 0) report.refuse('it has no rooms', ['rooms']);
  const place = frame(sketch, report);
  return () => build(sketch, number, place, report);
}

function build(sketch: Sketch, number: number, place: (point: Pair) => Point, report: Reporter): Level {
  const draft = new Draft();
  layRooms(sketch, draft, place, report);
  layHallways(sketch, draft, place, report);

  const field = sketch.objects?.length || !sketch.items ? 'objects' : 'items';
  const listed = (sketch[field] ?? []).map(({ type, position }) => ({
    type: type.trim().toLowerCase(),
    position,
  }));
  function locate(wanted: string): Point {
    const index = listed.findIndex(({ type }) => type === wanted);
    const position =
      listed[index]?.position ?? report.refuse(`it has no ${wanted}; add one to "${field}"`, [field]);
    const tile = draft.at(place(position));
    if (!isWalkable(tile)) {
      report.refuse(
        `the ${wanted} at ${shown(position)} is in ${tile === WALL ? 'a wall' : 'the void'}; put it on floor`,
        [field, index],
      );
    }
    return place(position);
  }
  const [key, exit] = [locate('key'), locate('exit')];
  const spare = listed.findIndex(
    ({ type, position }) =>
      !samePoint(place(position), type === 'key' ? key : exit) || !/^(key|exit)$/.test(type),
  );
  if (spare >= 0)
    report.warn(
      `only the first key and exit count, so this ${quote(itemAt(listed, spare).type)} is left out`,
      [field, spare],
    );

  const fromKey = new Flood([key], draft.isOpen);
  if (!fromKey.reaches(exit))
    report.refuse('there is no way from the key to the exit; join them with a hallway', [field]);
  if (!neighbours(key).some((tile) => fromKey.reaches(tile)))
    report.refuse('the key and the exit are on a lone tile, with nowhere to start', [field]);
  let stranded = false;
  draft.eachOpenTile((x, y, tile) => {
    stranded ||= tile === FLOOR && !Number.isFinite(fromKey.distanceAt(x, y));
  });
  if (stranded) report.warn('some of its floor cannot be reached', []);

  const names = roomNames(sketch.rooms.length, randomFor('level file', number));
  const rooms = sketch.rooms.map(({ origin, layout }, index) => ({
    name: itemAt(names, index),
    ...place(origin),
    width: layoutWidth(layout),
    height: layout.length,
  }));
  return { rows: draft.finish(), rooms, key, exit };
}
