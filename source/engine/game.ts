// The contract between a game and the rest of the program. Shared code knows a game only through these parts,
// and never asks which game it has. docs/extending.md builds a small one.

import type { Arena } from './arena.ts';
import type { Usage } from './commands.ts';
import type { GameEvent } from './events.ts';
import type { Explorer } from './explorer.ts';
import type { Maps } from './maps.ts';
import type { GameOptions, Options } from './options.ts';
import type { Hint, Pilot } from './pilot.ts';
import type { Bots, Rules } from './rules.ts';
import type { SavedState } from './saved.ts';
import type { Scoring } from './scoring.ts';
import type { Direction } from './space.ts';
import type { Thing, View } from './view.ts';
import type { Viewer } from './viewer.ts';
import type { Villains } from './villains.ts';

/** What the menus and the help say about a game. */
export interface Manual {
  readonly title: string;
  /** One line, for the title screen. */
  readonly tagline: string;
  /** How to win, in a sentence or two. */
  readonly goal: string;
  readonly commands: readonly Usage[];
  /** Every kind of thing in the game, each with its rule, for `help zombie`. */
  readonly glossary?: readonly Thing[];
  /** The command that takes back a player's last action, if the rules have one. Unlike `undo`, it is no assist. */
  readonly takeBack?: string;
  /** The words that repeat a player's last line, unless the map claims them. */
  readonly again?: readonly string[];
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

/** What a line means for the player; `new` explains something met for the first time. The theme picks its colour. */
export type Tone = 'plain' | 'good' | 'bad' | 'new';

/** A game in words: the lines that plain mode prints in place of a screen, and how the screen's log puts things. */
export interface Narrator<Knowledge> {
  /** Printed once, as the game opens. The log begins with it too. */
  opening?(knowledge: Knowledge): readonly string[];
  /** Printed before each prompt, unless the last reply said the same. */
  status?(knowledge: Knowledge): readonly string[];
  prompt?(knowledge: Knowledge): readonly string[];
  /** The replies that only confirm a step or a wait. The log leaves them out unless the command was typed. */
  readonly footsteps?: readonly (string | RegExp)[];
  /** Set if the replies say all that the foes did that matters. The end scene then leaves out their steps. */
  readonly tellsOfFoes?: boolean;
  /** For a game whose one entry may bring good news and bad. Left out, the entry's events set one tone for all. */
  toneOf?(reply: string): Tone;
  /** The log's words for each reply that makes no sense without its command, given what is known just after it. */
  retellings?(knowledge: Knowledge): ReadonlyMap<string, string>;
  /**
   * In a game with a villain, the replies that this side reads for an entry. `ownReplies` is left out if the entry
   * was the other side's, and then only the change in knowledge can be told.
   */
  report?(before: Knowledge, after: Knowledge, ownReplies?: readonly string[]): readonly string[];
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
  readonly options: GameOptions;
  readonly maps: Maps<World, Chosen>;
  readonly rules: Rules<World, State, Chosen>;
  readonly saved: SavedState<State>;
  /** Left out if the game has no opponents that take turns. */
  readonly bots?: Bots<State, Observation>;
  /** Left out unless a person may take a bot's seat. */
  readonly villains?: Villains<State>;
  readonly presenter: Presenter<State, Knowledge>;
  readonly narrator: Narrator<Knowledge>;
  readonly pilot: Pilot<Knowledge>;
  /**
   * For a puzzle, whose answer the pilot cannot know. This is the one assist that sees the state. Where it is left out
   * or gives nothing, `hint` tells what the autopilot would do.
   */
  hint?(state: State): Hint | undefined;
  /** Left out if no program can play the players' side. */
  readonly explorer?: Explorer<Knowledge>;
  /** Left out if the game keeps no scores from run to run. */
  readonly scoring?: Scoring<State>;
  /** Left out if the arena has only the autopilot, and only the usual figures. */
  readonly arena?: Arena<State, Knowledge>;
}
