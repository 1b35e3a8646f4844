// A session's output, in order, sent no faster than the client takes it. ssh2 alone would queue megabytes.
import type { EventEmitter } from 'node:events';
import type { Socket } from 'node:net';
import type { Connection, ServerChannel } from 'ssh2';
import { forgetFinishedWrite, isExchangingKeys } from './ssh2-internals.ts';

/** A long text goes in pieces, so that it too waits for a slow socket. */
const PIECE_BYTES = 32 * 1024;

export type Destination = 'stdout' | 'stderr';

/** The layers under one session. */
export interface Link {
  readonly socket: Socket;
  readonly connection: Connection;
  readonly channel: ServerChannel;
}

export class Outbox {
  /** The first is being sent. */
  #queue: { readonly bytes: Buffer; readonly to: Destination }[] = [];
  #queuedBytes = 0;
  #onEmpty: (() => void)[] = [];
  #stopWaiting: (() => void) | undefined;
  #isClosed = false;

  constructor(private readonly link: Link) {}

  /** All that this process holds for the client, including what the system has not yet taken. */
  get queuedBytes(): number {
    return this.#queuedBytes + this.link.socket.writableLength;
  }

  get isEmpty(): boolean {
    return this.#queue.length === 0;
  }

  send(bytes: Buffer, to: Destination = 'stdout'): void {
    if (this.#isClosed || bytes.length === 0) return;
    const wasEmpty = this.isEmpty;
    for (let start = 0; start < bytes.length; start += PIECE_BYTES)
      this.#queue.push({ bytes: bytes.subarray(start, start + PIECE_BYTES), to });
    this.#queuedBytes += bytes.length;
    if (wasEmpty) this.#sendFirst();
  }

  /** Resolves when all has been sent, or never will be. */
  emptied(): Promise<void> {
    return this.isEmpty ? Promise.resolve() : new Promise((resolve) => this.#onEmpty.push(resolve));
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
    if (!first) for (const resolve of this.#onEmpty.splice(0)) resolve();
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
