// Builds one level from its JSON in a level file: rooms, then hallways, then the key and the exit.
import * as z from 'zod';
import { LIMITS } from '../../../engine/limits.ts';
import { randomFor } from '../../../engine/random.ts';
import type { Point } from '../../../engine/space.ts';
import { Flood } from '../../../grid/flood.ts';
import { neighbours, samePoint } from '../../../grid/geometry.ts';
import { itemAt } from '../../../util/lists.ts';
import { formatNumber, quote } from '../../../util/text.ts';
import { roomNames } from '../content/room-names.ts';
import { DOOR, FLOOR, HALLWAY, isWalkable, type Level, VOID, WALL } from '../rules/level.ts';
import { TileGrid } from './tile-grid.ts';

/** A point as the file has it. */
const pair = z.tuple([z.int(), z.int()], 'expected a point, [row, column]');
const objects = z.array(z.object({ type: z.string(), position: pair }));

/** A level as the file has it. */
export const levelJsonSchema = z.object({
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

type LevelJson = z.infer<typeof levelJsonSchema>;
type Pair = z.infer<typeof pair>;
/** Turns a point in the file into a tile of the level. */
type ToTile = (point: Pair) => Point;
/** The keys and indexes that lead to a value in a level's JSON. */
export type Path = readonly (string | number)[];

/** Takes a level's faults, each with the path to the JSON that is at fault. */
export interface Reporter {
  refuse(message: string, path: Path): never;
  warn(message: string, path: Path): void;
  /** Counts tiles of hallway, which a few bytes can ask for by the million. */
  countHallway(tiles: number, path: Path): void;
}

/** By their numbers in a room's layout. */
const TILES = [WALL, FLOOR, DOOR] as const;
const formatPair = ([row, column]: Pair): string => `[${row}, ${column}]`;
const layoutWidth = (layout: readonly (readonly number[])[]): number =>
  layout.reduce((most, row) => Math.max(most, row.length), 0);

/** Moves the file's points so that the level starts one tile in from the corner, leaving room for a wall. */
function fitToGrid({ rooms, hallways }: LevelJson, report: Reporter): ToTile {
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

function layRooms({ rooms }: LevelJson, grid: TileGrid, toTile: ToTile, report: Reporter): void {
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
        if (grid.at(toTile(point)) !== VOID) {
          report.refuse(
            `room ${index + 1} overlaps an earlier room at ${formatPair(point)}; move one of them`,
            ['rooms', index],
          );
        }
        grid.set(toTile(point), TILES[tile]);
      }
    }
  }
}

function layHallways({ hallways }: LevelJson, grid: TileGrid, toTile: ToTile, report: Reporter): void {
  for (const [index, { from, to, waypoints }] of (hallways ?? []).entries()) {
    const path = ['hallways', index];
    const corners = [from, ...(waypoints ?? []), to];
    for (const end of [from, to]) {
      if (grid.at(toTile(end)) !== DOOR)
        report.warn(
          `hallway ${index + 1} ends at ${formatPair(end)}, where no room has a door; one is put there`,
          path,
        );
      grid.set(toTile(end), DOOR);
    }
    let cutsWall = false;
    for (const [segment, end] of corners.slice(1).entries()) {
      const start = itemAt(corners, segment);
      const [down, across] = [end[0] - start[0], end[1] - start[1]];
      if (down !== 0 && across !== 0) {
        report.refuse(
          `hallway ${index + 1} is diagonal from ${formatPair(start)} to ${formatPair(end)}; add a waypoint`,
          path,
        );
      }
      const length = Math.abs(down + across);
      report.countHallway(length, path);
      for (let along = 0; along <= length; along++) {
        const tile = toTile([start[0] + Math.sign(down) * along, start[1] + Math.sign(across) * along]);
        cutsWall ||= grid.at(tile) === WALL;
        if (!isWalkable(grid.at(tile))) grid.set(tile, HALLWAY);
      }
    }
    if (cutsWall) report.warn(`hallway ${index + 1} cuts through the wall of a room`, path);
  }
}

/** Finds the first key and the first exit, in `objects` or under its other name, `items`. */
function findKeyAndExit(
  json: LevelJson,
  grid: TileGrid,
  toTile: ToTile,
  report: Reporter,
): Pick<Level, 'key' | 'exit'> {
  const field = json.objects?.length || !json.items ? 'objects' : 'items';
  const listed = (json[field] ?? []).map(({ type, position }) => ({
    type: type.trim().toLowerCase(),
    position,
  }));

  function locate(wanted: 'key' | 'exit'): Point {
    const index = listed.findIndex(({ type }) => type === wanted);
    if (index < 0) report.refuse(`it has no ${wanted}; add one to "${field}"`, [field]);
    const { position } = itemAt(listed, index);
    const tile = grid.at(toTile(position));
    if (!isWalkable(tile)) {
      const where = tile === WALL ? 'a wall' : 'the void';
      report.refuse(`the ${wanted} at ${formatPair(position)} is in ${where}; put it on floor`, [
        field,
        index,
      ]);
    }
    return toTile(position);
  }
  const found = { key: locate('key'), exit: locate('exit') };

  const ignored = listed.findIndex(({ type, position }) => {
    const counts = (type === 'key' || type === 'exit') && samePoint(toTile(position), found[type]);
    return !counts;
  });
  if (ignored >= 0) {
    const type = quote(itemAt(listed, ignored).type);
    report.warn(`only the first key and exit count, so this ${type} is left out`, [field, ignored]);
  }
  checkReachable(grid, found, report, [field]);
  return found;
}

function checkReachable(
  grid: TileGrid,
  { key, exit }: Pick<Level, 'key' | 'exit'>,
  report: Reporter,
  path: Path,
): void {
  const fromKey = new Flood([key], grid.isOpen);
  if (!fromKey.reaches(exit)) {
    report.refuse('there is no way from the key to the exit; join them with a hallway', path);
  }
  if (!neighbours(key).some((tile) => fromKey.reaches(tile))) {
    report.refuse('the key and the exit are on a lone tile, with nowhere to start', path);
  }
  let hasUnreachableFloor = false;
  grid.eachOpenTile((x, y, tile) => {
    hasUnreachableFloor ||= tile === FLOOR && !Number.isFinite(fromKey.distanceAt(x, y));
  });
  if (hasUnreachableFloor) report.warn('some of its floor cannot be reached', []);
}

function build(json: LevelJson, depth: number, toTile: ToTile, report: Reporter): Level {
  const grid = new TileGrid();
  layRooms(json, grid, toTile, report);
  layHallways(json, grid, toTile, report);
  const { key, exit } = findKeyAndExit(json, grid, toTile, report);
  const names = roomNames(json.rooms.length, randomFor('level file', depth));
  const rooms = json.rooms.map(({ origin, layout }, index) => ({
    name: itemAt(names, index),
    ...toTile(origin),
    width: layoutWidth(layout),
    height: layout.length,
  }));
  return { rows: grid.finish(), rooms, key, exit };
}

/** Checks a level's size now, and returns the function that builds it. */
export function levelBuilder(json: LevelJson, depth: number, report: Reporter): () => Level {
  if (json.rooms.length === 0) report.refuse('it has no rooms', ['rooms']);
  const toTile = fitToGrid(json, report);
  return () => build(json, depth, toTile, report);
}
