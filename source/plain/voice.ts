// What plain mode prints. The ordinary voice gives the game's own words alone, and scripts depend on them.
import type { Entry, LiveSession } from '../match/session.ts';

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
