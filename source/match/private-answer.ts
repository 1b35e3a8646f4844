import { appendToLog } from './log.ts';
import type { Entry, LogEntry } from './session.ts';

/** The answer to a player's latest question, which only their own log shows. */
export interface PrivateAnswer {
  readonly entry: Entry;
  /** What ended the shared log when they asked, unless it was empty. */
  readonly follows: LogEntry | undefined;
}

/** The shared log with the answer in its place, for as long as the log holds the entry that it followed. */
export function withPrivateAnswer(
  log: readonly LogEntry[],
  { entry, follows }: PrivateAnswer,
): readonly LogEntry[] {
  const position = follows ? log.indexOf(follows) + 1 : 0;
  if (follows && position === 0) return log;
  return log.toSpliced(position, 0, ...appendToLog([], entry));
}
