import type { Place } from '../../engine/events.ts';
import type { Seat } from '../../engine/viewer.ts';
import type { Ping, Side } from '../../lobby/tables.ts';
import { Alarm } from './alarm.ts';
import type { Context } from './context.ts';

/** The places that a table's players are pointing out: one each at most, until it fades. */
export class Pings {
  readonly #bySeat = new Map<Seat, { readonly side: Side; readonly ping: Ping; readonly fade: Alarm }>();

  constructor(
    private readonly context: Context,
    private readonly onChange: () => void,
  ) {}

  seenBy(side: Side): Ping[] {
    return [...this.#bySeat.values()].filter((each) => each.side === side).map(({ ping }) => ping);
  }

  add(seat: Seat, side: Side, place: Place): void {
    const fade = new Alarm(this.context.guard, () => {
      this.#bySeat.delete(seat);
      this.onChange();
    });
    fade.set(this.context.times.pingMs);
    this.#bySeat.get(seat)?.fade.clear();
    this.#bySeat.set(seat, { side, ping: { seat, place }, fade });
    this.onChange();
  }

  clear(): void {
    for (const { fade } of this.#bySeat.values()) fade.clear();
    this.#bySeat.clear();
  }
}
