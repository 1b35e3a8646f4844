// The descent has no fog, so a viewer knows all of the floor. What they do not know is the seed, which would tell
// them where the next arrivals come and what lies below.

import { followedSeat, type Seat, type Viewer } from '../../../engine/viewer.ts';
import type { DescentState } from '../play/state.ts';
import type { Board } from '../rules/board.ts';

export interface DescentKnowledge extends Omit<DescentState, 'seed' | 'earlier' | 'lastSeat'> {
  /** While the latest action can be taken back: whose it was, and the board before it. */
  readonly takeBack: { readonly seat: Seat; readonly board: Board } | undefined;
  /** The player whom the viewer is, or follows. */
  readonly seat: Seat;
  readonly isSpectator: boolean;
}

export function know(state: DescentState, viewer: Viewer): DescentKnowledge {
  const { seed: _, earlier, lastSeat, ...known } = state;
  const firstToAct = known.board.players.findIndex(({ actions }) => actions > 0);
  return {
    takeBack: earlier ? { seat: lastSeat, board: { ...known.board, ...earlier.board } } : undefined,
    seat: followedSeat(viewer, Math.max(0, firstToAct)),
    isSpectator: viewer.kind === 'spectator',
    ...known,
  };
}
