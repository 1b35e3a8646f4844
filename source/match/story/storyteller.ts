// Keeps one viewer's story of a live match.
import { memoize, once } from 'es-toolkit';
import type { Game } from '../../engine/game.ts';
import type { Viewer } from '../../engine/viewer.ts';
import type { Entry } from '../session.ts';
import { type EarlierPassages, type Log, note, type Passage, placeIn } from './log.ts';
import type { Moment, SeenEntry } from './moment.ts';
import { RECAP_LENGTH, recap } from './recap.ts';
import { tell } from './tell.ts';

/** One viewer's story up to the point from which a match is played. */
export interface Backstory {
  readonly passages: EarlierPassages;
  /** The last few entries, oldest first, for a recap. */
  lastEntries(): readonly SeenEntry[];
}

/** The backstory of a game that starts from this state. */
export function openingFor({ narrator, presenter }: Game, state: unknown, viewer: Viewer): Backstory {
  const knowledge = presenter.know(state, viewer);
  const opening = note(narrator.opening?.(knowledge) ?? []);
  const passages = once(() => (opening ? [{ ...opening, place: placeIn(presenter.view(knowledge)) }] : []));
  return { passages, lastEntries: () => [] };
}

export interface StoryStart {
  readonly state: unknown;
  readonly log: Log;
  readonly lastEntries: Backstory['lastEntries'];
}

/** An entry between two states. States share most of their parts and views do not, so only these are kept. */
interface ToldEntry extends Pick<SeenEntry, 'entry' | 'turn'> {
  readonly before: unknown;
  readonly after: unknown;
}

/** Entries are only queued as they come, and told when the story is read, as telling takes a view of each state. */
export class Storyteller {
  #log: Log;
  #state: unknown;
  #moment: Moment | undefined;
  #untold: { readonly entry: Entry; readonly state: unknown }[] = [];
  #lastEntries: ToldEntry[] = [];

  constructor(
    private readonly game: Game,
    private readonly look: (state: unknown) => Moment,
    private readonly start: StoryStart,
  ) {
    this.#state = start.state;
    this.#log = start.log;
  }

  get untoldCount(): number {
    return this.#untold.length;
  }

  /** `state` is the state after the entry. */
  hear(entry: Entry, state: unknown): void {
    this.#untold.push({ entry, state });
  }

  /** Tells the entries heard so far, and returns the log with the moment that it has reached. */
  catchUp(): { readonly log: Log; readonly moment: Moment } {
    this.#moment ??= this.look(this.#state);
    for (const { entry, state } of this.#untold) {
      const before: Moment = this.#moment;
      const after = state === this.#state ? before : this.look(state);
      const turn = this.game.rules.progress(this.#state).turns + 1;
      this.#log = this.#log.append(tell(this.game, { entry, turn, before, after }));
      const told = { entry, turn, before: this.#state, after: state };
      this.#lastEntries = [...this.#lastEntries.slice(1 - RECAP_LENGTH), told];
      this.#state = state;
      this.#moment = after;
    }
    this.#untold = [];
    return { log: this.#log, moment: this.#moment };
  }

  /** The last few turns that have been told. */
  recap(): Passage[] {
    const earlier = this.#lastEntries.length < RECAP_LENGTH ? this.start.lastEntries() : [];
    const look = memoize(this.look);
    const seen = this.#lastEntries.map((told) => ({
      ...told,
      before: look(told.before),
      after: look(told.after),
    }));
    return recap(this.game, [...earlier, ...seen].slice(-RECAP_LENGTH));
  }
}
