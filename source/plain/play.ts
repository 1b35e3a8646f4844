// Plain mode: a command a line in, and the game's replies out. It is for screen readers and scripts.

import { setImmediate } from 'node:timers/promises';
import type { LiveGame } from '../lobby/lobby.ts';
import type { Controller } from '../match/controller.ts';
import type { LineConsole } from './console.ts';
import { describingVoice } from './describing-voice.ts';
import type { ParTeller } from './voice.ts';
import { ordinaryVoice, printWithDebrief } from './voice.ts';

/** Prints trouble from outside the game: what has come already, and whatever comes. */
export function printWarnings({ printError }: Pick<LineConsole, 'printError'>, controller: Controller): void {
  const warn = (message: string): void => printError([`warning: ${message}`]);
  for (const { text } of controller.latestFault?.lines ?? []) warn(text);
  if (controller.notice) warn(controller.notice);
  controller.on('notice', warn);
}

/** Plays by lines until the game or the input ends. An autopilot that is running reads no input. */
export async function playPlain(
  { ask, drained, print, printError }: LineConsole,
  live: Pick<LiveGame, 'controller' | 'session' | 'debrief'>,
  { describe = false, par }: { readonly describe?: boolean; readonly par?: ParTeller } = {},
): Promise<void> {
  const { controller, session } = live;
  printWarnings({ printError }, controller);

  const unattended = session.automation === 'autopilot';
  const voice = describe ? describingVoice(session, controller.state) : ordinaryVoice(session);
  let printed: Promise<void> | undefined;
  session.onEntry((entry, state) => {
    const debrief = live.debrief();
    printed = printWithDebrief(
      print,
      voice.afterEntry(entry, state),
      entry,
      debrief,
      debrief && par?.(session.game, debrief),
    );
  });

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
  await printed;
}
