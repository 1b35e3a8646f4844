// Keeps one terminal's input from holding up the others in the process. Keys past the limit are dropped, since
// moves that were played seconds late would be worse, and the rest take turns with everyone else's.

import { throttle } from 'es-toolkit';
import { TokenBucket } from '../../util/token-bucket.ts';
import type { KeyLimit } from '../terminal.ts';
import { isCtrlC, type Key } from './keys.ts';
import type { MouseReport } from './mouse.ts';

export interface InputTarget {
  press(key: Key): void;
  mouse(report: MouseReport): void;
}

export class InputQueue implements InputTarget {
  readonly #keys: TokenBucket;
  /** The mouse has its own allowance, as one flick of a wheel sends dozens of reports. */
  readonly #buttons: TokenBucket;
  readonly #move: ReturnType<typeof throttle<(report: MouseReport) => void>>;
  #waiting: (() => void)[] = [];
  /** Ctrl-C, once it has been pressed. It comes after the keys before it, and is never dropped. */
  #closing: Key | undefined;
  /** Set from the moment that one event is handled until the event loop has been round. */
  #nextTurn: NodeJS.Immediate | undefined;

  constructor(
    private readonly limit: KeyLimit,
    private readonly target: InputTarget,
  ) {
    this.#keys = new TokenBucket(limit);
    this.#buttons = new TokenBucket(limit);
    this.#move = throttle((report) => this.#add(() => target.mouse(report)), 1000 / limit.perSecond);
  }

  press(key: Key): void {
    if (isCtrlC(key)) this.#close(key);
    else if (this.#keys.tryTake()) this.#add(() => this.target.press(key));
    else this.limit.onExceeded();
  }

  mouse(report: MouseReport): void {
    if (report.kind === 'motion') {
      this.#move(report);
      return;
    }
    this.#move.flush();
    if (this.#buttons.tryTake()) this.#add(() => this.target.mouse(report));
  }

  /** Forgets what has not been handled yet, except for Ctrl-C. */
  clear(): void {
    this.#waiting = [];
    this.#move.cancel();
  }

  #close(key: Key): void {
    this.#closing = key;
    if (!this.#nextTurn) this.#takeTurn();
  }

  #add(event: () => void): void {
    if (this.#closing) return;
    this.#waiting.push(event);
    if (!this.#nextTurn) this.#takeTurn();
  }

  #takeTurn(): void {
    const event = this.#waiting.shift();
    this.#nextTurn = event && setImmediate(() => this.#takeTurn());
    if (event) event();
    else if (this.#closing) this.target.press(this.#closing);
  }
}
