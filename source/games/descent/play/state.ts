// The state of a whole run, which is also a file format. rules/board.ts has the part for one floor.
import { once } from 'es-toolkit';
import * as z from 'zod';
import { countSchema, type DataOf, savedState } from '../../../engine/saved.ts';
import { KIT_IDS } from '../content/kits.ts';
import { MOST_PERIL } from '../content/perils.ts';
import { boardSchema, listOf, relicSchema, smallCount } from '../rules/board.ts';

const offerSchema = once(() => z.object({ relic: relicSchema, price: smallCount }));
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
      depth: smallCount,
      /** Which of the lessons is being played, if one is. */
      lesson: smallCount.nullable(),
      board: boardSchema(),
      /** Between floors: what each seat may still buy. */
      shrine: z.object({ offers: z.array(listOf(offerSchema())), heartPrice: smallCount }).nullable(),
      /** While the latest action can be taken back: whose it was, and the old values of what it changed. */
      takeBack: z
        .object({
          seat: smallCount,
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

export type DescentWorld = DataOf<typeof worldSchema>;
export type RelicOffer = DataOf<typeof offerSchema>;
export type DescentState = Readonly<DataOf<typeof stateSchema>>;

export const saved = savedState<DescentState>(stateSchema, []);
