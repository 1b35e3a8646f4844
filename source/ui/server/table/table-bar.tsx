// The one row that a table takes from a game: the latest chat, who is to act, and the countdown. It is a canvas, so
// none of that renders React.
import { type ReactElement, useCallback, useRef } from 'react';
import type { ChatLine, TableSnapshot } from '../../../lobby/tables.ts';
import { Canvas } from '../../../terminal/canvas.tsx';
import type { Area } from '../../../terminal/render/surface.ts';
import { useScreen } from '../../../terminal/screen.ts';
import { useTheme } from '../../theme.ts';
import type { Source } from '../../use-session.ts';
import { paintBar } from './bar-lines.ts';

/** How long a line of chat stands out. */
const FRESH_MS = 10_000;
const SECOND_MS = 1000;

/** Remembers when lines of chat arrived, which the lines themselves do not say. */
class Arrivals {
  #fresh: { readonly line: ChatLine; readonly until: number }[] = [];
  #lastNumber: number | undefined;

  /** The lines that are still new, oldest first. Those from before the first call never are. */
  freshAt(now: number, chat: readonly ChatLine[]): ChatLine[] {
    const arrived = chat.filter(({ number }) => number > (this.#lastNumber ?? Infinity));
    this.#lastNumber = chat.at(-1)?.number ?? -1;
    this.#fresh = [
      ...this.#fresh.filter(({ until }) => until > now),
      ...arrived.map((line) => ({ line, until: now + FRESH_MS })),
    ];
    return this.#fresh.map(({ line }) => line);
  }

  get nextExpiry(): number {
    return this.#fresh[0]?.until ?? Infinity;
  }
}

interface Props {
  readonly table: Source<TableSnapshot>;
  /** Whether the chat is on the screen in full, so that this row need only draw the eye to a new line. */
  readonly isChatShown: boolean;
}

export function TableBar({ table, isChatShown }: Props): ReactElement {
  const { palette } = useTheme();
  const { dispatch } = useScreen();
  const arrivals = useRef(new Arrivals()).current;
  const repaint = useRef<() => void>(undefined);
  const timer = useRef<NodeJS.Timeout>(undefined);

  const subscribe = useCallback(
    (listener: () => void) => {
      repaint.current = listener;
      const stop = table.subscribe(listener);
      return () => {
        stop();
        clearTimeout(timer.current);
      };
    },
    [table],
  );

  function paint(area: Area): void {
    const now = Date.now();
    const snapshot = table.snapshot();
    const fresh = arrivals.freshAt(now, snapshot.chat);
    const { deadline } = snapshot;
    const seconds = deadline === undefined ? undefined : Math.max(0, Math.ceil((deadline - now) / SECOND_MS));
    paintBar(area, { ...snapshot, fresh, seconds, isChatShown }, palette);

    const nextTick = deadline && seconds ? deadline - (seconds - 1) * SECOND_MS : Infinity;
    const next = Math.min(nextTick, arrivals.nextExpiry);
    clearTimeout(timer.current);
    if (next < Infinity) timer.current = setTimeout(() => dispatch(() => repaint.current?.()), next - now);
  }

  return <Canvas height={1} flexShrink={0} subscribe={subscribe} paint={paint} />;
}
