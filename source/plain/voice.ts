// What plain mode prints. The ordinary voice gives the game's own words alone, and scripts depend on them.
import type { Game } from '../engine/game.ts';
import { hasDaily } from '../extras/daily.ts';
import type { CommonLobby } from '../lobby/lobby.ts';
import type { Entry, LiveSession } from '../match/session.ts';
import { againstPar } from '../scores/daily.ts';
import { type Debrief, debriefLines } from '../scores/debrief.ts';
import type { LineConsole } from './console.ts';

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

/** The lines on a day's par, for a run that has ended. */
export type ParTeller = (game: Game, debrief: Debrief) => Promise<string[]> | undefined;

/** `commandFor` gives what to type for the expert's run on a day. */
export const parTeller =
  (lobby: Pick<CommonLobby, 'par'>, commandFor: (day: string) => string): ParTeller =>
  (game, debrief) => {
    const day = debrief.parDay;
    if (day === undefined || !hasDaily(game)) return undefined;
    return lobby
      .par(game, day)
      .then(({ attempt }) => [`${againstPar(debrief, attempt)} For the expert's run: ${commandFor(day)}`]);
  };

/**
 * Prints an entry's lines. A debrief goes before the game's last word, since a script may expect WIN or LOSE on the
 * last line. Only that word waits for par.
 */
export async function printWithDebrief(
  print: LineConsole['print'],
  lines: readonly string[],
  { replies }: Entry,
  debrief: Debrief | undefined,
  par: Promise<string[]> | undefined,
): Promise<void> {
  if (!debrief) return print(lines);
  const lastWord = lines.lastIndexOf(replies.at(-1) ?? '');
  print([...lines.slice(0, lastWord), ...debriefLines(debrief)]);
  if (par) print(await par);
  print(lines.slice(lastWord));
}
