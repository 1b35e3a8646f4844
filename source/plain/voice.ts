// What plain mode prints. The ordinary voice gives the game's own words alone, and scripts depend on them.
import type { Entry, LiveSession } from '../match/session.ts';
import { type Debrief, debriefLines } from '../scores/debrief.ts';

/** Decides the lines of one game in plain mode. */
export interface Voice {
  /** For something that was just played or answered; `state` is the state after it. */
  afterEntry(entry: Entry, state: unknown): readonly string[];
  beforePrompt(): readonly string[];
}

export function ordinaryVoice(session: LiveSession): Voice {
  let lastReplies: readonly string[] = [];
  return {
    afterEntry({ kind, command, replies }) {
      lastReplies = replies;
      return kind === 'auto' ? [`> ${command}`, ...replies] : replies;
    },
    beforePrompt() {
      const status = session.narrate('status');
      return status.join('\n') === lastReplies.join('\n') ? [] : status;
    },
  };
}

/** A debrief goes before the game's last word, since a script may expect WIN or LOSE on the last line. */
export function withDebrief(
  lines: readonly string[],
  { replies }: Entry,
  debrief: Debrief | undefined,
): readonly string[] {
  if (!debrief) return lines;
  return lines.toSpliced(lines.lastIndexOf(replies.at(-1) ?? ''), 0, ...debriefLines(debrief));
}
