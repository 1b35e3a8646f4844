// Who has which seat at one table, and whether they are there.
import type { Seat } from '../../engine/viewer.ts';
import type { SeatSummary, Side } from '../../lobby/tables.ts';
import { Alarm } from './alarm.ts';
import type { Context } from './context.ts';
import type { Sitter } from './table-files.ts';

/** Anyone who can have a seat. */
export interface Person {
  readonly name: string;
  readonly key?: string | undefined;
}

/** A player is known by their key. A guest has only a name, which never matches a player's. */
export const isSamePerson = (one: Person, other: Person): boolean =>
  one.key === other.key && (one.key !== undefined || one.name === other.name);

/** One person's hold on a seat. */
export class Occupant {
  readonly seat: Seat;
  readonly side: Side;
  readonly name: string;
  readonly key: string | undefined;
  presence: Exclude<SeatSummary['presence'], 'empty'> = 'left';
  readonly #patience: Alarm;

  constructor(
    private readonly context: Context,
    { seat, side, name, key, hasLeft }: Sitter,
    onAutopilot: () => void,
  ) {
    this.seat = seat;
    this.side = side;
    this.name = name;
    this.key = key;
    this.#patience = new Alarm(context.guard, () => {
      this.presence = 'autopilot';
      onAutopilot();
    });
    if (!hasLeft) this.become('away');
  }

  get hasLeft(): boolean {
    return this.presence === 'left';
  }

  get saved(): Sitter {
    const { seat, side, name, key, hasLeft } = this;
    return { seat, side, name, key, hasLeft };
  }

  /** One who stays away for long enough is given over to the autopilot. */
  become(presence: 'here' | 'away' | 'left'): void {
    this.presence = presence;
    this.stopTimer();
    if (presence === 'away') this.#patience.set(this.context.times.awayMs);
  }

  stopTimer(): void {
    this.#patience.clear();
  }
}

export class Seats {
  /** Those who have left stay listed, as they took part. */
  #all: readonly Occupant[] = [];

  /** `seatsOf` lists the seats that each side has, taken or not. */
  constructor(
    private readonly context: Context,
    private readonly seatsOf: Readonly<Record<Side, readonly Seat[]>>,
    private readonly onAutopilot: () => void,
  ) {}

  get all(): readonly Occupant[] {
    return this.#all;
  }

  get held(): Occupant[] {
    return this.#all.filter(({ hasLeft }) => !hasLeft);
  }

  get present(): Occupant[] {
    return this.#all.filter(({ presence }) => presence === 'here');
  }

  get hasVillain(): boolean {
    return this.held.some(({ side }) => side === 'villain');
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
    const occupant = new Occupant(this.context, sitter, this.onAutopilot);
    this.#all = [...this.#all, occupant].sort((a, b) => a.seat - b.seat);
    return occupant;
  }

  remove(occupant: Occupant): void {
    occupant.stopTimer();
    this.#all = this.#all.filter((each) => each !== occupant);
  }

  /** A game may have a hundred bots, so only one of their empty seats is listed. */
  summarise(viewer: Person, seatsToAct: readonly Seat[], isAutopilotOn: boolean): SeatSummary[] {
    const offered = this.firstEmpty('villain');
    return (['explorer', 'villain'] as const).flatMap((side) =>
      this.seatsOf[side].flatMap((seat) => {
        const occupant = this.at(seat);
        if (!occupant && side === 'villain' && seat !== offered) return [];
        const presence = occupant?.presence ?? 'empty';
        return {
          seat,
          side,
          name: occupant?.name,
          presence: presence === 'autopilot' && !isAutopilotOn ? 'away' : presence,
          isToAct: seatsToAct.includes(seat),
          isYours: occupant !== undefined && isSamePerson(occupant, viewer),
        };
      }),
    );
  }
}
