import type { Game } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';
import type { LiveGame, LoadedMap, Lobby, OpenReplay } from '../lobby/lobby.ts';
import type { ScoredGame } from '../scores/run.ts';
import type { MenuItem } from './components/use-menu.ts';

/** A row of the scores screen. */
export interface ScoresPlace {
  readonly table: number;
  readonly row: number;
}

/** A screen, with what it needs to open. */
export type Destination =
  | { readonly screen: 'title' | 'recordings' }
  | { readonly screen: 'setup'; readonly game: Game }
  | { readonly screen: 'scores'; readonly game: ScoredGame; readonly from?: ScoresPlace }
  | { readonly screen: 'bestiary'; readonly game: ScoredGame }
  | { readonly screen: 'names'; readonly map: LoadedMap; readonly options: Options }
  | { readonly screen: 'play'; readonly live: LiveGame }
  | { readonly screen: 'replay'; readonly opened: OpenReplay; readonly back?: Destination };

/** What every screen is given. */
export interface Navigation {
  readonly lobby: Lobby;
  /** The rows of the Settings menu. */
  readonly settingsItems: readonly MenuItem[];
  /** Opens a screen. Pass a function if getting there may fail: the reason is then shown, and this screen stays. */
  go(destination: Destination | (() => Destination)): void;
}

/** Into a run that begins with the lessons. */
export const lessonsOf = (lobby: Lobby, game: ScoredGame): Destination =>
  destinationFor(lobby, lobby.standardMap(game), game.scoring.withLessons);

/** Into a game, by way of the players' names if it wants them. */
export function destinationFor(lobby: Lobby, map: LoadedMap, options: Options): Destination {
  return map.game.options.asksNames && !options.names
    ? { screen: 'names', map, options }
    : { screen: 'play', live: lobby.start(map, options) };
}
