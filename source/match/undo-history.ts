import type { Entry } from './session.ts';

/** Bounded, so that memory stays flat however long the game. */
const UNDO_DEPTH = 1000;

/** The moments that `undo` can return to. A walk is one command, and is taken back whole. */
export class UndoHistory<Moment> {
  #moments: Moment[] = [];
  #commandHasMoved = false;

  get latest(): Moment | undefined {
    return this.#moments.at(-1);
  }

  /** Follows the game; `before` is given if the entry changed it. */
  note({ kind }: Pick<Entry, 'kind'>, before: Moment | undefined): void {
    if (kind !== 'walk') this.#commandHasMoved = false;
    if (before === undefined || this.#commandHasMoved) return;
    if (kind === 'undo') {
      this.#moments.pop();
      return;
    }
    this.#commandHasMoved = true;
    if (this.#moments.push(before) > UNDO_DEPTH) this.#moments.shift();
  }

  map<Other>(convert: (moment: Moment) => Other): UndoHistory<Other> {
    const converted = new UndoHistory<Other>();
    converted.#moments = this.#moments.map(convert);
    return converted;
  }
}
