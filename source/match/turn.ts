// One turn of a match, as pure functions. The controller and the arena both play by these.

import type { Strategy } from '../bot-api.ts';
import type { GameEvent } from '../engine/events.ts';
import type { BotPlayer, Game } from '../engine/game.ts';
import type { Advice } from '../engine/pilot.ts';
import { type Random, randomFor } from '../engine/random.ts';
import type { Result } from '../engine/rules.ts';
import { atSeat, HOT_SEAT, type Seat } from '../engine/viewer.ts';
import { gameFor } from './sides.ts';

/** What a pilot that keeps a memory, or makes mistakes, needs besides knowledge. */
export interface PilotTurn {
  readonly seat: Seat;
  /** Whole turns played so far. */
  readonly turns: number;
  /** Whether the game knows this command, and would be changed by it. */
  hasEffect(command: string): boolean;
}

/** Decides the explorers' commands in one match. Any of a game's built-in pilots is one. */
export type MatchPilot = (knowledge: unknown, random: Random, turn: PilotTurn) => Advice;

/** One playing of a game: all besides its state that decides how it goes. */
export interface Match {
  readonly game: Game;
  readonly seed: string;
  /** Plays every bot, in place of the built-in strategies. */
  readonly strategy?: Strategy<unknown> | undefined;
  /** Plays in place of the game's own autopilot. */
  readonly pilot?: MatchPilot | undefined;
}

/** What a command and the bots' answer to it did. */
export type Played = Result<unknown> & { readonly events: readonly GameEvent[] };

export const botPlayerOf = ({ strategy }: Match): BotPlayer => (strategy ? 'module' : 'builtIn');

/** Plays the bot that is due, if one is. */
function playBot({ game, seed, strategy }: Match, state: unknown): Result<unknown> | undefined {
  const seat = game.bots?.seatToAct(state);
  if (!game.bots || seat === undefined) return undefined;
  const turn = game.bots.prepareTurn(state, seat);
  const decide = strategy ?? turn.strategy;
  const random = randomFor(seed, 'bot', game.rules.progress(state).turns, seat);
  return game.bots.act(state, seat, decide(turn.observation, turn.memory, random));
}

/** Plays a player's command, then every bot that is due. */
export const playCommand = (
  match: Match,
  before: unknown,
  seat: Seat,
  line: string,
  context?: unknown,
): Played => playBots(match, match.game.rules.act(before, seat, line, context));

/** Plays every bot that is due after a result, and adds what they do to it. */
export function playBots(match: Match, first: Result<unknown>): Played {
  let { state } = first;
  const replies: string[] = [];
  const events: GameEvent[] = [];
  let result: Result<unknown> | undefined = first;
  while (result) {
    state = result.state;
    replies.push(...result.replies);
    events.push(...(result.events ?? []));
    result = playBot(match, state);
  }
  const { replyKinds, isRefusal, context } = first;
  return { state, replies, replyKinds, events, isRefusal, context };
}

/** The autopilot's move. The game's own gives the same answer if asked twice, so a hint is what it would do. */
export function adviceFor({ game, seed, pilot: chosen }: Match, state: unknown, seat: Seat): Advice {
  const { turns } = game.rules.progress(state);
  const random = randomFor(seed, 'pilot', turns, seat);
  const { pilot, presenter } = gameFor(game, state, atSeat(seat));
  const knowledge = presenter.know(state, atSeat(seat));
  if (!chosen) return pilot.advise(knowledge, random);
  const hasEffect = (command: string): boolean => {
    const result = game.rules.act(state, seat, command);
    return result.state !== state && !result.isInvalid;
  };
  return chosen(knowledge, random, { seat, turns, hasEffect });
}

/** A pilot that gives this many commands without ending a turn is stuck, though `hasStalled` cannot tell. */
export const MOST_COMMANDS_A_TURN = 100;

/** Measuring the map takes a whole view, so a stall is looked for only this often. */
const STALL_CHECK_TURNS = 500;

/** Whether the autopilot is stuck: it has gone one turn for every two tiles of the map without a milestone. */
export function hasStalled({ presenter }: Game, state: unknown, turnsSinceMilestone: number): boolean {
  if (turnsSinceMilestone === 0 || turnsSinceMilestone % STALL_CHECK_TURNS !== 0) return false;
  const { width, height } = presenter.view(presenter.know(state, HOT_SEAT)).scene;
  return turnsSinceMilestone * 2 >= width * height;
}
