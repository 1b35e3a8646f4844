// The descent's puzzles. The book is one file: a `chapter TITLE: IDEA` line, then floor files that each begin with `name`.
import { once } from 'es-toolkit';
import type { Chapter, Puzzles } from '../../../engine/puzzles.ts';
import { readOwnFloor } from '../maps/reader.ts';
import { startRun } from '../play/run.ts';
import type { DescentState } from '../play/state.ts';
import { drawFloor, keyTo } from '../view/drawing.ts';
import BOOK from './book.floor';
import { deal } from './dealer.ts';
import { savingTurn } from './saving-turn.ts';

function readChapter(text: string): Chapter {
  const [heading = '', ...floors] = text.split(/^(?=name )/m).map((part) => part.trim());
  const [title = '', idea = ''] = heading.split(': ');
  const puzzles = floors.map((floor) => ({
    name: floor.slice('name '.length, floor.indexOf('\n')),
    text: floor,
  }));
  return { title, idea, puzzles };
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
