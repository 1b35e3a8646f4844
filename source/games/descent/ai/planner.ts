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

/** The value of having 0, 1, 2 or more unmarked tiles to walk to next turn. An unforeseen arrival may take one. */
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
function rankedTurns(board: Board, objective: Objective): Line[] {
  return possibleTurns(withFriendsIdle(board, objective), objective.seat)
    .map((turn) => {
      if (!turn.board.cleared) endRound(turn.board);
      return { first: turn.first, board: turn.board, value: evaluate(turn.board, objective) };
    })
    .sort((a, b) => b.value - a.value);
}

/** The best turn from here, as far as its strike. The foes' moves after that are slow to play and matter little. */
function bestStrike(
  start: Board,
  objective: Objective,
  withAbilities: boolean,
): { value: number; hearts: number } {
  const board = withFriendsIdle(start, objective);
  const { walks, deeds } = walksAndDeeds(board, objective.seat, withAbilities);
  // Every walk meets the same strike, so only the one to the best unmarked tile need be played.
  const threats = threatsOn(board);
  const player = itemAt(board.players, objective.seat);
  const safe = walks.filter(({ to }) => !harmToPlayer(board, player, threats, to));
  const walk = maxBy(safe.length > 0 ? safe : walks, ({ to }) => valueOfTile(board, to, objective));
  const elbowRoom = ELBOW_ROOM[Math.min(safe.length, ELBOW_ROOM.length - 1)] ?? 0;
  let best = { value: Number.NEGATIVE_INFINITY, hearts: 0 };
  for (const turn of walk ? [afterWalk(board, objective.seat, walk), ...deeds] : deeds) {
    if (!turn.board.cleared) strike(turn.board);
    const value = evaluate(turn.board, objective) + elbowRoom;
    if (value > best.value) best = { value, hearts: itemAt(turn.board.players, objective.seat).hearts };
  }
  return best;
}

/** Abilities multiply the turns to try, so the second turn calls on them only to get out of harm's way. */
function bestFollowUp({ board, value }: Line, objective: Objective): number {
  const { actions, hearts } = itemAt(board.players, objective.seat);
  if (board.cleared || isLost(board) || actions === 0) return value;
  const unaided = bestStrike(board, objective, false);
  return unaided.hearts < hearts ? bestStrike(board, objective, true).value : unaided.value;
}

/** The first action of the best single turn. */
export const planOneTurn = (board: Board, objective: Objective): Action =>
  rankedTurns(board, objective)[0]?.first ?? WAIT;

/** The first action of the best two turns. */
export function planTwoTurns(board: Board, objective: Objective): Action {
  // Turns of exactly the same value are nearly always the same actions in another order.
  const beam = uniqBy(rankedTurns(board, objective), ({ value }) => value).slice(0, BEAM_WIDTH);
  const best = maxBy(
    beam,
    (line) => FIRST_TURN_SHARE * line.value + (1 - FIRST_TURN_SHARE) * bestFollowUp(line, objective),
  );
  return best?.first ?? WAIT;
}
