// All the tables of one server, and everyone who is connected to it.

import { EventEmitter } from 'node:events';
import { UserError } from '../../engine/problem.ts';
import { freshSeed } from '../../lobby/launcher.ts';
import type {
  ChatLine,
  ChatRoom,
  TableRequest,
  TableSide,
  TableSummary,
  Tables,
  TableVisit,
  WantedTable,
} from '../../lobby/tables.ts';
import type { DailyGame } from '../../scores/daily.ts';
import type { Run } from '../../scores/run.ts';
import type { Store } from '../../storage/store.ts';
import { TokenBucket } from '../../util/token-bucket.ts';
import { BackgroundQueue } from '../background.ts';
import type { Identity } from '../connection.ts';
import { acceptChat, Chat } from './chat.ts';
import { Alarm, guardWith, onChange, type TableContext } from './context.ts';
import {
  type DiskRoom,
  RECORDING_LIMITS,
  RecordingAllowance,
  type RecordingLimits,
  TABLE_LIMITS,
  TABLE_TIMES,
  type TableTimes,
} from './limits.ts';
import { OpenTables } from './open-tables.ts';
import { withSettings } from './settings.ts';
import { makePlan, type RecordedTable, TableFiles } from './table-files.ts';
import type { Visit } from './visit.ts';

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

type WhoIsOn = ReturnType<Tables['whoIsOn']>;

/** Stands for a private table's name among who is on. No table can be called this. */
const PRIVATE_TABLE = 'a private table';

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

/** A day's dungeon. Its `origin` is `pastDay` if that day is over. */
interface DailyRequest {
  readonly game: DailyGame;
  readonly day: string;
  readonly seed: string;
  readonly origin?: 'daily' | 'pastDay';
}

/** The tables as one connection sees them. It is at one table at a time. */
export class ConnectionTables implements Tables {
  readonly chatAllowance = new TokenBucket(TABLE_LIMITS.chatRate);
  readonly #events = new EventEmitter<{ change: [] }>().setMaxListeners(0);
  #isAnnouncing = false;
  #visit: Visit | undefined;
  #list: readonly TableSummary[] | undefined;
  #hasLeft = false;

  constructor(
    readonly identity: Identity,
    private readonly registry: TableRegistry,
  ) {}

  get table(): Visit['table'] | undefined {
    return this.#visit?.hasEnded ? undefined : this.#visit?.table;
  }

  /** As other visitors are told it. */
  get tableName(): string | undefined {
    const { table } = this;
    return table?.isPrivate ? PRIVATE_TABLE : table?.name;
  }

  readonly subscribe = (listener: () => void): (() => void) =>
    onChange(this.#events, this.registry.context.guard, listener);

  readonly chat: ChatRoom = {
    subscribe: this.subscribe,
    snapshot: () => ({ chat: this.registry.lobbyLines }),
    say: (typed) => {
      this.registry.sayInLobby(this.identity.name, acceptChat(typed, this.chatAllowance));
      // The speaker sees their line at once, and the others with the lobby's next changes.
      this.#events.emit('change');
    },
  };

  readonly list = (): readonly TableSummary[] => {
    this.#list ??= this.registry.tables.listFor(this.identity);
    return this.#list;
  };

  readonly whoIsOn = (): WhoIsOn => this.registry.whoIsOn();

  readonly open = ({ map, options, name, seed, side = 'explorer', ...request }: TableRequest): TableVisit =>
    this.#moveTo((tables) => {
      const { game, world } = map;
      tables.checkRoomFor(this.identity);
      this.#checkAllowance();
      const plan = makePlan(game, world, options, seed ?? freshSeed());
      const takesVillains = side === 'villain' || request.takesVillains === true;
      if (takesVillains && !game.villains?.seats(plan.state).length)
        throw new UserError(`this game of ${game.id} has no bot's seat to take`);
      const origin = seed === undefined ? 'fresh' : 'chosen';
      const settings = withSettings({}, request.settings ?? {});
      return tables.open(plan, name, { origin, takesVillains, ...settings }).sit(this, side);
    });

  readonly load = (wanted: WantedTable): Promise<void> | undefined =>
    this.registry.tables.load(this.identity, wanted, this.registry.background);

  readonly join = (name: string, side: TableSide = 'explorer'): TableVisit =>
    this.#moveTo((tables) => {
      const table = tables.named(name, this.identity);
      if (!table.hasSeatFor(this.identity)) {
        tables.checkRoomFor(this.identity);
        this.#checkAllowance();
      }
      return table.sit(this, side);
    });

  readonly watch = (name: string): TableVisit =>
    this.#moveTo((tables) => {
      const table = tables.named(name, this.identity);
      if (table.daily !== undefined && !this.registry.mayWatchDaily(this.identity, table.daily))
        throw new UserError(`${table.name} is the daily dungeon; finish your own try before you watch it`);
      return table.watch(this);
    });

  /** A solo table for a day's dungeon, whose seed is secret. An unfinished one of the same day is rejoined. */
  openDaily({ game, day, seed, origin = 'daily' }: DailyRequest): TableVisit {
    return this.#moveTo((tables) => {
      const begun = tables.dailyOf(this.identity, day);
      if (begun) return begun.sit(this, 'explorer');
      this.#checkAllowance();
      const plan = makePlan(game, game.maps.daily.worldOn(day), {}, seed);
      return tables.open(plan, undefined, { origin, daily: day, takesVillains: false }).sit(this, 'explorer');
    });
  }

  /** Gets up from any table, because the connection has ended. Leaving twice is harmless. */
  leave(): void {
    this.#hasLeft = true;
    this.#events.removeAllListeners();
    this.#visit?.leave();
    this.#visit = undefined;
    this.registry.forget(this);
  }

  /** The list is built again only if it is asked for. */
  forgetList(): void {
    this.#list = undefined;
  }

  /** Each lobby is drawn in a turn of its own, so that a player's key never waits for all of them. */
  announce(): void {
    if (this.#isAnnouncing || this.#events.listenerCount('change') === 0) return;
    this.#isAnnouncing = true;
    void this.registry.background.wait().then(() => {
      this.#isAnnouncing = false;
      this.#events.emit('change');
    });
  }

  /** The old table is left only once the new one has let the player in. */
  #moveTo(arrive: (tables: OpenTables) => Visit): Visit {
    if (this.#hasLeft) throw new UserError('you are no longer connected to the tables');
    const previous = this.#visit;
    const visit = arrive(this.registry.tables);
    this.#visit = visit;
    previous?.leave();
    this.registry.changed();
    return visit;
  }

  /** A new seat adds to a recording before any move is made. */
  #checkAllowance(): void {
    const refusal = this.registry.context.allowance.refusalFor(this.identity);
    if (refusal) throw new UserError(refusal);
  }
}
