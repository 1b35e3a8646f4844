// What a game offers to the programs that play it: observations for `--json` and users' pilots, and for `dod arena`,
// pilots to choose among and a measure of how well they did.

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
  /** What a contest calls the score, given a game's last state. */
  score(state: State): number;
  /** Given a game's last state. */
  headway(state: State): Headway;
}

/** The pilot that plays any command which would do something. */
export const randomPilot =
  <Knowledge>({ commands }: Explorer<Knowledge>): Advisor<Knowledge> =>
  (knowledge, random) => ({
    command: random.pick(commands(knowledge)) ?? '',
    reason: 'it came up by chance',
  });
