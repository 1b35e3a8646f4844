// Brings a state of version 1, which the first edition saved, up to version 2. Its floor is kept as it was, at the old
// size, and its score is worked out here by the old rules. The result is validated, so nothing here need be.

import { once, sum, sumBy } from 'es-toolkit';
import * as z from 'zod';
import type { ReplyKind } from '../../../engine/rules.ts';
import type { DataOf } from '../../../engine/saved.ts';
import { memoizeWeak } from '../../../util/lists.ts';
import { FRESH_TALLY } from '../rules/board.ts';
import { HEIGHT, WIDTH } from '../rules/tiles.ts';

const POINTS = { floor: 100, gold: 20, dragon: 500, heart: 50, eachPeril: 0.25 };

/** The parts of an old state that are read. */
const oldSchema = once(() =>
  z.compile(
    z.looseObject({
      depth: z.number(),
      peril: z.number(),
      goldFound: z.number(),
      roundsSpared: z.number(),
      ending: z.looseObject({ kind: z.string() }).nullable(),
      shrine: z.looseObject({ offers: z.array(z.unknown()) }).nullable(),
      takeBack: z
        .looseObject({ board: z.looseObject({ foes: z.array(z.looseObject({})).optional() }) })
        .nullable(),
      board: z.looseObject({
        floor: z.looseObject({ kind: z.string(), exit: z.number().nullable(), slowInterval: z.number() }),
        foes: z.array(z.looseObject({})),
        players: z.array(z.looseObject({ hearts: z.number() })),
      }),
    }),
  ),
);
type OldState = DataOf<typeof oldSchema>;

/** States share their floor, by which the rules know it for the same one. */
const floorFrom = memoizeWeak(({ slowInterval, fastInterval: _, ...floor }: OldState['board']['floor']) => ({
  ...floor,
  goal: floor.exit === null ? 'boss' : floor.kind === 'lesson' ? 'exit' : 'key',
  feat: null,
  prize: null,
  curses: [],
  width: WIDTH,
  height: HEIGHT,
  plate: null,
  holdUntil: null,
  arrivalInterval: slowInterval,
  arrivalSteps: [3, 5],
  mostFoes: 28,
  bossHearts: 5,
}));

const foesFrom = (foes: readonly object[]): object[] =>
  foes.map((foe) => ({ ...foe, hasKey: false, bruised: false }));

function pointsFrom({
  depth,
  shrine,
  goldFound,
  roundsSpared,
  ending,
  board,
  peril,
}: OldState): Record<string, number> {
  const points = {
    Floors: (shrine ? depth : Math.max(0, depth - 1)) * POINTS.floor,
    Gold: goldFound * POINTS.gold,
    Speed: roundsSpared,
    ...(ending?.kind === 'won' && {
      'The dragon': POINTS.dragon,
      'Hearts left': sumBy(board.players, ({ hearts }) => hearts) * POINTS.heart,
    }),
  };
  return peril > 0
    ? { ...points, Peril: Math.round(sum(Object.values(points)) * peril * POINTS.eachPeril) }
    : points;
}

function earlierFrom({ seat: _, board, ...others }: NonNullable<OldState['takeBack']>): object {
  return { ...others, board: board.foes ? { ...board, foes: foesFrom(board.foes) } : board };
}

export function fromEdition1(data: unknown): unknown {
  if (!z.validate(oldSchema(), data)) return undefined;
  const old = data as OldState;
  const { roundsSpared: _, board, shrine, takeBack, ...same } = old;
  return {
    ...same,
    boss: 'dragon',
    board: {
      ...board,
      floor: floorFrom(board.floor),
      foes: foesFrom(board.foes),
      goalPiece: null,
      tally: FRESH_TALLY,
    },
    // Its stairs are dealt when the party goes down.
    shrine: shrine && { ...shrine, stairs: [], votes: shrine.offers.map(() => null), paid: {} },
    earlier: takeBack && earlierFrom(takeBack),
    lastSeat: takeBack?.seat ?? 0,
    points: pointsFrom(old),
    deepPoints: 0,
    streak: 1,
    feats: 0,
    cheers: [],
    headway: null,
  };
}

/** The first pattern that matches gives the kind. These words are in old files, so they never change. */
const OLD_REPLIES: readonly (readonly [RegExp, ReplyKind])[] = [
  [/(^You wait| waits| steps? (north|east|south|west))\.$/, 'footstep'],
  [/^#\S+#$|^Symbols: /, 'drawing'],
  [/^Lesson \d/, 'lesson'],
  [/^(New|Goal|Curse): |^The \w+ waits at the bottom/, 'new'],
  [/ (loses? (a heart|two hearts)|falls?) to | arrives\.$|^LOSE$|^Streak .* lost$|^With the captive/, 'bad'],
  [/^The \w+ (falls into|dies|burns|is (blown|crushed|killed|free|dead)|roars)/, 'good'],
  [/ (takes?|heals?) |^(WIN|Floor|Deep|A shrine|Your prize)|!/, 'good'],
];

export const kindOfOldReply = (reply: string): ReplyKind =>
  OLD_REPLIES.find(([pattern]) => pattern.test(reply))?.[1] ?? 'plain';
