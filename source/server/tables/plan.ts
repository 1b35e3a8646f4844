// Where a table's match comes from: a plan while the table waits for its players, and later its recording.

import type { Game } from '../../engine/game.ts';
import { type Options, recordedSetup, type Setup } from '../../engine/options.ts';
import { UserError } from '../../engine/problem.ts';
import { type MatchConfig, RecordedMatch } from '../../lobby/recorded-match.ts';
import type { OpenedRecording } from '../../storage/recordings.ts';
import type { TableContext } from './context.ts';
import type { TableOpening, TableRecord } from './table-files.ts';

/** What a table that is still waiting for its players will play. */
export interface TablePlan {
  readonly game: Game;
  /** It has no names: those come with the players. */
  readonly setup: Setup;
  /** A trial start. It shows that the game can begin, and which seats it has. */
  readonly state: unknown;
}

export function makePlan(
  game: Game,
  world: unknown,
  { names, ...options }: Options,
  seed: string,
): TablePlan {
  const setup = recordedSetup(game.options.specs, { ...options, players: options.players ?? 1, seed });
  if (!setup) throw new UserError(`${game.id} cannot be played with those options`);
  return { game, setup, state: game.rules.start(world, setup) };
}

export const savePlan = ({ game, setup, state }: TablePlan): TableRecord['plan'] => ({
  game: game.id,
  setup,
  stateVersion: game.saved.version,
  state,
});

export function restorePlan(saved: TableRecord['plan'], games: readonly Game[]): TablePlan {
  const game = games.find(({ id }) => id === saved?.game);
  const setup = game && recordedSetup(game.options.specs, saved?.setup);
  const state = saved && game?.saved.restore(saved.state, saved.stateVersion);
  if (!game || !setup || state === undefined) throw new Error('its game is damaged');
  return { game, setup, state };
}

/** A match is ranked only if one of its players has a key. */
function matchConfigFor(context: TableContext, { players, daily }: TableOpening): MatchConfig {
  const key = players.find((player) => player.key !== undefined)?.key;
  const recordedRuns = key === undefined ? undefined : () => (daily ? context.dailyRunsOf(key, daily) : []);
  return { store: context.store.recordings, recordedRuns, paced: true, server: context };
}

export function beginMatch(
  context: TableContext,
  table: TableOpening,
  { game, setup, state }: TablePlan,
): RecordedMatch {
  const explorers = table.players.filter(({ side }) => side === 'explorer');
  const held = table.players.filter(({ hasLeft }) => !hasLeft);
  const names = explorers.map(({ name }) => name);
  const match = RecordedMatch.begin(
    { game, world: game.rules.worldOf(state), warnings: [] },
    'names' in game.options.specs ? { ...setup, names } : setup,
    { origin: table.origin, day: table.daily },
    matchConfigFor(context, table),
  );
  for (const { side, seat, name } of held) if (side === 'villain') match.takeBotSeat(seat, name);
  // A game that the disk never recorded begins again after a restart, without those who gave it up.
  for (const { seat, hasLeft } of explorers) if (hasLeft) match.retire(seat);
  for (const player of held) context.allowance.charge(player, match.recordedBytes);
  return match;
}

export function resumeMatch(
  context: TableContext,
  table: TableOpening,
  opened: OpenedRecording,
): RecordedMatch {
  const match = RecordedMatch.resume(opened, matchConfigFor(context, table));
  if (opened.warning) context.log(opened.warning);
  return match;
}
