import type { Readable } from 'node:stream';
import type { Rate } from '../util/token-bucket.ts';
import type { Capabilities } from './capabilities.ts';

/** A screen's size, in character cells. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** How fast keys may come. */
export interface KeyLimit extends Rate {
  /** Called for each key that is dropped. */
  onExceeded(): void;
}

/** Somewhere to show a screen: the process's own terminal, or one in memory. One process may have many. */
export interface Terminal extends Capabilities {
  /** What the user types, as it arrives, with no echo or line editing. */
  readonly input: Readable;
  /** Sends text, in the encoding that goes with `charset`. */
  write(text: string): void;
  /**
   * Like `write`, for text that a redraw can make up for. A terminal that is behind may drop it, and must then
   * call the listeners of `onResize` once it has caught up.
   */
  writeFrame?(text: string): void;
  /** Set for a terminal that shares the process with others. */
  readonly keyLimit?: KeyLimit;
  size(): Size;
  /** Returns how to stop listening. */
  onResize(listener: () => void): () => void;
  /** Stops the program, as Ctrl-Z does. Left out where there is no shell to go back to. */
  suspend?(): void;
}
