// Builds one level from its JSON in a level file: rooms, then hallways, then what is on them.

import { LIMITS } from '../../../engine/limits.ts';
import { randomFor } from '../../../engine/random.ts';
import { itemAt } from '../../../util/lists.ts';
import { formatNumber } from '../../../util/text.ts';
import { roomNames } from '../content/room-names.ts';
import { DOOR, FLOOR, HALLWAY, isWalkable, type Level, WALL } from '../rules/level.ts';
import type { Placed } from '../rules/state.ts';
import { formatPair, type LevelJson, type LevelReporter, type Pair } from './level-json.ts';
import { type Draft, readObjects } from './level-objects.ts';
import { TileGrid } from './tile-grid.ts';

/** A level's ground, and what its file puts there. */
export interface BuiltLevel {
  readonly level: Level;
  readonly placed: Placed;
}

/** By their numbers in a room's layout. */
const TILES = [WALL, FLOOR, DOOR] as const;
const layoutWidth = (layout: readonly (readonly number[])[]): number =>
  layout.reduce((most, row) => Math.max(most, row.length), 0);

/** Moves the file's points so that the level starts one tile in from the corner, leaving room for a wall. */
function fitToGrid(
  { rooms, hallways }: LevelJson,
  report: LevelReporter,
): Pick<Draft, 'toTile'> & { width: number; height: number } {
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
  const rows = points.reduce((most, [row]) => Math.max(most, row - top + 1), 0);
  const columns = points.reduce((most, [, column]) => Math.max(most, column - left + 1), 0);
  if (rows > LIMITS.mapSide || columns > LIMITS.mapSide) {
    const side = formatNumber(LIMITS.mapSide);
    report.refuse(`it spans more than the limit of ${side} by ${side} tiles`, []);
  }
  return {
    width: columns + 2,
    height: rows + 2,
    toTile: ([row, column]) => ({ x: column - left + 1, y: row - top + 1 }),
  };
}

function layRooms({ json, grid, toTile, report }: Draft): void {
  for (const [index, { origin, bounds, layout }] of json.rooms.entries()) {
    const path = ['rooms', index];
    if (bounds && (bounds.rows !== layout.length || bounds.columns !== layoutWidth(layout))) {
      report.warn(`the bounds of room ${index + 1} disagree with its layout, which wins`, [
        ...path,
        'bounds',
      ]);
    }
    const { x, y } = toTile(origin);
    for (const [row, tiles] of layout.entries()) {
      const laid = grid.layRow({ x, y: y + row }, tiles, TILES);
      if (laid === tiles.length) continue;
      const point = formatPair([origin[0] + row, origin[1] + laid]);
      report.refuse(`room ${index + 1} overlaps an earlier room at ${point}; move one of them`, path);
    }
  }
}

function layHallways({ json: { hallways }, grid, toTile, report }: Draft): void {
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

function build(draft: Draft, depth: number): BuiltLevel {
  const { json, grid, toTile } = draft;
  layRooms(draft);
  layHallways(draft);
  const { key, exit, placed } = readObjects(draft);
  const names = roomNames(json.rooms.length, randomFor('level file', depth));
  const rooms = json.rooms.map(({ origin, layout }, index) => ({
    name: itemAt(names, index),
    ...toTile(origin),
    width: layoutWidth(layout),
    height: layout.length,
  }));
  return { level: { rows: grid.finish(), rooms, key, exit }, placed };
}

/** Checks a level's size now, and returns the function that builds it. */
export function levelBuilder(json: LevelJson, depth: number, report: LevelReporter): () => BuiltLevel {
  if (json.rooms.length === 0) report.refuse('it has no rooms', ['rooms']);
  const { width, height, toTile } = fitToGrid(json, report);
  return () => build({ json, grid: new TileGrid(width, height), toTile, report }, depth);
}
