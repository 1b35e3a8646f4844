import { EventEmitter } from 'node:events';
import type { Game, Progress, WalkStep } from '../engine/game.ts';
import { LIMITS } from '../engine/limits.ts';
import { plural } from '../util/text.ts';
import { helpLines, parseAssist, type Walk } from './assists.ts';
import { appendToLog } from './log.ts';
import type { Entry, LogEntry, Session, Snapshot } from './session.ts';
import { adviceFor, hasStalled, type Match, playCommand } from './turn.ts';
import { UndoHistory } from './undo-history.ts';

/** Where a game picks up from: its start, or a moment in a recording. */
export interface ResumePoint {
  readonly state: unknown;
  readonly log?: readonly LogEntry[];
  readonly history?: UndoHistory<unknown>;
}

interface Events {
  /** Something was played; `state` is the result. */
  entry: [entry: Entry, state: unknown];
  notice: [message: string];
  /** The snapshot is out of date. */
  change: [];
}

/** What plays the humans' side while nobody types. */
type Errand = { readonly kind: 'auto' } | Walking;
type Walking = { readonly kind: 'walk'; readonly walk: Walk; steps: number; planned: readonly string[] };

/** So that a walk ends even if a bot keeps changing the safe way. */
const LONGEST_WALK = 2000;

/** Runs one game: takes lines of text, plays the human's turn and the bots', and says what happened. */
export class Controller extends EventEmitter<Events> implements Session {
  readonly game: Game;
  readonly seed: string;
  readonly #match: Match;
  readonly #history: UndoHistory<unknown>;
  #state: unknown;
  #log: readonly LogEntry[];
  #errand: Errand | undefined;
  #lastEventTurn = 0;
  #notice: string | undefined;
  #snapshot: Snapshot | undefined;

  constructor(match: Match, { state, log = [], history = new UndoHistory() }: ResumePoint) {
    super();
    this.game = match.game;
    this.seed = match.seed;
    this.#match = match;
    this.#state = state;
    this.#log = log;
    this.#history = history;
  }

  get state(): unknown {
    return this.#state;
  }

  get progress(): Progress {
    return this.game.progress(this.#state);
  }

  get canUndo(): boolean {
    return this.#history.latest !== undefined;
  }

  /** Set while `advance` has something to do. The caller picks the pace, so no clock is needed here. */
  get errand(): Errand['kind'] | undefined {
    return this.#errand?.kind;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.on('change', listener);
    return () => this.off('change', listener);
  };

  readonly snapshot = (): Snapshot => {
    this.#snapshot ??= {
      view: this.game.view(this.#knowledge()),
      progress: this.progress,
      log: this.#log,
      notice: this.#notice,
    };
    return this.#snapshot;
  };

  /** Plays a line from a person: an assist, or a command of the game. */
  send(line: string): void {
    this.interrupt();
    const assist = parseAssist(line);
    const command = line.slice(0, LIMITS.commandLength + 1);
    if (assist?.word === 'undo') this.#undo(command);
    else if (this.progress.outcome) return;
    else if (!assist) this.#play('typed', command);
    else if (assist.word === 'explore' || assist.word === 'travel') {
      this.#errand = { kind: 'walk', walk: assist, steps: 0, planned: [] };
      this.#say('typed', command, []);
    } else if (assist.word === 'hint') {
      const advice = adviceFor(this.#match, this.#state);
      this.#say('typed', command, [`Hint: ${advice.command}, because ${advice.reason}.`]);
    } else this.#say('typed', command, helpLines(this.game));
  }

  startAutopilot(): void {
    if (this.progress.outcome) return;
    this.#errand = { kind: 'auto' };
    this.#lastEventTurn = this.progress.turns;
    this.#changed();
  }

  /** Plays the next command of a walk or of the autopilot. */
  advance(): void {
    const errand = this.#errand;
    if (errand?.kind === 'walk') this.#walkOn(errand);
    else if (!errand) return;
    else if (hasStalled(this.game, this.#state, this.progress.turns - this.#lastEventTurn)) {
      this.#stop('the autopilot is getting nowhere');
    } else this.#play('auto', adviceFor(this.#match, this.#state).command);
  }

  interrupt(): void {
    if (this.#errand) this.#stop('you pressed a key');
  }

  /** Reports trouble from outside the game, which goes on regardless. */
  warn(message: string): void {
    this.#notice = message;
    this.emit('notice', message);
    this.#changed();
  }

  caution(line: string): ReturnType<Game['pilot']['caution']> {
    return this.game.pilot.caution(this.#knowledge(), line);
  }

  phrases(): readonly string[] {
    return this.game.pilot.completions(this.#knowledge());
  }

  #knowledge(): unknown {
    return this.game.know(this.#state);
  }

  #nextLeg({ walk, steps, planned }: Walking, knowledge: unknown): WalkStep {
    const [command, ...following] = planned;
    if (steps >= LONGEST_WALK) return { stop: 'that is far enough for one walk' };
    if (command) return { command, following };
    return walk.word === 'explore'
      ? this.game.pilot.explore(knowledge)
      : this.game.pilot.travel(knowledge, walk.place);
  }

  #walkOn(errand: Walking): void {
    const { pilot } = this.game;
    const { seat } = this.progress;
    const before = this.#knowledge();
    const leg = this.#nextLeg(errand, before);
    if ('stop' in leg) {
      this.#stop(leg.stop);
      return;
    }
    errand.steps++;
    errand.planned = leg.following ?? [];
    this.#play('walk', leg.command);
    if (!this.#errand) return;
    const reason =
      this.progress.seat === seat
        ? pilot.discovery(before, this.#knowledge())
        : "it is the next player's turn";
    if (reason) this.#stop(reason);
  }

  #stop(reason: string): void {
    const steps = this.#errand?.kind === 'walk' ? this.#errand.steps : 0;
    this.#errand = undefined;
    this.#say('walk', '', [`Stopped${steps > 0 ? ` after ${plural(steps, 'step')}` : ''}: ${reason}.`]);
  }

  #undo(command: string): void {
    const earlier = this.#history.latest;
    if (earlier === undefined) {
      this.#say('typed', command, ['Nothing to undo']);
      return;
    }
    const replies = [`Undone. Back to turn ${this.game.progress(earlier).turns + 1}`];
    this.#commit({ kind: 'undo', seat: this.progress.seat, command, replies, events: [] }, earlier);
  }

  #play(kind: Entry['kind'], command: string): void {
    const { state, replies, events } = playCommand(this.#match, this.#state, command);
    const { outcome, turns } = this.game.progress(state);
    if (outcome) this.#errand = undefined;
    if (events.length > 0) this.#lastEventTurn = turns;
    this.#commit({ kind, seat: this.progress.seat, command, replies, events }, state);
  }

  #say(kind: Entry['kind'], command: string, replies: readonly string[]): void {
    this.#commit({ kind, seat: this.progress.seat, command, replies, events: [] }, this.#state);
  }

  #commit(entry: Entry, state: unknown): void {
    this.#history.note(entry, state === this.#state ? undefined : this.#state);
    this.#state = state;
    this.#log = appendToLog(this.#log, entry);
    this.emit('entry', entry, state);
    this.#changed();
  }

  #changed(): void {
    this.#snapshot = undefined;
    this.emit('change');
  }
}
