// The log under the map: the newest of the story, or an earlier part while the player has scrolled back.

import { clamp } from 'es-toolkit';
import memoizeOne from 'memoize-one';
import { useCallback, useMemo, useState } from 'react';
import { ARROWS } from '../../engine/space.ts';
import type { Forecast, Lesson } from '../../engine/view.ts';
import type { Session, Snapshot } from '../../match/session.ts';
import type { Line, Log, Passage } from '../../match/story/log.ts';
import { wrap } from '../../terminal/render/glyphs.ts';
import { useKeys } from '../../terminal/screen.ts';
import { memoizeWeak } from '../../util/lists.ts';
import { useActions, useKeymap } from '../keymap/use-actions.ts';
import { useMapPointer } from '../map/map-pointer.ts';
import type { Palette } from '../palettes.ts';
import { joinLines, lineWidth, type StyledLine } from '../styled-line.ts';
import { useTheme } from '../theme.ts';
import { useSession } from '../use-session.ts';
import { contentOf, isSameContent, type LogContent, tokensOf } from './content.ts';
import { alertRows, type LogSpace, layOutLog, layOutRecap, padRows, proseRows } from './layout.ts';
import type { LogFormat } from './passage-rows.ts';
import { passageRows } from './passage-rows.ts';

// The log of a game whose whole map must stay in sight. It keeps one height, except to answer a question or
// teach a rule, and holds the lesson that is being played and the forecasts.

/** Under a choice, the log has only to say what was picked. */
const CHOICE_ROWS = 2;
const GAP = '   ';

/** "→ the zombie falls into the pit", side by side while they fit. */
function forecastRows(forecasts: readonly Forecast[], width: number, palette: Palette): StyledLine[] {
  const rows: StyledLine[] = [];
  for (const { direction, summary } of forecasts) {
    const [first = '', ...rest] = wrap(summary, width - 4);
    const line: StyledLine = [
      [` ${ARROWS[direction]} `, { ...palette.accent, bg: palette.page, inverse: true }],
      [` ${first}`, palette.strong],
    ];
    const last = rows.at(-1);
    if (last && lineWidth(last) + GAP.length + lineWidth(line) <= width)
      rows[rows.length - 1] = joinLines([last, line], GAP);
    else rows.push(line);
    rows.push(...rest.map((row): StyledLine => [[`    ${row}`, palette.strong]]));
  }
  return rows;
}

function lessonRows(
  { title, text, aside }: Lesson,
  isPlaying: boolean,
  { width, palette }: LogFormat,
): StyledLine[] {
  const [full, brief] = aside;
  const offer = isPlaying ? ` ${title.length + full.length + 3 <= width ? full : brief}` : '';
  const heading: StyledLine = [
    [`${title} `, palette.accent],
    ['─'.repeat(Math.max(0, width - title.length - 1 - offer.length)), palette.border],
    [offer, palette.dim],
  ];
  return [heading, ...proseRows(text, palette.strong, width)];
}

const teaches = ({ tone }: Line): boolean => tone === 'new';

/** The news in so many rows. If it is too long, its plain lines go first, oldest first, and what teaches goes last. */
function newsRows(passage: Passage, most: number, format: LogFormat): StyledLine[] {
  const { lines, isAnswer } = passage;
  const rows = passageRows(passage, true, format);
  const plain = lines.findIndex(({ tone }) => tone === 'plain');
  const least = plain < 0 && lines.some(teaches) ? lines.findIndex((line) => !teaches(line)) : plain;
  if (rows.length <= most || least < 0 || isAnswer || lines.length === 1) return rows.slice(-most);
  return newsRows({ ...passage, lines: lines.toSpliced(least, 1) }, most, format);
}

/** Teaching takes the columns of the turn and the command too, so that it costs the map fewer rows. */
const widened = (passage: Passage): Passage =>
  passage.lines.some(teaches) ? { ...passage, turn: undefined, command: undefined } : passage;

/** The newest passage with only its lines that teach, while it is news and has any. */
function teachingIn(log: Log): Passage | undefined {
  const newest: Passage | undefined = log.passages('recent').next().value;
  const isNews = log.hasNews || newest?.turn === undefined;
  return isNews && newest?.lines.some(teaches)
    ? { ...newest, lines: newest.lines.filter(teaches) }
    : undefined;
}

/** From the top. Its first row is spare, as a forecast may cover it. */
function layOutSteadyLog(
  content: LogContent,
  { steadyRows, maxRows }: LogSpace,
  format: LogFormat,
): StyledLine[] {
  const { log } = content;
  const { lesson, isPlaying, hasForecast, hasChoice } = content.context;
  const pinned = [...(lesson ? lessonRows(lesson, isPlaying, format) : []), ...alertRows(content, format)];
  const passages = log.passages('recent');
  const newest: Passage | undefined = passages.next().value;
  const isNews = log.hasNews || newest?.turn === undefined;
  const spare = hasForecast ? 1 : 0;
  const usual = Math.max(
    hasChoice ? Math.min(steadyRows, CHOICE_ROWS) : steadyRows,
    Math.min(maxRows, pinned.length + 1),
  );
  const teaching = teachingIn(log);
  const toTeach = teaching ? passageRows(widened(teaching), true, format).length + pinned.length + spare : 0;
  const wanted = isNews && newest?.isAnswer ? maxRows : Math.min(toTeach, maxRows);
  const room = Math.max(usual, wanted) - pinned.length - spare;
  // A lesson is pinned, so its reply is left out, and so is an opening, which says only that.
  const withoutLesson = (passage: Passage): Passage => ({
    ...passage,
    lines: passage.lines.filter(({ tone }) => !lesson || (tone !== 'lesson' && passage.turn !== undefined)),
  });
  const rowsOf = (passage: Passage, isFresh: boolean): StyledLine[] => {
    const told = withoutLesson(passage);
    if (told.lines.length === 0 || room <= 0) return [];
    return isFresh ? newsRows(widened(told), room, format) : passageRows(told, false, format);
  };

  let rows = newest ? rowsOf(newest, isNews) : [];
  const height = Math.max(usual, isNews ? rows.length + pinned.length + spare : 0);
  // Under a lesson there is room for little, and that is kept for what has just happened.
  if (lesson) return padRows([...(isNews ? rows : []), ...pinned].slice(-height), height);
  while (rows.length + pinned.length < height) {
    const { done, value } = passages.next();
    if (done) break;
    // Among foes a walk stops every round, which would leave no room for the story.
    if (!value.isStop || value.turn === newest?.turn) rows = [...rowsOf(value, false), ...rows];
  }
  return padRows([...rows, ...pinned].slice(-height), height);
}

/** The whole of a log, for scrolling through. Passages are set in rows only when the reader gets to them. */
class Scrollback {
  readonly #passages: Iterator<Passage>;
  /** Newest first. */
  readonly #rows: StyledLine[] = [];

  constructor(
    log: Log,
    private readonly format: LogFormat,
  ) {
    this.#passages = log.passages('all');
  }

  /** How many rows there are, counting no further than `most`. */
  countRows(most: number): number {
    while (this.#rows.length < most) {
      const { done, value } = this.#passages.next();
      if (done) break;
      this.#rows.push(...passageRows(value, true, this.format).toReversed());
    }
    return Math.min(most, this.#rows.length);
  }

  /** The rows of a window, from the top, whose foot is `offset` rows above the end of the log. */
  window(offset: number, height: number): StyledLine[] {
    return this.#rows.slice(offset, this.countRows(offset + height)).toReversed();
  }
}

const ROWS_PER_NOTCH = 3;

export interface ShownLog {
  readonly height: number;
  /** The rows as they are now. They may change without a render, though their number does not. */
  rows(): readonly StyledLine[];
  /** Calls the listener when the rows may have changed. */
  subscribe(listener: () => void): () => void;
  onWheel(by: 1 | -1): void;
}

/** A log that is scrolled back holds still, at the snapshot in which the scrolling began. */
interface Scroll {
  readonly from: Snapshot;
  /** How many rows are hidden below. */
  readonly offset: number;
}

/** The row that shows that the log is scrolled, and how to get back. */
function scrollSign(isAtStart: boolean, keys: string, width: number, palette: Palette): StyledLine {
  const sign: StyledLine = [
    ['── ', palette.border],
    [isAtStart ? '▼ Start of the log' : '▲▼ Earlier in the log', palette.accent],
    [keys && ` · ${keys}: scroll`, palette.dim],
    [' ', palette.border],
  ];
  return [...sign, ['─'.repeat(Math.max(0, width - lineWidth(sign))), palette.border]];
}

/** With `showsRecap`, the log at rest shows the last few turns in full. */
export function useLog(session: Session, space: LogSpace, showsRecap: boolean): ShownLog {
  const { palette } = useTheme();
  const keymap = useKeymap();
  const [scroll, setScroll] = useState<Scroll>();
  const { width } = space;
  const { goal } = session.game.manual;
  const isPlaying = 'send' in session;

  // Laid out once for each snapshot, at most: React needs its height, and the canvas its rows.
  const restingRows = useMemo(() => {
    const formatWith = (tokens: readonly string[]): LogFormat => ({ width: space.width, palette, tokens });
    const layOut = memoizeOne(
      (content: LogContent) => {
        const format = formatWith(content.context.tokens);
        return content.context.isSteady
          ? layOutSteadyLog(content, space, format)
          : layOutLog(content, goal, space, format);
      },
      ([one], [other]) => isSameContent(one, other),
    );
    return memoizeOne((snapshot: Snapshot) =>
      showsRecap
        ? layOutRecap(snapshot, space, formatWith(tokensOf(snapshot.view)))
        : layOut(contentOf(snapshot, isPlaying)),
    );
  }, [space, showsRecap, goal, palette, isPlaying]);
  const restingHeight = useSession(session, (snapshot) => restingRows(snapshot).length);
  const scrollbackOf = useMemo(
    () =>
      memoizeWeak(
        ({ log, view }: Snapshot) => new Scrollback(log, { width, palette, tokens: tokensOf(view) }),
      ),
    [width, palette],
  );

  const pageRows = Math.max(1, space.rowsWhenScrolled - 1);
  function scrollBy(rows: number): void {
    setScroll((now) => {
      // The first press only opens the log, which then has more rows, so that none is skipped.
      if (!now) return rows > 0 ? { from: session.snapshot(), offset: 0 } : undefined;
      if (rows < 0 && now.offset === 0) return undefined;
      const length = scrollbackOf(now.from).countRows(now.offset + rows + pageRows);
      return { ...now, offset: clamp(now.offset + rows, 0, Math.max(0, length - pageRows)) };
    });
  }

  useActions({ scrollLogUp: () => scrollBy(pageRows), scrollLogDown: () => scrollBy(-pageRows) });
  useKeys((key) => {
    if (scroll && !keymap.means(key, 'scrollLogUp') && !keymap.means(key, 'scrollLogDown'))
      setScroll(undefined);
  });
  const onWheel = (by: 1 | -1): void => scrollBy(-by * Math.min(ROWS_PER_NOTCH, pageRows));

  const pointer = useMapPointer();
  // Forecasts go over the oldest rows, next to the map, so that they never change the log's height.
  const currentRows = useCallback((): StyledLine[] => {
    const snapshot = session.snapshot();
    const rows = restingRows(snapshot);
    const { forecasts } = snapshot.view;
    // While something is aimed the arrows fire it, and the footer says what would come of that.
    if (!forecasts?.length || showsRecap || pointer?.aims) return rows;
    // Under a lesson, an answer such as a hint has only the one spare row above it.
    const isAnswering = snapshot.view.lesson && snapshot.log.passages('recent').next().value?.isAnswer;
    const most = isAnswering || teachingIn(snapshot.log) ? 1 : Math.max(1, rows.length - 2);
    const over = forecastRows(forecasts, width, palette).slice(0, most);
    return [...over, ...rows.slice(over.length)];
  }, [session, restingRows, showsRecap, pointer, width, palette]);

  const subscribe = useCallback(
    (listener: () => void) => {
      let shown = currentRows();
      function onChange(): void {
        const before = shown;
        shown = currentRows();
        if (shown !== before) listener();
      }
      const stops = [session.subscribe(onChange), pointer?.subscribe(onChange)];
      return () => {
        for (const stop of stops) stop?.();
      };
    },
    [session, pointer, currentRows],
  );

  if (!scroll) return { height: restingHeight, rows: currentRows, subscribe, onWheel };
  const scrollback = scrollbackOf(scroll.from);
  const top = scroll.offset + pageRows;
  const isAtStart = scrollback.countRows(top + 1) <= top;
  const rows = [
    ...padRows(scrollback.window(scroll.offset, pageRows), pageRows),
    scrollSign(isAtStart, keymap.label('scrollLogUp', 'scrollLogDown'), width, palette),
  ];
  return { height: rows.length, rows: () => rows, subscribe, onWheel };
}
