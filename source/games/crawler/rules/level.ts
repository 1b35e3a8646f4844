// A level's ground. Its tiles are rows of text, in the saved state and in what a bot is shown.
import { once } from 'es-toolkit';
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
import type { TileTest } from '../../../grid/geometry.ts';
import { contains } from '../../../grid/geometry.ts';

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
export type Room = Level['rooms'][number];

type Rows = Level['rows'];

export const tileIn = (rows: Rows, x: number, y: number): string => rows[y]?.[x] ?? VOID;

export const isWalkable = (tile: string | undefined): boolean =>
  tile === FLOOR || tile === HALLWAY || tile === DOOR;

export const isOpenIn =
  (rows: Rows): TileTest =>
  (x, y) =>
    isWalkable(rows[y]?.[x]);

/** The room whose floor this is. Doors and hallways are in none. */
export const roomAt = ({ rows, rooms }: Pick<Level, 'rows' | 'rooms'>, at: Point): Room | undefined =>
  tileIn(rows, at.x, at.y) === FLOOR ? rooms.find((room) => contains(room, at)) : undefined;

export const widthOf = ({ rows }: Level): number =>
  rows.reduce((widest, row) => Math.max(widest, row.length), 0);
