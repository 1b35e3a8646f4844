// Where the SSH side of the server meets the game. `ssh/` makes a PlayerConnection of each SSH session, and knows
// nothing of tables. The rest of the server serves those connections, and knows nothing of SSH.
import type { Streams } from '../plain/console.ts';
import type { Terminal } from '../terminal/terminal.ts';

export interface Identity {
  /** Safe to show, and nobody else's. Only a guest's begins with "guest", and it is free again once they leave. */
  readonly name: string;
  /** The fingerprint of a player's first key, under which their games are stored. A guest has none. */
  readonly key?: string | undefined;
  /** The others that they have or have had. Games from before two keys were joined are stored under these. */
  readonly otherKeys?: readonly string[];
  /** The secret user name under which a guest's seats are held. The tables of earlier releases have none. */
  readonly pass?: string | undefined;
}

/** Someone who has a key, as against a guest. */
export interface KeyedPlayer extends Identity {
  readonly key: string;
  readonly otherKeys: readonly string[];
}

/** A player is known by any of their keys, and a guest by their pass. */
export function isSamePlayer(one: Identity, other: Identity): boolean {
  if (one.key && other.key)
    return (
      one.key === other.key || !!(one.otherKeys?.includes(other.key) || other.otherKeys?.includes(one.key))
    );
  if (one.key || other.key) return false;
  return one.pass && other.pass ? one.pass === other.pass : one.name === other.name;
}

/** Why the server sends someone away. */
export type Dismissal = 'stopping' | 'removed' | 'kicked' | 'banned';

/** One run of `ssh` by a player who has been let in. A player may have several at once. */
export interface PlayerConnection {
  readonly identity: Identity;
  /** The fingerprint of the key that they logged in with this time. */
  readonly loginKey: string | undefined;
  readonly address: string;
  /** What followed the host on their command line; empty for a bare `ssh`. */
  readonly command: string;
  /** Undefined if they asked for none, as with `ssh -T`. */
  readonly terminal: Terminal | undefined;
  /** For plain mode, and for words before or after the full screen. */
  readonly streams: Streams;
  /**
   * Aborted when the session must end. Its `reason` is "dropped", "idle", "stalled" or a Dismissal.
   * Input ends at the same moment, which closes a full screen, and the visitor is told why.
   */
  readonly signal: AbortSignal;
  /** Shows the host's words, over a full screen or as a line of their own. */
  announce(text: string): void;
  /** Ends this session and all that share its login. */
  dismiss(reason: Dismissal): void;
}

/**
 * Serves a connection until its player is done or its signal is aborted, and returns the exit status. A UserError
 * is shown to the player. Anything else is logged, and they are told only that something went wrong.
 */
export type Serve = (connection: PlayerConnection) => Promise<number>;
