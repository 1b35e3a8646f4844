// What a table that is still waiting will play.
import type { Game } from '../../engine/game.ts';
import { type Options, recordedSetup, type Setup } from '../../engine/options.ts';
import { UserError } from '../../engine/problem.ts';
import type { TableRecord } from './table-files.ts';

export interface Plan {
  readonly game: Game;
  /** It has no names: those come with the players. */
  readonly setup: Setup;
  /** A trial start. It shows that the game can begin, and which seats it has. */
  readonly state: unknown;
}

export function makePlan(game: Game, world: unknown, { names, ...options }: Options, seed: string): Plan {
  const setup = recordedSetup(game.options.specs, { ...options, players: options.players ?? 1, seed });
  if (!setup) throw new UserError(`${game.id} cannot be played with those options`);
  return { game, setup, state: game.rules.start(world, setup) };
}

export const savePlan = ({ game, setup, state }: Plan): TableRecord['plan'] => ({
  game: game.id,
  setup,
  stateVersion: game.saved.version,
  state,
});

export function restorePlan(saved: TableRecord['plan'], games: readonly Game[]): Plan {
  const game = games.find(({ id }) => id === saved?.game);
  const setup = game && recordedSetup(game.options.specs, saved?.setup);
  const state = saved && game?.saved.restore(saved.state, saved.stateVersion);
  if (!game || !setup || state === undefined) throw new Error('its game is damaged');
  return { game, setup, state };
}
