// One session, from the moment that it is served to its exit status.
import { once } from 'node:events';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '../../engine/limits.ts';
import { UserError } from '../../engine/problem.ts';
import type { Size } from '../../terminal/terminal.ts';
import { escapeControls, formatNumber } from '../../util/text.ts';
import type { Identity, Serve } from '../visitor.ts';
import { formatDuration, type Limits } from './limits.ts';
import type { Link } from './outbox.ts';
import { SessionIo, type SessionRequest } from './session-io.ts';

export const SERVER_FAULT = 'Something went wrong on the server. Its host has been told.';

/** Why a session was cut short. It is the `reason` of the visitor's signal. */
export type Ending = 'dropped' | 'idle' | 'stalled' | 'stopping' | 'removed';

/** What every session of a server shares. */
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

export function farewellFor(ending: Ending, { idleMs, queuedBytes }: Limits): string {
  const farewells: Record<Ending, string> = {
    dropped: 'The line has dropped.',
    idle: `No key was pressed for ${formatDuration(idleMs)}, so the session has ended.`,
    stalled: `More than ${queuedBytes / 1024} KB of output went unread, so the session has ended.`,
    stopping: 'The server is stopping. Come back when its host has started it again.',
    removed: "The host has removed you from this server's players, so the session has ended.",
  };
  return farewells[ending];
}

const warningMsOf = ({ idleMs, idleWarningMs }: Limits): number => Math.min(idleWarningMs, idleMs / 2);

export class Session {
  readonly #io: SessionIo;
  readonly #abort = new AbortController();
  readonly #idleWarning: NodeJS.Timeout;
  readonly #idleEnd: NodeJS.Timeout;
  #isWarned = false;

  constructor(
    private readonly link: Link,
    private readonly request: SessionRequest,
    private readonly context: SessionContext,
  ) {
    const { limits } = context;
    this.#idleWarning = setTimeout(() => this.#warnOfIdling(), limits.idleMs - warningMsOf(limits));
    this.#idleEnd = setTimeout(() => this.end('idle'), limits.idleMs);
    this.#io = new SessionIo(link, request, limits, {
      onInput: () => this.#noteInput(),
      onOverflow: () => this.end('stalled'),
    });
    for (const stream of [link.channel, link.channel.stderr]) stream.on('error', () => this.end('dropped'));
  }

  /** Serves the visitor and closes the channel. It never rejects. Returns why it was cut short, if it was. */
  async run(identity: Identity): Promise<Ending | undefined> {
    const { signal } = this.#abort;
    const { limits } = this.context;
    const aborted = once(signal, 'abort');
    /** Once the session has been cut short, nothing is waited for longer than the grace. */
    const deadline = (): Promise<undefined> =>
      aborted.then(() => sleep(limits.graceMs, undefined, { ref: false }));

    const served = await Promise.race([this.#serve(identity), deadline()]);
    const ending: Ending | undefined = signal.reason;
    const { status, lines } = served && !ending ? served : this.#cutShort(ending ?? 'dropped');
    this.#io.endInput();
    // A screen that was left open closes now, and last words must come after that or be erased with it.
    await setImmediate();
    const { stderr } = this.#io.streams;
    if (stderr.writable) stderr.write(lines.map((line) => `${escapeControls(line)}\n`).join(''));
    await Promise.race([this.#io.flushed(), deadline()]);

    clearTimeout(this.#idleWarning);
    clearTimeout(this.#idleEnd);
    this.#io.outbox.close();
    this.link.channel.exit(status);
    this.link.channel.eof();
    this.link.channel.close();
    return ending;
  }

  end(ending: Ending): void {
    if (ending === 'dropped') this.#io.outbox.close();
    this.#abort.abort(ending);
    this.#io.endInput();
  }

  resize(size: Size): void {
    this.#io.remote?.resize(size);
  }

  async #serve(identity: Identity): Promise<Outcome> {
    const { command, env } = this.request;
    const { serve, folder, logError } = this.context;
    const { remote, streams } = this.#io;
    if (command.length > LIMITS.commandLength)
      return { status: 2, lines: [`A command may have ${formatNumber(LIMITS.commandLength)} characters.`] };
    const terminal = env.TERM === 'dumb' ? undefined : remote?.terminal;
    try {
      const status = await serve({ identity, command, terminal, streams, signal: this.#abort.signal });
      return { status, lines: [] };
    } catch (thrown) {
      // Storage words its errors for someone who is at this machine, with the file's path.
      if (thrown instanceof UserError && !thrown.message.includes(folder)) return thrown;
      logError(thrown);
      return { status: 1, lines: [SERVER_FAULT] };
    }
  }

  #cutShort(ending: Ending): Outcome {
    return { status: 1, lines: [farewellFor(ending, this.context.limits)] };
  }

  #noteInput(): void {
    this.#idleWarning.refresh();
    this.#idleEnd.refresh();
    if (this.#isWarned) this.#io.remote?.hideNotice();
    this.#isWarned = false;
  }

  #warnOfIdling(): void {
    const idleWarningMs = warningMsOf(this.context.limits);
    const { remote, streams } = this.#io;
    const within = `within ${formatDuration(idleWarningMs)} to stay.`;
    this.#isWarned = true;
    if (remote) remote.showNotice(`Still there? Press a key ${within}`, idleWarningMs);
    else if (streams.stderr.writable) streams.stderr.write(`Still there? Send a line ${within}\n`);
  }
}
