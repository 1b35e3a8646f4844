// One SSH session. It makes a PlayerConnection of a channel, serves it, and sends back the exit status.

import { once } from 'node:events';
import { PassThrough, type Readable, type Writable } from 'node:stream';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '../../engine/limits.ts';
import { UserError } from '../../engine/problem.ts';
import type { Streams } from '../../plain/console.ts';
import { withoutAnswers } from '../../terminal/input/answers.ts';
import type { Environment, Size } from '../../terminal/terminal.ts';
import { escapeControls, formatNumber } from '../../util/text.ts';
import type { Dismissal, PlayerConnection, Serve } from '../connection.ts';
import { formatDuration, type Limits } from './limits.ts';
import { pacedLines, typedLines } from './line-input.ts';
import { createTextOutput, Outbox, type OutputName, type SshLink } from './outbox.ts';
import { RemoteTerminal } from './remote-terminal.ts';

export const SERVER_FAULT = 'Something went wrong on the server. Its host has been told.';

/** Why a session was cut short. It is the `reason` of the visitor's signal. */
export type EndReason = 'dropped' | 'idle' | 'stalled' | Dismissal;

/** Says who the visitor is, and may first ask them if someone is at a keyboard. Undefined if they go no further. */
type Identify = (
  streams: Streams,
  isAttended: boolean,
) => Promise<Pick<PlayerConnection, 'identity' | 'loginKey' | 'address' | 'dismiss'> | undefined>;

/** What a client asked for before its session began. */
export interface SessionRequest {
  readonly command: string;
  readonly env: Environment;
  /** Undefined if it asked for no terminal. */
  readonly size: Size | undefined;
}

export interface SessionContext {
  readonly serve: Serve;
  readonly limits: Limits;
  readonly folder: string;
  logError(thrown: unknown): void;
}

/** How a session ended: its exit status, and any last words. */
interface Outcome {
  readonly status: number;
  readonly lines: readonly string[];
}

export function farewellFor(ending: EndReason, { idleMs, queuedBytes }: Limits): string {
  const farewells: Record<EndReason, string> = {
    dropped: 'The line has dropped.',
    idle: `No key was pressed for ${formatDuration(idleMs)}, so the session has ended.`,
    stalled: `More than ${queuedBytes / 1024} KB of output went unread, so the session has ended.`,
    stopping: 'The server is stopping. Come back when its host has started it again.',
    removed: "The host has removed your key from this server's players, so the session has ended.",
    kicked: 'The host has ended your session. Any seat of yours is held.',
    banned: 'The host has banned you from this server.',
  };
  return farewells[ending];
}

/** The host's words stay for this long, and then until the next key. */
const READING_MS = 5000;

const warningMsOf = ({ idleMs, idleWarningMs }: Limits): number => Math.min(idleWarningMs, idleMs / 2);

export class SshSession {
  readonly #outbox: Outbox;
  readonly #remote: RemoteTerminal | undefined;
  readonly #streams: Streams;
  /** Readers get this copy of the input, because destroying the channel itself would close the session. */
  readonly #input = new PassThrough();
  readonly #inputEnded = new AbortController();
  readonly #abort = new AbortController();
  readonly #idleWarning: NodeJS.Timeout;
  readonly #idleEnd: NodeJS.Timeout;
  /** From when a key takes away the notice that is showing. */
  #noticeReadAt: number | undefined;

  constructor(
    private readonly link: SshLink,
    private readonly request: SessionRequest,
    private readonly context: SessionContext,
  ) {
    const { limits } = context;
    this.#idleWarning = setTimeout(() => this.#warnOfIdling(), limits.idleMs - warningMsOf(limits));
    this.#idleEnd = setTimeout(() => this.end('idle'), limits.idleMs);
    const { env, size } = request;
    const onInput = (): void => this.#noteInput();
    this.#outbox = new Outbox(link);
    const remote =
      size && new RemoteTerminal({ env, size, input: this.#input, outbox: this.#outbox, limits });
    this.#remote = remote;
    link.channel.pipe(this.#input);
    // A terminal answers questions by itself, whether or not anyone is there.
    if (remote) link.channel.on('data', (bytes: Buffer) => withoutAnswers(bytes.toString()) && onInput());

    let stdin: Readable | undefined;
    const openStdin = (): Readable => {
      const source = remote ? typedLines(remote.terminal) : this.#input;
      const lines = pacedLines(source, limits.keys, this.#inputEnded.signal, onInput);
      return Object.assign(lines, { isTTY: remote !== undefined });
    };
    this.#streams = {
      // Opened on first use, so that keys which are typed ahead wait for a full screen.
      get stdin(): Readable {
        stdin ??= openStdin();
        return stdin;
      },
      stdout: Object.assign(this.#createOutput('stdout'), { isTTY: remote !== undefined }),
      stderr: this.#createOutput('stderr'),
    };
    for (const stream of [link.channel, link.channel.stderr]) stream.on('error', () => this.end('dropped'));
  }

  /** Serves the visitor and closes the channel. It never rejects. Returns why it was cut short, if it was. */
  async run(identify: Identify): Promise<EndReason | undefined> {
    const { signal } = this.#abort;
    const { limits } = this.context;
    const aborted = once(signal, 'abort');
    /** Once the session has been cut short, nothing is waited for longer than the grace. */
    const deadline = (): Promise<undefined> =>
      aborted.then(() => sleep(limits.graceMs, undefined, { ref: false }));

    const served = await Promise.race([this.#serve(identify), deadline()]);
    const ending: EndReason | undefined = signal.reason;
    const { status, lines } = served && !ending ? served : this.#cutShort(ending ?? 'dropped');
    this.#endInput();
    // A screen that was left open closes now, and last words must come after that or be erased with it.
    await setImmediate();
    const { stderr } = this.#streams;
    if (stderr.writable) stderr.write(lines.map((line) => `${escapeControls(line)}\n`).join(''));
    await Promise.race([this.#flushed(), deadline()]);

    clearTimeout(this.#idleWarning);
    clearTimeout(this.#idleEnd);
    this.#outbox.close();
    this.link.channel.exit(status);
    this.link.channel.eof();
    this.link.channel.close();
    return ending;
  }

  end(ending: EndReason): void {
    if (ending === 'dropped') this.#outbox.close();
    this.#abort.abort(ending);
    this.#endInput();
  }

  resize(size: Size): void {
    this.#remote?.resize(size);
  }

  async #serve(identify: Identify): Promise<Outcome> {
    const { command, env, size } = this.request;
    const { serve, folder, logError } = this.context;
    const remote = this.#remote;
    const streams = this.#streams;
    if (command.length > LIMITS.commandLength)
      return { status: 2, lines: [`A command may have ${formatNumber(LIMITS.commandLength)} characters.`] };
    const terminal = env.TERM === 'dumb' ? undefined : remote?.terminal;
    try {
      // ssh gives a size of 0 when its own input is no terminal, as under a script.
      const visitor = await identify(streams, size !== undefined && size.columns > 0);
      if (!visitor) return { status: 1, lines: [] };
      const announce = (text: string): void => this.#announce(text);
      const status = await serve({
        ...visitor,
        command,
        terminal,
        streams,
        announce,
        signal: this.#abort.signal,
      });
      return { status, lines: [] };
    } catch (thrown) {
      // Storage words its errors for someone who is at this machine, with the file's path.
      if (thrown instanceof UserError && !thrown.message.includes(folder)) return thrown;
      logError(thrown);
      return { status: 1, lines: [SERVER_FAULT] };
    }
  }

  /** Whoever is reading sees the end of input, at which a full screen closes and restores the terminal. */
  #endInput(): void {
    this.#inputEnded.abort();
    this.link.channel.unpipe(this.#input).resume();
    this.#input.end();
  }

  /** Resolves when all that has been written is sent, or never will be. */
  async #flushed(): Promise<void> {
    const { stdout, stderr } = this.#streams;
    const open = [stdout, stderr].filter(({ writable }) => writable);
    await Promise.all(open.map((stream) => new Promise((resolve) => stream.write('', resolve))));
    await this.#outbox.emptied();
  }

  #createOutput(to: OutputName): Writable {
    const outbox = this.#outbox;
    const remote = this.#remote;
    return createTextOutput({
      outbox,
      // A terminal has one stream for both, and in raw mode it needs a carriage return with each line feed.
      send: (text) =>
        remote ? remote.terminal.write(text.toString().replaceAll('\n', '\r\n')) : outbox.send(text, to),
      limitBytes: this.context.limits.queuedBytes,
      onOverflow: () => this.end('stalled'),
    });
  }

  #cutShort(ending: EndReason): Outcome {
    return { status: 1, lines: [farewellFor(ending, this.context.limits)] };
  }

  #noteInput(): void {
    this.#idleWarning.refresh();
    this.#idleEnd.refresh();
    if (this.#noticeReadAt === undefined || Date.now() < this.#noticeReadAt) return;
    this.#remote?.hideNotice();
    this.#noticeReadAt = undefined;
  }

  #announce(words: string): void {
    const text = escapeControls(words);
    const { stderr } = this.#streams;
    this.#noticeReadAt = Date.now() + READING_MS;
    if (this.#remote) this.#remote.showNotice(text, this.context.limits.idleMs);
    else if (stderr.writable) stderr.write(`${text}\n`);
  }

  #warnOfIdling(): void {
    const idleWarningMs = warningMsOf(this.context.limits);
    const remote = this.#remote;
    const streams = this.#streams;
    const within = `within ${formatDuration(idleWarningMs)} to stay.`;
    this.#noticeReadAt = Date.now();
    if (remote) remote.showNotice(`Still there? Press a key ${within}`, idleWarningMs);
    else if (streams.stderr.writable) streams.stderr.write(`Still there? Send a line ${within}\n`);
  }
}
