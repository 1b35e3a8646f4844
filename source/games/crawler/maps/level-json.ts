// The shape of a level in its file, and warnings for fields that do not belong there.

import * as z from 'zod';
import { LIMITS } from '../../../engine/limits.ts';
import type { Point } from '../../../engine/space.ts';
import { adviceOn, type Synonyms } from '../../../parsing/advice.ts';
import type { KeyListener } from '../../../parsing/json.ts';
import { formatNumber, quote } from '../../../util/text.ts';

export const pairSchema = z.tuple([z.int(), z.int()], 'expected a point, [row, column]');
export const objectSchema = z.object({ type: z.string(), position: pairSchema });

const boundsSchema = z.object({ rows: z.unknown(), columns: z.unknown() }).partial();
const roomSchema = z.object({
  origin: pairSchema,
  bounds: boundsSchema.nullish(),
  layout: z.array(
    z.custom<(0 | 1 | 2)[]>(isLayoutRow, 'expected a list of 0 (wall), 1 (floor) and 2 (door)'),
  ),
});
const hallwaySchema = z.object({
  from: pairSchema,
  to: pairSchema,
  waypoints: z.array(pairSchema).nullish(),
});

export const levelJsonSchema = z.object({
  rooms: z
    .array(roomSchema)
    .max(LIMITS.rooms, `there are more than the limit of ${formatNumber(LIMITS.rooms)} rooms`),
  hallways: z.array(hallwaySchema).nullish(),
  objects: z.array(objectSchema).nullish(),
  items: z.array(objectSchema).nullish(),
  // Other programs give these two names other shapes, so a wrong one gets a warning and not a refusal.
  adversaries: z.unknown().optional(),
  start: z.unknown().optional(),
});

function isLayoutRow(row: unknown): boolean {
  return Array.isArray(row) && row.every((tile) => tile === 0 || tile === 1 || tile === 2);
}

export type LevelJson = z.infer<typeof levelJsonSchema>;
/** A point as the file has it. */
export type Pair = z.infer<typeof pairSchema>;
/** Turns a point in the file into a tile of the level. */
export type ToTile = (point: Pair) => Point;
/** The keys and indexes that lead to a value in a level's JSON. */
export type Path = readonly (string | number)[];

/** A warning, or a function for one that is slow to word, since a flood of them is only counted. */
export type Message = string | (() => string);

/** Takes a level's faults, each with the path to the JSON that is at fault. */
export interface LevelReporter {
  refuse(message: string, path: Path): never;
  warn(message: Message, path: Path): void;
  /** Counts tiles of hallway, which a few bytes can ask for by the million. */
  countHallway(tiles: number, path: Path): void;
}

export const formatPair = ([row, column]: Pair): string => `[${row}, ${column}]`;

/** Each kind of object in a level, by the keys that lead to it. */
const KINDS: ReadonlyMap<string, { readonly name: string; readonly schema: z.ZodObject }> = new Map([
  ['', { name: 'a level', schema: levelJsonSchema }],
  ['rooms', { name: 'a room', schema: roomSchema }],
  ['rooms.bounds', { name: "a room's bounds", schema: boundsSchema }],
  ['hallways', { name: 'a hallway', schema: hallwaySchema }],
  ['objects', { name: 'an object', schema: objectSchema }],
  ['items', { name: 'an object', schema: objectSchema }],
  ['adversaries', { name: 'an adversary', schema: objectSchema }],
]);

const SYNONYMS: Synonyms = {
  adversaries: ['monsters', 'enemies', 'foes', 'zombies', 'ghosts', 'hounds'],
  start: ['player', 'players', 'spawn', 'entrance'],
  objects: ['gold', 'treasure', 'loot', 'key', 'exit'],
  hallways: ['corridors', 'halls'],
  waypoints: ['via', 'points', 'corners'],
  position: ['at', 'pos', 'location'],
  columns: ['cols', 'width'],
  rows: ['height'],
};

/** Calls `warn` at each unknown or repeated field of the object at a path. Any may say its own `type`, as in Snarl. */
export function warnOfDroppedFields(
  path: Path,
  warn: (message: Message, offset: number) => void,
): KeyListener | undefined {
  const kind = KINDS.get(path.filter((part) => typeof part === 'string').join('.'));
  if (!kind) return undefined;
  const keys = new Set<string>();
  return (key, offset) => {
    if (key !== 'type' && !Object.hasOwn(kind.schema.shape, key)) {
      const fault = `${quote(key)} is not a field of ${kind.name}, so it is left out`;
      warn(() => `${fault}; ${adviceOn(key, Object.keys(kind.schema.shape), SYNONYMS)}`, offset);
    } else if (keys.has(key)) warn(`${quote(key)} is given twice, and only the later counts`, offset);
    keys.add(key);
  };
}
