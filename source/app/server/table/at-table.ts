import type { ServerLobby } from '../../../lobby/server-lobby.ts';
import type { TableVisit } from '../../../lobby/tables.ts';

/** What each of a table's screens is given. */
export interface AtTable {
  readonly lobby: ServerLobby;
  readonly visit: TableVisit;
  /** Opens the chat in full, with a line to go on typing. */
  openChat(draft?: string): void;
  /** Gets up, and goes back to the lobby. */
  toLobby(): void;
}
