// The whole of a log, for scrolling through. Passages are set in rows only when the reader gets to them.
import type { Log, Passage } from '../../match/story/log.ts';
import type { StyledLine } from '../styled-line.ts';
import { type LogFormat, passageRows } from './passage-rows.ts';

export class Scrollback {
  readonly #passages: Iterator<Passage>;
  /** Newest first. */
  readonly #rows: StyledLine[] = [];

  constructor(
    log: Log,
    private readonly format: LogFormat,
  ) {
    this.#passages = log.passages('all');
  }

  /** How many rows there are, counting no further than `most`. */
  countRows(most: number): number {
    while (this.#rows.length < most) {
      const { done, value } = this.#passages.next();
      if (done) break;
      this.#rows.push(...passageRows(value, true, this.format).toReversed());
    }
    return Math.min(most, this.#rows.length);
  }

  /** The rows of a window, from the top, whose foot is `offset` rows above the end of the log. */
  window(offset: number, height: number): StyledLine[] {
    return this.#rows.slice(offset, this.countRows(offset + height)).toReversed();
  }
}
