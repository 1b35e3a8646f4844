import { setImmediate } from 'node:timers/promises';
import type { Controller } from '../match/controller.ts';
import type { Entry } from '../match/session.ts';
import { ask, drained, print } from './console.ts';

/** Plays by lines until the game or the input ends. An autopilot that is running reads no input. */
export async function playPlain(controller: Controller): Promise<void> {
  const { narrator } = controller.game;
  const unattended = controller.errand === 'auto';
  let lastReplies: readonly string[] = [];
  controller.on('entry', ({ kind, command, replies }) => {
    print(kind === 'auto' ? [`> ${command}`, ...replies] : replies);
    lastReplies = replies;
  });

  print(narrator.opening(controller.state));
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
    if (status.join('\n') !== lastReplies.join('\n')) print(status);
    const line = await ask(narrator.prompt(controller.state));
    if (line === undefined) return;
    controller.send(line);
  }
}

/** An entry as `replay --plain` prints it. A walk's steps are the replies to the word that began it. */
export const transcriptOf = ({ kind, command, replies }: Entry): readonly string[] =>
  kind === 'walk' ? replies : [`> ${command}`, ...replies];
