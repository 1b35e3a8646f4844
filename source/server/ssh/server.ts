// The SSH server: it listens, lets people in, and hands each session to `serve` as a PlayerConnection.

import { once } from 'node:events';
import { type AddressInfo, createServer, isIP, type Server, type Socket } from 'node:net';
import { attempt, noop } from 'es-toolkit';
import { codeOf, messageOf, UserError, usageError } from '../../engine/problem.ts';
import { quote } from '../../util/text.ts';
import type { Serve } from '../connection.ts';
import { invitationFor, WrongGuesses } from '../people/codes.ts';
import type { People } from '../people/people.ts';
import type { PlayersFile } from '../people/players.ts';
import { Client, type ClientContext } from './client.ts';
import { turnAway } from './disconnect.ts';
import { fingerprintOf, loadHostKey } from './keys.ts';
import { DEFAULT_LIMITS, type Limits, Slots, withoutMapping, withPort } from './limits.ts';

export interface ServerConfig {
  /** An IP address of this machine, or "localhost". */
  readonly address: string;
  /** 0 picks a free one. */
  readonly port: number;
  /** Left out, a code is generated, unless the address is loopback. */
  readonly invite?: string | undefined;
  /** Where the host key and the invitation are kept. `claimFolder` makes it, and keeps other servers out. */
  readonly folder: string;
  readonly people: People;
  readonly limits?: Partial<Limits>;
  readonly serve: Serve;
  /** For the host's eyes. A line may hold paths, and a visitor's own text. */
  readonly log?: (line: string) => void;
}

export interface RunningServer {
  readonly address: string;
  readonly port: number;
  /** Of the host key. */
  readonly fingerprint: string;
  readonly invite: string | undefined;
  /** Tells everyone, restores their terminals, and resolves when they have gone. */
  close(): Promise<void>;
}

const LISTEN_FAULTS: Readonly<Record<string, string>> = {
  EADDRINUSE: 'that port is in use; choose another with --port',
  EACCES: 'permission denied; choose a --port above 1023',
  EADDRNOTAVAIL: 'this machine has no such address; --listen 0.0.0.0 takes all that it has',
  EAFNOSUPPORT: 'this machine has no IPv6',
};

/** A host name could stand for any address, and whether a code is needed depends on which. */
function parseAddress(text: string): string {
  if (text === 'localhost') return '127.0.0.1';
  if (isIP(text)) return text;
  throw usageError(`--listen takes an IP address, such as 127.0.0.1 or 0.0.0.0, not ${quote(text)}`);
}

async function listen(listener: Server, address: string, port: number): Promise<AddressInfo> {
  try {
    await once(listener.listen({ host: address, port }), 'listening');
    return listener.address() as AddressInfo;
  } catch (thrown) {
    const fault = LISTEN_FAULTS[codeOf(thrown)] ?? messageOf(thrown);
    throw new UserError(`dod: cannot listen on ${withPort(address, port)}: ${fault}`);
  }
}

/** An error as lines for the host's log. A bug's has its stack. */
export function describeError(thrown: unknown): readonly string[] {
  if (thrown instanceof UserError) return thrown.lines;
  return `unexpected error: ${(thrown instanceof Error && thrown.stack) || messageOf(thrown)}`.split('\n');
}

/** An editor may leave the file missing, empty or half written for a moment, so one look proves nothing. */
const LOOKS_BEFORE_REMOVAL = 3;

/** Ends the sessions of keys that are no longer in the file. Returns how to stop. */
function watchForRemovals(players: PlayersFile, clients: ReadonlySet<Client>, everyMs: number): () => void {
  const misses = new WeakMap<Client, number>();
  const timer = setInterval(() => {
    // A file that cannot be read removes nobody. The next login logs why.
    const [, roster] = attempt(() => players.read());
    for (const client of clients) {
      const isMissing = roster && client.key !== undefined && !roster.isListed(client.key);
      const count = isMissing ? (misses.get(client) ?? 0) + 1 : 0;
      misses.set(client, count);
      if (count === LOOKS_BEFORE_REMOVAL) client.dismiss('removed');
    }
  }, everyMs);
  return () => clearInterval(timer);
}

export async function startServer(config: ServerConfig): Promise<RunningServer> {
  const { folder, people, serve, log = noop } = config;
  const limits = { ...DEFAULT_LIMITS, ...config.limits };
  const address = parseAddress(config.address);
  // It is read again for each newcomer, so that the host can change it while the server runs.
  const invitation = (): string | undefined => invitationFor(address, config.invite, folder);
  const invite = invitation();
  const context: ClientContext = {
    serve,
    limits,
    folder,
    hostKey: loadHostKey(folder),
    people,
    invitation: invite === undefined ? undefined : invitation,
    wrongGuesses: new WrongGuesses(limits),
    slots: new Slots(limits),
    log,
    logError(thrown) {
      for (const line of describeError(thrown)) log(line);
    },
  };
  const clients = new Set<Client>();

  function welcome(socket: Socket): void {
    socket.on('error', () => socket.destroy());
    const from = withoutMapping(socket.remoteAddress ?? '');
    const refusal = context.slots.refusalFor(from);
    if (refusal) {
      turnAway(socket, refusal, limits.graceMs);
      return;
    }
    const client = new Client(socket, from, context);
    clients.add(client);
    void client.finished.then(() => clients.delete(client));
  }

  // ssh2's own listener would keep a silent socket for ever.
  const listener = createServer(welcome);
  const { port } = await listen(listener, address, config.port);
  listener.on('error', context.logError);
  const stopWatching = watchForRemovals(people.players, clients, limits.playersCheckMs);

  return {
    address,
    port,
    fingerprint: fingerprintOf(context.hostKey),
    invite,
    async close() {
      listener.close();
      stopWatching();
      for (const client of clients) client.dismiss('stopping');
      await Promise.all([...clients].map(({ finished }) => finished));
    },
  };
}
