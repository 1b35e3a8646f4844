// The limits and times of a server's tables. docs/serving.md states them.
const SECOND = 1000;
const MINUTE = 60 * SECOND;
const MEGABYTE = 1024 * 1024;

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

export const RECORDING_LIMITS: RecordingLimits = { eachPerson: 50 * MEGABYTE, allGuests: 500 * MEGABYTE };

/** In milliseconds. */
export interface TableTimes {
  /** How long a turn may keep others waiting. */
  readonly turnMs: number;
  /** Between two moves of the autopilot, when it plays for someone who is away. */
  readonly standInPaceMs: number;
  readonly pingMs: number;
  /** How long a game stays loaded with none of its players there. */
  readonly idleMs: number;
  /** The same for a table of guests alone. One that was still waiting when the server restarted is then closed. */
  readonly shortIdleMs: number;
  /** Between two tries at saving a table's file. */
  readonly saveRetryMs: number;
  /** How far behind the turn counts in the list of tables may be. */
  readonly listMs: number;
}

export const TABLE_TIMES: TableTimes = {
  turnMs: 30 * SECOND,
  standInPaceMs: 130,
  pingMs: 4 * SECOND,
  idleMs: 24 * 60 * MINUTE,
  shortIdleMs: 10 * MINUTE,
  saveRetryMs: 5 * SECOND,
  listMs: 10 * SECOND,
};
