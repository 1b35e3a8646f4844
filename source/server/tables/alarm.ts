import type { Guard } from './guard.ts';

/** A timer that is either set or not. */
export class Alarm {
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly guard: Guard,
    private readonly ring: () => void,
  ) {}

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
