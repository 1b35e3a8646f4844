// Plain mode: a command a line in, and the game's replies out. It is for screen readers and scripts.
import { setImmediate } from 'node:timers/promises';
import type { LiveGame } from '../lobby/lobby.ts';
import type { Entry } from '../match/session.ts';
import { debriefLines } from '../scores/debrief.ts';
import type { LineConsole } from './console.ts';
import { describingVoice } from './describing-voice.ts';
import { ordinaryVoice } from './voice.ts';

/** A debrief goes before the game's last word, since a script may expect WIN or LOSE on the last line. */
function withDebrief(lines: readonly string[], { replies }: Entry, live: LiveGame): readonly string[] {
  const debrief = live.debrief();
  if (!debrief) return lines;
  return lines.toSpliced(lines.lastIndexOf(replies.at(-1) ?? ''), 0, ...debriefLines(debrief));
}

/** Plays by lines until the game or the input ends. An autopilot that is running reads no input. */
export async function playPlain(
  { ask, drained, print, printError }: LineConsole,
  live: LiveGame,
  { describe = false }: { readonly describe?: boolean } = {},
): Promise<void> {
  const { controller, session } = live;
  const warn = (message: string): void => printError([`warning: ${message}`]);
  if (controller.notice) warn(controller.notice);
  controller.on('notice', warn);

  const unattended = session.automation === 'autopilot';
  const voice = describe ? describingVoice(live) : ordinaryVoice(session);
  session.onEntry((entry, state) => print(withDebrief(voice.afterEntry(entry, state), entry, live)));

  print(session.narrate('opening'));
  while (!controller.progress.outcome) {
    if (session.automation) {
      controller.advance();
      await drained();
      // Lets Ctrl-C through.
      await setImmediate();
      continue;
    }
    if (unattended) return;
    print(voice.beforePrompt());
    const line = await ask(session.narrate('prompt'));
    if (line === undefined) return;
    session.send(line);
  }
}

/** An entry as `replay --plain` prints it. A walk's steps are the replies to the word that began it. */
export const transcriptOf = ({ kind, command, replies }: Entry): readonly string[] =>
  kind === 'walk' ? replies : [`> ${command}`, ...replies];
