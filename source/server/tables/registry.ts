// All the tables of one server, and everyone who is connected to it.

import type { ChatLine } from '../../lobby/tables.ts';
import type { Run } from '../../scores/run.ts';
import type { Store } from '../../storage/store.ts';
import { BackgroundQueue } from '../background.ts';
import type { Identity } from '../connection.ts';
import { Chat } from './chat.ts';
import { ConnectionTables, type WhoIsOn } from './connection-tables.ts';
import { Alarm, guardWith, type TableContext } from './context.ts';
import {
  type DiskRoom,
  RECORDING_LIMITS,
  RecordingAllowance,
  type RecordingLimits,
  TABLE_TIMES,
  type TableTimes,
} from './limits.ts';
import { OpenTables } from './open-tables.ts';
import { type RecordedTable, TableFiles } from './table-files.ts';

interface RegistryConfig {
  /** The server's own. Every table's recording is in it. */
  readonly store: Store;
  /** For the tables' own files. */
  readonly folder: string;
  readonly log: (line: string) => void;
  /** Left out, nobody may watch a daily dungeon. */
  readonly mayWatchDaily?: (identity: Identity, day: string) => boolean;
  readonly background?: BackgroundQueue;
  readonly times?: Partial<TableTimes> | undefined;
  readonly recordingLimits?: RecordingLimits;
  readonly disk?: DiskRoom;
}

export class TableRegistry {
  readonly context: TableContext;
  readonly tables: OpenTables;
  readonly mayWatchDaily: (identity: Identity, day: string) => boolean;
  readonly background: BackgroundQueue;
  readonly #lobbyChat = new Chat();
  readonly #files: TableFiles;
  readonly #connections = new Set<ConnectionTables>();
  /** Moves are many, so the lobbies hear of them only now and then. */
  readonly #listRefresh: Alarm;
  readonly #lobbyRefresh: Alarm;
  #whoIsOn: WhoIsOn | undefined;

  /** Brings back every unfinished table. */
  constructor(config: RegistryConfig) {
    const { store, folder, log, mayWatchDaily = () => false, recordingLimits = RECORDING_LIMITS } = config;
    const times = { ...TABLE_TIMES, ...config.times };
    const allowance = new RecordingAllowance(recordingLimits, config.disk);
    const dailyRunsOf = (key: string, day: string): Run[] =>
      this.recordedTables()
        .filter(({ daily, players }) => daily === day && players[0]?.key === key)
        .flatMap(({ recordingId }) => store.recordings.summaryOf(recordingId)?.run ?? []);
    this.context = { store, times, allowance, guard: guardWith(log), log, dailyRunsOf };
    this.mayWatchDaily = mayWatchDaily;
    this.#listRefresh = new Alarm(this.context.guard, () => this.changed());
    this.#lobbyRefresh = new Alarm(this.context.guard, () => {
      for (const connection of this.#connections) connection.announce();
    });
    this.background = config.background ?? new BackgroundQueue();
    this.#files = new TableFiles(folder, this.context);
    this.tables = new OpenTables(this.context, this.#files, {
      onChange: () => this.changed(),
      onMove: () => this.#listRefresh.set(times.listMs),
    });
    this.tables.restore();
  }

  /** Lets in one connection, which must `leave` when it ends. */
  enter(identity: Identity): ConnectionTables {
    const connection = new ConnectionTables(identity, this);
    this.#connections.add(connection);
    this.changed();
    return connection;
  }

  forget(connection: ConnectionTables): void {
    if (this.#connections.delete(connection)) this.changed();
  }

  /** Every table that has a recording, finished or not. */
  recordedTables(): readonly RecordedTable[] {
    return this.#files.recordedTables;
  }

  /** A player with several connections is listed once, at a table if any of them is at one. */
  whoIsOn(): WhoIsOn {
    if (!this.#whoIsOn) {
      const tables = new Map<string, string | undefined>();
      for (const { identity, tableName } of this.#connections)
        tables.set(identity.name, tableName ?? tables.get(identity.name));
      this.#whoIsOn = [...tables].map(([name, table]) => ({ name, table }));
    }
    return this.#whoIsOn;
  }

  changed(): void {
    this.#whoIsOn = undefined;
    this.#listRefresh.clear();
    for (const connection of this.#connections) connection.forgetList();
    this.#lobbyRefresh.set(this.context.times.lobbyMs);
  }

  get lobbyLines(): readonly ChatLine[] {
    return this.#lobbyChat.readBy('spectator');
  }

  sayInLobby(from: string, text: string): void {
    this.#lobbyChat.add(from, text);
    this.#lobbyRefresh.set(this.context.times.lobbyMs);
  }

  /** Call this before the connections are ended, or a waiting table would think that its players had left. */
  close(): void {
    this.tables.close('The server is stopping. Your table will be here when it is back.');
    for (const connection of this.#connections) connection.leave();
    this.#files.close();
    this.#listRefresh.clear();
    this.#lobbyRefresh.clear();
  }
}
