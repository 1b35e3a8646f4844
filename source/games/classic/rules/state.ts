// One moment of a classic game. Recordings hold it, so the schema is a file format, and the types follow from it.
// The players are called `humans` here, as against the bots.
import { once } from 'es-toolkit';
import * as z from 'zod';
import { LIMITS } from '../../../engine/limits.ts';
import {
  botMemorySchema,
  checkedOnce,
  countSchema,
  type DataOf,
  type Immutable,
  pointSchema,
  savedState,
  sightingSchema,
} from '../../../engine/saved.ts';
import { standingSchema } from '../../../grid/standing.ts';
import { tileSetSchema } from '../../../grid/tile-set.ts';

/** The players see what is around them at all times, only when they LOOK, or the whole map. */
export const SIGHTS = ['live', 'look', 'all'] as const;
export const BOT_NAMES = ['classic', 'hunter'] as const;

/** Wall, floor, exits and gold, such as "#..G.E#". */
const ROW_OF_TILES = /^[#.EG]+$/;

const mapSchema = once(() =>
  z.object({
    name: z.string(),
    /** The gold that it takes to win. */
    win: countSchema,
    /** All of one length. */
    rows: z.array(z.string().max(LIMITS.mapSide).regex(ROW_OF_TILES)).min(1).max(LIMITS.mapSide),
    humanStarts: z.array(pointSchema).max(LIMITS.humans),
    botStarts: z.array(pointSchema).max(LIMITS.bots),
  }),
);

const lookSchema = once(() =>
  z.object({
    centre: pointSchema,
    turn: countSchema,
    tiles: z.array(z.string().length(5)).length(5),
  }),
);

const botSchema = once(() =>
  z.object({
    at: pointSchema,
    /** What its latest LOOK showed. */
    look: lookSchema().nullable(),
    memory: botMemorySchema,
    /** Where the humans last saw it. */
    lastSeen: sightingSchema.nullable(),
    /** Left out unless the humans have seen it stand still. */
    standing: standingSchema.optional(),
    /** The person who has its seat, and a turn that they must sit out besides their rests. */
    villain: z.object({ name: z.string(), pausesOn: countSchema.optional() }).optional(),
    /** Left out unless it is in a villain's sleep, when it neither acts nor catches. */
    asleep: z.literal(true).optional(),
  }),
);

const humanSchema = once(() =>
  z.object({
    name: z.string(),
    at: pointSchema,
    /** Gone from a shared game for good. */
    retired: z.literal(true).optional(),
  }),
);

const villainMemorySchema = once(() =>
  z.object({
    /** The tiles that any villain has seen. */
    seen: tileSetSchema,
    /** Those whose gold they have seen to be gone. */
    taken: tileSetSchema,
    /** Where they last saw a human, or heard of one from a hunter. */
    trail: sightingSchema.nullable(),
    /** The tiles that both sides have seen at the same moment, and where they last did. Left out until they have. */
    shared: z.object({ seen: tileSetSchema, at: pointSchema }).optional(),
  }),
);

const endingSchema = once(() =>
  z.object({
    /** A human is `caught` when a bot steps on them, and has `blundered` when they step on a bot. */
    kind: z.enum(['escaped', 'caught', 'blundered', 'quit']),
    /** The seat of the human whom it happened to. */
    human: countSchema,
  }),
);

const stateSchema = once(() =>
  z
    .object({
      map: checkedOnce(mapSchema()),
      sight: z.enum(SIGHTS),
      /** The kind of every bot. */
      strategy: z.enum(BOT_NAMES),
      humans: z.array(humanSchema()).min(1).max(LIMITS.humans),
      bots: z.array(botSchema()).max(LIMITS.bots),
      /** Where any hunter last saw a human. They all know it. */
      alarm: sightingSchema.nullable(),
      /** The humans pool their gold. */
      gold: countSchema,
      /** The tiles whose gold has been picked up. */
      taken: tileSetSchema,
      /** The tiles that any human has seen. */
      seen: tileSetSchema,
      /** Left out until a person takes a bot's seat. */
      villainMemory: villainMemorySchema().optional(),
      turns: countSchema,
      /** Who acts next: the humans in order, then the bots. */
      seat: countSchema,
      ending: endingSchema().nullable(),
    })
    // A game is saved only after the bots have answered, so the seat is a person's.
    .refine(({ seat, humans, bots }) =>
      seat < humans.length ? !humans[seat]?.retired : bots[seat - humans.length]?.villain !== undefined,
    )
    .refine(({ humans }) => humans.some(({ retired }) => !retired))
    .refine(({ ending, humans }) => (ending?.human ?? 0) < humans.length),
);

export type ClassicMap = Immutable<DataOf<typeof mapSchema>>;
export type Look = Immutable<DataOf<typeof lookSchema>>;
export type Bot = Immutable<DataOf<typeof botSchema>>;
export type Human = Immutable<DataOf<typeof humanSchema>>;
export type VillainMemory = Immutable<DataOf<typeof villainMemorySchema>>;
export type Ending = Immutable<DataOf<typeof endingSchema>>;
export type ClassicState = Immutable<DataOf<typeof stateSchema>>;

export const saved = savedState<ClassicState>(stateSchema, []);
