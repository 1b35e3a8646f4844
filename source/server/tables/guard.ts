// One process runs every table, so nothing that a subscriber or a timer throws may get any further than the log.
import { messageOf } from '../../engine/problem.ts';

/** Runs some work, and logs whatever it throws. */
export type Guard = (work: () => void) => void;

export const guardWith =
  (log: (line: string) => void): Guard =>
  (work) => {
    try {
      work();
    } catch (thrown) {
      log(`Error at a table: ${(thrown instanceof Error && thrown.stack) || messageOf(thrown)}`);
    }
  };

/** Listeners that are each told of a change, even if another throws. */
export class Subscribers {
  readonly #listeners = new Set<() => void>();

  constructor(private readonly guard: Guard) {}

  readonly subscribe = (listener: () => void): (() => void) => {
    const entry = (): void => listener();
    this.#listeners.add(entry);
    return () => this.#listeners.delete(entry);
  };

  notify(): void {
    for (const listener of [...this.#listeners]) this.guard(listener);
  }

  clear(): void {
    this.#listeners.clear();
  }
}

/** A timer that is either set or not. */
export class Alarm {
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly guard: Guard,
    private readonly ring: () => void,
  ) {}

  get isSet(): boolean {
    return this.#timer !== undefined;
  }

  /** One that is already set keeps its time. */
  set(ms: number): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.guard(this.ring);
    }, ms).unref();
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
