/** How often something may happen: so many times a second, after a first burst. */
export interface Rate {
  readonly perSecond: number;
  readonly burst: number;
}

/** Holds something to a rate. The bucket starts full, each use takes tokens, and time puts them back. */
export class TokenBucket {
  #tokens: number;
  #countedAt = performance.now();

  constructor(private readonly rate: Rate) {
    this.#tokens = rate.burst;
  }

  /** Takes a token if there is one. */
  tryTake(): boolean {
    if (this.#refill() < 1) return false;
    this.#tokens--;
    return true;
  }

  /** Takes tokens even if there are too few. Returns the milliseconds until the debt is paid. */
  borrow(count: number): number {
    this.#tokens = this.#refill() - count;
    return (Math.max(0, -this.#tokens) / this.rate.perSecond) * 1000;
  }

  #refill(): number {
    const now = performance.now();
    const earned = ((now - this.#countedAt) / 1000) * this.rate.perSecond;
    this.#countedAt = now;
    this.#tokens = Math.min(this.rate.burst, this.#tokens + earned);
    return this.#tokens;
  }
}
