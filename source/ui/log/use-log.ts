// The log under the map: the newest of the story, or an earlier part while the player has scrolled back.

import { clamp } from 'es-toolkit';
import memoizeOne from 'memoize-one';
import { useCallback, useMemo, useState } from 'react';
import type { Session, Snapshot } from '../../match/session.ts';
import type { Log, Passage } from '../../match/story/log.ts';
import { useKeys } from '../../terminal/screen.ts';
import { memoizeWeak } from '../../util/lists.ts';
import { useActions, useKeymap } from '../keymap/use-actions.ts';
import type { Palette } from '../palettes.ts';
import { lineWidth, type StyledLine } from '../styled-line.ts';
import { useTheme } from '../theme.ts';
import { useSession } from '../use-session.ts';
import { type LogLayout, type LogSpace, padRows, tokensOf } from './layout.ts';
import type { LogFormat } from './passage-rows.ts';
import { passageRows } from './passage-rows.ts';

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

export function useLog(session: Session, space: LogSpace, layout: LogLayout): ShownLog {
  const { palette } = useTheme();
  const keymap = useKeymap();
  const [scroll, setScroll] = useState<Scroll>();
  const { width } = space;

  // Laid out once for each snapshot, at most: React needs its height, and the canvas its rows.
  const currentRows = useMemo(() => {
    const rowsFor = memoizeOne(layout(session, space, palette));
    return () => rowsFor(session.snapshot());
  }, [layout, session, space, palette]);
  const restingHeight = useSession(session, () => currentRows().length);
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

  const subscribe = useCallback(
    (listener: () => void) => {
      let shown = currentRows();
      function onChange(): void {
        const before = shown;
        shown = currentRows();
        if (shown !== before) listener();
      }
      return session.subscribe(onChange);
    },
    [session, currentRows],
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
