import { decodeKeys, type Key } from './keys.ts';

/** How long a lone escape waits to turn out to be an arrow, and a begun sequence waits for its end. */
const ESCAPE_MS = 35;
const SEQUENCE_MS = 500;
/** The same key again at this pace is the keyboard repeating it: slower is a finger, and faster a program. */
const REPEAT_MS = { least: 12, most: 50 };

/** Turns chunks of input into keys, and hands them on one at a time. */
export class Keyboard {
  #pending = '';
  #timer: NodeJS.Timeout | undefined;
  #dropping = false;
  #held = { input: '', at: 0, repeats: 0, ignored: false };

  constructor(private readonly press: (key: Key) => void) {}

  feed(input: string): void {
    const now = performance.now();
    const gap = now - this.#held.at;
    const repeated = input === this.#held.input && gap > REPEAT_MS.least && gap < REPEAT_MS.most;
    this.#held = {
      input,
      at: now,
      repeats: repeated ? this.#held.repeats + 1 : 0,
      ignored: repeated && this.#held.ignored,
    };
    if (!this.#held.ignored) this.#deliver(this.#pending + input, false);
  }

  /** Forgets the keys that came in with the present one, and a key that is being held down. */
  dropQueued(): void {
    this.#dropping = true;
    this.#held.ignored = this.#held.repeats >= 2;
  }

  #deliver(input: string, final: boolean): void {
    clearTimeout(this.#timer);
    const { keys, pending } = decodeKeys(input, final);
    this.#pending = pending;
    if (pending)
      this.#timer = setTimeout(
        () => this.#deliver(pending, true),
        pending.length > 1 ? SEQUENCE_MS : ESCAPE_MS,
      );
    this.#dropping = false;
    for (const key of keys) {
      const closes = key.name === 'ctrl' && key.text === 'c';
      if (!this.#dropping || closes) this.press(key);
    }
  }
}
