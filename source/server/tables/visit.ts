import type { Place } from '../../engine/events.ts';
import { UserError } from '../../engine/problem.ts';
import type { TableSnapshot, TableVisit } from '../../lobby/tables.ts';
import type { TokenBucket } from '../../util/token-bucket.ts';
import type { Identity } from '../visitor.ts';
import { parseChat } from './chat.ts';
import type { Guard } from './guard.ts';
import type { Play } from './play.ts';
import type { Occupant } from './seats.ts';
import { SeatedSession, type TableSession } from './sessions.ts';
import { Subscribers } from './subscribers.ts';
import type { Table } from './table.ts';

/** One connected session, as a table knows it. */
export interface Attendee {
  readonly identity: Identity;
  /** It lasts from table to table, so getting up and sitting down again does not refill it. */
  readonly chatAllowance: TokenBucket;
}

/** One attendee's stay at one table: in a seat, or else watching. Once it has ended, it does nothing. */
export class Visit implements TableVisit {
  readonly role: TableVisit['role'];
  readonly subscribe: TableVisit['subscribe'];
  session: SeatedSession | TableSession | undefined;
  endedBecause: string | undefined;
  hasEnded = false;
  readonly #subscribers: Subscribers;
  #snapshot: TableSnapshot | undefined;

  constructor(
    readonly table: Table,
    readonly attendee: Attendee,
    readonly occupant: Occupant | undefined,
    guard: Guard,
  ) {
    this.role = occupant?.side ?? 'spectator';
    this.#subscribers = new Subscribers(guard);
    this.subscribe = this.#subscribers.subscribe;
  }

  get hasCompany(): boolean {
    return this.table.seats.all.length > 1;
  }

  get refusal(): string | undefined {
    return this.occupant && !this.table.isOver ? this.table.play?.refusalFor(this.occupant) : undefined;
  }

  readonly snapshot = (): TableSnapshot => {
    const { table, role } = this;
    this.#snapshot ??= {
      summary: table.summaryFor(this.attendee.identity),
      chat: table.chat.readBy(role),
      audience: table.audienceOf(role),
      pings: table.pingsSeenBy(role),
      deadline: table.play?.deadline,
      queued: this.#seated?.queue.lines ?? [],
    };
    return this.#snapshot;
  };

  readonly say = (typed: string): void => {
    if (this.hasEnded) return;
    const text = parseChat(typed);
    if (!this.attendee.chatAllowance.tryTake())
      throw new UserError('you are talking too fast; wait a second');
    this.table.say(this, text);
  };

  readonly ping = (place: Place): void => {
    if (this.#seated && this.occupant) this.table.pings.add(this.occupant.seat, this.occupant.side, place);
  };

  readonly callAutopilot = (): void => {
    if (!this.#seated || !this.occupant || this.table.isOver) return;
    if (this.refusal) throw new UserError(this.refusal);
    this.table.callAutopilot(this.occupant);
  };

  readonly clearQueue = (): void => this.#seated?.queue.clear();

  readonly giveUp = (): void => {
    if (this.#seated && this.occupant) this.table.play?.match.retire(this.occupant.seat);
    else this.leave();
  };

  readonly leave = (): void => {
    if (!this.hasEnded) this.table.dismiss(this);
  };

  /** Takes up a session in the table's game. */
  follow(play: Play): void {
    this.session ??= this.occupant ? play.sessionAt(this.occupant.seat, this) : play.spectatorSession;
  }

  tell(message: string): void {
    this.#seated?.tell(message);
  }

  /** Discards the snapshot, and tells the subscribers. */
  refresh(): void {
    this.#snapshot = undefined;
    this.#subscribers.notify();
  }

  /** Only the table calls this. There is no reason if the visitor chose to go. */
  end(reason: string | undefined): void {
    const seated = this.#seated;
    this.hasEnded = true;
    this.endedBecause = reason;
    seated?.close();
    this.refresh();
    // A last snapshot is taken now, so that nothing said later can be read through this visit.
    this.snapshot();
    this.#subscribers.clear();
  }

  get #seated(): SeatedSession | undefined {
    return !this.hasEnded && this.session instanceof SeatedSession ? this.session : undefined;
  }
}
