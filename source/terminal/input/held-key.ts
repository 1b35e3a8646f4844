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

export class HeldKey {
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
