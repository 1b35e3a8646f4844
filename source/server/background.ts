// One process serves everybody, so work that no key is waiting for is done in small pieces, with keys read in between.

import { setImmediate } from 'node:timers/promises';
import { finishInSlices, type Work } from '../engine/work.ts';

/** How long one piece of a long job may last. */
const SLICE_MS = 3;

export class BackgroundQueue {
  #last: Promise<void> = Promise.resolve();

  /** Lets one caller go on in each turn of the event loop, in the order that they asked. */
  wait(): Promise<void> {
    this.#last = this.#last.then(() => setImmediate());
    return this.#last;
  }

  run<Result>(steps: Work<Result>): Promise<Result> {
    return finishInSlices(steps, SLICE_MS, () => this.wait());
  }
}
