// Who has which seat at one table, and whether they are there.
import type { Seat } from '../../engine/viewer.ts';
import type { SeatSummary, Side } from '../../lobby/tables.ts';
import type { TableTimes } from './limits.ts';
import type { Sitter } from './table-files.ts';

/** Anyone who can have a seat. */
export interface Person {
  readonly name: string;
  readonly key?: string | undefined;
}

/** A player is known by their key. A guest has only a name, which never matches a player's. */
export const isSamePerson = (one: Person, other: Person): boolean =>
  one.key === other.key && (one.key !== undefined || one.name === other.name);

export const hasKeyedPlayer = (sitters: readonly Sitter[]): boolean =>
  sitters.some(({ key, hasLeft }) => key !== undefined && !hasLeft);

/** How long a game stays loaded with nobody at it. Guests come back less often than players do. */
export const idleMsOf = (sitters: readonly Sitter[], times: TableTimes): number =>
  hasKeyedPlayer(sitters) ? times.idleMs : times.shortIdleMs;

/** One person's hold on a seat. */
export class Occupant {
  readonly seat: Seat;
  readonly side: Side;
  readonly name: string;
  readonly key: string | undefined;
  /** The player who brought in the autopilot, while it plays this seat. */
  autopilotCaller: Occupant | undefined;
  #presence: 'here' | 'away' | 'left';

  constructor({ seat, side, name, key, hasLeft }: Sitter) {
    this.seat = seat;
    this.side = side;
    this.name = name;
    this.key = key;
    this.#presence = hasLeft ? 'left' : 'away';
  }

  get presence(): SeatSummary['presence'] {
    return this.autopilotCaller ? 'autopilot' : this.#presence;
  }

  get hasLeft(): boolean {
    return this.presence === 'left';
  }

  get saved(): Sitter {
    const { seat, side, name, key, hasLeft } = this;
    return { seat, side, name, key, hasLeft };
  }

  /** This also takes the seat back from the autopilot. */
  become(presence: 'here' | 'away' | 'left'): void {
    this.#presence = presence;
    this.autopilotCaller = undefined;
  }
}

export class Seats {
  /** Those who have left stay listed, as they took part. */
  #all: readonly Occupant[] = [];

  /** `seatsOf` lists the seats that each side has, taken or not. */
  constructor(private readonly seatsOf: Readonly<Record<Side, readonly Seat[]>>) {}

  get all(): readonly Occupant[] {
    return this.#all;
  }

  get held(): Occupant[] {
    return this.#all.filter(({ hasLeft }) => !hasLeft);
  }

  get present(): Occupant[] {
    return this.#all.filter(({ presence }) => presence === 'here');
  }

  /** Those whose seats nobody is playing. */
  get away(): Occupant[] {
    return this.#all.filter(({ presence }) => presence === 'away');
  }

  of(person: Person): Occupant | undefined {
    return this.#all.find((occupant) => isSamePerson(occupant, person));
  }

  /** An explorer who leaves takes their seat with them. A villain's goes back to its bot, and can be taken again. */
  at(seat: Seat): Occupant | undefined {
    return this.#all.find((each) => each.seat === seat && (each.side === 'explorer' || !each.hasLeft));
  }

  firstEmpty(side: Side): Seat | undefined {
    return this.seatsOf[side].find((seat) => !this.at(seat));
  }

  add(sitter: Sitter): Occupant {
    const occupant = new Occupant(sitter);
    this.#all = [...this.#all, occupant].sort((a, b) => a.seat - b.seat);
    return occupant;
  }

  remove(occupant: Occupant): void {
    this.#all = this.#all.filter((each) => each !== occupant);
  }

  /** A game may have a hundred bots, so only one of their empty seats is listed. */
  summarise(viewer: Person, seatsToAct: readonly Seat[]): SeatSummary[] {
    const offered = this.firstEmpty('villain');
    return (['explorer', 'villain'] as const).flatMap((side) =>
      this.seatsOf[side].flatMap((seat) => {
        const occupant = this.at(seat);
        if (!occupant && side === 'villain' && seat !== offered) return [];
        return {
          seat,
          side,
          name: occupant?.name,
          presence: occupant?.presence ?? 'empty',
          isToAct: seatsToAct.includes(seat),
          isYours: occupant !== undefined && isSamePerson(occupant, viewer),
        };
      }),
    );
  }
}
