// The recent history of a match, as the screen shows it under the map.
import { isMilestone } from '../engine/events.ts';
import type { Entry, LogEntry } from './session.ts';

/** More than any terminal shows. */
export const LOG_LENGTH = 40;

const isRepeat = (last: LogEntry, entry: Entry): boolean =>
  last.command === entry.command &&
  last.seat === entry.seat &&
  last.replies.join('\n') === entry.replies.join('\n');

/** The log with one more entry; a repeat of the last is counted instead. */
export function appendToLog(log: readonly LogEntry[], entry: Entry): readonly LogEntry[] {
  const last = log.at(-1);
  if (last && isRepeat(last, entry)) return log.with(-1, { ...last, repeats: last.repeats + 1 });
  const { events, ...said } = entry;
  const milestones = events.filter(isMilestone).map(({ kind }) => kind);
  return [...log.slice(1 - LOG_LENGTH), { ...said, milestones, repeats: 1 }];
}

/** A log entry that answers no command. */
export const note = (replies: readonly string[]): LogEntry => ({
  kind: 'walk',
  seat: 0,
  command: '',
  replies,
  milestones: [],
  repeats: 1,
});
