// The controller runs one match. It owns the state, checks whose move it is, plays the players' and the bots'
// turns, and announces each change. People take part through the sessions that `join` gives them.
import { EventEmitter } from 'node:events';
import { type GameEvent, isMilestone } from '../engine/events.ts';
import type { Progress } from '../engine/rules.ts';
import type { PlayingViewer, Seat, Viewer, WatchingViewer } from '../engine/viewer.ts';
import { Player, type PlayerOptions } from './player.ts';
import type { Automation, Entry, LiveSession, PlayerSession } from './session.ts';
import { Log, note } from './story/log.ts';
import { type Backstory, openingFor, type StoryStart } from './story/storyteller.ts';
import { tell } from './story/tell.ts';
import { type Match, playCommand } from './turn.ts';
import { historyKindOf, UndoHistory } from './undo-history.ts';
import { Watcher } from './watcher.ts';

/** Where a match picks up from: its start, or a moment in a recording. */
export interface ResumePoint {
  readonly state: unknown;
  /** The story up to here. Left out, it is the game's opening. */
  readonly backstoryFor?: (viewer: Viewer) => Backstory;
  /** What the log says before anyone has moved, such as a map's warnings. */
  readonly notes?: readonly string[];
  readonly history?: UndoHistory<unknown>;
}

interface ControllerEvents {
  /** Something was played or said; `state` is the state after it. */
  entry: [entry: Entry, state: unknown];
  /** Something went wrong outside the game. */
  notice: [message: string];
  /** Every snapshot is out of date. */
  change: [];
}

/** Who gave a command, and how. */
export type Origin = Pick<Entry, 'kind' | 'seat' | 'command' | 'source'>;

export class Controller extends EventEmitter<ControllerEvents> {
  readonly #players = new Set<Player>();
  readonly #history: UndoHistory<unknown>;
  readonly #backstoryFor: (viewer: Viewer) => Backstory;
  readonly #firstState: unknown;
  #state: unknown;
  /** The replies alone, which every viewer may read. One who joins late starts from these. */
  #log: Log;
  #lastSeat: Seat = 0;
  #latestEvents: readonly GameEvent[] = [];
  #lastMilestoneTurn = 0;
  #notice: string | undefined;

  constructor(
    readonly match: Match,
    { state, backstoryFor, notes = [], history = new UndoHistory() }: ResumePoint,
  ) {
    super();
    // Each session is a listener, and any number may join.
    this.setMaxListeners(0);
    this.#firstState = state;
    this.#state = state;
    this.#backstoryFor = backstoryFor ?? ((viewer) => openingFor(match.game, state, viewer));
    this.#log = new Log().append(note(notes, this.progress.turns + 1));
    this.#history = history;
  }

  get state(): unknown {
    return this.#state;
  }

  get progress(): Progress {
    return this.match.game.rules.progress(this.#state);
  }

  get seatsToAct(): readonly Seat[] {
    return this.match.game.rules.seatsToAct(this.#state);
  }

  /** The seat of the latest entry. */
  get lastSeat(): Seat {
    return this.#lastSeat;
  }

  /** All the events of the latest entry, whoever saw them. */
  get latestEvents(): readonly GameEvent[] {
    return this.#latestEvents;
  }

  get lastMilestoneTurn(): number {
    return this.#lastMilestoneTurn;
  }

  get notice(): string | undefined {
    return this.#notice;
  }

  get canUndo(): boolean {
    return this.#history.latest !== undefined;
  }

  /** What `advance` would play next, if anything. */
  get nextAutomation(): Automation | undefined {
    return this.#nextAutomated()?.automation;
  }

  /** Where a viewer's story begins, if they start to follow the match now. */
  storyStartFor(viewer: Viewer): StoryStart {
    const { passages, lastEntries } = this.#backstoryFor(viewer);
    const hasMovedOn = this.#state !== this.#firstState;
    return {
      state: this.#state,
      log: this.#log.after(passages),
      lastEntries: hasMovedOn ? () => [] : lastEntries,
    };
  }

  /** Gives a viewer a session. Only a player's has `send`. */
  join(viewer: PlayingViewer, options?: PlayerOptions): PlayerSession;
  join(viewer: WatchingViewer): LiveSession;
  join(viewer: Viewer, options: PlayerOptions = {}): LiveSession {
    if (viewer.kind === 'spectator' || viewer.kind === 'omniscient') return new Watcher(this, viewer);
    const player = new Player(this, viewer, () => this.#players.delete(player), options);
    this.#players.add(player);
    return player;
  }

  /** Plays one command of a walk or of the autopilot. The caller sets the pace: see clock.ts. */
  advance(): void {
    const player = this.#nextAutomated();
    if (!player) return;
    // It goes to the back of the queue, so that seats which may act together share the clock.
    this.#players.delete(player);
    this.#players.add(player);
    player.advance();
  }

  /** Plays a command of the game, and then the bots. */
  play(origin: Origin): void {
    if (!this.seatsToAct.includes(origin.seat)) throw new Error(`seat ${origin.seat} may not act now`);
    const { state, replies, events } = playCommand(this.match, this.#state, origin.seat, origin.command);
    if (events.some(isMilestone)) this.#lastMilestoneTurn = this.match.game.rules.progress(state).turns;
    this.#commit({ ...origin, replies, events }, state);
  }

  /** Answers a command without changing the game. */
  reply(origin: Origin, replies: readonly string[]): void {
    this.#commit({ ...origin, replies, events: [] }, this.#state);
  }

  /** Takes back the last command that changed the game, and the bots' answer to it. */
  undo(seat: Seat, command: string): void {
    const earlier = this.#history.latest;
    if (earlier === undefined) {
      this.reply({ kind: 'typed', seat, command }, ['Nothing to undo']);
      return;
    }
    const replies = [`Undone. Back to turn ${this.match.game.rules.progress(earlier).turns + 1}`];
    this.#commit({ kind: 'undo', seat, command, replies, events: [] }, earlier);
  }

  /** Tells everyone of trouble outside the game, which goes on regardless. */
  warn(message: string): void {
    this.#notice = message;
    this.emit('notice', message);
    this.emit('change');
  }

  #nextAutomated(): Player | undefined {
    return [...this.#players].find((player) => player.isReadyToAdvance);
  }

  #commit(entry: Entry, state: unknown): void {
    this.#history.record(
      historyKindOf(entry, this.match.game.manual),
      state === this.#state ? undefined : this.#state,
    );
    this.#log = this.#log.append(tell(this.match.game, { entry, turn: this.progress.turns + 1 }));
    this.#state = state;
    this.#lastSeat = entry.seat;
    this.#latestEvents = entry.events;
    this.emit('entry', entry, state);
    this.emit('change');
  }
}
