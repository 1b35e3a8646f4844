import type { Readable } from 'node:stream';
import type { Capabilities } from './capabilities.ts';

/** A screen's size, in character cells. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** Somewhere to show a screen: the process's own terminal, or one in memory. One process may have many. */
export interface Terminal extends Capabilities {
  /** What the user types, as it arrives, with no echo or line editing. */
  readonly input: Readable;
  /** Sends text, in the encoding that goes with `charset`. */
  write(text: string): void;
  size(): Size;
  /** Returns how to stop listening. */
  onResize(listener: () => void): () => void;
  /** Stops the program, as Ctrl-Z does. Left out where there is no shell to go back to. */
  suspend?(): void;
}
