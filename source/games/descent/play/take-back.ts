// An action that leaves the turn unfinished can be taken back, until anyone acts again. Chance comes in only as a
// round ends, so this shows a player nothing that they could not have worked out. It is a rule and not an undo, so
// it works at a shared table and leaves a run unassisted.

import { pick } from 'es-toolkit';
import { applyChange, changeBetween } from '../../../engine/change.ts';
import type { Result } from '../../../engine/rules.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt } from '../../../util/lists.ts';
import type { DescentState } from './state.ts';

export const TAKE_BACK = 'BACK';

/** All that an action can change, and taking it back restores. */
const RESTORED = ['board', 'kills', 'goldFound', 'explained', 'headway'] as const;

type Known = Pick<DescentState, 'board' | 'takeBack'>;

/** The state as it was before a player's last action, if they may still take that back. */
export function takenBack<State extends Known>(state: State, seat: Seat): State | undefined {
  return state.takeBack?.seat === seat ? (applyChange(state, state.takeBack.change) as State) : undefined;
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
  // Keeping only what changed keeps recordings small.
  const change = changeBetween(pick(after, RESTORED), pick(before, RESTORED)) ?? {};
  return { ...after, takeBack: { seat, change } };
}

export function takeBack(state: DescentState, seat: Seat): Result<DescentState> {
  const earlier = takenBack(state, seat);
  if (!earlier)
    return {
      state,
      replies: ['You can take back only the first action of a turn, before anyone acts again.'],
    };
  const { board } = earlier;
  const who = board.players.length > 1 ? `${itemAt(board.players, seat).name} takes` : 'You take';
  return {
    state: { ...earlier, cheers: [], takeBack: null },
    replies: [`${who} that back.`],
  };
}
