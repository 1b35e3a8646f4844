// The limits and times of a server's tables. docs/serving.md states them.

import { inMegabytes, MEGABYTE } from '../../engine/limits.ts';
import { dayOf } from '../../scores/daily.ts';
import type { Identity } from '../connection.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;

export const TABLE_LIMITS = {
  /** Loaded tables in all. */
  tables: 400,
  /** Loaded tables at which one person has a seat. The daily dungeon is not counted. */
  tablesEach: 10,
  nameLength: 20,
  chatLength: 200,
  chatLinesKept: 100,
  chatRate: { perSecond: 1, burst: 5 },
} as const;

/** How many bytes of recording may be added in a day. */
export interface RecordingLimits {
  readonly eachPerson: number;
  /** A guest can come back under any name, so guests also share a limit. */
  readonly allGuests: number;
}

/** The room that is left in the server's folder. */
export interface DiskRoom {
  add(bytes: number): void;
  readonly refusal: string | undefined;
}

export const RECORDING_LIMITS: RecordingLimits = { eachPerson: 50 * MEGABYTE, allGuests: 500 * MEGABYTE };

/** In milliseconds. */
export const TABLE_TIMES = {
  /** How long a turn may keep others waiting, unless the table's opener sets another time. */
  turnMs: 30 * SECOND,
  /** Between two moves of the autopilot, when it plays for someone who is away. */
  standInPaceMs: 130,
  pingMs: 4 * SECOND,
  /** How long a game stays loaded with none of its players there. */
  idleMs: 24 * 60 * MINUTE,
  /** The same for a table of guests alone. One that was still waiting when the server restarted is then closed. */
  shortIdleMs: 10 * MINUTE,
  /** Between two tries at saving a table's file. */
  saveRetryMs: 5 * SECOND,
  /** How far behind the turn counts in the list of tables may be. */
  listMs: 10 * SECOND,
  /** How far behind the rest of the lobby, and its chat, may be. A busy server changes many times a second. */
  lobbyMs: SECOND / 2,
};

export type TableTimes = Readonly<typeof TABLE_TIMES>;

/** No key's fingerprint and no guest's name has a space in it. */
const ALL_GUESTS = 'all guests';

/** Counts the bytes that each player has recorded today, in UTC. Even a look around is recorded, so this needs a limit. */
export class RecordingAllowance {
  readonly #spent = new Map<string, number>();
  #day = '';

  constructor(
    private readonly limits: RecordingLimits,
    private readonly disk?: DiskRoom,
  ) {}

  charge({ key, name }: Identity, bytes: number): void {
    this.disk?.add(bytes);
    for (const account of key === undefined ? [name, ALL_GUESTS] : [key])
      this.#spent.set(account, this.#spentToday(account) + bytes);
  }

  /** Why this person may record no more today, if they may not. */
  refusalFor({ key, name }: Identity): string | undefined {
    const { eachPerson, allGuests } = this.limits;
    if (this.#spentToday(key ?? name) >= eachPerson)
      return `you have reached the limit of ${inMegabytes(eachPerson)} of recording a day; play on after midnight UTC`;
    if (key === undefined && this.#spentToday(ALL_GUESTS) >= allGuests)
      return `guests have reached their limit of ${inMegabytes(allGuests)} of recording a day; play on after midnight UTC`;
    return this.disk?.refusal;
  }

  #spentToday(account: string): number {
    const today = dayOf(new Date());
    if (today !== this.#day) this.#spent.clear();
    this.#day = today;
    return this.#spent.get(account) ?? 0;
  }
}
