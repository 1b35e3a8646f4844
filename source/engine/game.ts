// The contract between a game and the rest of the program. Shared code knows a game only through these parts,
// and never asks which game it has. docs/extending.md builds a small one. What only some games add, such as scores, is
// in extras/.

import type { Arena, Explorer } from './arena.ts';
import type { Usage } from './commands.ts';
import type { Cover } from './cover.ts';
import type { GameEvent } from './events.ts';
import type { Maps } from './maps.ts';
import type { GameOptions, Options } from './options.ts';
import type { GamePilot, Hint } from './pilot.ts';
import type { Bots, ReplyKind, Rules } from './rules.ts';
import type { SavedState } from './saved.ts';
import type { Direction } from './space.ts';
import type { Guide, View } from './view.ts';
import type { Seat, Viewer } from './viewer.ts';

/** What the menus and the help say about a game. */
export interface Manual extends Guide {
  readonly title: string;
  /** For the title screen, where it may take two rows of 18 cells. */
  readonly tagline: string;
  readonly commands: readonly Usage[];
  /** The command that takes back a player's last action, if the rules have one. Unlike `undo`, it is no assist. */
  readonly takeBack?: string;
  /** The command that an arrow key stands for. */
  commandForArrow(direction: Direction): string;
}

/** Who plays the bots. A user's module need not keep the habits of the built-in ones, such as resting. */
export type BotPlayer = 'builtIn' | 'module';

/** Turns a state into what one viewer is shown. Only `know` sees the state, so nothing else can leak it. */
export interface Presenter<State, Knowledge> {
  /** What this viewer has seen. Build it by adding what is known, never by taking secrets out of the state. */
  know(state: State, viewer: Viewer, botPlayer?: BotPlayer): Knowledge;
  view(knowledge: Knowledge): View;
  /** Whether the viewer saw an event, given what they know just after it. */
  witnessed(knowledge: Knowledge, event: GameEvent): boolean;
}

/** How the log tells a reply. */
export interface Telling {
  /** For a reply that came with no kind. Left out too, the entry's events set the tone. */
  readonly kind?: ReplyKind | undefined;
  /** Other words, for a reply that makes no sense without its command. */
  readonly text?: string | undefined;
}

/** The moment at which a reply was given. */
export interface ReplyContext<Knowledge> {
  readonly before: Knowledge;
  readonly after: Knowledge;
  readonly seat: Seat;
  /** In a party, the name of the player in that seat, who may not be the reader. */
  readonly actor: string | undefined;
}

/** A game in words: the lines that plain mode prints in place of a screen, and how the screen's log puts things. */
export interface Narrator<Knowledge> {
  /** Printed once, as the game opens. The log begins with it too. */
  opening?(knowledge: Knowledge): readonly string[];
  /** Printed before each prompt, unless the last reply said the same. */
  status?(knowledge: Knowledge): readonly string[];
  /** Printed before each command is read. */
  prompt(knowledge: Knowledge): readonly string[];
  /**
   * Looks up how the log should tell a reply that is always worded alike, such as classic's "Fail". There is no
   * `context` if nobody was looking.
   */
  tellingOf?(reply: string, context: ReplyContext<Knowledge> | undefined): Telling;
}

/** The parts of a narrator that plain mode prints. */
export type NarratedPart = 'opening' | 'status' | 'prompt';

/**
 * A game. Every method of every part is pure.
 *
 * @template World What a map file holds.
 * @template State One moment of play, as immutable JSON.
 * @template Knowledge What one viewer knows of a state.
 * @template Observation What a bot is shown.
 * @template Chosen The options that a player may choose.
 */
export interface Game<
  World = unknown,
  State = unknown,
  Knowledge = unknown,
  Observation = unknown,
  Chosen extends Options = Options,
> {
  /** Its name on the command line and in recordings. */
  readonly id: string;
  readonly manual: Manual;
  readonly cover: Cover;
  readonly options: GameOptions;
  readonly maps: Maps<World, Chosen>;
  readonly rules: Rules<World, State, Chosen>;
  readonly saved: SavedState<State>;
  /** Left out if the game has no opponents that take turns. */
  readonly bots?: Bots<State, Observation>;
  readonly presenter: Presenter<State, Knowledge>;
  readonly narrator: Narrator<Knowledge>;
  readonly pilot: GamePilot<Knowledge>;
  /**
   * For a puzzle, whose answer the pilot cannot know. This is the one assist that sees the state. Where it is left out
   * or gives nothing, `hint` tells what the autopilot would do.
   */
  hint?(state: State): Hint | undefined;
  readonly explorer: Explorer<Knowledge>;
  readonly arena: Arena<State, Knowledge>;
}
