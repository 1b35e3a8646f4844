// Finds the last turn that could have saved a player who has died, and makes a puzzle of it.
import type { Work } from '../../../engine/work.ts';
import { arrivalChance } from '../play/run.ts';
import type { SingleFloor } from '../play/single-floor.ts';
import type { DescentState } from '../play/state.ts';
import { EFFORT, search } from './search.ts';

/**
 * The puzzle is to come unhurt through the round that was fatal, or to clear the floor before it. It keeps the run's
 * seed and depth, so foes arrive as they would have. A party has no one turn that is to blame.
 */
export function* savingTurn(
  end: DescentState,
  turnStarts: readonly DescentState[],
): Work<DescentState | undefined> {
  const { board, world, depth } = end;
  if (!end.ending || world.single || board.players.length > 1 || board.players[0]?.hearts !== 0)
    return undefined;
  for (const state of turnStarts) {
    if (state.ending) continue;
    if (state.shrine || state.depth !== depth) break;
    const opening = { ...state.board, tally: { ...state.board.tally, wasHurt: false } };
    const about = 'This is the last turn that could have saved you. Your score stands.';
    const single: SingleFloor = {
      opening,
      lastRound: board.round,
      isEscape: true,
      about,
      nudge: '',
      remarks: [],
    };
    const chance = (round: number): ReturnType<typeof arrivalChance> => arrivalChance(state, round);
    const { answers, isCutShort } = yield* search(single, opening, {
      wanted: 1,
      effort: EFFORT.check,
      chance,
    });
    if (isCutShort) break;
    if (answers.length === 0) continue;
    const name = `Turn ${state.turns + 1}, again`;
    return { ...state, world: { name, isDaily: false, single }, board: opening, earlier: null, cheers: [] };
  }
  return undefined;
}
