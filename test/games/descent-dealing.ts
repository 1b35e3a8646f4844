// The floors that the descent's property tests play: every goal, boss and curse, each for every size of party.
import fc from 'fast-check';
import { FLOOR_KINDS } from '../../source/games/descent/content/floor-kinds.ts';
import { BOSSES } from '../../source/games/descent/content/foes.ts';
import { GOALS } from '../../source/games/descent/content/goals.ts';
import { MOST_PERIL } from '../../source/games/descent/content/perils.ts';
import { LAIR_CURSES } from '../../source/games/descent/maps/stairs.ts';
import { enterFloor } from '../../source/games/descent/play/run.ts';
import {
  CURSE_IDS,
  FLOOR_KIND_IDS,
  FOE_KINDS,
  GOAL_IDS,
  PRIZE_IDS,
} from '../../source/games/descent/rules/board.ts';
import { LAIR_DEPTH, start } from './descent-drawing.ts';

const DEALT_GOALS = GOAL_IDS.filter((goal) => GOALS[goal].dealt);
const kindsWhere = (suits) => fc.constantFrom(...FLOOR_KIND_IDS.filter((kind) => suits(FLOOR_KINDS[kind])));

const ANY_FLOOR = {
  seed: fc.nat().map(String),
  peril: fc.integer({ min: 0, max: MOST_PERIL }),
  boss: fc.constantFrom(...BOSSES),
  kind: kindsWhere(({ weight }) => weight > 0),
  prize: fc.constantFrom(...PRIZE_IDS),
  curses: fc.constant([]),
};

/** Rows of a name, and of the floors that it stands for. */
export const FLOORS = [
  [
    'the first floor',
    { depth: fc.constant(1), goal: fc.constant('exit'), kind: kindsWhere(({ opens }) => opens) },
  ],
  ...DEALT_GOALS.map((goal) => [
    `the goal ${goal}`,
    { depth: fc.integer({ min: 2, max: LAIR_DEPTH - 1 }), goal: fc.constant(goal) },
  ]),
  ...BOSSES.map((boss) => [
    `the ${boss}`,
    {
      depth: fc.constant(LAIR_DEPTH),
      goal: fc.constant('boss'),
      boss: fc.constant(boss),
      kind: kindsWhere(({ isLair }) => isLair),
      curses: fc.subarray([...LAIR_CURSES], { maxLength: 1 }),
    },
  ]),
  ...CURSE_IDS.map((curse) => [
    `the curse ${curse}`,
    {
      depth: fc.constant(LAIR_DEPTH + 1),
      goal: fc.constantFrom(...DEALT_GOALS.filter((goal) => goal !== 'captive')),
      curses: fc.subarray(CURSE_IDS.filter((other) => other !== curse)).map((others) => [...others, curse]),
    },
  ]),
].map(([name, terms]) => [name, fc.record({ ...ANY_FLOOR, ...terms })]);

export const PARTY_SIZES = [1, 2, 3, 4];

/** Every foe counts as met, so any may be dealt. */
export function deal({ seed, peril, boss, depth, kind, goal, prize, curses }, party) {
  const heroes = party.map((hero, seat) => ({ name: `P${seat + 1}`, retired: false, ...hero }));
  const stair = { kind, goal, curses, feat: null, prize: { kind: prize, relic: null }, newFoes: [] };
  return enterFloor({ ...RUN, seed, peril, boss }, depth, stair, heroes, 0);
}

const RUN = { ...start(), met: [...FOE_KINDS] };

/** Checks a property on a tenth as many cases as usual, since it is asked of so many kinds of floor. */
export const checkAFew = (property) =>
  fc.assert(property, { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 10) });
