// One moment of a classic game. Recordings hold it, so the schema is a file format, and the types follow from it.
// The players are called `humans` here, to tell them from the bots.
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
import type { Point } from '../../../engine/space.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { samePoint, type TileTest } from '../../../grid/geometry.ts';
import { standingSchema } from '../../../grid/standing.ts';
import { hasTile, tileSetSchema } from '../../../grid/tile-set.ts';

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

const botSchema = once(() =>
  z.object({
    at: pointSchema,
    /** What its latest LOOK showed. */
    look: z
      .object({ centre: pointSchema, turn: countSchema, tiles: z.array(z.string().length(5)).length(5) })
      .nullable(),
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

const humanSchema = z.object({
  name: z.string(),
  at: pointSchema,
  /** Gone from a shared game for good. */
  retired: z.literal(true).optional(),
});

const endingSchema = z.object({
  /** A human is `caught` when a bot steps on them, and has `blundered` when they step on a bot. */
  kind: z.enum(['escaped', 'caught', 'blundered', 'quit']),
  /** The seat of the human whom it happened to. */
  human: countSchema,
});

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

const stateSchema = once(() =>
  z
    .object({
      map: checkedOnce(mapSchema()),
      sight: z.enum(SIGHTS),
      /** The kind of every bot. */
      strategy: z.enum(BOT_NAMES),
      humans: z.array(humanSchema).min(1).max(LIMITS.humans),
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
      ending: endingSchema.nullable(),
    })
    // A game is saved only after the bots have answered, so the seat is a person's.
    .refine(({ seat, humans, bots }) =>
      seat < humans.length ? !humans[seat]?.retired : bots[seat - humans.length]?.villain !== undefined,
    )
    .refine(({ humans }) => humans.some(({ retired }) => !retired))
    .refine(({ ending, humans }) => (ending?.human ?? 0) < humans.length),
);

export type ClassicMap = Immutable<DataOf<typeof mapSchema>>;
export type Look = NonNullable<Bot['look']>;
export type Bot = Immutable<DataOf<typeof botSchema>>;
export type VillainMemory = Immutable<DataOf<typeof villainMemorySchema>>;
export type Ending = NonNullable<ClassicState['ending']>;
export type ClassicState = Immutable<DataOf<typeof stateSchema>>;

export const saved = savedState<ClassicState>(stateSchema, []);

// The characters that a map is made of, and what lies on a tile. Map files, LOOK and saved games all use them.

export const WALL = '#';
export const FLOOR = '.';
export const GOLD = 'G';
export const EXIT = 'E';

// LOOK draws these over the tiles that figures stand on. In a map file, they show where figures start.
export const HUMAN_SYMBOL = 'P';
export const BOT_SYMBOL = 'B';

export const widthOf = (map: ClassicMap): number => map.rows[0]?.length ?? 0;

/** The tile as the game began. Outside the map is wall. */
export const mapTileAt = (map: ClassicMap, x: number, y: number): string => map.rows[y]?.[x] ?? WALL;

/** The tile as it is now, whoever stands on it. */
export function tileAt({ map, taken }: ClassicState, x: number, y: number): string {
  const tile = mapTileAt(map, x, y);
  return tile === GOLD && hasTile(taken, x, y) ? FLOOR : tile;
}

export const isOpenOn =
  (map: ClassicMap): TileTest =>
  (x, y) =>
    mapTileAt(map, x, y) !== WALL;

// Who is in the game: the players who have not retired, and the people who have taken a bot's seat.

/** A person in a bot's seat. */
export interface Villain {
  readonly seat: Seat;
  readonly name: string;
}

export const activeHumans = ({ humans }: Pick<ClassicState, 'humans'>): ClassicState['humans'] =>
  humans.filter(({ retired }) => !retired);

/** Undefined for a player's seat. */
export const botIn = ({ bots, humans }: ClassicState, seat: Seat): Bot | undefined =>
  seat < humans.length ? undefined : bots[seat - humans.length];

export const villainsOf = ({ bots, humans }: ClassicState): Villain[] =>
  bots.flatMap(({ villain }, index) => (villain ? { seat: humans.length + index, name: villain.name } : []));

/** A sleeper is left out, as they catch nobody. */
export const villainAt = (state: ClassicState, at: Point): Villain | undefined =>
  villainsOf(state).find(({ seat }) => {
    const bot = botIn(state, seat);
    return bot && !bot.asleep && samePoint(bot.at, at);
  });

export const retirementNews = (name: string): string => `${name} has left the game.`;
export const arrivalNews = (name: string): string => `${name} takes a bot's seat, and joins the hunt.`;
export const departureNews = (name: string): string => `${name} leaves the hunt to the bot.`;
