// What calls a visitor back from another window: when the bell rings, and what the window's title says.

import { formatList, plural, wholeWords } from '../util/text.ts';
import { type ChatRoom, freeSeats, type TableSummary, type TableVisit } from './tables.ts';

/** Rings when someone else says a name, from now on. Returns how to stop. */
export function ringOnMention(room: ChatRoom, name: string, ring: () => void): () => void {
  // People call "guest-bo" just "bo".
  const mention = wholeWords([name, name.replace(/^guest\d*-(?=.)/, '')]);
  let lastRead = room.snapshot().chat.at(-1)?.number ?? 0;
  return room.subscribe(() => {
    const fresh = room.snapshot().chat.filter(({ number }) => number > lastRead);
    lastRead = fresh.at(-1)?.number ?? lastRead;
    if (fresh.some(({ from, text }) => from !== undefined && from !== name && text.match(mention))) ring();
  });
}

/** Rings when a player's table starts, when others begin to wait for their move, and at their name. Returns how to stop. */
export function ringAtTable(visit: TableVisit, name: string, ring: () => void): () => void {
  function standing(): { hasStarted: boolean; mustMove: boolean } {
    const { summary, isAwaited, queued } = visit.snapshot();
    const { session } = visit;
    // A queued move or a walk takes the turn by itself.
    const hasMove = queued.length > 0 || (session && 'send' in session && session.automation !== undefined);
    return { hasStarted: summary.status !== 'waiting', mustMove: isAwaited && !hasMove };
  }

  let before = standing();
  const stopMentions = ringOnMention(visit, name, ring);
  const stopTurns = visit.subscribe(() => {
    const now = standing();
    const isNews = (now.hasStarted && !before.hasStarted) || (now.mustMove && !before.mustMove);
    before = now;
    if (isNews && visit.role !== 'spectator') ring();
  });
  return () => {
    stopMentions();
    stopTurns();
  };
}

/** "Your turn", "bo's turn", or why it is nobody's. */
export function whoseTurn(summary: TableSummary): string {
  if (summary.status === 'over') return 'Game over';
  if (summary.status === 'waiting')
    return `Waiting for ${plural(freeSeats(summary, 'explorer'), 'more player')}`;
  const toAct = summary.seats.filter(({ isToAct }) => isToAct);
  if (toAct.some(({ isYours }) => isYours)) return 'Your turn';
  const names = toAct.flatMap(({ name }) => name ?? []);
  return names.length > 0 ? `${formatList(names, 'and')}'s turn` : 'Playing';
}
