// Refuses a world that is too large to solve and draw quickly.

import { LIMITS } from '../../../../engine/limits.ts';
import { formatNumber } from '../../../../util/text.ts';
import type { Reporter } from './reporter.ts';
import type { ParsedRoom } from './rooms/room.ts';

const MAX_ITEMS = 10_000;
const MAX_EXITS_PER_ROOM = 50;

const overLimit = (limit: number, what: string): string =>
  `there are more than the limit of ${formatNumber(limit)} ${what}`;

export function checkRoomCount(rooms: readonly { readonly offset: number }[], report: Reporter): void {
  const firstExtra = rooms[LIMITS.rooms];
  if (firstExtra) throw report.fatal(overLimit(LIMITS.rooms, 'rooms'), firstExtra.offset);
}

export function checkItemsAndExits(rooms: readonly ParsedRoom[], report: Reporter): void {
  const firstExtraItem = rooms.flatMap(({ items }) => items)[MAX_ITEMS];
  if (firstExtraItem) throw report.fatal(overLimit(MAX_ITEMS, 'items'), firstExtraItem.offset);

  const crowded = rooms.find(({ exits }) => exits.length > MAX_EXITS_PER_ROOM);
  if (crowded) throw report.fatal(overLimit(MAX_EXITS_PER_ROOM, 'exits from one room'), crowded.offset);
}
