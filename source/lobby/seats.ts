// A table's seats, in words.
import { formatList } from '../util/text.ts';
import type { SeatSummary, Side, TableSummary } from './tables.ts';

const PRESENCES: Readonly<Record<SeatSummary['presence'], string>> = {
  empty: '',
  here: '',
  away: 'away',
  autopilot: 'autopilot',
  left: 'gave up',
};

export const isSeated = ({ presence }: SeatSummary): boolean => presence !== 'empty' && presence !== 'left';

/** The seat that is held for this visitor. */
export const ownSeat = ({ seats }: TableSummary): SeatSummary | undefined =>
  seats.find((seat) => seat.isYours && isSeated(seat));

export const freeSeats = ({ seats }: TableSummary, side: Side): number =>
  seats.filter((seat) => seat.side === side && seat.presence === 'empty').length;

export const namesAway = ({ seats }: TableSummary): string[] =>
  seats.flatMap(({ presence, name }) => (presence === 'away' && name !== undefined ? name : []));

/** Whether this visitor has a seat, and cannot play on until someone who is away has moved. */
export function isHeldUp(summary: TableSummary): boolean {
  const isAwaited = summary.seats.some(({ presence, isToAct }) => presence === 'away' && isToAct);
  return isAwaited && ownSeat(summary)?.isToAct === false;
}

/** "bo is away", or "bo and cy are away". */
export function describeAway(summary: TableSummary): string {
  const names = namesAway(summary);
  return `${formatList(names, 'and')} ${names.length > 1 ? 'are' : 'is'} away`;
}

/** "ada", or "vic (villain, away)". */
export function describeSeat({ name = '', side, presence }: SeatSummary): string {
  const notes = [side === 'villain' ? side : '', PRESENCES[presence]].filter((note) => note !== '');
  return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
}

/** Everyone who has a seat, or has given one up. */
export const describePlayers = ({ seats }: TableSummary): string =>
  seats
    .filter(({ presence }) => presence !== 'empty')
    .map(describeSeat)
    .join(', ');
