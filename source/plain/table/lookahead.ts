import { LineQueue } from '../line-queue.ts';

/** Lines of input that can also be looked at and taken out of order, as one may be stuck behind a waiting move. */
export class LookaheadQueue extends LineQueue {
  readonly #ahead: Promise<string | undefined>[] = [];

  /** The line that has `index` others before it. */
  override async peek(index = 0): Promise<string | undefined> {
    while (this.#ahead.length <= index) {
      this.#ahead.push(super.peek());
      super.take();
    }
    return this.#ahead[index];
  }

  override take(index = 0): void {
    this.#ahead.splice(index, 1);
  }
}
