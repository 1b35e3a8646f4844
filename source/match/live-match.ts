// A match in play. It owns the state, checks whose move it is, plays the players' and the bots' turns, and
// announces each change. The Controller adds the people, who take part through sessions.

import { EventEmitter } from 'node:events';
import { type GameEvent, isMilestone } from '../engine/events.ts';
import type { Progress, Result } from '../engine/rules.ts';
import type { Seat, Viewer } from '../engine/viewer.ts';
import type { RunStatus } from '../extras/scoring.ts';
import { villainSideOf } from '../extras/villains.ts';
import type { Entry } from './session.ts';
import { gameFor, isVillainSeat, villainsIn } from './sides.ts';
import { linesOf, note, type Passage } from './story/log.ts';
import { SideLogs } from './story/side-logs.ts';
import { type Backstory, openingFor, type StoryStart } from './story/storyteller.ts';
import type { Played } from './turn.ts';
import { type Match, playBots, playCommand } from './turn.ts';
import { historyKindOf, UndoHistory } from './undo-history.ts';

/** Where a match picks up from: its start, or a moment in a recording. */
export interface ResumePoint {
  readonly state: unknown;
  /** The story up to here. Left out, it is the game's opening. */
  readonly backstoryFor?: (viewer: Viewer) => Backstory;
  /** What the log says before anyone has moved, such as a map's warnings. */
  readonly notes?: readonly string[];
  readonly history?: UndoHistory<unknown>;
}

interface MatchEvents {
  /** Something was played or said; `state` is the state after it. It holds both sides' secrets. */
  entry: [entry: Entry, state: unknown];
  /** Something went wrong outside the game. */
  notice: [message: string];
  /** Something for the log alone, which is neither played nor recorded. */
  remark: [entry: Entry];
  /** Every snapshot is out of date. */
  change: [];
}

/** Who gave a command, and how. */
export type Origin = Pick<Entry, 'kind' | 'seat' | 'command' | 'source'>;

/** How far back a death is searched for a turn that could have avoided it. */
const TURNS_KEPT = 4;

export class LiveMatch extends EventEmitter<MatchEvents> {
  /** Whoever records the match keeps this up to date. */
  runStatus: RunStatus | undefined;
  /** The end of a game shows this, as the log is then out of sight. */
  latestFault: Passage | undefined;
  readonly #history: UndoHistory<unknown>;
  readonly #backstoryFor: (viewer: Viewer) => Backstory;
  readonly #firstState: unknown;
  #state: unknown;
  readonly #logs: SideLogs;
  /** What the last command left for the next to refer to. */
  #context: unknown;
  #turnStarts: readonly { readonly turns: number; readonly state: unknown }[];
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
    this.#backstoryFor =
      backstoryFor ?? ((viewer) => openingFor(gameFor(match.game, state, viewer), state, viewer));
    this.#logs = new SideLogs(match.game, note(notes, this.progress.turns + 1));
    this.#history = history;
    this.#turnStarts = [{ turns: this.progress.turns, state }];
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

  /** Whether the game would take a line for a command now. */
  isCommand(line: string): boolean {
    return this.match.game.rules.isCommand(this.#state, line, this.#context);
  }

  /** The states in which the last few turns began, latest first. */
  get turnStarts(): readonly unknown[] {
    return this.#turnStarts.map(({ state }) => state);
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
    return this.#undoTarget !== undefined;
  }

  /** The bots' seats that people have now. */
  get villains(): readonly Seat[] {
    return villainsIn(this.match.game, this.#state);
  }

  /** The bots' seats that a person could take now. */
  get freeBotSeats(): readonly Seat[] {
    const { villains } = this;
    const seats = this.progress.outcome ? [] : (villainSideOf(this.match.game)?.seats(this.#state) ?? []);
    return seats.filter((seat) => !villains.includes(seat));
  }

  /** Where a viewer's story begins, if they start to follow the match now. */
  storyStartFor(viewer: Viewer): StoryStart {
    const { passages, lastEntries } = this.#backstoryFor(viewer);
    const hasMovedOn = this.#state !== this.#firstState;
    const log = this.#logs.logFor(this.#state, viewer);
    return {
      state: this.#state,
      log: log.after(passages),
      lastEntries: hasMovedOn ? () => [] : lastEntries,
    };
  }

  /** Plays a command of the game, and then the bots. */
  play(origin: Origin): Played {
    if (!this.seatsToAct.includes(origin.seat)) throw new Error(`seat ${origin.seat} may not act now`);
    const played = playCommand(this.match, this.#state, origin.seat, origin.command, this.#context);
    this.#context = played.context;
    this.#commitResult(origin, played);
    return played;
  }

  /**
   * Plays a line that is no command, and gives its error to `tell` alone. If the game charges a turn for it, the
   * others and the recording get only what followed.
   */
  playMistake(origin: Origin, tell: (entry: Entry) => void): Played {
    const played = playCommand(this.match, this.#state, origin.seat, origin.command, this.#context);
    const { state, replies, replyKinds } = played;
    const isFree = state === this.#state;
    const own = isFree ? replies.length : 1;
    this.#context = played.context;
    tell({ ...origin, replies: replies.slice(0, own), replyKinds: replyKinds?.slice(0, own), events: [] });
    if (isFree) return played;
    const rest = { ...played, replies: replies.slice(own), replyKinds: replyKinds?.slice(own) };
    this.#commitResult({ kind: 'note', seat: origin.seat, command: '' }, rest);
    return played;
  }

  /** Ends a seat's turn harmlessly, if it is to act. */
  pass(seat: Seat): void {
    const command = this.match.game.rules.passCommand;
    if (command === undefined || !this.seatsToAct.includes(seat)) return;
    this.play({ kind: 'typed', source: 'key', seat, command });
  }

  hasRetired(seat: Seat): boolean {
    return this.match.game.rules.hasRetired?.(this.#state, seat) ?? false;
  }

  /** Takes an explorer out for good, or gives a villain's seat back to its bot. It is harmless at any time. */
  retire(seat: Seat): void {
    const { game } = this.match;
    if (this.progress.outcome || this.hasRetired(seat)) return;
    if (this.villains.includes(seat))
      this.#changeSeat(seat, villainSideOf(game)?.handBack(this.#state, seat));
    else if (!isVillainSeat(game, this.#state, seat))
      this.#changeSeat(seat, game.rules.retire(this.#state, seat));
  }

  /** Puts a person in one of `freeBotSeats`. They play it through `join(atSeat(seat))`. */
  takeBotSeat(seat: Seat, name: string): void {
    if (!this.freeBotSeats.includes(seat)) throw new Error(`seat ${seat} is not a bot's to take`);
    this.#changeSeat(seat, villainSideOf(this.match.game)?.take(this.#state, seat, name));
  }

  /** Answers a command without changing the game. */
  reply(origin: Origin, replies: readonly string[]): void {
    this.#commit({ ...origin, replies, events: [] }, this.#state);
  }

  /** Takes back the last command that changed the game, and the bots' answer to it. */
  undo(seat: Seat, command: string): void {
    const earlier = this.#undoTarget;
    if (earlier === undefined) {
      this.reply({ kind: 'typed', seat, command }, ['Nothing to undo']);
      return;
    }
    const replies = [`Undone. Back to turn ${this.match.game.rules.progress(earlier).turns + 1}`];
    this.#context = undefined;
    this.#commit({ kind: 'undo', seat, command, replies, events: [] }, earlier);
  }

  /** Tells everyone of trouble outside the game, which goes on regardless. */
  warn(message: string): void {
    this.#notice = message;
    this.emit('notice', message);
    this.emit('change');
  }

  /** Tells of a fault in a user's pilot or bot. It goes in the log, where it can still be read after the game. */
  reportFault(message: string): void {
    const entry: Entry = {
      kind: 'auto',
      seat: this.#lastSeat,
      command: '',
      replies: [message],
      replyKinds: ['bad'],
      events: [],
    };
    this.#logs.addRemark({ entry, before: this.#state, after: this.#state });
    this.latestFault = { turn: this.progress.turns + 1, lines: linesOf([message], 'bad'), repeats: 1 };
    this.emit('remark', entry);
    this.emit('notice', message);
    this.emit('change');
  }

  /** Takes a warning off the screen once its trouble has passed. */
  withdrawWarning(): void {
    this.#notice = undefined;
    this.emit('change');
  }

  /** Undo never goes back to a moment with a villain, who is not at this keyboard. */
  get #undoTarget(): unknown {
    const earlier = this.#history.latest;
    return earlier === undefined || villainsIn(this.match.game, earlier).length > 0 ? undefined : earlier;
  }

  #changeSeat(seat: Seat, result: Result<unknown> | undefined): void {
    if (result) this.#commitResult({ kind: 'note', seat, command: '' }, playBots(this.match, result));
  }

  #commitResult(origin: Origin, { state, replies, replyKinds, events }: Played): void {
    if (events.some(isMilestone)) this.#lastMilestoneTurn = this.match.game.rules.progress(state).turns;
    this.#commit({ replies, replyKinds, events, ...origin }, state);
  }

  /** A new level begins its first turn afresh, and an undo forgets the turns that it took back. */
  #noteTurnStart({ events }: Entry): void {
    const { turns } = this.progress;
    const isNewLevel = events.some(({ kind }) => kind === 'level');
    const kept = isNewLevel ? [] : this.#turnStarts.filter((start) => start.turns <= turns);
    this.#turnStarts =
      kept[0]?.turns === turns ? kept : [{ turns, state: this.#state }, ...kept].slice(0, TURNS_KEPT);
  }

  #commit(entry: Entry, state: unknown): void {
    this.#history.record(
      historyKindOf(entry, this.match.game.manual),
      state === this.#state ? undefined : this.#state,
    );
    this.#logs.add({ entry, before: this.#state, after: state });
    this.#state = state;
    this.#noteTurnStart(entry);
    this.#lastSeat = entry.seat;
    this.#latestEvents = entry.events;
    this.emit('entry', entry, state);
    this.emit('change');
  }
}
