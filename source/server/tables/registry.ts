// All the tables of one server, and everyone who is connected to it.

import { uniqBy } from 'es-toolkit';
import type { Tables } from '../../lobby/tables.ts';
import type { Run } from '../../scores/run.ts';
import type { Store } from '../../storage/store.ts';
import type { Identity } from '../visitor.ts';
import { Alarm } from './alarm.ts';
import { RecordingAllowance } from './allowance.ts';
import { Attendance, type Hall } from './attendance.ts';
import { guardWith } from './guard.ts';
import { RECORDING_LIMITS, type RecordingLimits, TABLE_TIMES, type TableTimes } from './limits.ts';
import { OpenTables } from './open-tables.ts';
import { type Seating, TableFiles } from './table-files.ts';

export type { Attendance, Seating, TableTimes };

export interface RegistryConfig {
  /** The server's own. Every table's recording is in it. */
  readonly store: Store;
  /** For the tables' own files. */
  readonly folder: string;
  readonly log: (line: string) => void;
  /** Left out, nobody may watch a daily dungeon. */
  readonly mayWatchDaily?: (identity: Identity, day: string) => boolean;
  readonly times?: Partial<TableTimes> | undefined;
  readonly recordingLimits?: RecordingLimits;
}

export class TableRegistry {
  readonly #files: TableFiles;
  readonly #hall: Hall;
  readonly #attendances = new Set<Attendance>();
  /** Moves are many, so the lobbies hear of them only now and then. */
  readonly #listRefresh: Alarm;
  #whoIsOn: ReturnType<Tables['whoIsOn']> | undefined;

  /** Brings back every unfinished table. */
  constructor(config: RegistryConfig) {
    const { store, folder, log, mayWatchDaily = () => false, recordingLimits = RECORDING_LIMITS } = config;
    const times = { ...TABLE_TIMES, ...config.times };
    const allowance = new RecordingAllowance(recordingLimits);
    const guard = guardWith(log);
    const onChange = (): void => this.#changed();
    const onMove = (): void => this.#listRefresh.set(times.listMs);
    this.#listRefresh = new Alarm(guard, onChange);
    const dailyRunsOf = (key: string, day: string): Run[] =>
      this.seatings()
        .filter(({ daily, players }) => daily === day && players[0]?.key === key)
        .flatMap(({ recordingId }) => store.recordings.summaryOf(recordingId)?.run ?? []);
    const context = { store, times, allowance, guard, log, dailyRunsOf };
    this.#files = new TableFiles(folder, context);
    const tables = new OpenTables(context, this.#files, { onChange, onMove });
    this.#hall = {
      tables,
      allowance,
      guard,
      mayWatchDaily,
      onChange,
      whoIsOn: () => this.#listWhoIsOn(),
      onLeave: (attendance) => {
        if (this.#attendances.delete(attendance)) onChange();
      },
    };
    tables.restore();
  }

  /** Lets in one connected session, which must `leave` when it ends. */
  enter(identity: Identity): Attendance {
    const attendance = new Attendance(identity, this.#hall);
    this.#attendances.add(attendance);
    this.#changed();
    return attendance;
  }

  /** Of every recorded table, finished or not. */
  seatings(): readonly Seating[] {
    return this.#files.seatings;
  }

  /** Call this before the sessions are ended, or a waiting table would take it that its players had left. */
  close(): void {
    this.#hall.tables.close('The server is stopping. Your table will be here when it is back.');
    for (const attendance of this.#attendances) attendance.leave();
    this.#files.close();
    this.#listRefresh.clear();
  }

  /** Someone with several sessions is listed once, at a table if any of them is at one. */
  #listWhoIsOn(): ReturnType<Tables['whoIsOn']> {
    if (!this.#whoIsOn) {
      const sessions = [...this.#attendances];
      const tableOf = new Map(
        sessions.flatMap(({ identity, tableName }) =>
          tableName ? [[identity.name, tableName] as const] : [],
        ),
      );
      this.#whoIsOn = uniqBy(sessions, ({ identity }) => identity.name).map(
        ({ identity: { name, key } }) => ({
          name,
          isGuest: key === undefined,
          table: tableOf.get(name),
        }),
      );
    }
    return this.#whoIsOn;
  }

  #changed(): void {
    this.#whoIsOn = undefined;
    this.#listRefresh.clear();
    for (const attendance of [...this.#attendances]) attendance.refresh();
  }
}
