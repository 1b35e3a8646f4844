// A floor that is played by itself, and not as part of a run. With a last round, it is a puzzle. The rules and the
// search both end its rounds and judge it here, so they cannot disagree.
import { once } from 'es-toolkit';
import { z } from 'zod';
import type { Random } from '../../../engine/random.ts';
import { countSchema, type DataOf } from '../../../engine/saved.ts';
import { plural } from '../../../util/text.ts';
import { goalOf, objectiveOn } from '../content/goals.ts';
import { abilitiesOf } from '../content/relics.ts';
import { type Board, boardSchema, listOf, smallCount } from '../rules/board.ts';
import type { WorkingBoard } from '../rules/working-board.ts';
import { cooldownLeft } from './actions.ts';
import { endRound, isLost, strike } from './round.ts';

/** What a `when` line may count. */
export const COUNTS = ['foes', 'kegs', 'unlit', 'coins', 'ready', 'steps'] as const;

export const singleFloorSchema = once(() =>
  z.object({
    /** The board as it begins, with one player. */
    opening: boardSchema(),
    /** A puzzle must be solved, unhurt, by the end of this round. */
    lastRound: countSchema.nullable(),
    /** Whether lasting through that round solves it too. */
    isEscape: z.boolean(),
    /** Shown under the map. It may be empty, and so may the nudge, which is the first answer to `hint`. */
    about: z.string(),
    nudge: z.string(),
    /** The last of these whose count has fallen to `most` takes the place of `about`. */
    remarks: listOf(z.object({ count: z.enum(COUNTS), most: smallCount, text: z.string() })),
  }),
);

export type SingleFloor = DataOf<typeof singleFloorSchema>;

export const isPuzzle = (floor: SingleFloor | undefined): boolean => typeof floor?.lastRound === 'number';

/** A puzzle stops at its last strike, since what the foes would do next does not matter. */
export function endRoundOf(floor: SingleFloor | undefined, board: WorkingBoard, random?: Random): void {
  if (board.round === floor?.lastRound) {
    strike(board);
    board.round++;
  } else endRound(board, random);
}

export type Verdict = 'won' | 'hurt' | 'captive hurt' | 'out of turns';

/** Undefined while it goes on. */
export function verdictOn({ opening, lastRound, isEscape }: SingleFloor, board: Board): Verdict | undefined {
  if (lastRound === null) return board.cleared ? 'won' : isLost(board) ? 'hurt' : undefined;
  if (board.tally.wasHurt) return 'hurt';
  if (!isEscape && (board.goalPiece?.hearts ?? 0) < (opening.goalPiece?.hearts ?? 0)) return 'captive hurt';
  if (board.cleared) return 'won';
  if (board.round <= lastRound) return undefined;
  return isEscape ? 'won' : 'out of turns';
}

/** What is left to do: "Kill 3 this turn, unhurt". */
export function taskOn({ lastRound, isEscape }: SingleFloor, board: Board): string {
  // The key alone is not enough.
  const objective = board.key === null ? objectiveOn(board) : goalOf(board).name;
  if (lastRound === null) return objective;
  const left = Math.max(1, lastRound - board.round + 1);
  const span = left === 1 ? 'this turn' : plural(left, 'turn');
  if (isEscape) return `Survive ${span}, unhurt`;
  if (board.floor.goal === 'captive') return `Guard the captive ${left === 1 ? span : `for ${span}`}, unhurt`;
  return `${objective} ${left === 1 ? span : `in ${span}`}, unhurt`;
}

const COUNTERS: Readonly<Record<(typeof COUNTS)[number], (board: Board) => number>> = {
  foes: ({ foes }) => foes.length,
  kegs: ({ kegs }) => kegs.length,
  unlit: ({ kegs }) => kegs.filter(({ lit }) => !lit).length,
  coins: ({ coins }) => coins.length,
  ready: (board) =>
    board.players.flatMap((player) =>
      abilitiesOf(player).filter((relic) => cooldownLeft(board, player, relic) === 0),
    ).length,
  steps: (board) => Math.min(...board.players.map(({ at }) => goalOf(board).stepsToGo(board, at))),
};

/** What the floor's author has to say, as the board stands. */
export const remarkOn = ({ about, remarks }: SingleFloor, board: Board): string =>
  remarks.findLast(({ count, most }) => COUNTERS[count](board) <= most)?.text ?? about;
