import { EventEmitter } from 'node:events';
import type { Game, Narrator } from '../engine/game.ts';
import type { Viewer } from '../engine/viewer.ts';
import type { Controller } from './controller.ts';
import type { LiveSession, LogEntry, Snapshot } from './session.ts';

/** A session that follows a live match as one viewer sees it, and cannot change it. */
export class Watcher implements LiveSession {
  readonly game: Game;
  readonly seed: string;
  readonly #emitter = new EventEmitter<{ change: [] }>().setMaxListeners(0);
  #known: { readonly state: unknown; readonly knowledge: unknown } | undefined;
  #snapshot: Snapshot | undefined;

  constructor(
    protected readonly controller: Controller,
    private readonly viewer: Viewer,
  ) {
    this.game = controller.match.game;
    this.seed = controller.match.seed;
    controller.on('change', this.#onMatchChange);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#emitter.on('change', listener);
    return () => this.#emitter.off('change', listener);
  };

  /** Made only when asked for, so that a match with no screen never builds a view. */
  readonly snapshot = (): Snapshot => {
    if (!this.#snapshot) {
      const { presenter } = this.game;
      const { progress, seatsToAct, latestEvents } = this.controller;
      const knowledge = this.knowledge();
      const events = latestEvents.filter((event) => presenter.witnessed(knowledge, event));
      const view = presenter.view(knowledge);
      this.#snapshot = { view, progress, seatsToAct, log: this.log(), events, notice: this.notice() };
    }
    return this.#snapshot;
  };

  narrate(part: keyof Narrator<unknown>): readonly string[] {
    return this.game.narrator[part]?.(this.knowledge()) ?? [];
  }

  leave(): void {
    this.controller.off('change', this.#onMatchChange);
  }

  protected knowledge(): unknown {
    const { state } = this.controller;
    if (!this.#known || this.#known.state !== state) {
      const botPlayer = this.controller.match.strategy ? 'module' : 'builtIn';
      this.#known = { state, knowledge: this.game.presenter.know(state, this.viewer, botPlayer) };
    }
    return this.#known.knowledge;
  }

  protected log(): readonly LogEntry[] {
    return this.controller.log;
  }

  protected notice(): string | undefined {
    return this.controller.notice;
  }

  protected matchChanged(): void {
    this.refresh();
  }

  /** Discards the snapshot, and tells this session's subscribers. */
  protected refresh(): void {
    this.#snapshot = undefined;
    this.#emitter.emit('change');
  }

  readonly #onMatchChange = (): void => this.matchChanged();
}
