// A board is one floor in play. Recordings hold it, so it keeps the numbers that it was dealt with, such as a foe's
// reach: retuning the tables cannot then alter an old recording.

import { once } from 'es-toolkit';
import * as z from 'zod';
import { checkedOnce, countSchema, type DataOf } from '../../../engine/saved.ts';
import { DIRECTIONS } from '../../../engine/space.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { TERRAIN, type TerrainKind, type TerrainRow, terrainIn } from './terrain.ts';
import { HEIGHT, OFF_BOARD, TILE_COUNT, type TileId, WIDTH } from './tiles.ts';

// Each name has a row in content/. Recordings hold the names, so none is ever removed or changed.
export const FOE_KINDS = [
  'zombie',
  'archer',
  'charger',
  'hound',
  'bomber',
  'ghost',
  'brute',
  'thief',
  'spider',
  'knight',
  'summoner',
  'dragon',
  'colossus',
] as const;
export type FoeKind = (typeof FOE_KINDS)[number];

export const RELIC_IDS = [
  'leap',
  'hook',
  'swap',
  'sling',
  'bomb',
  'dash',
  'frost',
  'stomp',
  'pike',
  'quick',
  'bloodlust',
  'hammer',
  'heart',
  'tremor',
  'thorns',
  'lodestone',
  'reaper',
  'bounty',
  'ward',
  'herb',
  'torch',
  'apron',
] as const;
export type RelicId = (typeof RELIC_IDS)[number];

export const FLOOR_KIND_IDS = [
  'halls',
  'chasm',
  'crypt',
  'store',
  'cloister',
  'cavern',
  'lair',
  'forge',
  'lesson',
] as const;
export type FloorKindId = (typeof FLOOR_KIND_IDS)[number];

export const GOAL_IDS = ['exit', 'key', 'bearers', 'idol', 'captive', 'boss', 'kill'] as const;
export type GoalId = (typeof GOAL_IDS)[number];

export const FEAT_IDS = ['triple', 'crossfire', 'barehanded', 'sweep', 'guardian'] as const;
export type FeatId = (typeof FEAT_IDS)[number];

export const PRIZE_IDS = ['purse', 'hoard', 'draught', 'relic', 'heart', 'trophy'] as const;
export type PrizeId = (typeof PRIZE_IDS)[number];

export const CURSE_IDS = [
  'stubborn',
  'weary',
  'crumbling',
  'restless',
  'wakeful',
  'savage',
  'closing',
  'drained',
  'brittle',
] as const;
export type CurseId = (typeof CURSE_IDS)[number];

/** A multi-kill scores only up to this round, so there is nothing to gain by staying to farm. */
export const SCORING_ROUNDS = 12;
export const ACTIONS_A_TURN = 2;
export const MOST_PLAYERS = 4;
/** No floor holds more of anything than it has tiles. */
export const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).max(TILE_COUNT);

const tile = countSchema.max(TILE_COUNT - 1);
export const smallCount = countSchema.max(999);
const foeKind = z.enum(FOE_KINDS);
export const relicSchema = z.enum(RELIC_IDS);

const foeSchema = once(() =>
  z.object({
    kind: foeKind,
    at: tile,
    hearts: smallCount,
    /** How far its attack goes, in tiles. */
    reach: countSchema.max(30),
    asleep: z.boolean(),
    /** Rounds for which it stays stunned. */
    stun: smallCount,
    /** The direction of its wind-up, if it has one. */
    aim: z.enum(DIRECTIONS).nullable(),
    /** Rounds before it can attack again. */
    rest: smallCount,
    /** What it drops when it dies. */
    gold: smallCount,
    /** Whether it is one of the keybearers. */
    hasKey: z.boolean(),
    /** Whether it has been slammed before. Under the Stubborn curse, a foe ignores its first slam. */
    bruised: z.boolean(),
  }),
);

const playerSchema = once(() =>
  z.object({
    name: z.string(),
    at: tile,
    /** At 0 a player has fallen, and lies where they fell. */
    hearts: smallCount,
    maxHearts: smallCount,
    /** Whether they gave up while others played on. They then have no hearts, and are `OFF_BOARD` for good. */
    retired: z.boolean(),
    /** Actions left this turn. At 0 the turn is over. */
    actions: smallCount,
    /** Whether they ended their turn on a mark. If not, nothing that a friend then does can get them hurt. */
    exposed: z.boolean(),
    /** Set once a relic has given an action back, or the turn has ended. No more is given back that turn. */
    refunded: z.boolean(),
    relics: listOf(relicSchema),
    /** The round from which each ability that has been used is ready again. */
    readyAt: z.partialRecord(relicSchema, countSchema),
    /** One entry for each use on this floor of a relic that works only so many times a floor. */
    spent: listOf(relicSchema),
  }),
);

/** What a floor asks and offers. A stair shows this before the floor is dealt. */
export const termsSchema = once(() =>
  z.object({
    kind: z.enum(FLOOR_KIND_IDS),
    goal: z.enum(GOAL_IDS),
    feat: z.enum(FEAT_IDS).nullable(),
    prize: z.object({ kind: z.enum(PRIZE_IDS), relic: relicSchema.nullable() }).nullable(),
    /** All that have been taken on the way through the Deep, oldest first. */
    curses: listOf(z.enum(CURSE_IDS)),
  }),
);

/** What never changes while a floor is played. */
const floorSchema = once(() =>
  termsSchema().extend({
    width: countSchema.max(WIDTH),
    height: countSchema.max(HEIGHT),
    /** Null unless the goal is to reach it. */
    exit: tile.nullable(),
    /** Where the idol must go. */
    plate: tile.nullable(),
    /** The last round that a captive must be guarded for. */
    holdUntil: countSchema.nullable(),
    /** The round from which every tile is marked. */
    collapseAt: countSchema,
    /** Sleeping foes wake when a player is within this many steps. */
    wakeDistance: smallCount,
    /** The kinds that arrive, in turn. */
    arrivalKinds: listOf(foeKind),
    /** Rounds between arrivals. */
    arrivalInterval: smallCount.min(1),
    /** How many arrive at a time. */
    arrivalSize: smallCount,
    /** The least and the most steps from a player at which one is announced. */
    arrivalSteps: z.tuple([smallCount, smallCount]),
    /** No more arrive while so many live. */
    mostFoes: smallCount,
    /** What the boss began with. */
    bossHearts: smallCount,
    /** Where each arrival puts out new kegs. */
    kegPads: listOf(tile),
  }),
);

export const boardSchema = once(() =>
  z.object({
    floor: checkedOnce(floorSchema()),
    /** A character for each tile, from terrain.ts. Past its end, all is wall. */
    tiles: z.string().max(TILE_COUNT),
    /** From 1. */
    round: countSchema,
    players: z.array(playerSchema()).min(1).max(MOST_PLAYERS),
    /** Oldest first, which is the order they act in. */
    foes: listOf(foeSchema()),
    kegs: listOf(z.object({ at: tile, lit: z.boolean() })),
    coins: listOf(tile),
    /** Null once it is taken, or if the exit needs none. */
    key: tile.nullable(),
    /** The idol or the captive, on a floor whose goal has one. A captive that falls is gone. */
    goalPiece: z.object({ kind: z.enum(['idol', 'captive']), at: tile, hearts: smallCount }).nullable(),
    /** Whether the key has been taken, after which no foe stays asleep. */
    alarmed: z.boolean(),
    /** The party's purse. */
    gold: countSchema,
    /** Foes that will appear at the end of this round. */
    arrivals: listOf(z.object({ at: tile, kind: foeKind })),
    /** The round at whose end more are announced. */
    nextArrival: countSchema,
    arrivalCount: countSchema,
    /** What the score and the feats ask of this floor. */
    tally: z.object({
      /** In this round, and in the best of the scoring rounds. */
      kills: smallCount,
      bestKills: smallCount,
      /** Foes that were killed by one another's blows in those rounds. */
      crossfire: smallCount,
      usedAbility: z.boolean(),
      wasHurt: z.boolean(),
      /** Given if the goal is to kill so many. */
      killsLeft: smallCount.optional(),
    }),
    /** Set once the goal is met, which ends the floor at once. */
    cleared: z.boolean(),
  }),
);

export type Foe = DataOf<typeof foeSchema>;
export type DescentPlayer = DataOf<typeof playerSchema>;
export type Floor = DataOf<typeof floorSchema>;
export type FloorTerms = DataOf<typeof termsSchema>;
export type Board = DataOf<typeof boardSchema>;
export type GoalPiece = NonNullable<Board['goalPiece']>;
export type Keg = Board['kegs'][number];

export const terrainAt = (board: Board, tile: TileId): TerrainRow => terrainIn(board.tiles, tile);

export function setTerrain(board: Board, tile: TileId, kind: TerrainKind): void {
  board.tiles = board.tiles.slice(0, tile) + TERRAIN[kind].symbol + board.tiles.slice(tile + 1);
}

function firstAt<Piece extends { at: TileId }>(pieces: readonly Piece[], tile: TileId): Piece | undefined {
  for (const piece of pieces) if (piece.at === tile) return piece;
  return undefined;
}

export const foeAt = (board: Board, tile: TileId): Foe | undefined => firstAt(board.foes, tile);
export const kegAt = (board: Board, tile: TileId): Keg | undefined => firstAt(board.kegs, tile);
/** Standing or fallen. */
export const playerAt = (board: Board, tile: TileId): DescentPlayer | undefined =>
  tile === OFF_BOARD ? undefined : firstAt(board.players, tile);

export const isOccupied = (board: Board, tile: TileId): boolean =>
  board.goalPiece?.at === tile ||
  (playerAt(board, tile) ?? foeAt(board, tile) ?? kegAt(board, tile)) !== undefined;

/** Whether someone could step onto a tile. */
export const isFree = (board: Board, tile: TileId): boolean =>
  !terrainAt(board, tile).impassable && !isOccupied(board, tile);

export const isOpenExit = ({ floor, key }: Board, tile: TileId): boolean =>
  tile === floor.exit && key === null;

export const isStanding = ({ hearts }: DescentPlayer): boolean => hearts > 0;

/** How many are still in the run, standing or fallen. */
export const partySize = (players: readonly Pick<DescentPlayer, 'retired'>[]): number =>
  players.filter(({ retired }) => !retired).length;

export const seatOf = (board: Board, player: DescentPlayer): Seat => board.players.indexOf(player);

export const isCollapsing = ({ round, floor }: Board): boolean => round >= floor.collapseAt;

export const isCursed = ({ floor }: Board, curse: CurseId): boolean =>
  floor.curses.length > 0 && floor.curses.includes(curse);

export const FRESH_TALLY: Board['tally'] = {
  kills: 0,
  bestKills: 0,
  crossfire: 0,
  usedAbility: false,
  wasHurt: false,
};
