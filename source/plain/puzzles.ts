import { UserError } from '../engine/problem.ts';
import type { Puzzle, PuzzleBook } from '../lobby/puzzle-book.ts';
import { foldText } from '../util/text.ts';
import type { LineConsole } from './console.ts';
import { playPlain } from './play.ts';

const WAYS = 'Besides moves, you can type hint, retry, next, book, puzzle and a number, or quit.';

function contentsOf(book: PuzzleBook): string[] {
  const chapters = book
    .chapters()
    .flatMap(({ title, idea, listings }) => [
      `${title}. ${idea}`,
      ...listings.map((each) => `  ${each.key}: ${each.name}. ${book.storyOf(each)}`.trimEnd()),
    ]);
  return [...chapters, `${book.tally()}.`];
}

/** Plays one try, and returns the puzzle to play next. Undefined is the end. */
async function playTry(
  lines: LineConsole,
  book: PuzzleBook,
  puzzle: Puzzle,
  describe: boolean,
): Promise<Puzzle | undefined> {
  const { listing } = puzzle;
  let chosen: Puzzle | undefined;
  async function next(): Promise<Puzzle | undefined> {
    const following = listing && book.nextUnsolved(listing);
    return following && book.open(following);
  }

  /** Answers the book's own words. Those that leave this try end its input. */
  async function ask(prompt: readonly string[]): Promise<string | undefined> {
    const line = await lines.ask(prompt);
    const [word, ...rest] = foldText(line ?? 'quit').split(' ');
    try {
      if (word === 'book') lines.print(contentsOf(book));
      else if (word === 'puzzle') chosen = await book.open(book.find(rest.join(' ')));
      else if (word === 'next') chosen = await next();
      else if (word === 'retry') chosen = puzzle;
      else if (word !== 'quit') return line;
    } catch (thrown) {
      if (!(thrown instanceof UserError)) throw thrown;
      lines.print(thrown.lines);
    }
    if (word === 'next' && !chosen) lines.print(['There is no other puzzle left to solve.']);
    return chosen || word === 'quit' ? undefined : ask(prompt);
  }

  const { controller, session } = book.begin(puzzle);
  lines.print(['', ...(listing ? [`Puzzle ${listing.key}.`] : [])]);
  if (!describe) lines.print(book.game.puzzles.sketch(puzzle.opening));
  await playPlain({ ...lines, ask }, { controller, session, debrief: () => undefined }, { describe });
  const { outcome } = controller.progress;
  if (!outcome) return chosen;
  lines.print([
    outcome.won ? (listing ? book.storyOf(listing) : outcome.story) : `${outcome.story} Try again.`,
  ]);
  return outcome.won ? next() : puzzle;
}

/** With no puzzle named, it begins at the first that is unsolved. */
export async function playPuzzles(
  lines: LineConsole,
  book: PuzzleBook,
  named: Puzzle | undefined,
  describe: boolean,
): Promise<void> {
  const first = named ?? (await book.open(book.nextUnsolved() ?? book.find('1')));
  lines.print([...(first.listing ? [`Puzzles: ${book.tally()}.`] : []), WAYS]);
  for (let puzzle: Puzzle | undefined = first; puzzle; )
    puzzle = await playTry(lines, book, puzzle, describe);
  lines.printError(book.newResultToShare());
}

/** After a death. Ask only a person who is typing: a script expects the game to have ended. */
export async function offerSavingTurn(
  lines: LineConsole,
  book: PuzzleBook,
  puzzle: Puzzle | undefined,
  describe: boolean,
): Promise<void> {
  if (!puzzle) return;
  const answer = await lines.ask([
    'One turn could have saved you. Type yes to try it again. Your score stands.',
  ]);
  if (['y', 'yes'].includes(foldText(answer ?? ''))) await playPuzzles(lines, book, puzzle, describe);
}
