// The descent's puzzles. The book is one file: a `chapter TITLE: IDEA` line, then floor files that each begin with `name`.
import { once } from 'es-toolkit';
import type { Random } from '../../../engine/random.ts';
import type { Work } from '../../../engine/work.ts';
import type { Chapter, Puzzles } from '../../../extras/puzzles.ts';
import { readOwnFloor } from '../maps/reader.ts';
import { arrivalChance, startRun } from '../play/run.ts';
import type { SingleFloor } from '../play/single-floor.ts';
import type { DescentState } from '../play/state.ts';
import { drawFloor, keyTo } from '../view/drawing.ts';
import BOOK from './book.floor';
import { deal } from './dealer.ts';
import { EFFORT, search } from './search.ts';

function readChapter(text: string): Chapter {
  const [heading = '', ...floors] = text.split(/^(?=name )/m).map((part) => part.trim());
  const [title = '', idea = ''] = heading.split(': ');
  const puzzles = floors.map((floor) => ({
    name: floor.slice('name '.length, floor.indexOf('\n')),
    text: floor,
  }));
  return { title, idea, puzzles };
}

/**
 * Makes a puzzle of the last turn that could have saved a player who has died.
 *
 * The puzzle is to come unhurt through the round that was fatal, or to clear the floor before it. It keeps the run's
 * seed and depth, so foes arrive as they would have. A party has no one turn that is to blame.
 */
function* savingTurn(end: DescentState, turnStarts: readonly DescentState[]): Work<DescentState | undefined> {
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
    const chance = (round: number): Random => arrivalChance(state, round);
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

export const puzzles: Puzzles<DescentState> = {
  book: once(() =>
    BOOK.split(/^chapter /m)
      .slice(1)
      .map(readChapter),
  ),
  deal,
  // No chance comes into a floor from a file, so any seed will do.
  start: (text) => startRun(readOwnFloor(text), { seed: '' }),
  sketch: ({ board }) => [...drawFloor(board), keyTo(board)],
  savingTurn,
};
