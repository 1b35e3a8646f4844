// One connected session's way to the tables. It is at one table at a time.

import { UserError } from '../../engine/problem.ts';
import { freshSeed } from '../../lobby/launcher.ts';
import type { Side, TableRequest, TableSummary, Tables, TableVisit } from '../../lobby/tables.ts';
import type { ScoredGame } from '../../scores/run.ts';
import { TokenBucket } from '../../util/token-bucket.ts';
import type { Identity } from '../visitor.ts';
import type { RecordingAllowance } from './allowance.ts';
import type { Guard } from './guard.ts';
import { TABLE_LIMITS } from './limits.ts';
import type { OpenTables } from './open-tables.ts';
import { makePlan } from './plan.ts';
import type { RecordedMatch } from './recorded-match.ts';
import { Subscribers } from './subscribers.ts';
import { type Attendee, Visit } from './visit.ts';

/** What an attendance needs of the registry. */
export interface Hall {
  readonly tables: OpenTables;
  readonly allowance: RecordingAllowance;
  readonly guard: Guard;
  readonly whoIsOn: Tables['whoIsOn'];
  mayWatchDaily(identity: Identity, day: string): boolean;
  onChange(): void;
  onLeave(attendance: Attendance): void;
}

export class Attendance implements Attendee {
  readonly tables: Tables;
  readonly chatAllowance = new TokenBucket(TABLE_LIMITS.chatRate);
  readonly #subscribers: Subscribers;
  #visit: Visit | undefined;
  #list: readonly TableSummary[] | undefined;
  #hasLeft = false;

  constructor(
    readonly identity: Identity,
    private readonly hall: Hall,
  ) {
    this.#subscribers = new Subscribers(hall.guard);
    this.tables = {
      subscribe: this.#subscribers.subscribe,
      list: () => {
        this.#list ??= hall.tables.listFor(identity);
        return this.#list;
      },
      whoIsOn: hall.whoIsOn,
      open: (request) => this.#moveTo(() => this.#open(request)),
      join: (name, side = 'explorer') => this.#moveTo(() => this.#join(name, side)),
      watch: (name) => this.#moveTo(() => this.#watch(name)),
    };
  }

  get tableName(): string | undefined {
    return this.#visit?.hasEnded ? undefined : this.#visit?.table.name;
  }

  /** A solo table for a day's dungeon, whose seed is secret. An unfinished one of the same day is rejoined. */
  openDaily({ game, day, seed }: { game: ScoredGame; day: string; seed: string }): TableVisit {
    return this.#moveTo(() => {
      const { tables } = this.hall;
      const begun = tables.dailyOf(this.identity, day);
      if (begun) return begun.sit(this, 'explorer');
      this.#checkAllowance();
      const plan = makePlan(game, game.maps.daily, {}, seed);
      return tables
        .open(plan, undefined, { origin: 'daily', daily: day, takesVillains: false })
        .sit(this, 'explorer');
    });
  }

  /** Undefined while the table is waiting. */
  matchOf(visit: TableVisit): RecordedMatch | undefined {
    return visit instanceof Visit ? visit.table.play?.match : undefined;
  }

  /** Gets up from any table, as the session has ended. Leaving twice is harmless. */
  leave(): void {
    this.#hasLeft = true;
    this.#subscribers.clear();
    this.#visit?.leave();
    this.#visit = undefined;
    this.hall.onLeave(this);
  }

  /** The list is built again only if it is asked for. */
  refresh(): void {
    this.#list = undefined;
    this.#subscribers.notify();
  }

  /** A refusal leaves the visitor where they were. */
  #moveTo(arrive: () => Visit): Visit {
    if (this.#hasLeft) throw new UserError('you are no longer connected to the tables');
    const previous = this.#visit;
    const visit = arrive();
    this.#visit = visit;
    previous?.leave();
    this.hall.onChange();
    return visit;
  }

  /** A new seat adds to a recording before any move is made. */
  #checkAllowance(): void {
    const refusal = this.hall.allowance.refusalFor(this.identity);
    if (refusal) throw new UserError(refusal);
  }

  #open(request: TableRequest): Visit {
    const {
      map: { game, world },
      options,
      name,
      seed,
      side = 'explorer',
    } = request;
    const { tables } = this.hall;
    tables.checkRoomFor(this.identity);
    this.#checkAllowance();
    const plan = makePlan(game, world, options, seed ?? freshSeed());
    const takesVillains = side === 'villain' || request.takesVillains === true;
    if (takesVillains && !game.villains?.seats(plan.state).length)
      throw new UserError(`this game of ${game.id} has no bot's seat to take`);
    const origin = seed === undefined ? 'fresh' : 'chosen';
    return tables.open(plan, name, { origin, takesVillains }).sit(this, side);
  }

  #join(name: string, side: Side): Visit {
    const { tables } = this.hall;
    const table = tables.named(name, this.identity);
    if (!table.hasSeatFor(this.identity)) {
      tables.checkRoomFor(this.identity);
      this.#checkAllowance();
    }
    return table.sit(this, side);
  }

  #watch(name: string): Visit {
    const table = this.hall.tables.named(name, this.identity);
    if (table.daily !== undefined && !this.hall.mayWatchDaily(this.identity, table.daily))
      throw new UserError(`${table.name} is the daily dungeon; finish your own try before you watch it`);
    return table.watch(this);
  }
}
