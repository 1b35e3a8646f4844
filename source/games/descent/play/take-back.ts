// An action that leaves the turn unfinished can be taken back, until anyone acts again. Chance comes in only as a
// round ends, so this shows a player nothing that they could not have worked out. It is a rule and not an undo, so
// it works at a shared table and leaves a run unassisted.

import type { Seat } from '../../../engine/viewer.ts';
import { itemAt } from '../../../util/lists.ts';
import { playerDoes } from '../rules/happenings.ts';
import { type DescentResult, told } from './replies.ts';
import { type DescentState, takenBack } from './state.ts';

export const TAKE_BACK = 'BACK';

/** The state after a command, with what is needed to take it back if it may be. */
export function noteTakeBack(before: DescentState, after: DescentState, seat: Seat): DescentState {
  if (after === before) return after;
  const isSameTurn =
    !before.shrine &&
    after.turns === before.turns &&
    !after.shrine &&
    after.board.floor === before.board.floor;
  if (!isSameTurn || itemAt(after.board.players, seat).actions === 0) return { ...after, earlier: null };
  return { ...after, lastSeat: seat, earlier: { ...before, earlier: null } };
}

export function takeBack(state: DescentState, seat: Seat): DescentResult {
  const earlier = seat === state.lastSeat && takenBack(state);
  if (!earlier)
    return {
      state,
      replies: ['You can take back only the first action of a turn, before anyone acts again.'],
    };
  return {
    state: { ...earlier, cheers: [], earlier: null },
    replies: told('good', `${playerDoes(earlier.board.players, seat, 'take')} that back.`),
  };
}
