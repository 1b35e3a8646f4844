// How a screen, or plain mode, finds, sits at and describes a server's tables. A table is a match that several people
// share, each from a terminal of their own. Whatever the user can mend is thrown as a UserError.

import { wordsOf } from '../engine/commands.ts';
import type { Place } from '../engine/events.ts';
import type { Game } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';
import { usageError } from '../engine/problem.ts';
import type { Seat } from '../engine/viewer.ts';
import type { LiveSession, PlayerSession } from '../match/session.ts';
import { foldText, formatList, quote } from '../util/text.ts';
import type { LoadedMap } from './lobby.ts';

/** The players' side of a game, or a bot's seat that a person plays. */
export type TableSide = 'explorer' | 'villain';

export type TableRole = TableSide | 'spectator';

export interface SeatSummary {
  readonly seat: Seat;
  readonly side: TableSide;
  /** Undefined while it is empty. */
  readonly name: string | undefined;
  /** A player who is `away` keeps their seat, and a friend may have the `autopilot` play it. `left` is for good. */
  readonly presence: 'empty' | 'here' | 'away' | 'autopilot' | 'left';
  readonly isToAct: boolean;
  readonly isYours: boolean;
}

/** What the opener of a table may choose, at any time. */
export interface TableSettings {
  /** A private table is listed only for its players, and others need its invitation. */
  readonly isPrivate: boolean;
  /** How long a turn may keep others waiting. With 0 there is no limit. */
  readonly turnSeconds: number;
}

/** A table, as one visitor is told of it. */
export interface TableSummary {
  readonly name: string;
  readonly game: Game;
  readonly mapName: string;
  readonly status: 'waiting' | 'playing' | 'over';
  /** Whether people may take the bots' seats. Each side then keeps its secrets from the spectators too. */
  readonly takesVillains: boolean;
  /** What `join` and `watch` take: the name, and for a private table a dot and its code. */
  readonly invitation: string;
  readonly settings: TableSettings;
  /** The seat of the player who may change the settings and start the game short. A daily dungeon has none. */
  readonly opener: Seat | undefined;
  readonly turns: number;
  readonly seats: readonly SeatSummary[];
  readonly spectators: readonly string[];
}

export interface ChatLine {
  /** Rises by one with each line in the room. */
  readonly number: number;
  /** Undefined for the table's own news, such as who has joined. */
  readonly from: string | undefined;
  readonly text: string;
}

/** Somewhere to talk: a table, or the lobby. */
export interface ChatRoom {
  subscribe(listener: () => void): () => void;
  snapshot(): { readonly chat: readonly ChatLine[] };
  say(text: string): void;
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
  readonly audience: TableRole | 'everyone';
  readonly pings: readonly Ping[];
  /** When the turn that others are waiting for will be ended, in milliseconds since the epoch. */
  readonly deadline: number | undefined;
  /** Whether others are waiting for this visitor to move. */
  readonly isAwaited: boolean;
  /** The commands that will be played for this visitor when their turn comes. */
  readonly queued: readonly string[];
}

/** One visitor's place at a table. */
export interface TableVisit {
  readonly role: TableRole;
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
  /** This visitor's last line, if it was not a command. A bare `say` then sends it as chat. */
  offeredAsChat: string | undefined;
  say(text: string): void;
  /** These two are for the table's opener. `start` begins the game with those who have sat down. */
  start(): void;
  configure(changes: Partial<TableSettings>): void;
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
  readonly side?: TableSide | undefined;
  /** Whether others may take the bots' seats. They always may if its opener does. */
  readonly takesVillains?: boolean;
  readonly settings?: Partial<TableSettings>;
}

/** A table by its name or invitation, or the one at which a day's dungeon is being played. */
export type WantedTable = { readonly name: string } | { readonly day: string };

/** One visitor's way to a server's tables. */
export interface Tables {
  /** The lobby's own chat. */
  readonly chat: ChatRoom;
  /** Calls the listener soon after the tables, who is on or the chat have changed, and returns how to stop. */
  subscribe(listener: () => void): () => void;
  /** The tables that are not over, without other people's private or unloaded ones. The same array until something changes. */
  list(): readonly TableSummary[];
  /** Everyone who is connected, each with the table that they are at. The same array until something changes. */
  whoIsOn(): readonly { readonly name: string; readonly table: string | undefined }[];
  open(request: TableRequest): TableVisit;
  /** Takes back the visitor's own seat, or else an empty one. */
  join(name: string, side?: TableSide): TableVisit;
  watch(name: string): TableVisit;
  /**
   * Reads the game of one's own table, if it was put away. Wait for this before going there, which would otherwise
   * read it all at once. Undefined if there is nothing to read.
   */
  load(wanted: WantedTable): Promise<void> | undefined;
}

const PRESENCES: Readonly<Record<SeatSummary['presence'], string>> = {
  empty: '',
  here: '',
  away: 'away',
  autopilot: 'autopilot',
  left: 'gave up',
};

export const isSeated = ({ presence }: SeatSummary): boolean => presence !== 'empty' && presence !== 'left';

/** The seat that is held for this visitor. */
export const ownSeat = ({ seats }: TableSummary): SeatSummary | undefined =>
  seats.find((seat) => seat.isYours && isSeated(seat));

export const isOpener = (summary: TableSummary): boolean =>
  summary.opener !== undefined && ownSeat(summary)?.seat === summary.opener;

export const freeSeats = ({ seats }: TableSummary, side: TableSide): number =>
  seats.filter((seat) => seat.side === side && seat.presence === 'empty').length;

export const namesAway = ({ seats }: TableSummary): string[] =>
  seats.flatMap(({ presence, name }) => (presence === 'away' && name !== undefined ? name : []));

/** Whether this visitor has a seat, and cannot play on until someone who is away has moved. */
export function isHeldUp(summary: TableSummary): boolean {
  const isAwaited = summary.seats.some(({ presence, isToAct }) => presence === 'away' && isToAct);
  return isAwaited && ownSeat(summary)?.isToAct === false;
}

/** "bo is away", or "bo and cy are away". */
export function describeAway(summary: TableSummary): string {
  const names = namesAway(summary);
  return `${formatList(names, 'and')} ${names.length > 1 ? 'are' : 'is'} away`;
}

/** "ada", or "vic (villain, away)". */
export function describeSeat({ name = '', side, presence }: SeatSummary): string {
  const notes = [side === 'villain' ? side : '', PRESENCES[presence]].filter((note) => note !== '');
  return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
}

/** "Classic: Small dungeon", or only the map's name if that includes the game's. */
export const gameAndMap = ({ game, mapName }: TableSummary): string =>
  mapName.toLowerCase().includes(game.manual.title.toLowerCase())
    ? mapName
    : `${game.manual.title}: ${mapName}`;

/** Everyone who has a seat, or has given one up. */
export const describePlayers = ({ seats }: TableSummary): string =>
  seats
    .filter(({ presence }) => presence !== 'empty')
    .map(describeSeat)
    .join(', ');

// A table answers the next two kinds of line itself, and never passes them on to its game.
const SAY = /^\s*say(?:\s+(.*))?$/is;

/** The message of a line such as "say hello", which may be empty. Undefined if the line is not chat. */
export function messageIn(line: string): string | undefined {
  const match = SAY.exec(line);
  return match ? (match[1] ?? '') : undefined;
}

export const isChat = (line: string): boolean => SAY.test(line);

export const CALL_AUTOPILOT = 'autopilot';

export const callsAutopilot = (line: string): boolean => wordsOf(line).join(' ') === CALL_AUTOPILOT;

export const OFFER_OF_CHAT = 'To send it as chat, type: say';

export const TURN_SECONDS = { least: 5, most: 3600 };

/** The `turnSeconds` that a word such as "60" or "off" stands for. */
export function parseTimer(text: string): number {
  const { least, most } = TURN_SECONDS;
  if (foldText(text) === 'off') return 0;
  const seconds = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  if (seconds >= least && seconds <= most) return seconds;
  throw usageError(
    `The timer takes "off", or a number of seconds from ${least} to ${most}, not ${quote(text)}.`,
  );
}
