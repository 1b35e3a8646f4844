// The descent has no fog, so a viewer knows all of the floor. What they do not know is the seed, which would tell
// them where the next arrivals come and what lies below.
import { followedSeat, type Seat, type Viewer } from '../../../engine/viewer.ts';
import type { DescentState } from '../play/state.ts';

export interface DescentKnowledge extends Omit<DescentState, 'seed'> {
  /** The player whom the viewer is, or follows. */
  readonly seat: Seat;
  readonly isSpectator: boolean;
}

export function know({ seed: _, ...known }: DescentState, viewer: Viewer): DescentKnowledge {
  const firstToAct = known.board.players.findIndex(({ actions }) => actions > 0);
  return {
    ...known,
    seat: followedSeat(viewer, Math.max(0, firstToAct)),
    isSpectator: viewer.kind === 'spectator',
  };
}
