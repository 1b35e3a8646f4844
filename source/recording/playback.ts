// A movable position in a recording. It is a Session, so the components that draw live play draw it too.

import { EventEmitter } from 'node:events';
import { clamp, isEqual, partition, range, words } from 'es-toolkit';
import type { GameEvent } from '../engine/events.ts';
import type { Game } from '../engine/game.ts';
import type { View } from '../engine/view.ts';
import { HOT_SEAT, OMNISCIENT } from '../engine/viewer.ts';
import type { Replay, Snapshot } from '../match/session.ts';
import { inferMoves, recap } from '../match/story/recap.ts';
import { RecordedStory } from './recorded-story.ts';
import type { Recording } from './recording.ts';

// A replay keeps the player's own timing, but shortens long pauses and slows the autopilot enough to follow.
const SHORTEST_PAUSE_MS = 110;
/** Time for a blow or a fall to be seen. */
const MOTION_PAUSE_MS = 450;
const LONGEST_PAUSE_MS = 800;

/** About 270 words a minute. */
const MS_PER_WORD = 220;
const LONGEST_READING_MS = 20_000;

/** How long the newest passage takes to read, in a world that is meant to be read. */
function readingTimeMs({ view, log }: Snapshot, isOpening: boolean): number {
  if (view.prose === undefined || !(log.hasNews || isOpening)) return 0;
  const [newest] = log.passages('recent');
  const texts = [...(newest?.lines.map(({ text }) => text) ?? []), newest?.place?.prose ?? ''];
  return Math.min(LONGEST_READING_MS, words(texts.join(' ')).length * MS_PER_WORD);
}

/** Adds the plain moves, which are not recorded, to an entry's events. Players move first, and foes last. */
function withMoves(recorded: readonly GameEvent[], moves: readonly GameEvent[]): GameEvent[] {
  const isRecorded = ({ actor, place }: GameEvent): boolean =>
    recorded.some((event) => event.from && isEqual([event.actor, event.place], [actor, place]));
  const [players, foes] = partition(
    moves.filter((move) => !isRecorded(move)),
    ({ actor }) => 'seat' in actor,
  );
  return [...players, ...recorded, ...foes];
}

export class Playback extends EventEmitter<{ change: [] }> implements Replay {
  readonly game: Game;
  readonly pilot: string | undefined;
  readonly length: number;
  readonly furthestTurn: number;
  readonly milestones: Replay['milestones'];
  position = 0;
  seesEverything = false;
  #snapshot: Snapshot | undefined;
  /** What was shown last. Figures slide only from one position to the next. */
  #shown: { readonly position: number; readonly view: View } | undefined;
  /** The players' story, even while everything is shown. */
  readonly #story: RecordedStory;

  constructor(
    private readonly recording: Recording,
    private readonly notice?: string,
    /** The seed to show, which is empty if it is secret. */
    readonly seed = recording.header.setup.seed,
  ) {
    super();
    // Each row of the screen that follows the replay is a listener.
    this.setMaxListeners(0);
    this.game = recording.game;
    this.pilot = recording.header.pilot;
    this.length = recording.length;
    this.furthestTurn = range(this.length + 1).reduce((most, at) => Math.max(most, recording.turnsAt(at)), 0);
    this.milestones = recording.milestones;
    this.#story = new RecordedStory(recording, HOT_SEAT);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.on('change', listener);
    return () => this.off('change', listener);
  };

  readonly snapshot = (): Snapshot => {
    if (!this.#snapshot) {
      const state = this.recording.stateAt(this.position);
      const { presenter, rules } = this.game;
      const botPlayer = this.recording.header.botModule ? 'module' : 'builtIn';
      const knowledge = presenter.know(state, this.seesEverything ? OMNISCIENT : HOT_SEAT, botPlayer);
      const events = this.position > 0 ? this.recording.entryAt(this.position).events : [];
      const progress = rules.progress(state);
      const view = presenter.view(knowledge);
      const seen = events.filter((event) => presenter.witnessed(knowledge, event));
      const before = this.#shown?.position === this.position - 1 ? this.#shown.view : undefined;
      this.#shown = { position: this.position, view };
      this.#snapshot = {
        view,
        progress,
        seatsToAct: rules.seatsToAct(state),
        events: before ? withMoves(seen, inferMoves(before, view)) : seen,
        log: this.#story.logAt(this.position),
        recap: progress.outcome ? recap(this.game, this.#story.upTo(this.position).lastEntries()) : [],
        notice: this.notice,
        runStatus: undefined,
      };
    }
    return this.#snapshot;
  };

  seek(position: number): void {
    this.position = clamp(Math.round(position), 0, this.length);
    this.#changed();
  }

  stepTurn(by: 1 | -1): void {
    let at = this.position + by;
    while (at > 0 && at < this.length && this.recording.turnsAt(at) === this.recording.turnsAt(at - 1))
      at += by;
    this.seek(at);
  }

  jumpToMilestone(by: 1 | -1): void {
    const ahead = this.milestones.filter(({ position }) => (position - this.position) * by > 0);
    this.seek(by > 0 ? (ahead[0]?.position ?? this.length) : (ahead.at(-1)?.position ?? 0));
  }

  toggleSight(): void {
    this.seesEverything = !this.seesEverything;
    this.#changed();
  }

  frameDurationMs(): number {
    return Math.max(this.#recordedPauseMs(), readingTimeMs(this.snapshot(), this.position === 0));
  }

  #recordedPauseMs(): number {
    if (this.position === 0 || this.position === this.length) return LONGEST_PAUSE_MS;
    const gap = this.recording.lineAt(this.position + 1).ms - this.recording.lineAt(this.position).ms;
    const shortest = this.recording.lineAt(this.position).motions ? MOTION_PAUSE_MS : SHORTEST_PAUSE_MS;
    return clamp(gap, shortest, LONGEST_PAUSE_MS);
  }

  #changed(): void {
    this.#snapshot = undefined;
    this.emit('change');
  }
}
