// One viewer's story of a recorded game. Telling an entry takes a view of its state, so a long game cannot be told
// whole at every seek. It is told in chapters, backwards from the position being read, and each chapter is kept.

import { memoize, range } from 'es-toolkit';
import type { Game } from '../engine/game.ts';
import type { Viewer } from '../engine/viewer.ts';
import type { Entry } from '../match/session.ts';
import { entryFor, gameFor } from '../match/sides.ts';
import { isRepeat, Log, type LogDepth, type Passage } from '../match/story/log.ts';
import { type Moment, momentOf, type SeenEntry } from '../match/story/moment.ts';
import { inferMoves, RECAP_LENGTH } from '../match/story/recap.ts';
import { type Backstory, openingFor } from '../match/story/storyteller.ts';
import { tell } from '../match/story/tell.ts';
import type { EntryLine } from './format.ts';

const CHAPTER_LENGTH = 4;

/** How much work one reading may do. Chapters that were told already cost nothing. */
interface Budget {
  /** How many chapters it may tell. */
  readonly told: number;
  /** After this many empty chapters in a row, it skips those whose replies tell nothing, and so may miss a sighting. */
  readonly silent: number;
  /** How many chapters it may skip. */
  readonly skipped: number;
}

const BUDGETS: Readonly<Record<LogDepth, Budget>> = {
  recent: { told: 4, silent: 1, skipped: 16 },
  all: { told: Number.POSITIVE_INFINITY, silent: 64, skipped: Number.POSITIVE_INFINITY },
};

/** For each entry of a chapter, its passage if it has one. */
type Chapter = readonly (Passage | undefined)[];

function* countingRepeats(passages: Iterable<Passage>): Generator<Passage> {
  let held: Passage | undefined;
  for (const passage of passages) {
    if (held && isRepeat(held, passage)) held = { ...held, repeats: held.repeats + 1 };
    else {
      if (held) yield held;
      held = passage;
    }
  }
  if (held) yield held;
}

/** As much of a recording as its story needs. Position N is the moment after the Nth entry. */
interface RecordedPositions {
  readonly game: Game;
  readonly length: number;
  entryAt(position: number): Entry;
  lineAt(position: number): EntryLine;
  stateAt(position: number): unknown;
  turnsAt(position: number): number;
}

export class RecordedStory {
  readonly #chapters = new Map<number, Chapter>();
  readonly #opening: Backstory;
  /** As this viewer's side has it. */
  readonly #game: Game;

  constructor(
    private readonly recording: RecordedPositions,
    private readonly viewer: Viewer,
  ) {
    this.#game = gameFor(recording.game, recording.stateAt(0), viewer);
    this.#opening = openingFor(this.#game, recording.stateAt(0), viewer);
  }

  logAt(position: number): Log {
    const index = position - 1;
    const latest = position > 0 && this.#chapter(Math.floor(index / CHAPTER_LENGTH))[index % CHAPTER_LENGTH];
    return new Log(this.upTo(position).passages, Boolean(latest));
  }

  upTo(position: number): Backstory {
    return {
      passages: (depth) => countingRepeats(this.#passages(position, depth)),
      lastEntries: () =>
        this.#seenEntries(Math.max(0, position - RECAP_LENGTH), position).map((seen) => ({
          ...seen,
          entry: {
            ...seen.entry,
            events: [...inferMoves(seen.before.view, seen.after.view), ...seen.entry.events],
          },
        })),
    };
  }

  /** Newest first. */
  *#passages(position: number, depth: LogDepth): Generator<Passage> {
    const last = Math.ceil(position / CHAPTER_LENGTH) - 1;
    const budget = BUDGETS[depth];
    let [told, silent, skipped] = [0, 0, 0];
    for (let number = last; number >= 0; number--) {
      if (!this.#chapters.has(number)) {
        if (told >= budget.told || skipped >= budget.skipped) return;
        if (silent >= budget.silent && !this.#hasRepliesToTell(number)) {
          skipped++;
          continue;
        }
        told++;
      }
      const passages = this.#chapter(number)
        .slice(0, position - number * CHAPTER_LENGTH)
        .filter((passage) => passage !== undefined);
      silent = passages.length > 0 ? 0 : silent + 1;
      yield* passages.toReversed();
    }
    yield* this.#opening.passages(depth);
  }

  /** The positions before a chapter's first entry and after its last. */
  #boundsOf(chapter: number): [start: number, end: number] {
    const start = chapter * CHAPTER_LENGTH;
    return [start, Math.min(start + CHAPTER_LENGTH, this.recording.length)];
  }

  #chapter(number: number): Chapter {
    const chapter =
      this.#chapters.get(number) ??
      this.#seenEntries(...this.#boundsOf(number)).map((seen) => tell(this.#game, seen));
    this.#chapters.set(number, chapter);
    return chapter;
  }

  readonly #hasRepliesToTell = memoize((chapter: number): boolean => {
    const { recording } = this;
    return range(...this.#boundsOf(chapter)).some((at) =>
      tell(recording.game, { entry: recording.entryAt(at + 1), turn: recording.turnsAt(at) + 1 }),
    );
  });

  /** The entries that lead from one position to a later one. */
  #seenEntries(start: number, end: number): SeenEntry[] {
    const { recording } = this;
    let state = recording.stateAt(start);
    let after = this.#momentOf(state);
    return range(start, end).map((at) => {
      const before = after;
      const stateBefore = state;
      if (recording.lineAt(at + 1).change !== undefined) {
        state = recording.stateAt(at + 1);
        after = this.#momentOf(state);
      }
      const step = { entry: recording.entryAt(at + 1), before: stateBefore, after: state };
      return {
        entry: entryFor(recording.game, this.viewer, step),
        turn: recording.turnsAt(at) + 1,
        before,
        after,
      };
    });
  }

  #momentOf(state: unknown): Moment {
    return momentOf(this.#game, this.#game.presenter.know(state, this.viewer));
  }
}
