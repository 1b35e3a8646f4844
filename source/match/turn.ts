import type { Strategy } from '../bot-api.ts';
import type { Advice, Game, GameEvent, Step } from '../engine/game.ts';
import { randomFor } from '../engine/random.ts';

/** A game, and all besides its state that decides how it goes. */
export interface Match {
  readonly game: Game;
  readonly seed: string;
  /** Plays every bot, in place of the built-in strategies. */
  readonly strategy?: Strategy<unknown> | undefined;
}

/** Plays a human's command, then every bot that is due. */
export function playCommand(
  { game, seed, strategy }: Match,
  before: unknown,
  line: string,
): Required<Step<unknown>> {
  const replies: string[] = [];
  const events: GameEvent[] = [];
  let step = game.act(before, line);
  for (;;) {
    replies.push(...step.replies);
    events.push(...(step.events ?? []));
    const { botToAct, seat, turns } = game.progress(step.state);
    if (!botToAct || !game.bots) return { state: step.state, replies, events };
    const brief = game.bots.prepareTurn(step.state);
    const decide = strategy ?? brief.strategy;
    step = game.bots.act(
      step.state,
      decide(brief.observation, brief.memory, randomFor(seed, 'bot', turns, seat)),
    );
  }
}

/** The autopilot's move. Asking twice gives the same answer, so a hint is what it would really do. */
export function adviceFor({ game, seed }: Match, state: unknown): Advice {
  const { turns, seat } = game.progress(state);
  return game.pilot.advise(game.know(state), randomFor(seed, 'pilot', turns, seat));
}

/** Whether the autopilot has gone so long without an event that it is stuck. Larger maps get longer. */
export function hasStalled(game: Game, state: unknown, quietTurns: number): boolean {
  if (quietTurns === 0 || quietTurns % 500 !== 0) return false;
  const { width, height } = game.view(game.know(state)).scene;
  return quietTurns * 2 >= width * height;
}
