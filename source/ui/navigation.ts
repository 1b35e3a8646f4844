import type { Game } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';
import type { LiveGame, LoadedMap, Lobby, OpenReplay } from '../lobby/lobby.ts';
import type { MenuItem } from './components/menu.tsx';

export type Destination =
  | { readonly screen: 'title' | 'recordings' }
  | { readonly screen: 'setup'; readonly game: Game }
  | { readonly screen: 'names'; readonly map: LoadedMap; readonly options: Options }
  | { readonly screen: 'play'; readonly live: LiveGame }
  | { readonly screen: 'replay'; readonly screening: OpenReplay; readonly back?: Destination };

/** What every screen is given. */
export interface Navigation {
  readonly lobby: Lobby;
  /** The menu row that changes the theme. */
  readonly themeItem: MenuItem;
  /** Goes where `open` says. If that fails, the reason is shown and the screen stays. */
  go(open: Destination | (() => Destination)): void;
}

/** Into a game, by way of the players' names if it wants them. */
export function destinationFor(lobby: Lobby, map: LoadedMap, options: Options): Destination {
  return map.game.options.asksNames && !options.names
    ? { screen: 'names', map, options }
    : { screen: 'play', live: lobby.start(map, options) };
}
