import { wordsOf } from '../engine/commands.ts';
import type { Manual } from '../engine/game.ts';
import type { Entry } from './session.ts';

/** Bounded, so that memory stays flat however long the game. */
const UNDO_DEPTH = 1000;

/** An entry's kind as the history sees it, for which the game's own command to take back an action is a kind apart. */
export function historyKindOf(
  { kind, command }: Pick<Entry, 'kind' | 'command'>,
  { takeBack }: Manual,
): Entry['kind'] | 'takeBack' {
  return takeBack && wordsOf(command).join(' ') === takeBack.toLowerCase() ? 'takeBack' : kind;
}

/**
 * The moments that `undo` can return to: states in live play, and positions while a recording is read.
 * A walk is one command, and is taken back whole. In a party, the steps that it takes after another player's command
 * are taken back with that command, so undo always returns to a moment at which a person chose.
 */
export class UndoHistory<Moment> {
  /** Each with the number of changes that have been made since, up to the next. */
  #moments: { readonly moment: Moment; changes: number }[] = [];
  /** Whether the command in progress already has its moment, which is so after a walk's first step. */
  #commandIsSaved = false;

  constructor(private readonly depth = UNDO_DEPTH) {}

  get latest(): Moment | undefined {
    return this.#moments.at(-1)?.moment;
  }

  /** Call this for every entry. `before` is the moment before it, or undefined if it changed nothing. */
  record(kind: Entry['kind'] | 'takeBack', before: Moment | undefined): void {
    if (kind !== 'walk' && kind !== 'note') this.#commandIsSaved = false;
    if (before === undefined) return;
    const latest = this.#moments.at(-1);
    if (kind === 'undo' || kind === 'takeBack') {
      // An action that is taken back leaves nothing to undo, unless it was only the last step of a walk.
      if (kind === 'takeBack' && latest && latest.changes > 1) latest.changes--;
      else this.#moments.pop();
    } else if (latest && this.#commandIsSaved) latest.changes++;
    else {
      this.#commandIsSaved = true;
      this.#moments.push({ moment: before, changes: 1 });
      if (this.#moments.length > this.depth) this.#moments.shift();
    }
  }

  map<Other>(convert: (moment: Moment) => Other): UndoHistory<Other> {
    const converted = new UndoHistory<Other>(this.depth);
    converted.#moments = this.#moments.map(({ moment, changes }) => ({ moment: convert(moment), changes }));
    return converted;
  }
}
