// One moment of a game. Recordings hold it, so its fields are a file format and keep their names.
import { once } from 'es-toolkit';
import * as z from 'zod';
import { LIMITS } from '../../../engine/limits.ts';
import type { Result } from '../../../engine/rules.ts';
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
import { monsterKinds } from '../content/monsters.ts';
import { levelSchema } from './level.ts';

export const MOST_PLAYERS = 4;
export const STEPS_A_TURN = 2;

const monsterKindSchema = z.enum(monsterKinds());

const floorItemSchema = once(() => z.object({ kind: z.string(), at: pointSchema }));

/** What a file puts on one level. The start and the monsters are left to the seed unless it gives them. */
const placedSchema = once(() =>
  z.object({
    start: pointSchema.optional(),
    objects: z.array(floorItemSchema()).optional(),
    foes: z
      .array(z.object({ kind: monsterKindSchema, at: pointSchema }))
      .max(LIMITS.bots)
      .optional(),
  }),
);

const dungeonSchema = once(() =>
  z.object({
    name: z.string(),
    /** The levels of a file. If there are none, each level is generated from the seed. */
    levels: z.array(levelSchema()).max(LIMITS.levels),
    /** An entry for each level, if the file places anything. */
    placed: z.array(placedSchema()).max(LIMITS.levels).optional(),
  }),
);

const playerSchema = once(() =>
  z.object({
    name: z.string(),
    at: pointSchema,
    /** Caught, and out of play until the next level. */
    ejected: z.boolean(),
    /** Gone from a shared game for good, and so ejected on every level. */
    retired: z.literal(true).optional(),
    items: z.array(z.string()),
    gold: countSchema,
    keys: countSchema,
    exits: countSchema,
    ejections: countSchema,
  }),
);

const monsterSchema = once(() =>
  z.object({
    kind: monsterKindSchema,
    at: pointSchema,
    /** The turn from which it may move. */
    wakes: countSchema,
    memory: botMemorySchema,
    /** Where it was when it last slipped out of the party's sight. */
    lastSeen: sightingSchema.nullable(),
    /** Left out unless the party has seen it stand still. */
    standing: standingSchema.optional(),
  }),
);

const stateSchema = once(() =>
  z
    .object({
      dungeon: checkedOnce(dungeonSchema()),
      seed: z.string(),
      levelCount: z.int().min(1).max(LIMITS.levels),
      /** Monsters per level, if the usual numbers were overridden. */
      foeCount: countSchema.max(LIMITS.bots).nullable(),
      depth: z.int().min(1),
      level: levelSchema(),
      /** Whether this level's key has been found. */
      unlocked: z.boolean(),
      objects: checkedOnce(z.array(floorItemSchema())),
      players: z.array(checkedOnce(playerSchema())).min(1).max(MOST_PLAYERS),
      foes: z.array(checkedOnce(monsterSchema())).max(LIMITS.bots),
      /** The tiles of this level that anyone in the party has seen. */
      seen: tileSetSchema,
      turns: countSchema,
      /** Whose turn it is: the players come first, and then the monsters. */
      seat: countSchema,
      /** The steps left in this turn. */
      steps: z.int().min(1).max(STEPS_A_TURN),
      /** How the game ended. A loss is the kind of monster that caught the last player. */
      ending: z.enum(['won', 'quit', ...monsterKindSchema.options]).nullable(),
    })
    .refine(({ depth, levelCount }) => depth <= levelCount)
    // A state is saved only after the monsters have moved, so the turn is a player's.
    .refine(({ seat, players }) => seat < players.length)
    .refine(({ seat, players, ending }) => ending !== null || !players[seat]?.ejected),
);

export type Dungeon = Immutable<DataOf<typeof dungeonSchema>>;
export type Placed = Immutable<DataOf<typeof placedSchema>>;
export type CrawlerPlayer = Immutable<DataOf<typeof playerSchema>>;
export type Monster = Immutable<DataOf<typeof monsterSchema>>;
export type FloorItem = Immutable<DataOf<typeof floorItemSchema>>;
export type CrawlerState = Immutable<DataOf<typeof stateSchema>>;
export type CrawlerResult = Result<CrawlerState>;

export const saved = savedState<CrawlerState>(stateSchema, []);

export const activePlayers = ({ players }: Pick<CrawlerState, 'players'>): CrawlerPlayer[] =>
  players.filter((player) => !player.ejected);
