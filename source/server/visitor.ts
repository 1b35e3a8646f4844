// Where the SSH side of the server meets the game. `ssh/` makes a Visitor of each session, and knows nothing of
// tables; the rest of the server serves Visitors, and knows nothing of SSH.
import type { Streams } from '../plain/console.ts';
import type { Terminal } from '../terminal/terminal.ts';

/** Who someone is. */
export interface Identity {
  /** Safe to show, and nobody else's. Only a guest's begins with "guest", and it is free again once they leave. */
  readonly name: string;
  /** The fingerprint of their verified key. A guest has none. */
  readonly key: string | undefined;
}

/** One session of someone who has been let in. */
export interface Visitor {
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
 * Serves a visitor until they are done or their signal is aborted, and returns the exit status. A UserError that
 * it throws is shown to them. Anything else is logged, and they are told only that something went wrong.
 */
export type Serve = (visitor: Visitor) => Promise<number>;
