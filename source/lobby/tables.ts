// How a screen, or plain mode, finds and sits at a server's tables. A table is a match that several people share,
// each from a terminal of their own. Whatever the user can mend is thrown as a UserError.
import type { Place } from '../engine/events.ts';
import type { Game } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';
import type { Seat } from '../engine/viewer.ts';
import type { LiveSession, PlayerSession } from '../match/session.ts';
import type { LoadedMap } from './lobby.ts';

/** The players' side of a game, or a bot's seat that a person plays. */
export type Side = 'explorer' | 'villain';

/** What a visitor is at a table. */
export type Role = Side | 'spectator';

/** One seat of a table. */
export interface SeatSummary {
  readonly seat: Seat;
  readonly side: Side;
  /** Undefined while it is empty. */
  readonly name: string | undefined;
  /** A seat is held while its player is `away`, until another brings in the `autopilot`. One who has `left` gave it up. */
  readonly presence: 'empty' | 'here' | 'away' | 'autopilot' | 'left';
  readonly isToAct: boolean;
  readonly isYours: boolean;
}

/** A table, as one visitor is told of it. */
export interface TableSummary {
  readonly name: string;
  readonly game: Game;
  readonly mapName: string;
  readonly status: 'waiting' | 'playing' | 'over';
  /** Whether people may take the bots' seats. Each side then keeps its secrets from the spectators too. */
  readonly takesVillains: boolean;
  readonly turns: number;
  readonly seats: readonly SeatSummary[];
  readonly spectators: readonly string[];
}

/** Something said at a table. */
export interface ChatLine {
  /** Rises by one with each line at the table. */
  readonly number: number;
  /** Undefined for the table's own news, such as who has joined. */
  readonly from: string | undefined;
  readonly text: string;
}

/** A place that a player is pointing out to their side. It fades after a few seconds. */
export interface Ping {
  readonly seat: Seat;
  readonly place: Place;
}

/** All that one visitor is shown of a table, besides the game. */
export interface TableSnapshot {
  readonly summary: TableSummary;
  /** The latest lines that this visitor may read, oldest first. */
  readonly chat: readonly ChatLine[];
  /** Who would read what this visitor said now. */
  readonly audience: Role | 'everyone';
  readonly pings: readonly Ping[];
  /** When the turn that others are waiting for will be ended, in milliseconds since the epoch. */
  readonly deadline: number | undefined;
  /** The commands that will be played for this visitor when their turn comes. */
  readonly queued: readonly string[];
}

/** One visitor's place at a table. */
export interface TableVisit {
  readonly role: Role;
  /**
   * Undefined until the table starts. A player's session also takes `say ...`, queues what is sent out of turn,
   * and treats giving up as leaving for good, so whatever can play alone can play at a table.
   */
  readonly session: PlayerSession | LiveSession | undefined;
  /** Why the visit has ended, if the table ended it, as when the same player sits down at another terminal. */
  readonly endedBecause: string | undefined;
  /** Calls the listener whenever the snapshot, `session` or `endedBecause` changes, and returns how to stop. */
  subscribe(listener: () => void): () => void;
  /** The same object until something changes. */
  snapshot(): TableSnapshot;
  say(text: string): void;
  ping(place: Place): void;
  /** Has the autopilot play for those who are away, until they are back or this visitor gets up. */
  callAutopilot(): void;
  clearQueue(): void;
  /** Gives the seat up for good. The game goes on for the others. */
  giveUp(): void;
  /** Gets up. Once the game has begun, the seat is held. Leaving twice is harmless. */
  leave(): void;
}

/** A table to open. It starts when as many explorers have sat down as its `players` option says. */
export interface TableRequest {
  readonly map: LoadedMap;
  readonly options: Options;
  /** Left out, one is made up. */
  readonly name?: string | undefined;
  readonly seed?: string | undefined;
  /** The side that its opener takes. Left out, an explorer. */
  readonly side?: Side | undefined;
  /** Whether others may take the bots' seats. They always may if its opener does. */
  readonly takesVillains?: boolean;
}

/** One visitor's way to a server's tables. */
export interface Tables {
  /** Calls the listener whenever the tables or who is on have changed, and returns how to stop. */
  subscribe(listener: () => void): () => void;
  /** Those not yet over, less other people's that have long been idle. The same array until something changes. */
  list(): readonly TableSummary[];
  /** Everyone who is connected, each with the table that they are at. The same array until something changes. */
  whoIsOn(): readonly {
    readonly name: string;
    readonly isGuest: boolean;
    readonly table: string | undefined;
  }[];
  open(request: TableRequest): TableVisit;
  /** Takes back the visitor's own seat, or else an empty one. */
  join(name: string, side?: Side): TableVisit;
  watch(name: string): TableVisit;
}
