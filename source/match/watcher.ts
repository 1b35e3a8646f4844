import { EventEmitter } from 'node:events';
import { compact } from 'es-toolkit';
import type { GameEvent } from '../engine/events.ts';
import type { Game, NarratedPart } from '../engine/game.ts';
import type { Viewer } from '../engine/viewer.ts';
import type { LiveMatch } from './live-match.ts';
import type { Entry, LiveSession, Snapshot } from './session.ts';
import { entryFor, gameFor, isHiddenFrom } from './sides.ts';
import { momentOf } from './story/moment.ts';
import { Storyteller } from './story/storyteller.ts';
import { botPlayerOf } from './turn.ts';

/** A session that has not been read for this many entries has no screen, and stops keeping their states. */
const MOST_UNTOLD_ENTRIES = 200;

/** A session that follows a live match as one viewer sees it, and cannot change it. */
export class Watcher implements LiveSession {
  /** As this viewer's side has it. */
  readonly game: Game;
  readonly seed: string;
  readonly #emitter = new EventEmitter<{
    change: [];
    entry: [entry: Entry, state: unknown];
  }>().setMaxListeners(0);
  #known: { readonly state: unknown; readonly knowledge: unknown } | undefined;
  #snapshot: Snapshot | undefined;
  #storyteller: Storyteller;
  /** The state after the latest entry, and the events of the latest that this viewer may know of. */
  #latest: { readonly state: unknown; readonly events: readonly GameEvent[] };

  constructor(
    protected readonly live: LiveMatch,
    private readonly viewer: Viewer,
  ) {
    this.game = gameFor(live.match.game, live.state, viewer);
    this.#latest = { state: live.state, events: live.latestEvents };
    this.seed = live.match.seed;
    this.#storyteller = this.#beginStory();
    live.on('entry', this.#onEntry);
    live.on('remark', this.#onRemark);
    live.on('change', this.#onMatchChange);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#emitter.on('change', listener);
    return () => this.#emitter.off('change', listener);
  };

  /** Made only when asked for, so that a match with no screen never builds a view. */
  readonly snapshot = (): Snapshot => {
    if (!this.#snapshot) {
      const { presenter, rules } = this.game;
      const { state, seatsToAct, runStatus } = this.live;
      const progress = rules.progress(state);
      const { log, moment } = this.#storyteller.catchUp();
      const { knowledge, view } = moment;
      const events = this.#latest.events.filter((event) => presenter.witnessed(knowledge, event));
      const recap = progress.outcome ? compact([...this.#storyteller.recap(), this.live.latestFault]) : [];
      this.#snapshot = { view, progress, seatsToAct, log, recap, events, runStatus, ...this.notice() };
    }
    return this.#snapshot;
  };

  narrate(part: NarratedPart): readonly string[] {
    return this.game.narrator[part]?.(this.knowledge()) ?? [];
  }

  onEntry(listener: (entry: Entry, state: unknown) => void): () => void {
    this.#emitter.on('entry', listener);
    return () => this.#emitter.off('entry', listener);
  }

  leave(): void {
    this.live.off('entry', this.#onEntry);
    this.live.off('remark', this.#onRemark);
    this.live.off('change', this.#onMatchChange);
  }

  protected knowledge(state = this.live.state): unknown {
    if (!this.#known || this.#known.state !== state) {
      const botPlayer = botPlayerOf(this.live.match);
      this.#known = { state, knowledge: this.game.presenter.know(state, this.viewer, botPlayer) };
    }
    return this.#known.knowledge;
  }

  /** Adds an entry that changes nothing to this session's story, and to no other. */
  protected tellPrivately(entry: Entry): void {
    this.#hear(entry, this.live.state);
    this.#emitter.emit('entry', entry, this.live.state);
    this.refresh();
  }

  protected notice(): Pick<Snapshot, 'notice' | 'isRefusal'> {
    return { notice: this.live.notice };
  }

  protected matchChanged(): void {
    this.refresh();
  }

  /** Discards the snapshot, and tells this session's subscribers. */
  protected refresh(): void {
    this.#snapshot = undefined;
    this.#emitter.emit('change');
  }

  #beginStory(): Storyteller {
    const start = this.live.storyStartFor(this.viewer);
    return new Storyteller(this.game, (state) => momentOf(this.game, this.knowledge(state)), start);
  }

  #hear(entry: Entry, state: unknown): void {
    if (this.#storyteller.untoldCount < MOST_UNTOLD_ENTRIES) this.#storyteller.hear(entry, state);
    else this.#storyteller = this.#beginStory();
  }

  readonly #onEntry = (whole: Entry, state: unknown): void => {
    const { game } = this.live.match;
    const step = { entry: whole, before: this.#latest.state, after: state };
    if (isHiddenFrom(game, this.viewer, step)) return;
    const entry = entryFor(game, this.viewer, step);
    this.#latest = { state, events: entry.events };
    // What a friend is told to no effect, such as a hint or the answer to a typo, is left out of a player's log.
    const isFriends = this.viewer.kind === 'seat' && this.viewer.seat !== entry.seat;
    if (!isFriends || step.before !== state) this.#hear(entry, state);
    this.#emitter.emit('entry', entry, state);
  };

  readonly #onRemark = (entry: Entry): void => this.#hear(entry, this.live.state);

  readonly #onMatchChange = (): void => this.matchChanged();
}
