// One SSH client, from its first byte until its last session has ended.

import type { Socket } from 'node:net';
import type { Algorithms, Connection, ParsedKey, ServerChannel } from 'ssh2';
import ssh2 from 'ssh2';
import { UserError } from '../../engine/problem.ts';
import type { Streams } from '../../plain/console.ts';
import type { Size } from '../../terminal/terminal.ts';
import { TokenBucket } from '../../util/token-bucket.ts';
import type { Dismissal, Identity } from '../connection.ts';
import { NameRefused } from '../people/people.ts';
import { disconnect, type Peer, SOFTWARE } from './disconnect.ts';
import { askForName } from './first-login.ts';
import { fingerprintOf } from './keys.ts';
import { formatDuration, type Slots } from './limits.ts';
import { type Admission, CHOOSE_ANOTHER, Login, type LoginContext } from './login.ts';
import {
  farewellFor,
  SERVER_FAULT,
  type SessionContext,
  type SessionRequest,
  SshSession,
} from './session.ts';
import { heldPacketsOf, packetSizeOf } from './ssh2-internals.ts';

/**
 * Only what Node does quickly: one large Diffie-Hellman exchange would hold up every game. ssh2's own order of key
 * exchanges is kept. It begins with ML-KEM where Node has that, and Dropbear hangs if the two names of Curve25519 are
 * the other way round.
 */
const ALGORITHMS: Algorithms = {
  kex: {
    append: [],
    prepend: [],
    remove: [
      'ecdh-sha2-nistp384',
      'ecdh-sha2-nistp521',
      'diffie-hellman-group-exchange-sha256',
      'diffie-hellman-group14-sha256',
      'diffie-hellman-group15-sha512',
      'diffie-hellman-group16-sha512',
      'diffie-hellman-group17-sha512',
      'diffie-hellman-group18-sha512',
    ],
  },
  cipher: ['aes128-gcm@openssh.com', 'aes256-gcm@openssh.com', 'aes128-ctr', 'aes256-ctr'],
  compress: ['none'],
};

/** ssh2 cuts output to the size that the client asks for, and encrypting it a byte at a time would hold up every game. */
const SMALLEST_PACKET = 1024;
/** No client that keeps to the protocol comes near these, and ssh2 has no bounds of its own. */
const MOST = { channels: 1000, heldPackets: 1000, unsentBytes: 1024 * 1024, unreadBytes: 3 * 1024 * 1024 };

/** The status with which ssh itself reports a login that failed. */
const LOGIN_FAILED = 255;

export interface ClientContext
  extends SessionContext,
    Pick<LoginContext, 'people' | 'invitation' | 'wrongGuesses'> {
  readonly hostKey: ParsedKey;
  readonly slots: Slots;
  log(line: string): void;
}

export class Client {
  /** Resolves when the socket has closed and every session has been wound up. */
  readonly finished: Promise<void>;
  readonly #running = new Map<
    SshSession,
    { readonly channel: ServerChannel; readonly done: Promise<void> }
  >();
  /** The connection's own slot serves its first channel. These are for any others that are open. */
  readonly #extraSlots: (() => void)[] = [];
  #channels = { open: 0, ever: 0 };
  #peer: Peer | undefined;
  #admission: Admission | undefined;
  /** Runs while no session does. */
  #deadline: NodeJS.Timeout | undefined;
  /** Why the server is sending it away, once it is. */
  #dismissal: Dismissal | undefined;

  constructor(
    private readonly socket: Socket,
    private readonly address: string,
    private readonly context: ClientContext,
  ) {
    const { hostKey, limits, slots } = context;
    const releaseSlot = slots.take(address);
    this.finished = new Promise((resolve) => socket.once('close', resolve)).then(async () => {
      await this.#windUp();
      releaseSlot();
    });
    this.#startDeadline();
    // ssh2 does not say which socket a connection came from, so each socket has a Server of its own.
    const config = { algorithms: ALGORITHMS, ident: SOFTWARE, keepaliveInterval: limits.keepaliveMs };
    new ssh2.Server({ ...config, hostKeys: [{ key: hostKey }] }, (connection, { header }) =>
      this.#greet({ connection, greeting: header.identRaw }),
    ).injectSocket(socket);
    socket.setNoDelay(true).once('end', () => socket.destroy());
    this.#limitTraffic();
  }

  /** The fingerprint of the key that it logged in with. Undefined for a guest, and until the key is a player's. */
  get key(): string | undefined {
    const { identity, key } = this.#admission ?? {};
    return identity && key && fingerprintOf(key);
  }

  /** Ends its sessions and tells it why. A client then hangs up by itself, once it has shown all its output. */
  dismiss(reason: Dismissal): void {
    this.#dismissal = reason;
    if (this.#running.size === 0) this.#disconnect(farewellFor(reason, this.context.limits));
    for (const session of this.#running.keys()) session.end(reason);
  }

  #greet(peer: Peer): void {
    const { people, invitation, wrongGuesses, log, logError } = this.context;
    const { connection } = peer;
    this.#peer = peer;
    const login = new Login({
      people,
      invitation,
      wrongGuesses,
      address: this.address,
      onAdmitted: (admission) => {
        this.#admission = admission;
        const { identity } = admission;
        if (identity) void this.finished.then(() => people.guests.release(identity));
      },
      refuse: (reason) => {
        if (this.socket.writable) log(`${this.address} was refused: ${reason}`);
        this.#disconnect(reason);
      },
      fail: (thrown) => {
        logError(thrown);
        this.#disconnect(SERVER_FAULT);
      },
    });
    // A reset, a bad packet and a keepalive that went unanswered all come here. ssh2 would leave the socket open.
    connection.on('error', () => this.socket.destroy());
    connection.on('authentication', (request) => this.socket.writable && login.handle(request));
    connection.on('session', (accept, reject) => {
      if (this.#takeChannel()) this.#openChannel(connection, accept());
      else reject();
    });
    // Each of its sessions may be waiting for the same event.
    for (const emitter of [connection, this.socket]) emitter.setMaxListeners(0);
  }

  #takeChannel(): boolean {
    const { slots } = this.context;
    if (this.#dismissal || ++this.#channels.ever > MOST.channels) return false;
    if (this.#channels.open > 0) {
      if (slots.refusalFor(this.address)) return false;
      this.#extraSlots.push(slots.take(this.address));
    }
    this.#channels.open++;
    return true;
  }

  #releaseChannel(): void {
    this.#channels.open--;
    this.#extraSlots.pop()?.();
  }

  #openChannel(connection: Connection, requests: ssh2.Session): void {
    if (packetSizeOf(requests) < SMALLEST_PACKET) {
      this.#disconnect(`Your client must take packets of ${SMALLEST_PACKET} bytes.`);
      return;
    }
    let session: SshSession | undefined;
    handleRequests(requests, {
      onResize: (size) => session?.resize(size),
      onStart: (channel, request) => {
        session = new SshSession({ socket: this.socket, connection, channel }, request, this.context);
        this.#running.set(session, { channel, done: this.#run(session) });
        // Its channel may have been opened before the client was sent away.
        if (this.#dismissal) session.end(this.#dismissal);
      },
    });
    requests.once('close', () => {
      requests.removeAllListeners();
      if (session) session.end('dropped');
      else this.#releaseChannel();
    });
  }

  async #run(session: SshSession): Promise<void> {
    const { log, limits } = this.context;
    clearTimeout(this.#deadline);
    let name: string | undefined;
    const ending = await session.run(async (streams, isAttended) => {
      const identity = await this.#identify(streams, isAttended);
      if (!identity) return undefined;
      // One login can open sessions for as long as it likes, so the ban may be newer than it.
      if (this.context.people.bans.has(identity)) this.dismiss('banned');
      if (this.#dismissal) return undefined;
      name = identity.name;
      log(`${name} joined from ${this.address}`);
      return {
        identity,
        loginKey: this.key,
        address: this.address,
        dismiss: (reason) => this.dismiss(reason),
      };
    });
    if (name) log(`${name} left${ending ? ` (${ending})` : ''}`);
    this.#running.delete(session);
    this.#releaseChannel();
    if (this.#running.size > 0 || this.socket.destroyed) return;
    if (this.#dismissal) this.#deadline = setTimeout(() => this.socket.destroy(), limits.graceMs);
    // The farewell is stuck behind the unread output, but a reason for hanging up is not.
    else if (ending === 'stalled') this.#disconnect(farewellFor(ending, limits));
    else this.#startDeadline();
  }

  /** Makes a player of a new key. With nobody there to ask, it gets its user name. Undefined if they leave. */
  async #identify(streams: Streams, isAttended: boolean): Promise<Identity | undefined> {
    const { people } = this.context;
    const admission = this.#admission;
    if (!admission) throw new Error('ssh2 opened a channel before the login');
    if (admission.identity) return admission.identity;
    const { key, userName } = admission;
    try {
      const identity = isAttended
        ? await askForName(streams, people, admission)
        : people.enrol(key, userName);
      if (identity) this.#admission = { identity, key };
      return identity;
    } catch (thrown) {
      if (!(thrown instanceof NameRefused)) throw thrown;
      const refusal = `${thrown.message} ${CHOOSE_ANOTHER}`;
      this.context.log(`${this.address} was refused: ${refusal}`);
      throw new UserError(refusal, LOGIN_FAILED);
    }
  }

  #startDeadline(): void {
    const { loginMs } = this.context.limits;
    this.#deadline = setTimeout(() => {
      const lapse = this.#admission ? 'No session was open for' : 'You did not log in within';
      this.#disconnect(`${lapse} ${formatDuration(loginMs)}.`);
    }, loginMs);
  }

  /** Slows a client that sends a lot, and drops one that makes ssh2 pile things up. */
  #limitTraffic(): void {
    const { socket } = this;
    const bucket = new TokenBucket(this.context.limits.traffic);
    socket.on('data', ({ length }) => {
      const waitMs = bucket.borrow(length);
      if (this.#isPilingUp()) socket.destroy();
      else if (waitMs > 0) {
        socket.pause();
        setTimeout(() => socket.resume(), waitMs).unref();
      }
    });
  }

  #isPilingUp(): boolean {
    return (
      this.socket.writableLength > MOST.unsentBytes ||
      (this.#peer !== undefined && heldPacketsOf(this.#peer.connection) > MOST.heldPackets) ||
      [...this.#running.values()].some(({ channel }) => channel.readableLength > MOST.unreadBytes)
    );
  }

  #disconnect(reason: string): void {
    disconnect(this.socket, this.#peer, reason, this.context.limits.graceMs);
  }

  async #windUp(): Promise<void> {
    clearTimeout(this.#deadline);
    for (const session of this.#running.keys()) session.end('dropped');
    await Promise.all([...this.#running.values()].map(({ done }) => done));
    for (const release of this.#extraSlots.splice(0)) release();
  }
}

/** Only those that terminal/terminal.ts reads are kept, and none reaches the process's own environment. */
const TERMINAL_VARIABLE =
  /^(LANG|LC_ALL|LC_CTYPE|COLORTERM|(NO|FORCE)_COLOR|TERM_PROGRAM(_VERSION)?|TMUX|STY|WT_SESSION)$/;
const LONGEST_VALUE = 100;

interface RequestHandlers {
  onStart(channel: ServerChannel, request: SessionRequest): void;
  onResize(size: Size): void;
}

/** Whatever its types say, ssh2 passes no `accept` for a request that wants no reply. */
type Accept = (() => void) | undefined;

/**
 * A client may ask a channel for a terminal, a few variables, and one run of the game. ssh2 refuses whatever has no
 * listener, which is how sftp, X11, the agent and every kind of forwarding are kept out.
 */
function handleRequests(session: ssh2.Session, { onStart, onResize }: RequestHandlers): void {
  const env: Record<string, string> = {};
  let size: Size | undefined;

  /** There is no channel for a second request to start. */
  function start(channel: ServerChannel | undefined, command: string): void {
    if (channel) onStart(channel, { command, env: { ...env }, size });
  }

  session.on('env', (accept: Accept, _reject, { key, val }) => {
    if (TERMINAL_VARIABLE.test(key)) env[key] = val.slice(0, LONGEST_VALUE);
    accept?.();
  });
  session.on('pty', (accept: Accept, _reject, { term, cols, rows }) => {
    env.TERM = term.slice(0, LONGEST_VALUE);
    size = { columns: cols, rows };
    accept?.();
  });
  session.on('window-change', (accept: Accept, _reject, { cols, rows }) => {
    size &&= { columns: cols, rows };
    if (size) onResize(size);
    accept?.();
  });
  session.on('shell', (accept) => start(accept(), ''));
  session.on('exec', (accept, _reject, { command }) => start(accept(), command));
}
