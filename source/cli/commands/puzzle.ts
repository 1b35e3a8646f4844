import { usageError } from '../../engine/problem.ts';
import { LEVELS } from '../../extras/puzzles.ts';
import { playPuzzles } from '../../plain/puzzles.ts';
import { foldText, formatList, quote } from '../../util/text.ts';
import type { Arguments } from '../arguments.ts';
import { openFrontEnd } from '../front-end.ts';
import { print, stdio } from '../stdio.ts';
import { userStore } from '../user-store.ts';

export async function run(args: Arguments): Promise<number> {
  const { operands, flags, switches } = args;
  const { lobby, plain, showScreen } = await openFrontEnd(args, userStore());
  const { puzzles: book } = lobby;
  if (!book) throw usageError('dod: no game has puzzles');
  const named = operands.length > 0 ? operands.join(' ') : undefined;

  function dealFrom(seed: string): Promise<string> | undefined {
    const level = LEVELS.find((each) => each === foldText(named ?? 'medium'));
    if (level) return book?.deal(seed, level);
    throw usageError(`dod puzzle --seed takes ${formatList(LEVELS, 'or')}, not ${quote(named ?? '')}`);
  }

  const listing = flags.seed === undefined && named !== undefined ? book.find(named) : undefined;
  const text = await (flags.seed === undefined ? listing?.text() : dealFrom(flags.seed));
  if (switches.has('print')) {
    if (text === undefined)
      throw usageError('dod puzzle --print needs a puzzle: give its number, or --seed TEXT');
    print(text.split('\n'));
    return 0;
  }

  const puzzle = text === undefined ? undefined : { opening: book.game.puzzles.start(text), listing };
  if (plain) {
    await playPuzzles(stdio, book, puzzle, switches.has('describe'));
    await stdio.stopAsking();
  } else await showScreen({ screen: 'puzzles', book, puzzle });
  return 0;
}
