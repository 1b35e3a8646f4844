// Who has which seat at one table, and whether they are there.

import { groupBy } from 'es-toolkit';
import { UserError } from '../../engine/problem.ts';
import type { Seat } from '../../engine/viewer.ts';
import type { SeatSummary, TableSide } from '../../lobby/tables.ts';
import { type Identity, isSamePlayer } from '../connection.ts';
import type { TableTimes } from './limits.ts';
import type { PlayerRecord } from './table-files.ts';

export const hasKeyedPlayer = (players: readonly PlayerRecord[]): boolean =>
  players.some(({ key, hasLeft }) => key !== undefined && !hasLeft);

export const hasOnlyGuests = (players: readonly PlayerRecord[]): boolean =>
  players.every(({ key }) => key === undefined);

/** The end of a refusal, for a guest who may have a seat among these and have come without their pass. */
export const adviceForGuest = (person: Identity, players: readonly PlayerRecord[]): string =>
  person.key === undefined && players.some(({ key }) => key === undefined)
    ? '. If a seat there is yours, log in as the guest-NAME+PASS that you were shown'
    : '';

/** How long a game stays loaded with nobody at it. Guests come back less often than players do. */
export const idleMsOf = (players: readonly PlayerRecord[], times: TableTimes): number =>
  hasKeyedPlayer(players) ? times.idleMs : times.shortIdleMs;

/** A player who has a seat at a table, or has given one up. */
export class TablePlayer {
  /** It changes only if the table starts short. */
  seat: Seat;
  readonly side: TableSide;
  readonly name: string;
  readonly key: string | undefined;
  /** A guest's seat from an earlier release has none until it is taken back. */
  pass: string | undefined;
  /** The player who brought in the autopilot, while it plays this seat. */
  autopilotCaller: TablePlayer | undefined;
  #presence: 'here' | 'away' | 'left';

  constructor({ seat, side, name, key, pass, hasLeft }: PlayerRecord) {
    this.seat = seat;
    this.side = side;
    this.name = name;
    this.key = key;
    this.pass = pass;
    this.#presence = hasLeft ? 'left' : 'away';
  }

  get presence(): SeatSummary['presence'] {
    return this.autopilotCaller ? 'autopilot' : this.#presence;
  }

  get hasLeft(): boolean {
    return this.presence === 'left';
  }

  get saved(): PlayerRecord {
    const { seat, side, name, key, pass, hasLeft } = this;
    return { seat, side, name, key, pass, hasLeft };
  }

  /** This also takes the seat back from the autopilot. */
  become(presence: 'here' | 'away' | 'left'): void {
    this.#presence = presence;
    this.autopilotCaller = undefined;
  }
}

/** The seats that each side has, taken or not. */
export type SeatsBySide = Readonly<Record<TableSide, readonly Seat[]>>;

export class Seats {
  /** Those who have left stay listed, as they took part. */
  #all: readonly TablePlayer[] = [];

  constructor(
    private seatsOf: SeatsBySide,
    players: readonly PlayerRecord[],
  ) {
    for (const record of players) this.add(record);
  }

  get all(): readonly TablePlayer[] {
    return this.#all;
  }

  get held(): TablePlayer[] {
    return this.#all.filter(({ hasLeft }) => !hasLeft);
  }

  get present(): TablePlayer[] {
    return this.#all.filter(({ presence }) => presence === 'here');
  }

  /** Those whose seats nobody is playing. */
  get away(): TablePlayer[] {
    return this.#all.filter(({ presence }) => presence === 'away');
  }

  of(person: Identity): TablePlayer | undefined {
    return this.#all.find((player) => isSamePlayer(player, person));
  }

  /** An explorer who leaves takes their seat with them. A villain's goes back to its bot, and can be taken again. */
  at(seat: Seat): TablePlayer | undefined {
    return this.#all.find((each) => each.seat === seat && (each.side === 'explorer' || !each.hasLeft));
  }

  firstEmpty(side: TableSide): Seat | undefined {
    return this.seatsOf[side].find((seat) => !this.at(seat));
  }

  add(record: PlayerRecord): TablePlayer {
    const player = new TablePlayer(record);
    this.#all = [...this.#all, player].sort((a, b) => a.seat - b.seat);
    return player;
  }

  remove(player: TablePlayer): void {
    this.#all = this.#all.filter((each) => each !== player);
  }

  /** Moves everyone, in order, to the first seats of a smaller game. */
  shrinkTo(seatsOf: SeatsBySide): void {
    const moves = Object.values(groupBy(this.#all, ({ side }) => side)).flatMap((players) =>
      players.map((player, index) => ({ player, seat: seatsOf[player.side][index] })),
    );
    if (moves.some(({ seat }) => seat === undefined))
      throw new UserError('a smaller game has too few bots for the villains');
    for (const { player, seat } of moves) player.seat = seat ?? player.seat;
    this.seatsOf = seatsOf;
  }

  /** A game may have a hundred bots, so only one of their empty seats is listed. */
  summarise(viewer: Identity, seatsToAct: readonly Seat[]): SeatSummary[] {
    const offered = this.firstEmpty('villain');
    return (['explorer', 'villain'] as const).flatMap((side) =>
      this.seatsOf[side].flatMap((seat) => {
        const player = this.at(seat);
        if (!player && side === 'villain' && seat !== offered) return [];
        return {
          seat,
          side,
          name: player?.name,
          presence: player?.presence ?? 'empty',
          isToAct: seatsToAct.includes(seat),
          isYours: player !== undefined && isSamePlayer(player, viewer),
        };
      }),
    );
  }
}
