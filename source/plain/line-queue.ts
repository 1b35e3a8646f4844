// Lines of input that can be looked at before they are taken. A line that comes as a game ends is then not lost.
import type { Streams } from './console.ts';
import { linesOf } from './lines.ts';

export class LineQueue {
  /** Whether a person is typing at a terminal, as against a pipe, which may hold a script. */
  readonly isTyped: boolean;
  readonly #lines: AsyncGenerator<string, void>;
  #next: Promise<string | undefined> | undefined;

  constructor(stdin: Streams['stdin']) {
    this.isTyped = stdin.isTTY === true;
    this.#lines = linesOf(stdin);
  }

  /** The next line, or undefined at the end of input. It is the same line until `take` is called. */
  peek(): Promise<string | undefined> {
    this.#next ??= this.#lines.next().then(({ value }) => value ?? undefined);
    return this.#next;
  }

  take(): void {
    this.#next = undefined;
  }
}
