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
import { tileSetSchema } from '../../grid/tile-set.ts';
import { levelSchema } from './level.ts';

export const MOST_PLAYERS = 4;
export const STEPS_A_TURN = 2;

/** A level file, or with no levels, the order to generate them. */
const dungeonSchema = z.object({ name: z.string(), levels: z.array(levelSchema).max(LIMITS.levels) });

const adversaryKind = z.enum(['zombie', 'ghost', 'hound']);

const playerSchema = z.object({
  name: z.string(),
  at: pointSchema,
  ejected: z.boolean(),
  items: z.array(z.string()),
  gold: countSchema,
  keys: countSchema,
  exits: countSchema,
  ejections: countSchema,
});

const foeSchema = z.object({
  kind: adversaryKind,
  at: pointSchema,
  /** The turn from which it may move. */
  wakes: countSchema,
  memory: botMemorySchema,
  /** Where it was when it last slipped out of the party's sight. */
  lastSeen: sightingSchema.nullable(),
});

const stateSchema = z
  .object({
    dungeon: checkedOnce(dungeonSchema),
    seed: z.string(),
    levelCount: z.int().min(1).max(LIMITS.levels),
    /** Adversaries per level, if the usual numbers were overridden. */
    foeCount: countSchema.max(LIMITS.bots).nullable(),
    depth: z.int().min(1),
    level: levelSchema,
    unlocked: z.boolean(),
    objects: checkedOnce(z.array(z.object({ kind: z.string(), at: pointSchema }))),
    players: z.array(checkedOnce(playerSchema)).min(1).max(MOST_PLAYERS),
    foes: z.array(checkedOnce(foeSchema)).max(LIMITS.bots),
    seen: tileSetSchema,
    turns: countSchema,
    seat: countSchema,
    steps: z.int().min(1).max(STEPS_A_TURN),
    ending: z.enum(['won', 'quit', ...adversaryKind.options]).nullable(),
  })
  .refine(
    ({ seat, players, ending, depth, levelCount }) =>
      seat < players.length && (ending !== null || !players[seat]?.ejected) && depth <= levelCount,
  );

export type Dungeon = Immutable<z.infer<typeof dungeonSchema>>;
export type Player = Immutable<z.infer<typeof playerSchema>>;
export type Foe = Immutable<z.infer<typeof foeSchema>>;
export type CrawlerState = Immutable<z.infer<typeof stateSchema>>;

export const saved = savedState<CrawlerState>(stateSchema, []);

export const activePlayers = ({ players }: Pick<CrawlerState, 'players'>): Player[] =>
  players.filter((player) => !player.ejected);
