// A session's stdout or stderr, for plain mode.
import { Writable } from 'node:stream';
import type { Outbox } from './outbox.ts';

/** With this much unsent, writers are asked to wait. */
const HIGH_WATER_BYTES = 16 * 1024;
const OVERFLOW_CHECK_MS = 250;

export interface TextOutputConfig {
  readonly outbox: Outbox;
  send(text: Buffer): void;
  readonly limitBytes: number;
  /** Called if more than the limit piles up, as it can: a watched game does not wait for its watcher. */
  onOverflow(): void;
}

export function createTextOutput({ outbox, send, limitBytes, onOverflow }: TextOutputConfig): Writable {
  return new Writable({
    highWaterMark: HIGH_WATER_BYTES,
    write(text: Buffer, _encoding, done): void {
      send(text);
      if (outbox.queuedBytes < HIGH_WATER_BYTES) {
        done();
        return;
      }
      // One long text, such as a transcript, may take as long as its reader likes. Only what follows it counts.
      const check = setInterval(() => {
        if (this.writableLength - text.length > limitBytes - HIGH_WATER_BYTES) onOverflow();
      }, OVERFLOW_CHECK_MS);
      void outbox.emptied().then(() => {
        clearInterval(check);
        done();
      });
    },
  });
}
