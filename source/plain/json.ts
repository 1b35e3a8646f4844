// JSON mode: plain mode for programs. It prints one line at the start, and exactly one for each line of input, so a
// program can take turns with it and never lose count.

import { setImmediate } from 'node:timers/promises';
import type { JsonLine } from '../bot-api.ts';
import { HOT_SEAT } from '../engine/viewer.ts';
import type { LiveGame } from '../lobby/lobby.ts';
import type { Controller } from '../match/controller.ts';
import { botPlayerOf } from '../match/turn.ts';
import { asciiJson } from '../util/text.ts';
import { createLineConsole, linesOf, NEWLINE, type Streams } from './console.ts';
import { printWarnings } from './play.ts';

const GAME_OVER = 'The game is over, but you can undo.';

function lineFor({ match, state, progress }: Controller, replies: readonly string[]): JsonLine<unknown> {
  const { presenter, explorer } = match.game;
  const { turns, outcome } = progress;
  const knowledge = presenter.know(state, HOT_SEAT, botPlayerOf(match));
  const observation = explorer.observe(knowledge);
  return {
    turn: turns,
    seat: observation.seat,
    replies,
    commands: outcome ? [] : explorer.commands(knowledge),
    observation,
    outcome: outcome ? { won: outcome.won, cause: outcome.cause } : null,
  };
}

/**
 * Plays until the input ends, even if the game does first, so that a loss can be undone. An autopilot that is
 * running reads no input, and each of its commands gets a line.
 */
export async function playJson(streams: Streams, { controller, session }: LiveGame): Promise<void> {
  const output = createLineConsole(streams);
  printWarnings(output, controller);
  const replies = [...session.narrate('opening')];
  session.onEntry((entry) => replies.push(...entry.replies));

  async function printLine(): Promise<void> {
    output.print([asciiJson(lineFor(controller, replies.splice(0)))]);
    await output.drained();
  }

  async function advance(): Promise<void> {
    controller.advance();
    // Lets Ctrl-C through.
    await setImmediate();
  }

  await printLine();
  if (session.automation === 'autopilot') {
    while (session.automation) await advance().then(printLine);
    return;
  }
  for await (const line of linesOf(streams.stdin, NEWLINE)) {
    const wasOver = controller.progress.outcome !== undefined;
    session.send(line);
    while (session.automation) await advance();
    if (wasOver && replies.length === 0) replies.push(GAME_OVER);
    await printLine();
  }
}
