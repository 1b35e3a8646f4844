// The limits and times of a server's tables. docs/tables.md states them.
const SECOND = 1000;
const MINUTE = 60 * SECOND;

export const TABLE_LIMITS = {
  /** Unfinished tables in all. */
  tables: 400,
  /** Unfinished tables at which one person has a seat. The daily dungeon is not counted. */
  tablesEach: 10,
  nameLength: 20,
  chatLength: 200,
  chatLinesKept: 100,
  chatRate: { perSecond: 1, burst: 5 },
} as const;

/** In milliseconds. */
export interface TableTimes {
  /** How long a turn may keep others waiting. */
  readonly turnMs: number;
  /** How long a seat waits for its player before the autopilot plays it. */
  readonly awayMs: number;
  /** Between two moves of that autopilot. */
  readonly standInPaceMs: number;
  readonly pingMs: number;
  /** How long a game is kept with none of its players there. */
  readonly abandonedMs: number;
  /** The same for a table of guests alone, and for one that was still waiting when the server restarted. */
  readonly abandonedEarlyMs: number;
  /** How far behind the turn counts in the list of tables may be. */
  readonly listMs: number;
}

export const TABLE_TIMES: TableTimes = {
  turnMs: 30 * SECOND,
  awayMs: 30 * SECOND,
  standInPaceMs: 130,
  pingMs: 4 * SECOND,
  abandonedMs: 24 * 60 * MINUTE,
  abandonedEarlyMs: 10 * MINUTE,
  listMs: 10 * SECOND,
};
