// A table's seats, in words.
import type { SeatSummary, Side, TableSummary } from '../../lobby/tables.ts';

export const isSeated = ({ presence }: SeatSummary): boolean => presence !== 'empty' && presence !== 'left';

/** The seat that is held for this visitor. */
export const ownSeat = ({ seats }: TableSummary): SeatSummary | undefined =>
  seats.find((seat) => seat.isYours && isSeated(seat));

export const freeSeats = ({ seats }: TableSummary, side: Side): number =>
  seats.filter((seat) => seat.side === side && seat.presence === 'empty').length;

/** What there is to say of a player besides their name. Empty for an explorer who is here. */
export const noteOn = ({ side, presence }: SeatSummary): string =>
  [side === 'villain' && side, presence !== 'here' && presence].filter(Boolean).join(', ');

/** "ada", or "vic (villain, away)". */
export const describeSeat = (seat: SeatSummary): string =>
  noteOn(seat) ? `${seat.name} (${noteOn(seat)})` : (seat.name ?? '');
