import type { Guard } from './guard.ts';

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
