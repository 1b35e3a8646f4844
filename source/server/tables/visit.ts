// One connection's stay at one table, in a seat or watching.

import { EventEmitter } from 'node:events';
import type { Place } from '../../engine/events.ts';
import { UserError } from '../../engine/problem.ts';
import type { RecordedMatch } from '../../lobby/recorded-match.ts';
import type { TableSettings, TableSnapshot, TableVisit } from '../../lobby/tables.ts';
import type { TokenBucket } from '../../util/token-bucket.ts';
import type { Identity } from '../connection.ts';
import { acceptChat, type Pings } from './chat.ts';
import { type Guard, onChange } from './context.ts';
import type { Play } from './play.ts';
import type { Seats, TablePlayer } from './seats.ts';
import { SeatedSession, type TableSession } from './sessions.ts';

export interface TableConnection {
  readonly identity: Identity;
  /** It belongs to the connection, so getting up and sitting down again does not refill it. */
  readonly chatAllowance: TokenBucket;
}

/** What a visit needs of its table. */
export interface VisitedTable {
  readonly name: string;
  readonly isPrivate: boolean;
  readonly isOver: boolean;
  readonly seats: Seats;
  readonly pings: Pings;
  readonly play: Play | undefined;
  readonly hasSpectators: boolean;
  snapshotFor(visit: Visit): Omit<TableSnapshot, 'queued'>;
  say(visit: Visit, text: string): void;
  startShort(by: TablePlayer | undefined): void;
  configure(by: TablePlayer | undefined, changes: Partial<TableSettings>): void;
  callAutopilot(caller: TablePlayer): void;
  dismiss(visit: Visit): void;
}

/** Once a visit has ended, it does nothing. */
export class Visit implements TableVisit {
  readonly role: TableVisit['role'];
  session: SeatedSession | TableSession | undefined;
  endedBecause: string | undefined;
  offeredAsChat: string | undefined;
  hasEnded = false;
  readonly #events = new EventEmitter<{ change: [] }>().setMaxListeners(0);
  #snapshot: TableSnapshot | undefined;

  constructor(
    readonly table: VisitedTable,
    private readonly connection: TableConnection,
    readonly player: TablePlayer | undefined,
    private readonly guard: Guard,
  ) {
    this.role = player?.side ?? 'spectator';
  }

  get identity(): Identity {
    return this.connection.identity;
  }

  get hasCompany(): boolean {
    return this.table.seats.all.length > 1;
  }

  get hasListeners(): boolean {
    return this.table.seats.held.length > 1 || this.table.hasSpectators;
  }

  get refusal(): string | undefined {
    return this.player && !this.table.isOver ? this.table.play?.refusalFor(this.player) : undefined;
  }

  readonly subscribe = (listener: () => void): (() => void) => onChange(this.#events, this.guard, listener);

  readonly snapshot = (): TableSnapshot => {
    this.#snapshot ??= { queued: this.#seated?.queue.lines ?? [], ...this.table.snapshotFor(this) };
    return this.#snapshot;
  };

  readonly say = (typed: string): void => {
    if (this.hasEnded) return;
    const text = acceptChat(typed.trim() || (this.offeredAsChat ?? ''), this.connection.chatAllowance);
    this.offeredAsChat = undefined;
    this.table.say(this, text);
  };

  readonly start = (): void => {
    if (!this.hasEnded) this.table.startShort(this.player);
  };

  readonly configure = (changes: Partial<TableSettings>): void => {
    if (!this.hasEnded) this.table.configure(this.player, changes);
  };

  readonly ping = (place: Place): void => {
    if (this.#seated && this.player) this.table.pings.add(this.player.seat, this.player.side, place);
  };

  readonly callAutopilot = (): void => {
    if (!this.#seated || !this.player || this.table.isOver) return;
    if (this.refusal) throw new UserError(this.refusal);
    this.table.callAutopilot(this.player);
  };

  readonly clearQueue = (): void => this.#seated?.queue.clear();

  readonly giveUp = (): void => {
    if (this.#seated && this.player) this.table.play?.match.retire(this.player.seat);
    else this.leave();
  };

  readonly leave = (): void => {
    if (!this.hasEnded) this.table.dismiss(this);
  };

  /** Takes up a session in the table's game. */
  follow(play: Play): void {
    this.session ??= this.player ? play.sessionAt(this.player.seat, this) : play.spectatorSession;
  }

  tell(message: string): void {
    this.#seated?.tell(message);
  }

  /** Discards the snapshot, and tells the subscribers. */
  refresh(): void {
    this.#snapshot = undefined;
    this.#events.emit('change');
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
    this.#events.removeAllListeners();
  }

  get #seated(): SeatedSession | undefined {
    return !this.hasEnded && this.session instanceof SeatedSession ? this.session : undefined;
  }
}

/** The match that a visit is to. Undefined while its table is waiting. */
export const matchOf = (visit: TableVisit): RecordedMatch | undefined =>
  visit instanceof Visit ? visit.table.play?.match : undefined;
