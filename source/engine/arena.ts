// What a game offers to the programs that play it: observations for `--json` and users' pilots, and for `dod arena`,
// pilots to choose among and figures of its own.

import type { GamePilot } from './pilot.ts';
import type { Seat } from './viewer.ts';

/** The players' side as a program sees it. It is made from knowledge, so it cannot depend on anything unseen. */
export interface Explorer<Knowledge> {
  /** Plain JSON. `bot-api.ts` publishes the type of each game's. */
  observe(knowledge: Knowledge): { readonly seat: Seat };
  /**
   * The commands that would do something, as far as the player can tell. Questions and giving up are left out,
   * unless there is nothing else to do. It is asked only for a seat that is to act.
   */
  commands(knowledge: Knowledge): readonly string[];
}

/** Decides a player's every command. */
export type Advisor<Knowledge = unknown> = GamePilot<Knowledge>['advise'];

/** How often each thing happened: `{ pit: 3, slam: 1 }`. */
export type Counts = Readonly<Record<string, number>>;

/** What one game adds to the report. Each key is a field of the JSON, and spelt out, a heading in the text. */
export interface Tallies {
  /** These are summed over all the games. */
  readonly counts: Readonly<Record<string, Counts>>;
  /** The report gives the wins among the games that had each trait, such as a relic. */
  readonly traits: Readonly<Record<string, readonly string[]>>;
}

/** How far the explorers got in one game. */
export interface Headway {
  /** More is further. */
  readonly stage: number;
  /** Such as "floor 4". */
  readonly label: string;
}

export interface Arena<State, Knowledge> {
  /** By the names that `--pilot` takes. */
  readonly pilots: Readonly<Record<string, Advisor<Knowledge>>>;
  /** The report's name for the default pilot. Left out, it is "the autopilot". */
  readonly autopilot?: string;
  /** What a contest calls the score, in a game with neither scoring nor gold. Given its last state. */
  score?(state: State): number;
  /** Given a game's last state. Left out, it is the gold. */
  headway?(state: State): Headway;
  /** Given a game's last state. */
  tally?(state: State): Tallies;
  /** Given the state before each command. These are added to the counts that `tally` gives under the same headings. */
  countsAt?(state: State): Tallies['counts'];
}

/** The pilot that plays any command which would do something. */
export const randomPilot =
  <Knowledge>({ commands }: Explorer<Knowledge>): Advisor<Knowledge> =>
  (knowledge, random) => ({
    command: random.pick(commands(knowledge)) ?? '',
    reason: 'it came up by chance',
  });
