import type { Game } from '../../engine/game.ts';
import type { ServerLobby } from '../../lobby/server-lobby.ts';
import type { TableVisit } from '../../lobby/tables.ts';
import type { Replay } from '../../match/session.ts';
import type { ScoredGame } from '../../scores/run.ts';
import type { ScoresPlace } from '../navigation.ts';
import type { ShellControls } from '../shell.tsx';

/** One of a visitor's screens, with what it needs to open. */
export type ServerDestination =
  | { readonly screen: 'lobby' | 'daily' | 'recordings' }
  | { readonly screen: 'setup'; readonly game: Game }
  | { readonly screen: 'scores'; readonly game: ScoredGame; readonly from?: ScoresPlace }
  | { readonly screen: 'bestiary'; readonly game: ScoredGame }
  | { readonly screen: 'table'; readonly visit: TableVisit }
  | { readonly screen: 'replay'; readonly replay: Replay; readonly back: ServerDestination };

/** What a visitor's screens are given. */
export interface ServerNavigation extends ShellControls<ServerDestination> {
  readonly lobby: ServerLobby;
}

/** Goes to a table, or shows why `sit` was refused. */
export const goToTable = ({ go }: ServerNavigation, sit: () => TableVisit): void =>
  go(() => ({ screen: 'table', visit: sit() }));

export const goToReplay = ({ lobby, go }: ServerNavigation, id: string, back: ServerDestination): void =>
  go(() => ({ screen: 'replay', replay: lobby.watch(id).replay, back }));
