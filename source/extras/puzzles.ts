// For a game that offers puzzles. Each is the text of one of its map files. What was solved is not the
// game's business: see lobby/puzzle-book.ts.
import type { Game } from '../engine/game.ts';
import type { Work } from '../engine/work.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type PuzzleLevel = (typeof LEVELS)[number];

export interface Chapter {
  readonly title: string;
  /** The one idea that its puzzles turn on, in a sentence. */
  readonly idea: string;
  /** What a player has solved is kept by name, so a name is never used twice, nor changed. */
  readonly puzzles: readonly { readonly name: string; readonly text: string }[];
}

export interface Puzzles<State> {
  book(): readonly Chapter[];
  /** The same seed and level always deal the same puzzle. */
  deal(name: string, seed: string, level: PuzzleLevel): Work<string>;
  /** The opening of a puzzle from the book, or of one that was dealt. */
  start(text: string): State;
  /** The room in plain text, for a player who has no screen. */
  sketch(state: State): readonly string[];
  /**
   * After a death, the opening of a puzzle made of the last turn that could have avoided it, if there was one.
   * `turnStarts` are the states in which the last few turns began, latest first.
   */
  savingTurn(end: State, turnStarts: readonly State[]): Work<State | undefined>;
}

export interface WithPuzzles<State = unknown> {
  readonly puzzles: Puzzles<State>;
}

export type PuzzleGame = Game & WithPuzzles;

export const hasPuzzles = (game: Game): game is PuzzleGame => 'puzzles' in game;
