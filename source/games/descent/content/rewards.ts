// What a stair promises besides its goal: a feat that is worth points, a prize for clearing the floor, and in the
// Deep, a curse.

import { capitalise } from '../../../util/text.ts';
import type { Board, CurseId, FeatId, FloorTerms, GoalId, PrizeId } from '../rules/board.ts';
import { SCORING_ROUNDS } from '../rules/board.ts';
import { FOES } from './foes.ts';
import { CAPTIVE } from './goals.ts';

interface Feat {
  readonly name: string;
  readonly rule: string;
  /** Whether a floor with this goal may offer it. */
  suits(goal: GoalId): boolean;
  /** Whether it is safe once it is done. The others can be lost until the floor is cleared. */
  readonly staysDone?: boolean;
  /** Asked as the floor is cleared. */
  isDone(board: Board): boolean;
  /** Whether it can no longer be done. */
  isMissed(board: Board): boolean;
}

const isLate = ({ round }: Board): boolean => round > SCORING_ROUNDS;
const isUnhurt = ({ goalPiece }: Board): boolean => goalPiece?.hearts === CAPTIVE.hearts;

export const FEATS: Readonly<Record<FeatId, Feat>> = {
  triple: {
    name: 'Triple kill',
    rule: `Three foes die in one round, by round ${SCORING_ROUNDS}.`,
    suits: () => true,
    staysDone: true,
    isDone: ({ tally }) => tally.bestKills >= 3,
    isMissed: (board) => isLate(board) && board.tally.bestKills < 3,
  },
  crossfire: {
    name: 'Crossfire',
    rule: `Foes kill three of their own, by round ${SCORING_ROUNDS}.`,
    suits: () => true,
    staysDone: true,
    isDone: ({ tally }) => tally.crossfire >= 3,
    isMissed: (board) => isLate(board) && board.tally.crossfire < 3,
  },
  barehanded: {
    name: 'No ability',
    rule: 'Clear the floor without using an ability.',
    suits: (goal) => goal === 'exit' || goal === 'idol',
    isDone: ({ tally }) => !tally.usedAbility,
    isMissed: ({ tally }) => tally.usedAbility,
  },
  sweep: {
    name: 'Clean sweep',
    rule: `Take every coin, and be out by round ${SCORING_ROUNDS}.`,
    suits: (goal) => goal === 'exit' || goal === 'bearers' || goal === 'idol',
    isDone: (board) =>
      !isLate(board) &&
      board.coins.length === 0 &&
      board.foes.every(({ kind, gold }) => gold === (FOES[kind].gold ?? 0)),
    isMissed: isLate,
  },
  guardian: {
    name: 'Not a scratch',
    rule: 'The captive loses no heart.',
    suits: (goal) => goal === 'captive',
    isDone: isUnhurt,
    isMissed: (board) => !isUnhurt(board),
  },
};

/** What each player gets for clearing a floor. The best prizes are guarded by more foes. */
interface Prize {
  /** A relic is named in place of this. */
  readonly name: string;
  readonly weight: number;
  readonly guards: number;
  readonly gold?: number;
  readonly healing?: number;
  readonly maxHearts?: number;
  /** For the whole party, and multiplied like the rest of the floor's pay. */
  readonly points?: number;
}

export const PRIZES: Readonly<Record<PrizeId, Prize>> = {
  purse: { name: '2 gold', weight: 9, guards: 0, gold: 2 },
  hoard: { name: '4 gold', weight: 4, guards: 2, gold: 4 },
  draught: { name: 'Heal 2', weight: 4, guards: 0, healing: 2 },
  relic: { name: 'A relic', weight: 2, guards: 2 },
  heart: { name: 'One more heart', weight: 1, guards: 2, maxHearts: 1, healing: 1 },
  trophy: { name: '400 points', weight: 0, guards: 2, points: 400 },
};

export const prizeName = ({ kind, relic }: NonNullable<FloorTerms['prize']>): string =>
  relic ? capitalise(relic) : PRIZES[kind].name;

/** The rounds that some curses name. */
export const CURSE_ROUNDS = { weary: 3, crumbling: 16, closing: 6 };

/** From the mildest to the worst. They stack, and each is a check for `isCursed` in the rule that it bends. */
export const CURSES: Readonly<Record<CurseId, { readonly name: string; readonly rule: string }>> = {
  drained: { name: 'Drained', rule: 'An ability ends your turn.' },
  closing: { name: 'Closing walls', rule: `From round ${CURSE_ROUNDS.closing}, the outer ring is marked.` },
  savage: { name: 'Savage', rule: 'Arrivals are brutes, hounds and zombies.' },
  wakeful: { name: 'Wakeful', rule: 'Stuns last this round only.' },
  crumbling: { name: 'Crumbling', rule: `The collapse comes at round ${CURSE_ROUNDS.crumbling}.` },
  restless: { name: 'Restless dead', rule: 'All but zombies rise again as zombies, except from pits.' },
  weary: { name: 'Weary', rule: 'Every third round you have one action.' },
  stubborn: { name: 'Stubborn', rule: 'Every foe ignores its first slam.' },
  brittle: { name: 'Brittle', rule: 'A hit costs two hearts.' },
};
