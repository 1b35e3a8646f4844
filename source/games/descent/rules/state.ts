// The descent's state, which is also a file format. The numbers that a floor was dealt with, such as a foe's
// reach and the round of the collapse, are kept in it, so that retuning the tables cannot alter an old recording.
import { once } from 'es-toolkit';
import * as z from 'zod';
import { checkedOnce, countSchema, type DataOf, savedState } from '../../../engine/saved.ts';
import { DIRECTIONS } from '../../../engine/space.ts';
import { FLOOR_KIND_IDS } from '../content/floor-kinds.ts';
import { FOE_KINDS } from '../content/foes.ts';
import { KIT_IDS } from '../content/kits.ts';
import { MOST_PERIL } from '../content/perils.ts';
import { RELIC_IDS } from '../content/relics.ts';
import { TILE_COUNT } from './tiles.ts';

export const MOST_PLAYERS = 4;
/** No floor holds more of anything than it has tiles. */
const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).max(TILE_COUNT);

const tile = countSchema.max(TILE_COUNT - 1);
const small = countSchema.max(999);
const foeKind = z.enum(FOE_KINDS);
const relic = z.enum(RELIC_IDS);

const foeSchema = once(() =>
  z.object({
    kind: foeKind,
    at: tile,
    hearts: small,
    /** How far its attack goes, in tiles. */
    reach: countSchema.max(30),
    asleep: z.boolean(),
    /** Rounds for which it stays stunned. */
    stun: small,
    /** The direction of its wind-up, if it has one. */
    aim: z.enum(DIRECTIONS).nullable(),
    /** Rounds before it can attack again. */
    rest: small,
    /** What it drops when it dies. */
    gold: small,
  }),
);

const playerSchema = once(() =>
  z.object({
    name: z.string(),
    at: tile,
    /** At 0 a player has fallen, and lies where they fell. */
    hearts: small,
    maxHearts: small,
    /** Whether they gave up while others played on. They then have no hearts, and are `OFF_BOARD` for good. */
    retired: z.boolean(),
    /** Actions left this turn. At 0 the turn is over. */
    actions: small,
    /** Whether they ended their turn on a mark. If not, nothing that a friend then does can get them hurt. */
    exposed: z.boolean(),
    /** Whether no more actions can be given back this turn: one has been, or the turn was cut short. */
    refunded: z.boolean(),
    relics: listOf(relic),
    /** The round from which each ability that has been used is ready again. */
    readyAt: z.partialRecord(relic, countSchema),
    /** Relics that work once a floor, and have. */
    spent: listOf(relic),
  }),
);

/** What never changes while a floor is played. */
const floorSchema = once(() =>
  z.object({
    kind: z.enum(FLOOR_KIND_IDS),
    /** Null in the lair, which is left only by winning. */
    exit: tile.nullable(),
    /** The round from which every tile is marked. */
    collapseAt: countSchema,
    /** Sleeping foes wake when a player is within this many steps. */
    wakeDistance: small,
    /** The kinds that arrive, in turn. */
    arrivalKinds: listOf(foeKind),
    /** Rounds between arrivals, before the key is taken and after. */
    slowInterval: small.min(1),
    fastInterval: small.min(1),
    /** How many arrive at a time. */
    arrivalSize: small,
    /** Where each arrival puts out new kegs. */
    kegPads: listOf(tile),
  }),
);

const boardSchema = once(() =>
  z.object({
    floor: checkedOnce(floorSchema()),
    /** A character for each tile, from content/terrain.ts. */
    tiles: z.string().length(TILE_COUNT),
    /** From 1. */
    round: countSchema,
    players: z.array(playerSchema()).min(1).max(MOST_PLAYERS),
    /** Oldest first, which is the order they act in. */
    foes: listOf(foeSchema()),
    kegs: listOf(z.object({ at: tile, lit: z.boolean() })),
    coins: listOf(tile),
    /** Null once it is taken, or if the exit needs none. */
    key: tile.nullable(),
    /** Whether the key has been taken, after which no foe stays asleep. */
    alarmed: z.boolean(),
    /** The party's purse. */
    gold: countSchema,
    /** Foes that will appear at the end of this round. */
    arrivals: listOf(z.object({ at: tile, kind: foeKind })),
    /** The round at whose end more are announced. */
    nextArrival: countSchema,
    arrivalCount: countSchema,
    /** Set once someone has taken the exit, or the dragon is dead. */
    cleared: z.boolean(),
  }),
);

const offerSchema = once(() => z.object({ relic, price: small }));
const countsSchema = z.record(z.string(), countSchema);

/** Which dungeon this is. Its floors come from the seed. */
const worldSchema = once(() => z.object({ name: z.string(), isDaily: z.boolean() }));

const stateSchema = once(() =>
  z
    .object({
      world: worldSchema(),
      /** The edition of the tables that the run began with. */
      edition: countSchema,
      seed: z.string(),
      kit: z.enum(KIT_IDS),
      peril: countSchema.max(MOST_PERIL),
      /** From 1; 0 during the lessons. */
      depth: small,
      /** Which of the lessons is being played, if one is. */
      lesson: small.nullable(),
      board: boardSchema(),
      /** Between floors: what each seat may still buy. */
      shrine: z.object({ offers: z.array(listOf(offerSchema())), heartPrice: small }).nullable(),
      /** While the latest action can be taken back: whose it was, and all that it changed, as that was before. */
      takeBack: z
        .object({
          seat: small,
          board: boardSchema().partial(),
          kills: countsSchema,
          goldFound: countSchema,
          explained: listOf(z.string()),
        })
        .nullable(),
      /** The foes, terrain and relics met in this run, in order. */
      met: listOf(z.string()),
      /** The foes and terrain whose rule has been said. */
      explained: listOf(z.string()),
      /** Hearts lost and foes killed, each by cause. */
      damage: countsSchema,
      kills: countsSchema,
      goldFound: countSchema,
      /** Rounds that were left before the collapse, summed over the floors cleared. */
      roundsSpared: countSchema,
      turns: countSchema,
      ending: z.object({ kind: z.enum(['won', 'died', 'quit']), cause: z.string() }).nullable(),
    })
    .refine(({ shrine, board }) => !shrine || shrine.offers.length === board.players.length),
);

export type World = DataOf<typeof worldSchema>;
export type Foe = DataOf<typeof foeSchema>;
export type Player = DataOf<typeof playerSchema>;
export type Floor = DataOf<typeof floorSchema>;
export type Offer = DataOf<typeof offerSchema>;
/** One floor in play, as it is saved. */
export type SavedBoard = DataOf<typeof boardSchema>;
export type Keg = SavedBoard['kegs'][number];
export type DescentState = Readonly<DataOf<typeof stateSchema>>;

export const saved = savedState<DescentState>(stateSchema, []);
