import type { Seat } from '../../engine/viewer.ts';
import type { Controller } from '../../match/controller.ts';
import { Alarm } from './alarm.ts';
import type { Context } from './context.ts';

/** Times a turn for as long as someone is waiting for it. */
export class TurnTimer {
  readonly #alarm: Alarm;
  #timed: { readonly turns: number; readonly seats: readonly Seat[]; readonly deadline: number } | undefined;

  /** `onExpiry` is given the seats that have yet to finish the turn. */
  constructor(
    private readonly context: Context,
    private readonly controller: Controller,
    onExpiry: (late: readonly Seat[]) => void,
  ) {
    this.#alarm = new Alarm(context.guard, () => {
      this.#timed = undefined;
      onExpiry(controller.seatsToAct);
    });
  }

  get deadline(): number | undefined {
    return this.#timed?.deadline;
  }

  /** Call this after every change. While a player who is away is to act, the game waits, and nobody is timed. */
  update(present: readonly Seat[], away: readonly Seat[]): void {
    const { seatsToAct: seats } = this.controller;
    const isToAct = (seat: Seat): boolean => seats.includes(seat);
    if (seats.length === 0 || present.every(isToAct) || away.some(isToAct)) {
      this.stop();
      return;
    }
    const { turns } = this.controller.progress;
    const timed = this.#timed;
    // Half a turn buys no more time, or a move that is taken back again and again could hold a table for ever.
    if (timed?.turns === turns && seats.every((seat) => timed.seats.includes(seat))) return;
    this.stop();
    this.#timed = { turns, seats, deadline: Date.now() + this.context.times.turnMs };
    this.#alarm.set(this.context.times.turnMs);
  }

  stop(): void {
    this.#timed = undefined;
    this.#alarm.clear();
  }
}
