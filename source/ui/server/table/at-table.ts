import type { ReactElement } from 'react';
import type { ServerLobby } from '../../../lobby/server-lobby.ts';
import type { TableVisit } from '../../../lobby/tables.ts';
import type { Navigation } from '../../shell.tsx';

/** What each of a table's screens is given. */
export interface AtTable extends Navigation {
  readonly lobby: ServerLobby;
  readonly visit: TableVisit;
  /** Opens the chat in full, with a line to go on typing. */
  openChat(draft?: string): void;
  /** This table's screen, to come back to. */
  readonly screen: ReactElement;
  /** Gets up, and goes back to the lobby. */
  toLobby(): void;
}
