// The planner simulates turns by the real rules, and takes the one that leaves the best board. Looking two
// turns ahead, it follows only the most promising first turns: a beam search. Friends are taken to stand still.

import { maxBy, uniqBy } from 'es-toolkit';
import { itemAt } from '../../../util/lists.ts';
import type { Action } from '../play/actions.ts';
import { harmToPlayer, threatsOn } from '../play/marks.ts';
import { endRound, isLost, strike } from '../play/round.ts';
import { workingCopy } from '../play/working-copy.ts';
import type { Board } from '../rules/board.ts';
import { evaluate, type Objective, valueOfTile } from './evaluation.ts';
import { afterWalk, type PlannedTurn, possibleTurns, WAIT, walksAndDeeds } from './turns.ts';

const BEAM_WIDTH = 8;
/** The share of a line's value that comes from its first turn, so that sooner is better than later. */
const FIRST_TURN_SHARE = 0.3;

/** By how many unmarked tiles can be walked to next turn. An arrival that cannot be foreseen may take one of them. */
const ELBOW_ROOM = [-7, -4, -1.5, 0];

interface Line extends PlannedTurn {
  readonly value: number;
}

/** A friend who has yet to act can be trusted to step off a mark. */
function withFriendsIdle(start: Board, { seat }: Objective): Board {
  if (start.players.length === 1) return start;
  const board = workingCopy(start);
  for (const [index, player] of board.players.entries()) if (index !== seat) player.actions = 0;
  return board;
}

/** Each possible turn, played through to the end of its round, best first. */
function rankedTurns(board: Board, goal: Objective): Line[] {
  return possibleTurns(withFriendsIdle(board, goal), goal.seat)
    .map((turn) => {
      if (!turn.board.cleared) endRound(turn.board);
      return { first: turn.first, board: turn.board, value: evaluate(turn.board, goal) };
    })
    .sort((a, b) => b.value - a.value);
}

/** The best turn from here, as far as its strike. The foes' moves after that are slow to play and matter little. */
function bestStrike(
  start: Board,
  goal: Objective,
  withAbilities: boolean,
): { value: number; hearts: number } {
  const board = withFriendsIdle(start, goal);
  const { walks, deeds } = walksAndDeeds(board, goal.seat, withAbilities);
  // Every walk meets the same strike, so only the one to the best unmarked tile need be played.
  const threats = threatsOn(board);
  const player = itemAt(board.players, goal.seat);
  const safe = walks.filter(({ to }) => !harmToPlayer(board, player, threats, to));
  const walk = maxBy(safe.length > 0 ? safe : walks, ({ to }) => valueOfTile(board, to, goal));
  const elbowRoom = ELBOW_ROOM[Math.min(safe.length, ELBOW_ROOM.length - 1)] ?? 0;
  let best = { value: Number.NEGATIVE_INFINITY, hearts: 0 };
  for (const turn of walk ? [afterWalk(board, goal.seat, walk), ...deeds] : deeds) {
    if (!turn.board.cleared) strike(turn.board);
    const value = evaluate(turn.board, goal) + elbowRoom;
    if (value > best.value) best = { value, hearts: itemAt(turn.board.players, goal.seat).hearts };
  }
  return best;
}

/** Abilities multiply the turns to try, so the second turn calls on them only to get out of harm's way. */
function bestFollowUp({ board, value }: Line, goal: Objective): number {
  const { actions, hearts } = itemAt(board.players, goal.seat);
  if (board.cleared || isLost(board) || actions === 0) return value;
  const unaided = bestStrike(board, goal, false);
  return unaided.hearts < hearts ? bestStrike(board, goal, true).value : unaided.value;
}

/** The first action of the best single turn. */
export const planOneTurn = (board: Board, goal: Objective): Action =>
  rankedTurns(board, goal)[0]?.first ?? WAIT;

/** The first action of the best two turns. */
export function planTwoTurns(board: Board, goal: Objective): Action {
  // Turns of exactly the same value are nearly always the same actions in another order.
  const beam = uniqBy(rankedTurns(board, goal), ({ value }) => value).slice(0, BEAM_WIDTH);
  const best = maxBy(
    beam,
    (line) => FIRST_TURN_SHARE * line.value + (1 - FIRST_TURN_SHARE) * bestFollowUp(line, goal),
  );
  return best?.first ?? WAIT;
}
