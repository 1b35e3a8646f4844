// A level's ground. Its tiles are rows of text, in the saved state and in what a bot is shown.
import { once } from 'es-toolkit';
import memoizeOne from 'memoize-one';
import * as z from 'zod';
import { LIMITS } from '../../../engine/limits.ts';
import {
  checkedOnce,
  coordinateSchema,
  type DataOf,
  type Immutable,
  pointSchema,
} from '../../../engine/saved.ts';
import type { Point } from '../../../engine/space.ts';
import { Flood } from '../../../grid/flood.ts';
import { contains, samePoint, type TileTest } from '../../../grid/geometry.ts';
import { itemAt } from '../../../util/lists.ts';

export const WALL = '#';
export const FLOOR = '.';
export const HALLWAY = ',';
export const DOOR = '+';
export const VOID = ' ';

/** A level may be as large as any map, with a wall round it. */
const LONGEST_SIDE = LIMITS.mapSide + 2;

/** A row of the tiles above, such as `#..+,,`. */
const ROW_OF_TILES = /^[#.,+ ]*$/;

export const levelSchema = once(() =>
  checkedOnce(
    z.object({
      rows: z.array(z.string().max(LONGEST_SIDE).regex(ROW_OF_TILES)).min(1).max(LONGEST_SIDE),
      rooms: z
        .array(pointSchema.extend({ name: z.string(), width: coordinateSchema, height: coordinateSchema }))
        .max(LIMITS.rooms),
      key: pointSchema,
      exit: pointSchema,
    }),
  ),
);

/** The part of a level that never changes. */
export type Level = Immutable<DataOf<typeof levelSchema>>;
export type LevelRoom = Level['rooms'][number];

type Rows = Level['rows'];

export const tileIn = (rows: Rows, x: number, y: number): string => rows[y]?.[x] ?? VOID;

export const isWalkable = (tile: string | undefined): boolean =>
  tile === FLOOR || tile === HALLWAY || tile === DOOR;

export const isOpenIn =
  (rows: Rows): TileTest =>
  (x, y) =>
    isWalkable(rows[y]?.[x]);

/** The room whose floor this is. Doors and hallways are in none. */
export const roomAt = ({ rows, rooms }: Pick<Level, 'rows' | 'rooms'>, at: Point): LevelRoom | undefined =>
  tileIn(rows, at.x, at.y) === FLOOR ? rooms.find((room) => contains(room, at)) : undefined;

export const widthOf = ({ rows }: Level): number =>
  rows.reduce((widest, row) => Math.max(widest, row.length), 0);

/** Monsters more steps than this from every player stand still. */
export const WAKING_DISTANCE = 10;

/** The latest search on each level. Players do not move while the monsters do, so one serves them all. */
const latestSearch = new WeakMap<Level['rows'], { sources: readonly Point[]; distances: Flood }>();

const samePoints = (a: readonly Point[], b: readonly Point[]): boolean =>
  a.length === b.length && a.every((point, index) => samePoint(point, itemAt(b, index)));

/** Steps from the nearest of these players, up to the waking distance. */
export function distancesFromPlayers(rows: Level['rows'], players: readonly { readonly at: Point }[]): Flood {
  const sources = players.map(({ at }) => at);
  const latest = latestSearch.get(rows);
  if (latest && samePoints(latest.sources, sources)) return latest.distances;
  const distances = new Flood(sources, isOpenIn(rows), { limit: WAKING_DISTANCE });
  latestSearch.set(rows, { sources, distances });
  return distances;
}

/** Steps from the key, over the whole level. Memoised, as `dod check` asks twice: for the start, then for the route. */
export const distancesFromKey = memoizeOne(({ key, rows }: Level): Flood => new Flood([key], isOpenIn(rows)));
