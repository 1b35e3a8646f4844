import type { Decision, Json, Random } from '../bot-api.ts';
import type { Usage } from './commands.ts';
import type { MenuOption, OptionRules, Options, Setup } from './options.ts';
import type { Problem } from './problem.ts';
import type { SavedState } from './saved.ts';
import type { Direction } from './space.ts';
import type { Scene, View } from './view.ts';

/** The moments that a replay's timeline marks. */
export const EVENTS = ['gold', 'item', 'key', 'level', 'fight', 'capture', 'win', 'loss'] as const;
export type GameEvent = (typeof EVENTS)[number];

/** What one command did. A command that changes nothing returns the very state it was given. */
export interface Step<State> {
  readonly state: State;
  readonly replies: readonly string[];
  readonly events?: readonly GameEvent[];
}

export interface Outcome {
  readonly won: boolean;
  /** A few words that group like endings: "caught by a bot". */
  readonly cause: string;
  readonly story: string;
  /** A table whose first row is its heading, or no rows. */
  readonly scores: readonly (readonly string[])[];
}

export interface Progress {
  /** Who acts next. Humans are numbered from 0, and bots after them. */
  readonly seat: number;
  readonly botToAct: boolean;
  /** Whole turns played; the turn that ends the game counts. */
  readonly turns: number;
  readonly gold: number;
  readonly mapName: string;
  readonly outcome: Outcome | undefined;
}

export interface MapFile {
  /** The file's name without its folder. */
  readonly name: string;
  readonly text: string;
}

/** A world with an error among its problems can be drawn, but not played. */
export interface ReadResult<World> {
  readonly world?: World;
  readonly problems: readonly Problem[];
}

export interface MapReport {
  readonly name: string;
  readonly solution: readonly string[];
  readonly optimal: boolean;
  drawings(): readonly { readonly title: string; readonly scene: Scene }[];
  /** More about the map, for the report. */
  readonly facts?: Readonly<Record<string, string | readonly string[]>>;
}

export interface Maps<World> {
  readonly extensions: readonly string[];
  /** What is played with no map given: a bundled map's name, or a world that needs no file. */
  readonly standard: { readonly bundled: string; readonly ask: boolean } | { readonly world: World };
  recognises(text: string): boolean;
  /** May throw a Refusal. Only a format whose parser is loaded on demand answers with a promise. */
  read(file: MapFile, options: Options): ReadResult<World> | Promise<ReadResult<World>>;
  nameOf(world: World): string;
  /** Its size, in a few words for a list of maps. */
  summaryOf(world: World): string;
  /** How to win from the start that this seed gives, with no opponents. */
  report(world: World, seed: string): MapReport;
}

export interface BotTurn<Observation> {
  readonly observation: Observation;
  readonly memory: Json;
  strategy(observation: Observation, memory: Json, random: Random): Decision;
}

export interface Bots<State, Observation> {
  /** What the bot whose turn it is may know, and the strategy it uses unless the user supplies one. */
  prepareTurn(state: State): BotTurn<Observation>;
  understands(command: string): boolean;
  act(state: State, decision: Decision): Step<State>;
}

export interface Advice {
  readonly command: string;
  readonly reason: string;
}

/** The next command of a walk, with any that can follow it unplanned; or why there is none. */
export type WalkStep =
  { readonly command: string; readonly following?: readonly string[] } | { readonly stop: string };

/** Advice comes from knowledge and never from the state, so it cannot depend on anything unseen. */
export interface Pilot<Knowledge> {
  advise(knowledge: Knowledge, random: Random): Advice;
  explore(knowledge: Knowledge): WalkStep;
  travel(knowledge: Knowledge, place: string): WalkStep;
  /** What came to light between two moments, if it is worth stopping a walk for. */
  discovery(before: Knowledge, after: Knowledge): string | undefined;
  /** Why the command would be fatal, if the player can tell that it would. */
  caution(
    knowledge: Knowledge,
    line: string,
  ): { readonly question: string; readonly quits: boolean } | undefined;
  /** Whole commands that make sense now, for completion. */
  completions(knowledge: Knowledge): readonly string[];
}

/** What plain mode prints in place of a screen. */
export interface Narrator<State> {
  opening(state: State): readonly string[];
  status(state: State): readonly string[];
  prompt(state: State): readonly string[];
}

/** All that the application knows of a game. State is immutable JSON, and every method is pure. */
export interface Game<World = unknown, State = unknown, Knowledge = unknown, Observation = unknown> {
  readonly id: string;
  readonly title: string;
  readonly tagline: string;
  readonly goal: string;
  readonly commands: readonly Usage[];
  readonly options: OptionRules;
  readonly menu: readonly MenuOption[];
  /** Whether players at a terminal are asked their names. */
  readonly asksNames: boolean;
  /** A world that the title screen offers with the date as its seed. */
  readonly daily?: World;

  readonly maps: Maps<World>;
  readonly saved: SavedState<State>;
  readonly bots?: Bots<State, Observation>;
  readonly pilot: Pilot<Knowledge>;
  readonly narrator: Narrator<State>;

  start(world: World, setup: Setup): State;
  worldOf(state: State): World;
  progress(state: State): Progress;
  /** Plays a line of text for the human whose turn it is. Any text is safe. */
  act(state: State, line: string): Step<State>;
  /** The command that an arrow key stands for. */
  walk(direction: Direction): string;
  /** What the players know; with `everything`, what a spectator may. */
  know(state: State, everything?: boolean): Knowledge;
  view(knowledge: Knowledge): View;
}
