import { range } from 'es-toolkit';
import { itemAt } from '../../../util/lists.ts';

/**
 * What the corridors demand along one axis. Rooms joined across it share a line (a row or a column);
 * rooms joined along it must have their lines in order. No demand is accepted that would make a cycle.
 */
export class Axis {
  readonly #leader: number[];
  readonly #after: number[][];

  constructor(rooms: number) {
    this.#leader = range(rooms);
    this.#after = range(rooms).map(() => []);
  }

  lineOf(room: number): number {
    let line = room;
    while (this.#leader[line] !== line) line = itemAt(this.#leader, line);
    this.#leader[room] = line;
    return line;
  }

  /** The lines that must come straight after this one. */
  linesAfter(line: number): number[] {
    return itemAt(this.#after, line).map((room) => this.lineOf(room));
  }

  #precedes(a: number, b: number): boolean {
    const goal = this.lineOf(b);
    const reached = new Set([this.lineOf(a)]);
    for (const line of reached) {
      if (line === goal) return true;
      for (const room of itemAt(this.#after, line)) reached.add(this.lineOf(room));
    }
    return false;
  }

  canAlign(a: number, b: number): boolean {
    return this.lineOf(a) === this.lineOf(b) || !(this.#precedes(a, b) || this.#precedes(b, a));
  }

  align(a: number, b: number): void {
    const [kept, merged] = [this.lineOf(a), this.lineOf(b)];
    if (kept === merged) return;
    this.#leader[merged] = kept;
    itemAt(this.#after, kept).push(...itemAt(this.#after, merged));
  }

  canOrder(first: number, second: number): boolean {
    return !this.#precedes(second, first);
  }

  order(first: number, second: number): void {
    itemAt(this.#after, this.lineOf(first)).push(second);
  }

  /** Gives every line a place of its own: in order where that is demanded, and otherwise by preference. */
  spread(preference: (line: number) => number): number[] {
    const lines = this.#leader.filter((leader, room) => leader === room);
    const waitingOn = this.#leader.map(() => 0);
    for (const later of lines.flatMap((line) => this.linesAfter(line)))
      waitingOn[later] = itemAt(waitingOn, later) + 1;
    const ready = lines.filter((line) => waitingOn[line] === 0);
    const places: number[] = [];
    for (let place = 0; ready.length > 0; place++) {
      const line = ready.sort((a, b) => preference(b) - preference(a)).pop() ?? 0;
      places[line] = place;
      for (const later of this.linesAfter(line)) {
        waitingOn[later] = itemAt(waitingOn, later) - 1;
        if (waitingOn[later] === 0) ready.push(later);
      }
    }
    return this.#leader.map((_, room) => itemAt(places, this.lineOf(room)));
  }

  /**
   * Slides the lines together as far as they go without passing anything, given each room's place on the
   * other axis. As nothing passes anything, rooms that were apart stay apart.
   */
  compact(places: readonly number[], across: readonly number[]): number[] {
    const spans = new Map<number, { line: number; low: number; high: number; pull: number; place: number }>();
    for (const [room, at] of across.entries()) {
      const line = this.lineOf(room);
      const span = spans.get(line) ?? { line, low: at, high: at, pull: 0, place: 0 };
      spans.set(line, { ...span, low: Math.min(span.low, at), high: Math.max(span.high, at) });
    }
    for (const span of spans.values()) {
      for (const later of this.linesAfter(span.line)) {
        span.pull++;
        const other = spans.get(later);
        if (other) other.pull--;
      }
    }
    const sorted = [...spans.values()].sort((a, b) => itemAt(places, a.line) - itemAt(places, b.line));
    const skyline = new Int32Array(across.length).fill(-1);
    for (const span of sorted) {
      span.place = Math.max(...skyline.subarray(span.low, span.high + 1)) + 1;
      skyline.fill(span.place, span.low, span.high + 1);
    }
    // That left each line as early as it can be; those with more corridors onward now slide back to them.
    skyline.fill(Math.max(...skyline) + 1);
    for (const span of sorted.toReversed()) {
      if (span.pull > 0) span.place = Math.min(...skyline.subarray(span.low, span.high + 1)) - 1;
      skyline.fill(span.place, span.low, span.high + 1);
    }
    return across.map((_, room) => spans.get(this.lineOf(room))?.place ?? 0);
  }
}
