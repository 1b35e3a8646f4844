// How a game moves from one state to the next. States are immutable JSON, so undo is a stack of them and a
// recording is a list of their differences.
import type { Decision, Json, Random } from '../bot-api.ts';
import type { GameEvent } from './events.ts';
import type { Options, Setup } from './options.ts';
import type { Seat } from './viewer.ts';

/**
 * What a reply is, so that the log never has to read it. It leaves out a `footstep`, which only confirms a step or a
 * wait, unless the command was typed, and a `drawing` of the map always. The rest are tones. Recordings keep the
 * first letter, so no two may share one.
 */
export const REPLY_KINDS = ['footstep', 'drawing', 'plain', 'good', 'bad', 'new', 'lesson'] as const;
export type ReplyKind = (typeof REPLY_KINDS)[number];

/** What a line means for the player. `new` explains something just met, and `lesson` repeats the view's lesson. */
export type Tone = Exclude<ReplyKind, 'footstep' | 'drawing'>;

/** What one command did. A command that changes nothing returns the very state that it was given. */
export interface Result<State> {
  readonly state: State;
  /** The game's answer, a line each. */
  readonly replies: readonly string[];
  /** The kind of each reply to a player's command. Left out, the narrator is asked. */
  readonly replyKinds?: readonly ReplyKind[] | undefined;
  readonly events?: readonly GameEvent[];
  /** Set if the line was no command, in a game where the state cannot tell, as when that still costs the turn. */
  readonly isInvalid?: boolean;
  /** Set if the command could not be carried out, so that any others on its line are dropped. */
  readonly isRefusal?: boolean | undefined;
  /** What the next command may refer to, such as the meaning of "it". `act` is given it back, but it is not saved. */
  readonly context?: unknown;
}

/** How a game ended. */
export interface Outcome {
  readonly won: boolean;
  /** A few words that group like endings in the arena's report: "caught by a bot". */
  readonly cause: string;
  /** A sentence or two for the end scene. */
  readonly story: string;
  /** A table whose first row is its heading, or no rows. */
  readonly scores: readonly (readonly string[])[];
}

/** How a game stands, in terms that every viewer on one side may know. */
export interface Progress {
  /** Whole turns played; the turn that ends the game counts. */
  readonly turns: number;
  readonly gold: number;
  readonly mapName: string;
  /** Undefined until the game is over. */
  readonly outcome: Outcome | undefined;
}

/** The players' side of a game. */
export interface Rules<World, State, Chosen extends Options = Options> {
  start(world: World, setup: Setup<Chosen>): State;
  /** A warning, if a map was entered since `before` and had no room for all its bots. A first state has no `before`. */
  missingBots?(state: State, before: State | undefined, setup: Setup<Chosen>): string | undefined;
  /** The players who may act now, in any order. There are none while a bot is to act, or once the game is over. */
  seatsToAct(state: State): readonly Seat[];
  /** Plays a line of text, which may be anything at all. The seat is always one of `seatsToAct`. */
  act(state: State, seat: Seat, line: string, context?: unknown): Result<State>;
  /** Whether a line is a command at all, whoever's turn it is. At a table, any other line is offered as chat. */
  isCommand(state: State, line: string, context?: unknown): boolean;
  progress(state: State): Progress;
  /** The world that a game began from, for playing it again. */
  worldOf(state: State): World;
  /**
   * Takes a player out for good, on their turn or not. The last one to go loses the game. It is never called for
   * a game that is over or a player who has gone.
   */
  retire(state: State, seat: Seat): Result<State>;
  /** Left out of a game for one player. */
  hasRetired?(state: State, seat: Seat): boolean;
  /** The command that ends any seat's turn and does nothing else. Left out if nobody ever waits for another. */
  readonly passCommand?: string;
  /** How many moves make a turn, and so may be queued at a shared table. Left out, one. */
  readonly movesATurn?: number;
}

/** All that is needed to ask a bot for its move. */
export interface BotTurn<Observation> {
  readonly observation: Observation;
  /** What the bot asked to remember on its last turn. */
  readonly memory: Json;
  /** The built-in strategy, used unless the user supplies a module. */
  strategy(observation: Observation, memory: Json, random: Random): Decision;
}

/** The opponents' side of a game. After each player's command, every bot that is due acts in turn. */
export interface Bots<State, Observation> {
  /** The bot that is due, if one is. */
  seatToAct(state: State): Seat | undefined;
  prepareTurn(state: State, seat: Seat): BotTurn<Observation>;
  /** Whether a bot may give this command. A user's module that gives any other loses its turn. */
  understands(command: string): boolean;
  act(state: State, seat: Seat, decision: Decision): Result<State>;
}
