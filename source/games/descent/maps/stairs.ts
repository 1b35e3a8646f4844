// Deals the two stairs of a shrine. Each is a promise about the floor below, which is generated only once it is taken.

import { difference, uniq } from 'es-toolkit';
import type { Random } from '../../../bot-api.ts';
import { randomFor } from '../../../engine/random.ts';
import { itemAt } from '../../../util/lists.ts';
import { FLOOR_KINDS } from '../content/floor-kinds.ts';
import { FOES } from '../content/foes.ts';
import { GOALS } from '../content/goals.ts';
import { zoneOf } from '../content/perils.ts';
import { RELICS } from '../content/relics.ts';
import { FEATS, PRIZES } from '../content/rewards.ts';
import type { CurseId, FeatId, FloorTerms, FoeKind, GoalId, PrizeId } from '../rules/board.ts';
import {
  CURSE_IDS,
  FEAT_IDS,
  FLOOR_KIND_IDS,
  FOE_KINDS,
  GOAL_IDS,
  PRIZE_IDS,
  RELIC_IDS,
} from '../rules/board.ts';

/** What the lessons teach, and so what the first floor may take as known. */
export const BASIC_FOES: readonly FoeKind[] = ['zombie', 'archer'];
/** Of so many stairs, one brings no new foe. */
const QUIET_ONE_IN = 3;
/** A common foe is this many times as likely as a rare one to be met next. */
const COMMON_WEIGHT = 5;

/** No wall shelters a captive from a foe that drifts through walls, so the two never share a floor. */
export const suitsGoal = (kind: FoeKind, goal: GoalId): boolean => !(goal === 'captive' && FOES[kind].phases);

/** One way down. */
export interface Stair extends FloorTerms {
  /** The foes that would be met there for the first time. */
  readonly newFoes: FoeKind[];
}

/** What stairs are dealt from. `depth` is that of the floor that they lead to. */
export interface NextFloor {
  readonly seed: string;
  readonly edition: number;
  readonly depth: number;
  /** The names of the foes, terrain and relics met so far. */
  readonly met: readonly string[];
}

/** Different choices, each drawn with a chance in proportion to its weight. There are fewer if the choices run out. */
export function drawWeighted<T>(
  choices: readonly T[],
  weightOf: (choice: T) => number,
  count: number,
  random: Random,
): T[] {
  const tickets = choices.flatMap((choice) => Array.from({ length: weightOf(choice) }, () => choice));
  return uniq(random.shuffle(tickets)).slice(0, count);
}

function dealPrize(kind: PrizeId, met: readonly string[], random: Random): FloorTerms['prize'] {
  // A passive relic needs no key, so every player has room for it.
  const relics = RELIC_IDS.filter((id) => !RELICS[id].ability && !RELICS[id].maxHearts && !met.includes(id));
  const relic = kind === 'relic' ? random.pick(relics) : undefined;
  return relic ? { kind, relic } : { kind: kind === 'relic' ? 'hoard' : kind, relic: null };
}

const dealFeat = (goal: GoalId, random: Random): FeatId | null =>
  goal === 'captive' ? 'guardian' : (random.pick(FEAT_IDS.filter((id) => FEATS[id].suits(goal))) ?? null);

/** The ways to the first floor, which is gentle. Only the lessons end with a choice, and other runs take the first. */
export function firstStairs(seed: string): Stair[] {
  const random = randomFor(seed, 'stairs', 1);
  const feats = random.shuffle(['barehanded', 'sweep'] as const);
  return random.shuffle(FLOOR_KIND_IDS.filter((id) => FLOOR_KINDS[id].opens)).map((kind, index) => ({
    kind,
    goal: 'exit',
    feat: itemAt(feats, index),
    prize: { kind: 'purse', relic: null },
    curses: [],
    newFoes: [],
  }));
}

/** Savage brings foes that cannot be slammed into a boss, and Crumbling leaves too little time to kill one. */
export const LAIR_CURSES: readonly CurseId[] = difference(CURSE_IDS, ['savage', 'crumbling']);

/** The first way to the boss is plain. The second is a wager: a curse, for a trophy. */
function lairStairs(random: Random, standing: CurseId | undefined): Stair[] {
  const kinds = random.shuffle(FLOOR_KIND_IDS.filter((id) => FLOOR_KINDS[id].isLair));
  const feats = random.shuffle(FEAT_IDS.filter((id) => FEATS[id].suits('boss')));
  return kinds.map((kind, index) => ({
    kind,
    goal: 'boss',
    feat: itemAt(feats, index),
    prize: index === 0 ? null : { kind: 'trophy', relic: null },
    curses: random.shuffle(LAIR_CURSES.filter((id) => id !== standing)).slice(0, index),
    newFoes: [],
  }));
}

/**
 * The two differ from each other, and from the floor `above`, in their kind and their goal. Neither names
 * the `standing` curse, which holds all through the run.
 */
export function dealStairs(next: NextFloor, above: FloorTerms, standing?: CurseId): Stair[] {
  const { seed, depth, met } = next;
  const random = randomFor(seed, 'stairs', depth);
  const zone = zoneOf(next);
  if (zone === 'lair') return lairStairs(random, standing);
  const two = <T>(choices: readonly T[], weightOf: (choice: T) => number): T[] =>
    drawWeighted(choices, weightOf, 2, random);

  const kinds = two(FLOOR_KIND_IDS, (id) => (id === above.kind ? 0 : FLOOR_KINDS[id].weight));
  const goals = two(GOAL_IDS, (id) => {
    const { weight = 0, from = 0 } = GOALS[id].dealt ?? {};
    return id === above.goal || depth < from || (zone === 'deep' && id === 'captive') ? 0 : weight;
  });
  const prizes = two(PRIZE_IDS, (id) =>
    zone === 'deep' && (id === 'relic' || id === 'heart') ? 0 : PRIZES[id].weight,
  );
  const strangers = two(difference(FOE_KINDS, BASIC_FOES), (id) => {
    const { dealt, rare } = FOES[id];
    return !dealt || dealt.from > depth || met.includes(id) ? 0 : rare ? 1 : COMMON_WEIGHT;
  });
  const curses = two(difference(CURSE_IDS, above.curses), () => Number(zone === 'deep'));
  const taken = above.curses.filter((id) => id !== standing);

  return kinds.map((kind, index): Stair => {
    const goal = itemAt(goals, index);
    const stranger = strangers[index];
    // Late in a run only the rare foes are still unmet, so they come less often than the others did.
    const comes = stranger && random.int(1, FOES[stranger].rare ? 2 : QUIET_ONE_IN) > 1;
    const curse = curses[index] ?? curses[0];
    return {
      kind,
      goal,
      feat: dealFeat(goal, random),
      prize: dealPrize(itemAt(prizes, index), met, random),
      curses: curse ? [...taken, curse] : taken,
      newFoes: comes && suitsGoal(stranger, goal) ? [stranger] : [],
    };
  });
}
