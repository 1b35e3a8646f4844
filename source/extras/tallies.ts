// For a game that adds figures of its own to the report of `dod arena`.
import type { Game } from '../engine/game.ts';

/** How often each thing happened: `{ pit: 3, slam: 1 }`. */
export type Counts = Readonly<Record<string, number>>;

/** What one game adds to the report. Each key is a field of the JSON, and spelt out, a heading in the text. */
export interface Tallies {
  /** These are summed over all the games. */
  readonly counts: Readonly<Record<string, Counts>>;
  /** The report gives the wins among the games that had each trait, such as a relic. */
  readonly traits: Readonly<Record<string, readonly string[]>>;
}

export interface Tallier<State> {
  /** Given a game's last state. */
  tally(state: State): Tallies;
  /** Given the state before each command. These are added to the counts that `tally` gives under the same headings. */
  countsAt(state: State): Tallies['counts'];
}

export interface WithTallies<State = unknown> {
  readonly tallier: Tallier<State>;
}

const hasTallies = (game: Game): game is Game & WithTallies => 'tallier' in game;

export const tallierOf = (game: Game): Tallier<unknown> | undefined =>
  hasTallies(game) ? game.tallier : undefined;
