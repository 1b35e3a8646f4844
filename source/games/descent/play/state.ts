// The state of a whole run, which is also a file format. rules/board.ts has the part for one floor.

import { once, pick } from 'es-toolkit';
import * as z from 'zod';
import { countSchema, type DataOf, savedState } from '../../../engine/saved.ts';
import { KIT_IDS } from '../content/kits.ts';
import { MOST_PERIL, zoneOf } from '../content/perils.ts';
import { TWIST_IDS } from '../content/twists.ts';
import { boardSchema, FOE_KINDS, listOf, relicSchema, smallCount, termsSchema } from '../rules/board.ts';
import { TILE_COUNT } from '../rules/tiles.ts';
import { fromEdition1, kindOfOldReply } from './edition-1.ts';
import { singleFloorSchema } from './single-floor.ts';

const offerSchema = once(() => z.object({ relic: relicSchema, price: smallCount }));
/** The generator tries until it succeeds, so a stair may promise only what can be dealt. */
const stairSchema = once(() =>
  termsSchema()
    .extend({ newFoes: z.array(z.enum(FOE_KINDS)).max(2) })
    .refine(({ kind, goal }) => kind !== 'lesson' && goal !== 'kill'),
);
const countsSchema = z.record(z.string(), countSchema);

/** Which dungeon this is. Its floors come from the seed, unless it is a single floor. */
const worldSchema = once(() =>
  z.object({
    name: z.string(),
    isDaily: z.boolean(),
    /** What the date picked. A daily dungeon of edition 1 has none. */
    daily: z.object({ kit: z.enum(KIT_IDS), relic: relicSchema, twist: z.enum(TWIST_IDS) }).optional(),
    single: singleFloorSchema().optional(),
  }),
);

const stateSchema = once(() =>
  z
    .object({
      world: worldSchema(),
      /** The edition of the tables that the run began with. */
      edition: countSchema,
      seed: z.string(),
      kit: z.enum(KIT_IDS),
      peril: countSchema.max(MOST_PERIL),
      /** From 1; 0 during the lessons, and on a floor from a file. */
      depth: smallCount,
      /** Which of the lessons is being played, if one is. */
      lesson: smallCount.nullable(),
      board: boardSchema(),
      /** Who waits in the lair. */
      boss: z.enum(FOE_KINDS),
      /** Given between floors. */
      shrine: z
        .object({
          /** What each seat may still buy. */
          offers: z.array(listOf(offerSchema())),
          heartPrice: smallCount,
          stairs: z.array(stairSchema()).refine(({ length }) => length === 0 || length === 2),
          /** The way that each seat has chosen: a stair from 1, or 0 for home. */
          votes: z.array(countSchema.max(2).nullable()),
          /** What the floor just cleared paid, by the name of each part. */
          paid: countsSchema,
        })
        .nullable(),
      /** While the latest action can be taken back, the state before it. Edition 1 kept only the parts that differ. */
      earlier: z.looseObject({ board: z.looseObject({}) }).nullable(),
      /** Whose action that was. */
      lastSeat: smallCount,
      /** The foes, terrain and relics met in this run, in order. */
      met: listOf(z.string()),
      /** The foes and terrain whose rule has been said. */
      explained: listOf(z.string()),
      /** Hearts lost and foes killed, each by cause. */
      damage: countsSchema,
      kills: countsSchema,
      goldFound: countSchema,
      /** Only in a daily dungeon: the hearts lost on each floor so far, and the most kills in one round. */
      highlights: z.object({ heartsLost: listOf(smallCount), bestKills: smallCount }).optional(),
      /** The score so far, by the name of each part. */
      points: countsSchema,
      /** What the Deep has paid, which is kept only by leaving it alive. */
      deepPoints: countSchema,
      /** What the floor in play will be multiplied by. */
      streak: smallCount,
      feats: smallCount,
      /** What the latest command earned, to be shown on the board for a moment. */
      cheers: listOf(
        z.object({
          text: z.string().max(40),
          at: countSchema.max(TILE_COUNT - 1),
          isBad: z.boolean().optional(),
        }),
      ),
      /** The fewest steps that the party has been from this floor's goal, and the round of its last gain. */
      headway: z.object({ steps: z.number(), round: countSchema }).nullable(),
      turns: countSchema,
      /** Once the boss is dead, every ending is a win, and its cause says how the run stopped. */
      ending: z.object({ kind: z.enum(['won', 'died', 'quit']), cause: z.string() }).nullable(),
    })
    .refine(
      ({ shrine, board }) =>
        !shrine || [shrine.offers, shrine.votes].every(({ length }) => length === board.players.length),
    ),
);

export type DescentWorld = DataOf<typeof worldSchema>;
export type RelicOffer = DataOf<typeof offerSchema>;
export type DescentState = Readonly<DataOf<typeof stateSchema>>;

/** All that an action can change besides the board. */
const RESTORED = ['kills', 'goldFound', 'highlights', 'explained', 'headway'] as const;

/** The state as it was before the latest action, if that may still be taken back. */
export function takenBack<State extends Pick<DescentState, 'board' | 'earlier'>>(
  state: State,
): State | undefined {
  const { earlier, board } = state;
  return earlier
    ? { ...state, ...pick(earlier, RESTORED), board: { ...board, ...earlier.board } }
    : undefined;
}

/** A file may hold anything at all in `earlier`, so the state that it would bring back is checked too. */
const savedSchema = once(() => {
  const plain = z.compile(stateSchema());
  return stateSchema().refine((state) => !state.earlier || z.validate(plain, takenBack(state)));
});

export const saved = { ...savedState<DescentState>(savedSchema, [fromEdition1]), kindOfOldReply };

/** Whether the boss is dead, after which nothing can lose the run. */
export const hasWon = (state: Pick<DescentState, 'depth' | 'edition' | 'shrine' | 'ending'>): boolean =>
  zoneOf(state) === 'deep' ||
  (zoneOf(state) === 'lair' && state.shrine !== null) ||
  state.ending?.kind === 'won';
