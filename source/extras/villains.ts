// For a game in which a person may take a bot's seat.
import type { Game, Manual, Narrator, Presenter } from '../engine/game.ts';
import type { GamePilot } from '../engine/pilot.ts';
import type { Progress, Result } from '../engine/rules.ts';
import type { Seat } from '../engine/viewer.ts';

/** The narrator of one side of a game that has two. */
export interface SideNarrator<Knowledge> extends Narrator<Knowledge> {
  /**
   * The replies that this side reads for an entry. `ownReplies` is left out if the entry was the other side's, and then
   * only the change in knowledge can be told.
   */
  report(before: Knowledge, after: Knowledge, ownReplies?: readonly string[]): readonly string[];
}

/**
 * The side of the people who take bots' seats, who are called villains. The players whom they hunt are the explorers.
 * It has a knowledge of its own, and so its own presenter, narrator and pilot.
 * A villain's seat is in `Rules.seatsToAct` on its turn, and its lines go to `Rules.act`.
 */
export interface Villains<State, Knowledge = unknown> {
  /** Every seat that a villain may take. They are the same all game. */
  seats(state: State): readonly Seat[];
  /** Those that a villain has now. */
  taken(state: State): readonly Seat[];
  take(state: State, seat: Seat, name: string): Result<State>;
  /** Gives a seat back to its bot, which may then be due. */
  handBack(state: State, seat: Seat): Result<State>;
  /** How the game stands for the villains, with nothing in it that they have not seen. */
  progress(state: State): Progress;
  readonly manual: Manual;
  readonly presenter: Presenter<State, Knowledge>;
  readonly narrator: SideNarrator<Knowledge>;
  readonly pilot: GamePilot<Knowledge>;
  readonly neutral: Neutral<State>;
}

/**
 * The game for a watcher who may be, or may become, a player on either side. Until the game is over it shows only
 * what each side could work out alone, so watching tells neither anything new.
 */
export interface Neutral<State, Knowledge = unknown> {
  progress(state: State): Progress;
  readonly presenter: Presenter<State, Knowledge>;
  readonly narrator: SideNarrator<Knowledge>;
}

export interface WithVillains<State = unknown, Knowledge = unknown> {
  readonly villains: Villains<State>;
  /** The explorers'. */
  readonly narrator: SideNarrator<Knowledge>;
}

export const hasVillains = (game: Game): game is WithVillains & Game => 'villains' in game;

export const villainSideOf = (game: Game): Villains<unknown> | undefined =>
  hasVillains(game) ? game.villains : undefined;
