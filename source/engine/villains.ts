// How a person takes a bot's seat. Such a person is a villain, and the players whom they hunt are the explorers.
import type { Game, Manual, Narrator, Presenter } from './game.ts';
import type { Pilot } from './pilot.ts';
import type { Progress, Result } from './rules.ts';
import type { Seat, Viewer } from './viewer.ts';

/**
 * The villains' side of a game. It has a knowledge of its own, and so its own presenter, narrator and pilot.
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
  readonly narrator: Narrator<Knowledge>;
  readonly pilot: Pilot<Knowledge>;
  readonly neutral: Neutral<State>;
}

/**
 * The game for a watcher who may be, or may become, a player on either side. Until the game is over it shows only
 * what each side could work out alone, so watching tells neither anything new.
 */
export interface Neutral<State, Knowledge = unknown> {
  progress(state: State): Progress;
  readonly presenter: Presenter<State, Knowledge>;
  readonly narrator: Narrator<Knowledge>;
}

export const villainsIn = (game: Game, state: unknown): readonly Seat[] => game.villains?.taken(state) ?? [];

export const isVillainSeat = (game: Game, state: unknown, seat: Seat): boolean =>
  game.villains?.seats(state).includes(seat) ?? false;

/** Spectators are on the explorers' side, and so is everyone in a game that has no villains. */
export function sideOf(game: Game, state: unknown, viewer: Viewer): 'explorers' | 'villains' | 'neutral' {
  if (viewer.kind === 'neutral' && game.villains) return 'neutral';
  return viewer.kind === 'seat' && isVillainSeat(game, state, viewer.seat) ? 'villains' : 'explorers';
}

/** The game as one viewer's side has it. Whatever serves a viewer uses this, and need not ask which side it is. */
export function gameFor(game: Game, state: unknown, viewer: Viewer): Game {
  const side = sideOf(game, state, viewer);
  if (!game.villains || side === 'explorers') return game;
  const { manual, pilot, neutral } = game.villains;
  const { presenter, narrator, progress } = side === 'neutral' ? neutral : game.villains;
  const shown = { ...game, presenter, narrator, rules: { ...game.rules, progress } };
  return side === 'neutral' ? shown : { ...shown, manual, pilot };
}
