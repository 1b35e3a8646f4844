// What a server allows, in all and for each address. docs/serving.md lists the limits, with the message for each.

import { BlockList, isIPv6 } from 'node:net';
import type { Size } from '../../terminal/terminal.ts';
import { plural } from '../../util/text.ts';
import type { Rate } from '../../util/token-bucket.ts';

const SECOND_MS = 1000;
const MINUTE_MS = 60 * SECOND_MS;

export const DEFAULT_LIMITS = {
  /** Someone who is still logging in counts as a session. */
  sessions: 200,
  /** Loopback is exempt, as everyone who comes through a tunnel has that address. */
  sessionsPerAddress: 20,
  /** How long a connection may last with no session running. */
  loginMs: MINUTE_MS,
  /** How many wrong codes one address may give within `wrongCodesMs`. */
  wrongCodes: 5,
  wrongCodesMs: MINUTE_MS,
  /** In plain mode, a line counts as a key. */
  keys: { perSecond: 30, burst: 100 } satisfies Rate,
  /** All that a connection sends, in bytes. Past this, it is read more slowly. */
  traffic: { perSecond: 64 * 1024, burst: 128 * 1024 } satisfies Rate,
  screen: { columns: 250, rows: 80 } satisfies Size,
  idleMs: 30 * MINUTE_MS,
  /** How long before the end of `idleMs` the warning comes. */
  idleWarningMs: MINUTE_MS,
  /** How much output may wait for a client that is not reading. */
  queuedBytes: 128 * 1024,
  /** How often a silent client is asked whether it is there. It is dropped after four such waits. */
  keepaliveMs: 15 * SECOND_MS,
  /** How often the players file is looked at for players who have been removed. */
  playersCheckMs: SECOND_MS,
  /** How long each step of ending a session is waited for. */
  graceMs: 2 * SECOND_MS,
};

export type Limits = Readonly<typeof DEFAULT_LIMITS>;

/** "60 seconds", "30 minutes" */
export const formatDuration = (ms: number): string =>
  ms > MINUTE_MS ? plural(Math.round(ms / MINUTE_MS), 'minute') : plural(Math.ceil(ms / SECOND_MS), 'second');

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

/** How a server that listens on IPv6 sees an IPv4 client: the start of `::ffff:192.0.2.1`. */
const MAPPED_PREFIX = /^::ffff:(?=\d+\.)/i;
const IPV6_GROUPS = 8;
const NETWORK_GROUPS = 4;

export const isLoopback = (address: string): boolean =>
  LOOPBACK.check(address, isIPv6(address) ? 'ipv6' : 'ipv4');

export const withoutMapping = (address: string): string => address.replace(MAPPED_PREFIX, '');

/** What limits count as one address. One household has a whole /64 of IPv6 addresses to choose from. */
export function originOf(address: string): string {
  const unmapped = withoutMapping(address);
  if (!isIPv6(unmapped)) return unmapped;
  const [head = [], tail = []] = unmapped.split('::').map((half) => (half ? half.split(':') : []));
  const zeros = Array<string>(IPV6_GROUPS - head.length - tail.length).fill('0');
  return `${[...head, ...zeros, ...tail].slice(0, NETWORK_GROUPS).join(':')}::/64`;
}

export const withPort = (address: string, port: number): string =>
  isIPv6(address) ? `[${address}]:${port}` : `${address}:${port}`;

/** Counts sessions, in all and by address. */
export class Slots {
  readonly #taken = new Set<{ readonly origin: string }>();

  constructor(private readonly limits: Pick<Limits, 'sessions' | 'sessionsPerAddress'>) {}

  /** Why this address may not have another session, if it may not. */
  refusalFor(address: string): string | undefined {
    const { sessions, sessionsPerAddress } = this.limits;
    if (this.#taken.size >= sessions)
      return `The server is full: it takes ${plural(sessions, 'session')}. Try again later.`;
    const origin = originOf(address);
    const own = [...this.#taken].filter((slot) => slot.origin === origin);
    if (isLoopback(address) || own.length < sessionsPerAddress) return undefined;
    return `One address may have ${plural(sessionsPerAddress, 'session')}. Close one, and try again.`;
  }

  /** Returns how to give the slot back. */
  take(address: string): () => void {
    const slot = { origin: originOf(address) };
    this.#taken.add(slot);
    return () => this.#taken.delete(slot);
  }
}
