// The book of puzzles, and a puzzle in play. Both are the same alone and on a server.

import { clamp, noop } from 'es-toolkit';
import { Box, Text } from 'ink';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import type { Outcome } from '../../engine/rules.ts';
import type { BookChapter, Listing, Puzzle, PuzzleBook } from '../../lobby/puzzle-book.ts';
import type { Controller } from '../../match/controller.ts';
import { useInterval, useScreen } from '../../terminal/screen.ts';
import { Hints, type KeyHint } from '../../ui/components/hints.tsx';
import { MenuList } from '../../ui/components/menu.tsx';
import { Panel } from '../../ui/components/panel.tsx';
import { cycle, type MenuItem } from '../../ui/components/use-menu.ts';
import { Viewport } from '../../ui/components/viewport.tsx';
import { useActions } from '../../ui/keymap/use-actions.ts';
import { useTheme } from '../../ui/theme.ts';
import { useSession } from '../../ui/use-session.ts';
import { itemAt } from '../../util/lists.ts';
import { capitalise } from '../../util/text.ts';
import { Ending } from '../play/ending.tsx';
import { PlayerBoard } from '../play/player-board.tsx';
import { useNavigation } from '../shell.tsx';

/** What some slow work comes to, once it is done. It starts again when `subject` changes. */
function useResult<Subject, Result>(
  subject: Subject | undefined,
  work: (subject: Subject) => Promise<Result> | undefined,
): Result | undefined {
  const { dispatch } = useScreen();
  const [done, setDone] = useState<{ readonly subject: Subject; readonly result: Result }>();
  useEffect(() => {
    if (subject === undefined) return undefined;
    let isWanted = true;
    work(subject)?.then(
      (result) => isWanted && dispatch(() => setDone({ subject, result })),
      (thrown) =>
        dispatch(() => {
          throw thrown;
        }),
    );
    return () => {
      isWanted = false;
    };
  }, [subject]);
  return done && done.subject === subject ? done.result : undefined;
}

/** The offer that an end scene makes after a death: its button, and the outcome with a word on it. */
export function useSavingTurn(
  book: PuzzleBook | undefined,
  outcome: Outcome | undefined,
  find: () => Promise<Puzzle | undefined> | undefined,
  back: ReactElement,
): { offer: MenuItem[]; outcome: Outcome | undefined } {
  const { go } = useNavigation();
  const puzzle = useResult(outcome?.story, find);
  if (!book || !puzzle || !outcome) return { offer: [], outcome };
  const choose = (): void => go(() => <PuzzleScreen book={book} puzzle={puzzle} back={back} />);
  return {
    offer: [{ label: 'Saving turn', choose }],
    outcome: { ...outcome, story: `${outcome.story} One turn could have saved you.` },
  };
}

const WALK_PACE_MS = 55;

/** Paces a walk from within the screen, so that on a server an error in it closes only that screen. */
function WalkClock({ controller }: { controller: Controller }): null {
  useInterval(WALK_PACE_MS, () => controller.advance());
  return null;
}

const signOf = (book: PuzzleBook, listing: Listing): string => (book.isSolved(listing) ? '●' : '○');

/** An outcome that also tells the tries, and in place of a score, how the chapter stands. */
function withProgress(outcome: Outcome, book: PuzzleBook, listing: Listing): Outcome {
  const chapter = book.chapters().find(({ listings }) => listings.some(({ id }) => id === listing.id));
  const rows = chapter?.listings.map((each) => [`${signOf(book, each)} ${each.name}`, '']) ?? [];
  return {
    ...outcome,
    story: outcome.won ? book.storyOf(listing) : `${outcome.story} ${book.storyOf(listing)}`,
    scores: [['', chapter?.title ?? ''], ['', ''], ...rows, ['', ''], [book.tally(), '']],
  };
}

interface PuzzleProps {
  readonly book: PuzzleBook;
  readonly puzzle: Puzzle;
  /** Where it leads back to, if not the book. */
  readonly back?: ReactElement;
}

function PuzzleScreen({ book, puzzle, back }: PuzzleProps): ReactElement {
  const { go } = useNavigation();
  const { listing } = puzzle;
  const [{ controller, session }] = useState(() => book.begin(puzzle));
  const outcome = useSession(session, ({ progress }) => progress.outcome);
  const isWalking = useSession(session, () => session.automation !== undefined);
  const following = useMemo(() => listing && book.nextUnsolved(listing), [book, listing]);
  const next = useResult(following, (each) => book.open(each));

  const retry = (): void => go(() => <PuzzleScreen book={book} puzzle={puzzle} back={back} />);
  const leave = (): void => go(() => back ?? <BookScreen book={book} start={listing} />);
  // One of the day's may still be being dealt, and the book then waits for it.
  const goOn = (): void =>
    go(() =>
      next ? <PuzzleScreen book={book} puzzle={next} /> : <BookScreen book={book} start={following} />,
    );
  const again: MenuItem = { label: 'Try again', choose: retry };
  const onward: MenuItem[] = following ? [{ label: 'Next puzzle', choose: goOn }] : [];
  const out: MenuItem = { label: back ? 'Back to your score' : 'The book', choose: leave };
  useActions({ undo: outcome && retry, takeBack: outcome && retry });

  if (!outcome) {
    return (
      <>
        {isWalking && <WalkClock controller={controller} />}
        <PlayerBoard session={session} menuItems={[again, ...onward]} closeItem={() => out} />
      </>
    );
  }
  return (
    <Ending
      session={session}
      outcome={listing ? withProgress(outcome, book, listing) : outcome}
      choices={outcome.won ? [...onward, out, again] : [again, ...onward, out]}
      onEscape={leave}
    />
  );
}

const LIST_WIDTH = 38;
const BORDER = 2;
const HINTS: readonly KeyHint[] = [
  [['confirm'], 'play', true],
  [['up', 'down'], 'puzzle'],
  [['left', 'right'], 'chapter'],
  [['back'], 'back'],
];

/** The room as it begins, with what it asks and what you hold. */
function Preview({
  book,
  puzzle,
  ...size
}: {
  book: PuzzleBook;
  puzzle: Puzzle | undefined;
  width: number;
  height: number;
}): ReactElement {
  const theme = useTheme();
  const session = useMemo(() => puzzle && book.begin({ opening: puzzle.opening }).session, [book, puzzle]);
  const view = session?.snapshot().view;
  const held = view?.inventory.map(capitalise).join(', ');
  return (
    <Panel
      title={view?.title}
      footer={held && <Text color={theme.text}>With {held}</Text>}
      inset={0}
      {...size}
    >
      <Box height={1} flexShrink={0} justifyContent="center">
        <Text bold color={view ? theme.good : theme.dim} wrap="truncate">
          {view?.objective ?? 'Dealing…'}
        </Text>
      </Box>
      {session && (
        <Viewport key={view?.title} session={session} fixedRows={size.height - BORDER - 1} isCloseUp />
      )}
    </Panel>
  );
}

export function BookScreen({ book, start }: { book: PuzzleBook; start?: Listing | undefined }): ReactElement {
  const { go, goHome } = useNavigation();
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const [chapters] = useState(() => book.chapters());
  const all = chapters.flatMap(({ listings }) => listings);
  const [selected, select] = useState(() => {
    const first = start ?? book.nextUnsolved();
    return all.find(({ id }) => id === first?.id) ?? itemAt(all, 0);
  });
  const [wanted, setWanted] = useState<Listing>();
  const puzzle = useResult(selected, (listing) => book.open(listing));
  // Enter may come before the puzzle has been dealt.
  useEffect(() => {
    if (selected !== wanted) setWanted(undefined);
    else if (puzzle) go(() => <PuzzleScreen book={book} puzzle={puzzle} />);
  }, [puzzle, selected, wanted]);

  const chapter = chapters.find(({ listings }) => listings.includes(selected)) ?? itemAt(chapters, 0);
  const { listings } = chapter;
  const turnTo = ({ listings: own }: BookChapter): void =>
    select(own.find((each) => !book.isSolved(each)) ?? itemAt(own, 0));
  function play(listing: Listing): void {
    select(listing);
    if (puzzle?.listing === listing) go(() => <PuzzleScreen book={book} puzzle={puzzle} />);
    else setWanted(listing);
  }
  useActions({
    up: () => select(cycle(all, selected, -1)),
    down: () => select(cycle(all, selected, 1)),
    left: () => turnTo(cycle(chapters, chapter, -1)),
    right: () => turnTo(cycle(chapters, chapter, 1)),
    confirm: () => play(selected),
    back: goHome,
  });

  const longest = Math.max(...chapters.map((each) => each.listings.length));
  const chapterItems = chapters.map(({ title, listings: own }) => ({
    label: title,
    detail: own
      .map((each) => signOf(book, each))
      .join(' ')
      .padEnd(2 * longest - 1),
  }));
  const puzzleItems = listings.map((each) => ({
    label: each.key === each.name.toLowerCase() ? each.name : `${each.key.padStart(2)} ${each.name}`,
    detail: book.standingOf(each),
  }));
  const listingAt = (index: number): Listing => itemAt(listings, clamp(index, 0, listings.length - 1));
  const [share] = chapter === chapters.at(-1) ? book.resultToShare() : [];

  // A small screen leaves out the preview, and then the list of chapters.
  const ideaRows = columns >= 50 ? 2 : 3;
  const height = rows - ideaRows - 1;
  const width = columns >= 70 ? LIST_WIDTH : columns;
  const showsChapters = height >= chapters.length + longest + 2 * BORDER;
  const chapterRows = showsChapters ? chapters.length + BORDER : 0;
  return (
    <>
      <Box height={height} flexShrink={0}>
        <Box flexDirection="column" width={width} flexShrink={0}>
          {showsChapters && (
            <Panel
              title="Puzzles"
              aside={<Text color={theme.accent}>{book.tally()}</Text>}
              inset={0}
              height={chapterRows}
            >
              <MenuList
                items={chapterItems}
                menu={{
                  selected: chapters.indexOf(chapter),
                  point: noop,
                  click: (index) => turnTo(itemAt(chapters, index)),
                }}
                width={width - BORDER}
                isFocused={false}
              />
            </Panel>
          )}
          <Panel title={chapter.title} inset={0} flexGrow={1} borderColor={theme.dim}>
            <MenuList
              items={puzzleItems}
              menu={{
                selected: listings.indexOf(selected),
                point: (index) => select(listingAt(index)),
                click: (index) => play(listingAt(index)),
              }}
              width={width - BORDER}
              height={height - chapterRows - BORDER}
            />
          </Panel>
        </Box>
        {width < columns && <Preview book={book} puzzle={puzzle} width={columns - width} height={height} />}
      </Box>
      <Box height={ideaRows} flexShrink={0} marginX={1} overflow="hidden">
        <Text color={share ? theme.accent : theme.text}>{share ?? chapter.idea}</Text>
      </Box>
      <Hints hints={HINTS} />
    </>
  );
}

/** Where a command that may name a puzzle begins. */
export const puzzleOrBook = (book: PuzzleBook, puzzle: Puzzle | undefined): ReactElement =>
  puzzle ? <PuzzleScreen book={book} puzzle={puzzle} /> : <BookScreen book={book} />;
