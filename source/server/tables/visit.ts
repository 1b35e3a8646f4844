// One connection's stay at one table, in a seat or watching: what they are shown, and what they may do.

import { EventEmitter } from 'node:events';
import type { Place } from '../../engine/events.ts';
import { UserError } from '../../engine/problem.ts';
import type { RecordedMatch } from '../../lobby/recorded-match.ts';
import type { Ping, TableSettings, TableSnapshot, TableSummary, TableVisit } from '../../lobby/tables.ts';
import { formatList } from '../../util/text.ts';
import type { TokenBucket } from '../../util/token-bucket.ts';
import type { Identity } from '../connection.ts';
import { acceptChat, type Chat, type Pings } from './chat.ts';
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
  readonly daily: string | undefined;
  readonly takesVillains: boolean;
  readonly chat: Chat;
  summaryFor(viewer: Identity): TableSummary;
  refreshVisits(): void;
  announce(news: string): void;
  startShort(by: TablePlayer | undefined): void;
  configure(by: TablePlayer | undefined, changes: Partial<TableSettings>): void;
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
    const { table, player } = this;
    this.#snapshot ??= {
      summary: table.summaryFor(this.identity),
      chat: table.chat.readBy(this.role),
      audience: this.#audience,
      pings: this.#pings,
      deadline: table.play?.deadline,
      isAwaited: player !== undefined && table.play?.isWaitingFor(player) === true,
      queued: this.#seated?.queue.lines ?? [],
    };
    return this.#snapshot;
  };

  readonly say = (typed: string): void => {
    if (this.hasEnded) return;
    const text = acceptChat(typed.trim() || (this.offeredAsChat ?? ''), this.connection.chatAllowance);
    this.offeredAsChat = undefined;
    this.table.chat.add(this.identity.name, text, this.#audience);
    this.table.refreshVisits();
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
    const { away } = this.table.seats;
    if (away.length === 0) throw new UserError('there is no seat for the autopilot to take');
    for (const player of away) player.autopilotCaller = this.player;
    const names = away.map(({ name }) => name);
    this.table.announce(`${this.player.name} brings in the autopilot for ${formatList(names, 'and')}.`);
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

  /** Who reads what this visitor says. The spectators of a daily dungeon have already played it. */
  get #audience(): TableSnapshot['audience'] {
    const { takesVillains, daily, isOver } = this.table;
    const isApart = takesVillains || (this.role === 'spectator' && daily !== undefined);
    return isApart && !isOver ? this.role : 'everyone';
  }

  get #pings(): Ping[] {
    const { pings, takesVillains } = this.table;
    if (this.role !== 'spectator') return pings.seenBy(this.role);
    return takesVillains ? [] : pings.seenBy('explorer');
  }

  get #seated(): SeatedSession | undefined {
    return !this.hasEnded && this.session instanceof SeatedSession ? this.session : undefined;
  }
}

/** The match that a visit is to. Undefined while its table is waiting. */
export const matchOf = (visit: TableVisit): RecordedMatch | undefined =>
  visit instanceof Visit ? visit.table.play?.match : undefined;
