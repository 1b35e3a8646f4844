// Where the SSH side of the server meets the game. `ssh/` makes a PlayerConnection of each SSH session, and knows
// nothing of tables. The rest of the server serves those connections, and knows nothing of SSH.
import type { Streams } from '../plain/console.ts';
import type { Terminal } from '../terminal/terminal.ts';

export interface Identity {
  /** Safe to show, and nobody else's. Only a guest's begins with "guest", and it is free again once they leave. */
  readonly name: string;
  /** The fingerprint of their verified key. A guest has none. */
  readonly key?: string | undefined;
}

/** A player is known by their key. A guest has only a name, which never matches a player with a key. */
export const isSamePlayer = (one: Identity, other: Identity): boolean =>
  one.key === other.key && (one.key !== undefined || one.name === other.name);

/** One run of `ssh` by a player who has been let in. A player may have several at once. */
export interface PlayerConnection {
  readonly identity: Identity;
  /** What followed the host on their command line; empty for a bare `ssh`. */
  readonly command: string;
  /** Undefined if they asked for none, as with `ssh -T`. */
  readonly terminal: Terminal | undefined;
  /** For plain mode, and for words before or after the full screen. */
  readonly streams: Streams;
  /**
   * Aborted when the session must end. Its `reason` is "dropped", "idle", "stalled", "stopping" or "removed".
   * Input ends at the same moment, which closes a full screen, and the visitor is told why.
   */
  readonly signal: AbortSignal;
}

/**
 * Serves a connection until its player is done or its signal is aborted, and returns the exit status. A UserError
 * is shown to the player. Anything else is logged, and they are told only that something went wrong.
 */
export type Serve = (connection: PlayerConnection) => Promise<number>;
