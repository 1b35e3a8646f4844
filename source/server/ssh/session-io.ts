// Makes a Visitor's terminal and streams of an SSH channel.
import { PassThrough, type Readable, type Writable } from 'node:stream';
import type { Streams } from '../../plain/console.ts';
import type { Environment, Size } from '../../terminal/terminal.ts';
import type { Limits } from './limits.ts';
import { pacedLines, typedLines } from './line-input.ts';
import { type Destination, type Link, Outbox } from './outbox.ts';
import { RemoteTerminal } from './remote-terminal.ts';
import { createTextOutput } from './text-output.ts';

/** What a client asked for before its session began. */
export interface SessionRequest {
  readonly command: string;
  readonly env: Environment;
  /** Undefined if it asked for no terminal. */
  readonly size: Size | undefined;
}

/** What the streams have to tell. */
export interface IoEvents {
  onInput(): void;
  onOverflow(): void;
}

export class SessionIo {
  readonly outbox: Outbox;
  readonly remote: RemoteTerminal | undefined;
  readonly streams: Streams;
  /** Destroying a channel closes the session, so readers are given a stream of their own to do as they like with. */
  readonly #input = new PassThrough();
  readonly #inputEnded = new AbortController();

  constructor(
    private readonly link: Link,
    { env, size }: SessionRequest,
    private readonly limits: Limits,
    private readonly events: IoEvents,
  ) {
    this.outbox = new Outbox(link);
    const remote = size && new RemoteTerminal({ env, size, input: this.#input, outbox: this.outbox, limits });
    this.remote = remote;
    link.channel.pipe(this.#input);
    if (remote) link.channel.on('data', events.onInput);

    let stdin: Readable | undefined;
    const openStdin = (): Readable => {
      const source = remote ? typedLines(remote.terminal) : this.#input;
      const lines = pacedLines(source, limits.keys, this.#inputEnded.signal, events.onInput);
      return Object.assign(lines, { isTTY: remote !== undefined });
    };
    this.streams = {
      // Opened on first use, so that keys which are typed ahead wait for a full screen.
      get stdin(): Readable {
        stdin ??= openStdin();
        return stdin;
      },
      stdout: Object.assign(this.#createOutput('stdout'), { isTTY: remote !== undefined }),
      stderr: this.#createOutput('stderr'),
    };
  }

  /** Whoever is reading sees the end of input, at which a full screen closes and restores the terminal. */
  endInput(): void {
    this.#inputEnded.abort();
    this.link.channel.unpipe(this.#input).resume();
    this.#input.end();
  }

  /** Resolves when all that has been written is sent, or never will be. */
  async flushed(): Promise<void> {
    const { stdout, stderr } = this.streams;
    const open = [stdout, stderr].filter(({ writable }) => writable);
    await Promise.all(open.map((stream) => new Promise((resolve) => stream.write('', resolve))));
    await this.outbox.emptied();
  }

  #createOutput(to: Destination): Writable {
    const { outbox, remote } = this;
    return createTextOutput({
      outbox,
      // A terminal has one stream for both, and in raw mode it needs a carriage return with each line feed.
      send: (text) =>
        remote ? remote.terminal.write(text.toString().replaceAll('\n', '\r\n')) : outbox.send(text, to),
      limitBytes: this.limits.queuedBytes,
      onOverflow: this.events.onOverflow,
    });
  }
}
