// Turns chunks of input into keys, and hands them on one at a time. What depends on timing is decided here:
// Escape or the start of a sequence, typing or a paste, tapping or a held key, a move or a click to focus.

import { type Answer, answersIn, withoutAnswers } from './answers.ts';
import { decodeKeys, LONGEST_PASTE, PASTE_START } from './decode.ts';
import { isCtrlC, type Key, key } from './keys.ts';
import { type FocusReport, hasReports, type MouseReport, splitReports } from './mouse.ts';

// Terminals never say that a key is down: a held key just arrives again and again. This tells that from
// tapping by its rhythm. A keyboard waits once and then repeats evenly, while fingers are slow and uneven.

/** The usual repeat rates, with some slack. Anything faster comes from a program. */
const REPEAT_MS = { least: 12, most: 135 };
/** The usual waits before the first repeat. */
const FIRST_DELAY_MS = { least: 180, most: 1000 };
/** How far two gaps may differ and still be even. */
const JITTER_MS = 8;
const FASTEST_TAP_MS = 100;
/** After this much silence, the key has been let go. */
const RELEASE_MS = 170;
/** A key that has only just gone down may repeat this often before its rhythm is plain. */
const REPEATS_TO_TELL = 3;

const isWithin = (ms: number, { least, most }: typeof REPEAT_MS): boolean => ms >= least && ms <= most;

function soundsLikeRepeat(gapBefore: number, gap: number): boolean {
  if (!isWithin(gap, REPEAT_MS)) return false;
  const isEven = isWithin(gapBefore, REPEAT_MS) && Math.abs(gap - gapBefore) <= JITTER_MS;
  return isEven || (isWithin(gapBefore, FIRST_DELAY_MS) && gap < FASTEST_TAP_MS);
}

class HeldKey {
  #input = '';
  #arrivedAt = 0;
  #gap = Infinity;
  #isHeld = false;
  #isStopped = false;
  #arrivalsSinceStop = Infinity;

  /** Notes a chunk of input. Returns false if it only repeats a key that has been stopped. */
  admits(input: string, now: number): boolean {
    const gap = now - this.#arrivedAt;
    this.#arrivedAt = now;
    // Repeats pile up into one chunk while the program or the network is busy.
    const isBacklog = this.#isHeld && input !== this.#input && input.replaceAll(this.#input, '') === '';
    if (isBacklog) return !this.#isStopped;

    const isSameKey = input === this.#input;
    const wasReleased = !isSameKey || (this.#isHeld && gap > RELEASE_MS);
    if (wasReleased) {
      this.#input = input;
      this.#gap = Infinity;
      this.#isHeld = false;
      this.#isStopped = false;
      this.#arrivalsSinceStop = Infinity;
      return true;
    }
    this.#isHeld ||= soundsLikeRepeat(this.#gap, gap);
    this.#gap = gap;
    this.#arrivalsSinceStop++;
    this.#isStopped ||= this.#isHeld && this.#arrivalsSinceStop <= REPEATS_TO_TELL;
    return !this.#isStopped;
  }

  /** If the latest key is held, or soon proves to be, it is ignored until it is pressed afresh. */
  stop(): void {
    this.#isStopped = this.#isHeld;
    this.#arrivalsSinceStop = 0;
  }
}

/** How long to wait after what may be a whole key. A network can split an arrow, and a longer wait would be felt. */
const ESCAPE_MS = 90;
/** How long to wait after what cannot be a whole key. */
const SEQUENCE_MS = 500;
/** A click this soon after the window gains the focus is the one that gave it the focus. */
const FOCUSING_CLICK_MS = 200;
/** Nobody types this many characters at once, so they are a paste that the terminal has not marked. */
const SHORTEST_UNMARKED_PASTE = 256;
/** Such a paste is over when its chunks have stopped for this long. */
const PASTE_GAP_MS = 100;
const CTRL_C = '\x03';

/** Escape alone, or Alt with a key such as `_`, which is also how a terminal's replies begin. */
const mayBeWholeKey = (pending: string): boolean =>
  pending.length <= 2 && !pending.endsWith('[') && !pending.endsWith('O');

/** Joins each run of characters into one paste, which costs one render and holds no shortcuts. */
function asPasted(keys: readonly Key[]): Key[] {
  const joined: Key[] = [];
  for (const next of keys) {
    if (next.name !== 'char') joined.push(next);
    else if (joined.at(-1)?.name === 'paste') joined.push(key('paste', joined.pop()?.text + next.text));
    else joined.push(key('paste', next.text));
  }
  return joined;
}

export class Keyboard {
  readonly #heldKey = new HeldKey();
  /** The start of a sequence whose end has yet to come. */
  #pending = '';
  #pendingTimer: NodeJS.Timeout | undefined;
  #isDropping = false;
  /** The latest unmarked paste: how many more keys it may give, and when it is over. */
  #paste = { room: 0, endsAt: -Infinity };
  /** Until this time, the next click only brings the window to the front. */
  #unfocusedUntil = -Infinity;

  constructor(
    private readonly press: (key: Key) => void,
    private readonly onMouse?: (report: MouseReport) => void,
    private readonly shortestPaste = SHORTEST_UNMARKED_PASTE,
    private readonly onAnswer?: (answer: Answer) => void,
  ) {}

  /** The terminal's answers are taken out first, as they are no keys and release no held key. */
  feed(chunk: string): void {
    const input = this.#pending + chunk;
    const typed = withoutAnswers(input);
    if (typed === input) {
      this.#feedTyped(chunk);
      return;
    }
    this.#setPending('');
    for (const answer of answersIn(input)) this.onAnswer?.(answer);
    if (typed) this.#feedTyped(typed);
  }

  #feedTyped(chunk: string): void {
    const input = this.#pending + chunk;
    if (hasReports(input) && !input.includes(PASTE_START)) this.#feedWithMouse(input);
    else this.#feedKeys(chunk);
  }

  /** The mouse's reports are taken out first, so that a flood of them is no paste, and releases no held key. */
  #feedWithMouse(input: string): void {
    this.#setPending('');
    this.#isDropping = false;
    for (const part of splitReports(input)) {
      // What is pending before a report, such as Escape, is all that there will be of it.
      if (this.#pending) this.#deliver(this.#decode(this.#pending, true));
      if (this.#isDropping) break;
      if (typeof part === 'string') this.#feedKeys(part);
      else this.#report(part);
    }
    if (!this.#isDropping) return;
    if (input.includes(CTRL_C)) this.press(key('ctrl', 'c'));
    // The chunk may end in half a report, whose other half must not be taken for typing.
    this.#decode(input);
  }

  /** The focus may be reported before the click that gave it, or after. */
  #report(report: MouseReport | FocusReport): void {
    const now = performance.now();
    if ('hasFocus' in report) {
      this.#unfocusedUntil = report.hasFocus ? now + FOCUSING_CLICK_MS : Infinity;
      return;
    }
    const isClick = report.kind === 'click' || report.kind === 'rightClick';
    if (isClick && now < this.#unfocusedUntil) this.#unfocusedUntil = -Infinity;
    else this.onMouse?.(report);
  }

  #feedKeys(chunk: string): void {
    const now = performance.now();
    const input = this.#pending + chunk;
    const isLong = chunk.length >= this.shortestPaste;
    const continuesPaste = now < this.#paste.endsAt;
    if (continuesPaste || (isLong && !input.includes(PASTE_START))) {
      if (!continuesPaste) this.#paste.room = LONGEST_PASTE;
      this.#feedUnmarkedPaste(input, isLong);
      return;
    }
    const isAdmitted = this.#heldKey.admits(chunk, now);
    if (isAdmitted || this.#pending) this.#deliver(this.#decode(input));
  }

  /** Forgets the keys that came in with the present one, and a key that is being held down. */
  dropQueued(): void {
    this.#isDropping = true;
    this.#heldKey.stop();
  }

  #feedUnmarkedPaste(input: string, isLong: boolean): void {
    if (this.#paste.room > 0) {
      const keys = this.#decode(input).slice(0, this.#paste.room);
      this.#paste.room -= keys.length;
      this.#deliver(isLong ? asPasted(keys) : keys);
      if (this.#isDropping && isLong) this.#paste.room = 0;
    }
    if (this.#paste.room === 0) {
      // The rest is not even decoded, but it must stay possible to leave.
      this.#setPending('');
      if (input.includes(CTRL_C)) this.press(key('ctrl', 'c'));
    }
    if (isLong) this.#paste.endsAt = performance.now() + PASTE_GAP_MS;
  }

  #decode(input: string, isFinal = false): Key[] {
    const { keys, pending } = decodeKeys(input, isFinal);
    this.#setPending(pending);
    return keys;
  }

  #setPending(pending: string): void {
    clearTimeout(this.#pendingTimer);
    this.#pending = pending;
    if (pending === '') return;
    const giveUp = (): void => this.#deliver(this.#decode(pending, true));
    // A busy process runs its timers before it reads, so the rest is given one more turn of the event loop.
    const readOnceMore = (): void => {
      this.#pendingTimer = setTimeout(giveUp);
    };
    this.#pendingTimer = setTimeout(readOnceMore, mayBeWholeKey(pending) ? ESCAPE_MS : SEQUENCE_MS);
  }

  #deliver(keys: readonly Key[]): void {
    // Only a window that has the focus is sent keys.
    if (keys.length > 0) this.#unfocusedUntil = -Infinity;
    this.#isDropping = false;
    for (const next of keys) if (!this.#isDropping || isCtrlC(next)) this.press(next);
  }
}
