import type { LiveGame, LoadedMap, Lobby, Screening } from '../controller/lobby.ts';
import type { Game } from '../core/game.ts';
import type { Options } from '../core/options.ts';
import type { MenuItem } from './components/menu.tsx';

export type Route =
  | { readonly screen: 'title' | 'recordings' }
  | { readonly screen: 'setup'; readonly game: Game }
  | { readonly screen: 'names'; readonly map: LoadedMap; readonly options: Options }
  | { readonly screen: 'play'; readonly live: LiveGame }
  | { readonly screen: 'replay'; readonly screening: Screening; readonly back?: Route };

/** What every screen is given. */
export interface Navigation {
  readonly lobby: Lobby;
  /** The menu row that changes the theme. */
  readonly themeItem: MenuItem;
  /** Goes where `open` says. If that fails, the reason is shown and the screen stays. */
  go(open: Route | (() => Route)): void;
}

/** Into a game, by way of the players' names if it wants them. */
export function routeInto(lobby: Lobby, map: LoadedMap, options: Options): Route {
  return map.game.asksNames && !options.names
    ? { screen: 'names', map, options }
    : { screen: 'play', live: lobby.start(map, options) };
}
