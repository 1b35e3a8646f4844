// What a server allows. docs/serving.md lists these, with what a visitor is told at each.
import type { Size } from '../../terminal/terminal.ts';
import { plural } from '../../util/text.ts';
import type { Rate } from '../../util/token-bucket.ts';

const SECOND_MS = 1000;
const MINUTE_MS = 60 * SECOND_MS;

export interface Limits {
  /** Someone who is still logging in counts as a session. */
  readonly sessions: number;
  /** Loopback is exempt, as everyone who comes through a tunnel has that address. */
  readonly sessionsPerAddress: number;
  /** How long a connection may last with no session running. */
  readonly loginMs: number;
  /** How many wrong codes one address may give within `wrongCodesMs`. */
  readonly wrongCodes: number;
  readonly wrongCodesMs: number;
  /** In plain mode, a line counts as a key. */
  readonly keys: Rate;
  /** All that a connection sends, in bytes. Past this, it is read more slowly. */
  readonly traffic: Rate;
  readonly screen: Size;
  readonly idleMs: number;
  /** How long before the end of `idleMs` the warning comes. */
  readonly idleWarningMs: number;
  /** How much output may wait for a client that is not reading. */
  readonly queuedBytes: number;
  /** How often a silent client is asked whether it is there. It is dropped after four such waits. */
  readonly keepaliveMs: number;
  /** How often the players file is looked at for players who have been removed. */
  readonly playersCheckMs: number;
  /** How long each step of ending a session is waited for. */
  readonly graceMs: number;
}

export const DEFAULT_LIMITS: Limits = {
  sessions: 200,
  sessionsPerAddress: 20,
  loginMs: MINUTE_MS,
  wrongCodes: 5,
  wrongCodesMs: MINUTE_MS,
  keys: { perSecond: 30, burst: 100 },
  traffic: { perSecond: 64 * 1024, burst: 128 * 1024 },
  screen: { columns: 250, rows: 80 },
  idleMs: 30 * MINUTE_MS,
  idleWarningMs: MINUTE_MS,
  queuedBytes: 128 * 1024,
  keepaliveMs: 15 * SECOND_MS,
  playersCheckMs: SECOND_MS,
  graceMs: 2 * SECOND_MS,
};

/** "60 seconds", "30 minutes" */
export const formatDuration = (ms: number): string =>
  ms > MINUTE_MS ? plural(Math.round(ms / MINUTE_MS), 'minute') : plural(Math.ceil(ms / SECOND_MS), 'second');
