// The one row that a table takes from a game: the latest chat, who is to act, and the countdown. It is a canvas, so
// none of that renders React.

import { type ReactElement, useCallback, useRef } from 'react';
import { isScored } from '../../../extras/scoring.ts';
import {
  CALL_AUTOPILOT,
  type ChatLine,
  describeAway,
  describeSeat,
  isHeldUp,
  isSeated,
  ownSeat,
  type SeatSummary,
  type TableSnapshot,
  type TableSummary,
} from '../../../lobby/tables.ts';
import { Canvas } from '../../../terminal/canvas.tsx';
import type { Area, Style } from '../../../terminal/render/surface.ts';
import { useScreen } from '../../../terminal/screen.ts';
import type { Company } from '../../../ui/company.ts';
import type { Flag } from '../../../ui/map/flags.ts';
import type { Palette } from '../../../ui/palettes.ts';
import { joinLines, lineWidth, paintEnds, type StyledLine } from '../../../ui/styled-line.ts';
import { useTheme } from '../../../ui/theme.ts';
import type { Source } from '../../../ui/use-session.ts';
import { ChatLog, speakerOf } from '../chat.tsx';

/** From this many seconds, the countdown of one's own turn is in the colour of danger. */
const URGENT_SECONDS = 10;
/** The seats leave at least this much for the chat. */
const MIN_CHAT_WIDTH = 20;

interface BarState extends TableSnapshot {
  /** The lines of chat that have just arrived. */
  readonly fresh: readonly ChatLine[];
  readonly seconds: number | undefined;
  readonly isChatShown: boolean;
}

const badge = (text: string, style: Style, { page }: Palette): StyledLine => [
  [` ${text} `, { ...style, bg: page, inverse: true }],
];

/** A person's new line is shown before the table's own news, however much of that follows it. */
function chatLine({ summary, chat, fresh, isChatShown }: BarState, palette: Palette): StyledLine {
  const spoken = fresh.filter(({ from }) => from !== undefined);
  const line = spoken.at(-1) ?? fresh.at(-1);
  if (line?.from !== undefined) {
    const earlier = spoken.length > 1 && !isChatShown ? ` +${spoken.length - 1}` : '';
    return [
      ...badge(speakerOf(line.from) + earlier, palette.good, palette),
      [` ${line.text}`, palette.strong],
    ];
  }
  if (line) return [[line.text, palette.good]];
  const last = isChatShown ? undefined : chat.findLast(({ from }) => from !== undefined);
  return [
    [last?.from ? `${speakerOf(last.from)}: ${last.text}` : `Table ${summary.invitation}`, palette.dim],
  ];
}

function seatLine(seat: SeatSummary, palette: Palette): StyledLine {
  const resting = seat.presence === 'here' ? palette.text : palette.dim;
  return [[`${seat.isToAct ? '▸' : ' '}${describeSeat(seat)}`, seat.isToAct ? palette.accent : resting]];
}

/** The ways to list who is there, from the fullest to none. */
function seatLines({ seats, spectators }: TableSummary, palette: Palette): StyledLine[] {
  const seated = seats.filter(isSeated);
  const toAct = seated.filter(({ isToAct }) => isToAct);
  const list = (some: readonly SeatSummary[]): StyledLine =>
    joinLines(
      some.map((seat) => seatLine(seat, palette)),
      ' ',
    );
  const watching: StyledLine =
    spectators.length > 0 ? [[`· ${spectators.length} watching`, palette.dim]] : [];
  return [
    joinLines([list(seated), watching], ' '),
    list(seated),
    list(toAct),
    [[`▸${toAct.length} to act`, palette.accent]],
  ];
}

function countdownLine({ summary, seconds, isAwaited }: BarState, palette: Palette): StyledLine {
  if (seconds === undefined) return isAwaited ? badge('your turn', palette.accent, palette) : [];
  const time = `${String(seconds).padStart(2)}s`;
  if (!ownSeat(summary)?.isToAct) return [[time, palette.text]];
  return badge(`your turn ${time}`, seconds <= URGENT_SECONDS ? palette.danger : palette.accent, palette);
}

/** The choice between waiting for an absent player and the autopilot, in the fullest wording that fits. */
function offerLine(summary: TableSummary, width: number, palette: Palette): StyledLine {
  const away = badge(describeAway(summary), palette.accent, palette);
  const endings = isScored(summary.game)
    ? [' to play on; the run is then assisted.', ' (makes the run assisted)', ' (assisted)']
    : [' to play on.', ''];
  const offers = endings.map(
    (ending): StyledLine => [
      [' Wait, or type ', palette.text],
      [CALL_AUTOPILOT, palette.accent],
      [ending, palette.text],
    ],
  );
  const wordings = [...offers.map((offer) => [...away, ...offer]), ...offers];
  return wordings.find((line) => lineWidth(line) <= width) ?? away;
}

function paintBar(area: Area, state: BarState, palette: Palette): void {
  const inner = area.part({ x: 1, y: 0, width: area.width - 2, height: 1 });
  if (palette.shaded) area.clear(palette.floor[0]);
  const isSomeoneTalking = !state.isChatShown && state.fresh.some(({ from }) => from !== undefined);
  if (isHeldUp(state.summary) && !isSomeoneTalking) {
    paintEnds(inner, offerLine(state.summary, inner.width, palette), []);
    return;
  }
  const chat = chatLine(state, palette);
  const countdown = countdownLine(state, palette);
  const chatWidth = state.fresh.length > 0 ? lineWidth(chat) : Math.min(lineWidth(chat), MIN_CHAT_WIDTH);
  const room = area.width - 5 - chatWidth - lineWidth(countdown);
  const seats = seatLines(state.summary, palette).find((line) => lineWidth(line) <= room) ?? [];
  paintEnds(inner, chat, joinLines([seats, countdown], '  '));
}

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

const flagsOf = ({ pings, summary }: TableSnapshot): Flag[] =>
  pings.map(({ seat, place }) => ({
    place,
    name: summary.seats.find((each) => each.seat === seat)?.name ?? '',
  }));

/** What a board shows of a table, to a player or to a spectator. */
export function companyAt(table: Source<TableSnapshot>): Company {
  return {
    bar: (isChatShown) => <TableBar table={table} isChatShown={isChatShown} />,
    chat: <ChatLog room={table} isRuled />,
    flags: { subscribe: table.subscribe, list: () => flagsOf(table.snapshot()) },
  };
}
