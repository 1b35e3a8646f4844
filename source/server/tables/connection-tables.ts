// The tables as one connection sees them. It is at one table at a time.

import { EventEmitter } from 'node:events';
import { UserError } from '../../engine/problem.ts';
import type { DailyGame } from '../../extras/daily.ts';
import { villainSideOf } from '../../extras/villains.ts';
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
import { TokenBucket } from '../../util/token-bucket.ts';
import type { BackgroundQueue } from '../background.ts';
import type { Identity } from '../connection.ts';
import { acceptChat } from './chat.ts';
import { onChange, type TableContext } from './context.ts';
import { TABLE_LIMITS } from './limits.ts';
import type { OpenTables } from './open-tables.ts';
import { makePlan } from './plan.ts';
import { withSettings } from './settings.ts';
import type { Visit } from './visit.ts';

export type WhoIsOn = ReturnType<Tables['whoIsOn']>;

/** What a connection needs of the server's registry. */
interface Registry {
  readonly context: TableContext;
  readonly tables: OpenTables;
  readonly background: BackgroundQueue;
  readonly lobbyLines: readonly ChatLine[];
  mayWatchDaily(identity: Identity, day: string): boolean;
  whoIsOn(): WhoIsOn;
  sayInLobby(from: string, text: string): void;
  changed(): void;
  forget(connection: ConnectionTables): void;
}

/** Stands for a private table's name among who is on. No table can be called this. */
const PRIVATE_TABLE = 'a private table';

/** A day's dungeon. Its `origin` is `pastDay` if that day is over. */
interface DailyRequest {
  readonly game: DailyGame;
  readonly day: string;
  readonly seed: string;
  readonly origin?: 'daily' | 'pastDay';
}

export class ConnectionTables implements Tables {
  readonly chatAllowance = new TokenBucket(TABLE_LIMITS.chatRate);
  readonly #events = new EventEmitter<{ change: [] }>().setMaxListeners(0);
  #isAnnouncing = false;
  #visit: Visit | undefined;
  #list: readonly TableSummary[] | undefined;
  #hasLeft = false;

  constructor(
    readonly identity: Identity,
    private readonly registry: Registry,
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
      if (takesVillains && !villainSideOf(game)?.seats(plan.state).length)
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
      const plan = makePlan(game, game.daily.worldOn(day), {}, seed);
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
