import * as z from 'zod';
import { LIMITS } from '../../engine/limits.ts';
import {
  botMemorySchema,
  checkedOnce,
  countSchema,
  type Immutable,
  pointSchema,
  savedState,
  sightingSchema,
} from '../../engine/saved.ts';
import { hasTile, tileSetSchema } from '../../grid/tile-set.ts';

export const SIGHTS = ['live', 'look', 'all'] as const;
export const BOT_NAMES = ['classic', 'hunter'] as const;

const mapSchema = z.object({
  name: z.string(),
  win: countSchema,
  /** Rows of equal length, made of `#.EG`. */
  rows: z
    .array(
      z
        .string()
        .max(LIMITS.mapSide)
        .regex(/^[#.EG]+$/),
    )
    .min(1)
    .max(LIMITS.mapSide),
  humanStarts: z.array(pointSchema).max(LIMITS.humans),
  botStarts: z.array(pointSchema).max(LIMITS.bots),
});

const botSchema = z.object({
  at: pointSchema,
  look: z
    .object({ centre: pointSchema, turn: countSchema, tiles: z.array(z.string().length(5)).length(5) })
    .nullable(),
  memory: botMemorySchema,
  /** Where the humans last saw it. */
  lastSeen: sightingSchema.nullable(),
});

const stateSchema = z
  .object({
    map: checkedOnce(mapSchema),
    sight: z.enum(SIGHTS),
    strategy: z.enum(BOT_NAMES),
    humans: z
      .array(z.object({ name: z.string(), at: pointSchema }))
      .min(1)
      .max(LIMITS.humans),
    bots: z.array(botSchema).max(LIMITS.bots),
    /** The hunters' shared word of where a human was. */
    alarm: sightingSchema.nullable(),
    gold: countSchema,
    taken: tileSetSchema,
    seen: tileSetSchema,
    turns: countSchema,
    seat: countSchema,
    ending: z
      .object({ kind: z.enum(['escaped', 'caught', 'blundered', 'quit']), human: countSchema })
      .nullable(),
  })
  .refine(({ seat, ending, humans }) => seat < humans.length && (ending?.human ?? 0) < humans.length);

export type ClassicMap = Immutable<z.infer<typeof mapSchema>>;
export type Bot = Immutable<z.infer<typeof botSchema>>;
export type ClassicState = Immutable<z.infer<typeof stateSchema>>;

export const saved = savedState<ClassicState>(stateSchema, []);

export const isOpenOn =
  (map: Pick<ClassicMap, 'rows'>) =>
  (x: number, y: number): boolean =>
    (map.rows[y]?.[x] ?? '#') !== '#';

/** The tile as it is now, without whoever stands on it. Outside the map is wall. */
export function tileAt({ map, taken }: ClassicState, x: number, y: number): string {
  const tile = map.rows[y]?.[x] ?? '#';
  return tile === 'G' && hasTile(taken, x, y) ? '.' : tile;
}
