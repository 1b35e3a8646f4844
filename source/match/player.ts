import { ASSISTS } from '../engine/commands.ts';
import type { Place } from '../engine/events.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Caution, ReadLine } from '../engine/pilot.ts';
import { randomFor } from '../engine/random.ts';
import { atSeat, type PlayingViewer, type Seat } from '../engine/viewer.ts';
import { plural, quote } from '../util/text.ts';
import { answer } from './answers.ts';
import type { WalkAssist } from './assists.ts';
import { isQuestion, parseAssist, type QuestionAssist, SEATED_ASSISTS, yieldsToMap } from './assists.ts';
import type { LiveMatch, Origin } from './live-match.ts';
import type { Automation, LineSource, PlayerSession, Snapshot } from './session.ts';
import { noteEntry } from './session.ts';
import { adviceFor, hasStalled, MOST_COMMANDS_A_TURN } from './turn.ts';
import { WalkInProgress } from './walk.ts';
import { Watcher } from './watcher.ts';

/** A server limits how many lines a player may send, so one line must not hold any amount of play. */
const MOST_COMMANDS_A_LINE = 20;

/** A session that also acts: it turns lines of text into moves and assists for its own seat. */
export class Player extends Watcher implements PlayerSession {
  /** A walk waits here while other seats take their turns. */
  readonly #walks = new Map<Seat, WalkInProgress>();
  /** The state that the walks have been told of. */
  #stateWalked: unknown;
  /** The turn on which the autopilot took over, while it is playing. */
  #autopilotSince: number | undefined;
  /** How many commands the autopilot has given since a turn last ended. */
  #commandsThisTurn = 0;
  #paused = false;
  #hasLeft = false;
  #isSurprised = false;
  /** Why this player's last line was refused. Nobody else is told. */
  #refusal: string | undefined;
  #lastLine: string | undefined;
  /** Whether the game could not carry out this player's last command. */
  #wasRefused = false;
  /** The puzzles for which this player has had a nudge. */
  readonly #nudged = new Set<string>();

  constructor(
    live: LiveMatch,
    private readonly player: PlayingViewer,
    private readonly onLeave: () => void,
  ) {
    super(live, player);
  }

  get canAct(): boolean {
    return this.live.seatsToAct.includes(this.#seat);
  }

  /** Only one keyboard for all the seats may undo: anyone else would take back a friend's move. */
  get canUndo(): boolean {
    return this.player.kind === 'hotSeat' && this.live.canUndo;
  }

  get automation(): Automation | undefined {
    if (this.#walks.has(this.#seat)) return 'walk';
    return this.#autopilotSince === undefined ? undefined : 'autopilot';
  }

  get isSurprised(): boolean {
    return this.#isSurprised;
  }

  get isReadyToAdvance(): boolean {
    return this.automation !== undefined && !this.#paused && this.canAct;
  }

  /** Plays a line's commands in order, until one is refused, starts a walk, or would need a question first. */
  send(line: string, source: LineSource = 'typed'): void {
    let next = this.#read(line);
    for (let count = 1; !this.#hasLeft; count++) {
      this.#wasRefused = false;
      this.#sendOne(next, source);
      const { rest } = next;
      if (rest === '' || this.live.progress.outcome || !this.canAct) return;
      next = this.#read(rest);
      const caution = this.caution(rest);
      if (this.#wasRefused || this.automation || caution || count === MOST_COMMANDS_A_LINE) {
        const note = `Stopped before ${quote(rest)}.${caution ? ` ${caution.question}` : ''}`;
        this.live.reply({ kind: 'note', seat: this.#seat, command: '' }, [note]);
        return;
      }
    }
  }

  #read(line: string): ReadLine {
    return this.game.pilot.readLine?.(this.knowledge(), line, this.#lastLine) ?? { command: line, rest: '' };
  }

  #sendOne({ command: line, isAboutMap }: ReadLine, source: LineSource): void {
    this.#lastLine = line;
    this.#isSurprised = false;
    this.interrupt();
    const parsed = parseAssist(line);
    const assist = parsed && isAboutMap && source === 'typed' && yieldsToMap(parsed) ? undefined : parsed;
    // One character too many is kept, so that the game can tell that the line was too long.
    const command = line.slice(0, LIMITS.commandLength + 1);
    const origin = { kind: 'typed', seat: this.#seat, command, source } as const;
    if (assist?.word === 'undo') this.#undo(command);
    else if (assist && isQuestion(assist)) this.#ask(assist, origin);
    else if (this.live.progress.outcome) return;
    else if (this.#hasRetired) this.#refuse('You have left this game.');
    else if (!assist && this.#retiresBy(command)) this.live.retire(this.#seat);
    else if (!this.canAct) this.#refuse('It is not your turn.');
    else if (!assist) this.#play(origin);
    else if (assist.word === 'hint') this.live.reply(origin, this.#hint(origin.seat));
    else this.#startWalk(assist, origin);
  }

  /** Adds a note to this player's log, and to nobody else's. */
  tell(...lines: string[]): void {
    this.tellPrivately(noteEntry(this.#seat, ...lines));
  }

  startAutopilot(): void {
    const { outcome, turns } = this.live.progress;
    if (outcome) return;
    this.#walks.clear();
    this.#autopilotSince = turns;
    this.#commandsThisTurn = 0;
    this.live.emit('change');
  }

  interrupt(reason = 'you pressed a key'): void {
    if (this.automation) this.#stop(this.#seat, reason);
  }

  setPaused(paused: boolean): void {
    if (paused === this.#paused) return;
    this.#paused = paused;
    if (this.automation) this.live.emit('change');
  }

  routeTo(place: Place): readonly Place[] {
    return this.game.pilot.routeTo(this.knowledge(), place);
  }

  caution(line: string): Caution | undefined {
    if (this.live.progress.outcome || this.#hasRetired) return undefined;
    const caution = this.game.pilot.caution(this.knowledge(), this.#read(line).command);
    return this.canAct || caution?.quits ? caution : undefined;
  }

  completions(): readonly string[] {
    return this.game.pilot.completions(this.knowledge());
  }

  /** Plays the next command of the walk or of the autopilot. */
  advance(): void {
    const walk = this.#walks.get(this.#seat);
    if (walk) this.#advanceWalk(this.#seat, walk);
    else if (this.#autopilotSince !== undefined) this.#advanceAutopilot(this.#autopilotSince);
  }

  override leave(): void {
    this.#hasLeft = true;
    this.#endAutomation();
    super.leave();
    this.onLeave();
  }

  protected override notice(): Pick<Snapshot, 'notice' | 'isRefusal'> {
    return this.#refusal === undefined ? super.notice() : { notice: this.#refusal, isRefusal: true };
  }

  protected override matchChanged(): void {
    this.#refusal = undefined;
    const isAutomated = this.#walks.size > 0 || this.#autopilotSince !== undefined;
    if (isAutomated && (this.live.progress.outcome || this.#hasRetired)) this.#endAutomation();
    super.matchChanged();
  }

  /** The seat that this session speaks for now. Once the game is over, the hot seat stays with whoever moved last. */
  get #seat(): Seat {
    if (this.player.kind === 'seat') return this.player.seat;
    return this.live.seatsToAct[0] ?? this.live.lastSeat;
  }

  /** A villain has retired once the bot has their seat again. */
  get #hasRetired(): boolean {
    const { live, player } = this;
    return (
      player.kind === 'seat' && (live.hasRetired(player.seat) || live.freeBotSeats.includes(player.seat))
    );
  }

  /** At one keyboard, giving up is a command like any other. With a seat of one's own, it leaves the rest playing. */
  #retiresBy(command: string): boolean {
    return this.player.kind === 'seat' && this.caution(command)?.quits === true;
  }

  #play(origin: Origin): void {
    const { pilot } = this.game;
    const before = pilot.isSurprising && this.knowledge();
    // At a table, someone who comes to watch later would read the error in the log.
    const isPrivate = this.player.kind === 'seat' && !this.live.isCommand(origin.command);
    const played = isPrivate
      ? this.live.playMistake(origin, (entry) => this.tellPrivately(entry))
      : this.live.play(origin);
    this.#wasRefused = played.isRefusal ?? false;
    this.#isSurprised = pilot.isSurprising?.(before, this.knowledge()) ?? false;
  }

  #undo(command: string): void {
    if (this.player.kind !== 'hotSeat') {
      this.#refuse('There is no undo in a shared game.');
      return;
    }
    for (const seat of this.#walks.keys()) this.#stop(seat, 'undo ends every walk');
    this.live.undo(this.#seat, command);
  }

  /** A question may be asked at any time. The answer is kept from other screens, and from a finished recording. */
  #ask(question: QuestionAssist, origin: Origin): void {
    const { live } = this;
    const assists = this.player.kind === 'hotSeat' ? ASSISTS : SEATED_ASSISTS;
    const replies = answer(question, this.snapshot().view, this.game.manual, assists);
    if (this.player.kind === 'hotSeat' && !live.progress.outcome) live.reply(origin, replies);
    else this.tellPrivately({ ...origin, replies, events: [] });
  }

  #refuse(reason: string): void {
    this.#refusal = reason;
    this.refresh();
  }

  #startWalk(assist: WalkAssist, origin: Origin): void {
    this.#tellWalks();
    this.#walks.set(origin.seat, new WalkInProgress(this.game.pilot, assist, this.#knowledgeOf(origin.seat)));
    this.live.reply(origin, []);
  }

  #hint(seat: Seat): string[] {
    const { match, state } = this.live;
    const hint = this.game.hint?.(state);
    if (!hint) {
      const { command, reason } = adviceFor({ ...match, pilot: undefined }, state, seat);
      return [`Hint: ${command}, because ${reason}.`];
    }
    if (this.#nudged.has(hint.puzzle)) return [`Hint: ${hint.answer}`];
    this.#nudged.add(hint.puzzle);
    return [`Hint: ${hint.nudge}`, 'Ask again to be told.'];
  }

  #advanceAutopilot(since: number): void {
    const { match, state, progress, lastMilestoneTurn } = this.live;
    const idleTurns = progress.turns - Math.max(since, lastMilestoneTurn);
    if (this.#commandsThisTurn >= MOST_COMMANDS_A_TURN || hasStalled(match.game, state, idleTurns)) {
      this.#stop(this.#seat, 'the autopilot is getting nowhere');
      return;
    }
    const seat = this.#seat;
    this.live.play({ kind: 'auto', seat, command: adviceFor(match, state, seat).command });
    this.#commandsThisTurn = this.live.progress.turns === progress.turns ? this.#commandsThisTurn + 1 : 0;
  }

  #advanceWalk(seat: Seat, walk: WalkInProgress): void {
    const { live } = this;
    this.#tellWalks();
    if (!this.#walks.has(seat)) return;
    const step = walk.next(randomFor(this.seed, 'pilot', live.progress.turns, seat));
    if ('stop' in step) {
      this.#stop(seat, step.stop);
      return;
    }
    this.#play({ kind: 'walk', seat, command: step.command });
    this.#tellWalks(seat);
  }

  /** Tells each walk what has happened, and stops those that it concerns. `walker` has just taken a step. */
  #tellWalks(walker?: Seat): void {
    if (walker === undefined && this.#stateWalked === this.live.state) return;
    this.#stateWalked = this.live.state;
    for (const [seat, walk] of this.#walks) {
      const knowledge = this.#knowledgeOf(seat);
      const reason = seat === walker ? walk.afterOwnStep(knowledge) : walk.afterOthers(knowledge);
      if (reason) this.#stop(seat, reason);
    }
  }

  #knowledgeOf(seat: Seat): unknown {
    if (seat === this.#seat) return this.knowledge();
    return this.game.presenter.know(this.live.state, atSeat(seat));
  }

  #stop(seat: Seat, reason: string): void {
    const steps = this.#walks.get(seat)?.stepsTaken ?? 0;
    const after = steps > 0 ? ` after ${plural(steps, 'step')}` : '';
    this.#walks.delete(seat);
    this.#autopilotSince = undefined;
    this.live.reply({ kind: 'note', seat, command: '' }, [`Stopped${after}: ${reason}.`]);
  }

  #endAutomation(): void {
    this.#walks.clear();
    this.#autopilotSince = undefined;
  }
}
