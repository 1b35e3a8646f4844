// A session's output, in order, sent no faster than the client takes it. ssh2 alone would queue megabytes.
import { EventEmitter, once } from 'node:events';
import type { Socket } from 'node:net';
import { Writable } from 'node:stream';
import type { Connection, ServerChannel } from 'ssh2';
import { forgetFinishedWrite, isExchangingKeys } from './ssh2-internals.ts';

/** A long text goes in pieces, so that it too waits for a slow socket. */
const PIECE_BYTES = 32 * 1024;

export type OutputName = 'stdout' | 'stderr';

/** The layers under one session. */
export interface SshLink {
  readonly socket: Socket;
  readonly connection: Connection;
  readonly channel: ServerChannel;
}

export class Outbox {
  /** The first is being sent. */
  #queue: { readonly bytes: Buffer; readonly to: OutputName }[] = [];
  #queuedBytes = 0;
  readonly #events = new EventEmitter<{ empty: [] }>().setMaxListeners(0);
  #stopWaiting: (() => void) | undefined;
  #isClosed = false;

  constructor(private readonly link: SshLink) {}

  /** All that this process holds for the client, including what the system has not yet taken. */
  get queuedBytes(): number {
    return this.#queuedBytes + this.link.socket.writableLength;
  }

  get isEmpty(): boolean {
    return this.#queue.length === 0;
  }

  send(bytes: Buffer, to: OutputName = 'stdout'): void {
    if (this.#isClosed || bytes.length === 0) return;
    const wasEmpty = this.isEmpty;
    for (let start = 0; start < bytes.length; start += PIECE_BYTES)
      this.#queue.push({ bytes: bytes.subarray(start, start + PIECE_BYTES), to });
    this.#queuedBytes += bytes.length;
    if (wasEmpty) this.#sendFirst();
  }

  /** Resolves when all has been sent, or never will be. */
  async emptied(): Promise<void> {
    if (!this.isEmpty) await once(this.#events, 'empty');
  }

  /** Discards what is queued, and all that is sent later. */
  close(): void {
    this.#isClosed = true;
    this.#stopWaiting?.();
    this.#queue = [];
    this.#queuedBytes = 0;
    this.#sendFirst();
  }

  #sendFirst(): void {
    const { socket, connection, channel } = this.link;
    const [first] = this.#queue;
    if (!first) this.#events.emit('empty');
    else if (socket.writableNeedDrain) this.#retryOn(socket, 'drain');
    else if (isExchangingKeys(connection)) this.#retryOn(connection, 'rekey');
    else (first.to === 'stderr' ? channel.stderr : channel).write(first.bytes, () => this.#afterWrite());
  }

  #afterWrite(): void {
    forgetFinishedWrite(this.link.channel);
    this.#queuedBytes -= this.#queue.shift()?.bytes.length ?? 0;
    this.#sendFirst();
  }

  #retryOn(emitter: EventEmitter, event: string): void {
    // ssh2 announces the end of a key exchange a moment before it is ready to send.
    const retry = (): void => queueMicrotask(() => this.#sendFirst());
    emitter.once(event, retry);
    this.#stopWaiting = () => emitter.off(event, retry);
  }
}

/** With this much unsent, writers are asked to wait. */
const HIGH_WATER_BYTES = 16 * 1024;
const OVERFLOW_CHECK_MS = 250;

interface TextOutputConfig {
  readonly outbox: Outbox;
  send(text: Buffer): void;
  readonly limitBytes: number;
  /** Called if more than the limit piles up, as it can: a watched game does not wait for its watcher. */
  onOverflow(): void;
}

/** A session's stdout or stderr, for plain mode. */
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
