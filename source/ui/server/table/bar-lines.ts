// What the table's bar says, and what gives way when it does not all fit.

import { CALL_AUTOPILOT } from '../../../lobby/say.ts';
import { describeAway, describeSeat, isHeldUp, isSeated, ownSeat } from '../../../lobby/seats.ts';
import type { ChatLine, SeatSummary, TableSnapshot, TableSummary } from '../../../lobby/tables.ts';
import { isScored } from '../../../scores/run.ts';
import type { Area, Style } from '../../../terminal/render/surface.ts';
import type { Palette } from '../../palettes.ts';
import { joinLines, lineWidth, paintEnds, type StyledLine } from '../../styled-line.ts';
import { speakerOf } from './chat.tsx';

/** From this many seconds, the countdown of one's own turn is in the colour of danger. */
const URGENT_SECONDS = 10;
/** The seats leave at least this much for the chat. */
const MIN_CHAT_WIDTH = 20;

/** A table at one moment. */
export interface BarState extends TableSnapshot {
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
  return [[last?.from ? `${speakerOf(last.from)}: ${last.text}` : `Table ${summary.name}`, palette.dim]];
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

function countdownLine({ summary, seconds }: BarState, palette: Palette): StyledLine {
  if (seconds === undefined) return [];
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

export function paintBar(area: Area, state: BarState, palette: Palette): void {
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
