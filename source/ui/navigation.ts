import type { Game } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';
import type { LiveGame, LoadedMap, Lobby, OpenReplay, Scan } from '../lobby/lobby.ts';
import type { ScoredGame } from '../scores/run.ts';
import type { ShellControls } from './shell.tsx';

/** A row of the scores screen. */
export interface ScoresPlace {
  readonly table: number;
  readonly row: number;
}

/** A screen, with what it needs to open. */
export type Destination =
  | { readonly screen: 'title' | 'recordings' }
  | { readonly screen: 'reading'; readonly scan: Scan; next(): Destination }
  | { readonly screen: 'setup'; readonly game: Game }
  | { readonly screen: 'scores'; readonly game: ScoredGame; readonly from?: ScoresPlace }
  | { readonly screen: 'bestiary'; readonly game: ScoredGame }
  | { readonly screen: 'names'; readonly map: LoadedMap; readonly options: Options }
  | { readonly screen: 'play'; readonly live: LiveGame }
  | { readonly screen: 'replay'; readonly opened: OpenReplay; readonly back?: Destination };

/** What every screen is given. */
export interface Navigation extends ShellControls<Destination> {
  readonly lobby: Lobby;
}

/** Into a screen that needs every recording, by way of a progress bar if they are still being read. */
export function onceRead(lobby: Lobby, next: () => Destination): Destination {
  const scan = lobby.scan();
  return scan.progress ? { screen: 'reading', scan, next } : next();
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
