// What every kind of export is given, and what it must provide.
import type { Surface } from '../terminal/render/surface.ts';
import type { Size } from '../terminal/terminal.ts';

export const LAST_FRAME_MS = 3000;

export interface Frame {
  /** When it appears, from the start of the clip. */
  readonly ms: number;
  /** Its cells, which the next frame overwrites. */
  readonly surface: Surface;
  /** What a terminal that shows the frame before would be sent. */
  readonly output: string;
  /** Whole turns played. */
  readonly turn: number;
}

export interface Clip {
  /** It has no control codes, but may have any other text. */
  readonly title: string;
  readonly size: Size;
  /** At least one. They can be read only once. */
  readonly frames: Iterable<Frame>;
}

export interface Format {
  /** For messages, such as "an asciicast". */
  readonly name: string;
  /** The most moves that it may hold at 80×24. A larger screen has fewer, in proportion. */
  readonly maxMoves: number;
  /** Whether it can show real images, or only a terminal's text. */
  readonly hasImages: boolean;
  /** The file's text, in pieces. */
  encode(clip: Clip): Iterable<string>;
  /** Whether a file that starts with this text was written by `encode`. */
  wrote(start: string): boolean;
}
