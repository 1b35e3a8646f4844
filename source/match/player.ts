import type { Place } from '../engine/events.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Caution } from '../engine/pilot.ts';
import type { PlayingViewer, Seat } from '../engine/viewer.ts';
import { plural } from '../util/text.ts';
import { answer } from './answers.ts';
import { type Assist, isQuestion, parseAssist, type Question } from './assists.ts';
import type { Controller } from './controller.ts';
import { type PrivateAnswer, withPrivateAnswer } from './private-answer.ts';
import type { Automation, LineSource, LogEntry, PlayerSession } from './session.ts';
import { adviceFor, hasStalled } from './turn.ts';
import { Walk } from './walk.ts';
import { Watcher } from './watcher.ts';

/** A session that also acts: it turns lines of text into moves and assists for its own seat. */
export class Player extends Watcher implements PlayerSession {
  #walk: Walk | undefined;
  /** The turn on which the autopilot took over, while it is playing. */
  #autopilotSince: number | undefined;
  #paused = false;
  #hasLeft = false;
  /** Why this player's last line was refused. Nobody else is told. */
  #refusal: string | undefined;
  #privateAnswer: PrivateAnswer | undefined;

  constructor(
    controller: Controller,
    private readonly player: PlayingViewer,
    private readonly onLeave: () => void,
  ) {
    super(controller, player);
  }

  get canAct(): boolean {
    return this.controller.seatsToAct.includes(this.#seat);
  }

  /** Only one keyboard for all the seats may undo: anyone else would take back a friend's move. */
  get canUndo(): boolean {
    return this.player.kind === 'hotSeat' && this.controller.canUndo;
  }

  get automation(): Automation | undefined {
    if (this.#walk) return 'walk';
    return this.#autopilotSince === undefined ? undefined : 'autopilot';
  }

  get isReadyToAdvance(): boolean {
    return this.automation !== undefined && !this.#paused && this.canAct;
  }

  send(line: string, source: LineSource = 'typed'): void {
    if (this.#hasLeft) return;
    this.interrupt();
    const assist = parseAssist(line);
    // One character too many is kept, so that the game can tell that the line was too long.
    const command = line.slice(0, LIMITS.commandLength + 1);
    if (assist?.word === 'undo') this.#undo(command);
    else if (assist && isQuestion(assist)) this.#ask(assist, command, source);
    else if (this.controller.progress.outcome) return;
    else if (!this.canAct) this.#refuse('It is not your turn.');
    else if (assist) this.#assist(assist, command, source);
    else this.controller.play({ kind: 'typed', seat: this.#seat, command, source });
  }

  startAutopilot(): void {
    const { outcome, turns } = this.controller.progress;
    if (outcome) return;
    this.#autopilotSince = turns;
    this.controller.emit('change');
  }

  interrupt(): void {
    if (this.automation) this.#stop('you pressed a key');
  }

  setPaused(paused: boolean): void {
    if (paused === this.#paused) return;
    this.#paused = paused;
    if (this.automation) this.controller.emit('change');
  }

  routeTo(place: Place): readonly Place[] {
    return this.game.pilot.routeTo?.(this.knowledge(), place) ?? [];
  }

  caution(line: string): Caution | undefined {
    return this.canAct ? this.game.pilot.caution?.(this.knowledge(), line) : undefined;
  }

  completions(): readonly string[] {
    return this.game.pilot.completions?.(this.knowledge()) ?? [];
  }

  /** Plays the next command of the walk or of the autopilot. */
  advance(): void {
    if (this.#walk) this.#advanceWalk(this.#walk);
    else if (this.#autopilotSince !== undefined) this.#advanceAutopilot(this.#autopilotSince);
  }

  override leave(): void {
    this.#hasLeft = true;
    this.#endAutomation();
    super.leave();
    this.onLeave();
  }

  protected override log(): readonly LogEntry[] {
    return this.#privateAnswer ? withPrivateAnswer(super.log(), this.#privateAnswer) : super.log();
  }

  protected override notice(): string | undefined {
    return this.#refusal ?? super.notice();
  }

  protected override matchChanged(): void {
    this.#refusal = undefined;
    if (this.automation && this.controller.progress.outcome) this.#endAutomation();
    super.matchChanged();
  }

  /** The seat that this session speaks for now. Once the game is over, the hot seat stays with whoever moved last. */
  get #seat(): Seat {
    if (this.player.kind === 'seat') return this.player.seat;
    return this.controller.seatsToAct[0] ?? this.controller.log.at(-1)?.seat ?? 0;
  }

  #undo(command: string): void {
    if (this.player.kind === 'hotSeat') this.controller.undo(this.#seat, command);
    else this.#refuse('There is no undo in a shared game.');
  }

  /** A question may be asked at any time. The answer is kept from other screens, and from a finished recording. */
  #ask(question: Question, command: string, source: LineSource): void {
    const { controller } = this;
    const origin = { kind: 'typed', seat: this.#seat, command, source } as const;
    const replies = answer(question, this.snapshot().view, this.game.manual);
    if (this.player.kind === 'hotSeat' && !controller.progress.outcome) {
      controller.reply(origin, replies);
      return;
    }
    this.#privateAnswer = { entry: { ...origin, replies, events: [] }, follows: controller.log.at(-1) };
    this.refresh();
  }

  #refuse(reason: string): void {
    this.#refusal = reason;
    this.refresh();
  }

  #assist(assist: Exclude<Assist, Question | { word: 'undo' }>, command: string, source: LineSource): void {
    const { controller } = this;
    const origin = { kind: 'typed', seat: this.#seat, command, source } as const;
    if (assist.word === 'explore' || assist.word === 'travel') {
      this.#walk = new Walk(this.game.pilot, assist);
      controller.reply(origin, []);
    } else {
      const advice = adviceFor(controller.match, controller.state, origin.seat);
      controller.reply(origin, [`Hint: ${advice.command}, because ${advice.reason}.`]);
    }
  }

  #advanceAutopilot(since: number): void {
    const { match, state, progress, lastMilestoneTurn } = this.controller;
    if (hasStalled(this.game, state, progress.turns - Math.max(since, lastMilestoneTurn))) {
      this.#stop('the autopilot is getting nowhere');
      return;
    }
    const seat = this.#seat;
    this.controller.play({ kind: 'auto', seat, command: adviceFor(match, state, seat).command });
  }

  #advanceWalk(walk: Walk): void {
    const seat = this.#seat;
    const before = this.knowledge();
    const step = walk.next(before);
    if ('stop' in step) {
      this.#stop(step.stop);
      return;
    }
    this.controller.play({ kind: 'walk', seat, command: step.command });
    if (this.controller.progress.outcome) return;
    const reason = this.controller.seatsToAct.includes(seat)
      ? this.game.pilot.discovery?.(before, this.knowledge())
      : "it is the next player's turn";
    if (reason) this.#stop(reason);
  }

  #stop(reason: string): void {
    const steps = this.#walk?.stepsTaken ?? 0;
    const after = steps > 0 ? ` after ${plural(steps, 'step')}` : '';
    this.#endAutomation();
    this.controller.reply({ kind: 'walk', seat: this.#seat, command: '' }, [`Stopped${after}: ${reason}.`]);
  }

  #endAutomation(): void {
    this.#walk = undefined;
    this.#autopilotSince = undefined;
  }
}
