import type { Entry, LogEntry } from './session.ts';

/** More than any terminal shows. */
export const LOG_LENGTH = 40;

const alike = (a: Entry, b: Entry): boolean =>
  a.command === b.command && a.seat === b.seat && a.replies.join('\n') === b.replies.join('\n');

/** The log with one more entry; a repeat of the last is counted instead. */
export function appendToLog(log: readonly LogEntry[], entry: Entry): readonly LogEntry[] {
  const last = log.at(-1);
  if (last && alike(last, entry)) return log.with(-1, { ...last, repeats: last.repeats + 1 });
  return [...log.slice(1 - LOG_LENGTH), { ...entry, repeats: 1 }];
}

/** A line in the log that answers no command. */
export const note = (replies: readonly string[]): LogEntry => ({
  kind: 'walk',
  seat: 0,
  command: '',
  replies,
  events: [],
  repeats: 1,
});
