// An action that leaves the turn unfinished can be taken back, until anyone acts again. Chance comes in only as a
// round ends, so this shows a player nothing that they could not have worked out. It is a rule and not an undo, so
// it works at a shared table and leaves a run unassisted.
import { pick, pickBy } from 'es-toolkit';
import { deepEqual } from 'fast-equals';
import type { Result } from '../../../engine/rules.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt } from '../../../util/lists.ts';
import type { Board } from '../rules/board.ts';
import type { DescentState } from './state.ts';

export const TAKE_BACK = 'BACK';

/** What an action can change besides the board. */
const RESTORED = ['kills', 'goldFound', 'explained'] as const;

type Known = Pick<DescentState, 'board' | 'takeBack'>;

/** The board as it was before a player's last action, if they may still take that back. */
export function boardTakenBack({ board, takeBack }: Known, seat: Seat): Board | undefined {
  return takeBack?.seat === seat ? ({ ...board, ...takeBack.board } as Board) : undefined;
}

/** The state after a command, with what is needed to take it back if it may be. */
export function noteTakeBack(before: DescentState, after: DescentState, seat: Seat): DescentState {
  if (after === before) return after;
  const isSameTurn =
    !before.shrine &&
    after.turns === before.turns &&
    !after.shrine &&
    after.board.floor === before.board.floor;
  if (!isSameTurn || itemAt(after.board.players, seat).actions === 0) return { ...after, takeBack: null };
  // Keeping only the parts that changed keeps recordings small.
  const board = pickBy(before.board, (part, name) => !deepEqual(part, after.board[name]));
  return { ...after, takeBack: { seat, board, ...pick(before, RESTORED) } };
}

export function takeBack(state: DescentState, seat: Seat): Result<DescentState> {
  const board = boardTakenBack(state, seat);
  if (!board || !state.takeBack)
    return {
      state,
      replies: ['You can take back only the first action of a turn, before anyone acts again.'],
    };
  const who = board.players.length > 1 ? `${itemAt(board.players, seat).name} takes` : 'You take';
  return {
    state: { ...state, board, ...pick(state.takeBack, RESTORED), cheers: [], takeBack: null },
    replies: [`${who} that back.`],
  };
}
