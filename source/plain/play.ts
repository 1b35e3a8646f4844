import { setImmediate } from 'node:timers/promises';
import type { Controller } from '../controller/controller.ts';
import type { Entry } from '../controller/session.ts';
import { ask, drained, say } from './console.ts';

/** Plays by lines until the game or the input ends. An autopilot that is running reads no input. */
export async function playPlain(controller: Controller): Promise<void> {
  const { narrator } = controller.game;
  const unattended = controller.errand === 'auto';
  let lastReplies: readonly string[] = [];
  controller.on('entry', ({ kind, command, replies }) => {
    say(kind === 'auto' ? [`> ${command}`, ...replies] : replies);
    lastReplies = replies;
  });

  say(narrator.opening(controller.state));
  while (!controller.progress.outcome) {
    if (controller.errand) {
      controller.advance();
      await drained();
      // Lets Ctrl-C through.
      await setImmediate();
      continue;
    }
    if (unattended) return;
    const status = narrator.status(controller.state);
    if (status.join('\n') !== lastReplies.join('\n')) say(status);
    const line = await ask(narrator.prompt(controller.state));
    if (line === undefined) return;
    controller.send(line);
  }
}

/** An entry as `replay --plain` prints it. A walk's steps are the replies to the word that began it. */
export const transcriptOf = ({ kind, command, replies }: Entry): readonly string[] =>
  kind === 'walk' ? replies : [`> ${command}`, ...replies];
