import type { Entry } from './session.ts';

/** Bounded, so that memory stays flat however long the game. */
const UNDO_DEPTH = 1000;

/**
 * The moments that `undo` can return to: states in live play, and positions while a recording is read.
 * A walk is one command, and is taken back whole. In a party, the steps that it takes after another player's command
 * are taken back with that command, so undo always returns to a moment at which a person chose.
 */
export class UndoHistory<Moment> {
  #moments: Moment[] = [];
  /** Whether the command in progress already has its moment, which is so after a walk's first step. */
  #commandIsSaved = false;

  get latest(): Moment | undefined {
    return this.#moments.at(-1);
  }

  /** Call this for every entry. `before` is the moment before it, or undefined if it changed nothing. */
  record(kind: Entry['kind'], before: Moment | undefined): void {
    if (kind !== 'walk') this.#commandIsSaved = false;
    if (before === undefined || this.#commandIsSaved) return;
    if (kind === 'undo') {
      this.#moments.pop();
      return;
    }
    this.#commandIsSaved = true;
    this.#moments.push(before);
    if (this.#moments.length > UNDO_DEPTH) this.#moments.shift();
  }

  map<Other>(convert: (moment: Moment) => Other): UndoHistory<Other> {
    const converted = new UndoHistory<Other>();
    converted.#moments = this.#moments.map(convert);
    return converted;
  }
}
