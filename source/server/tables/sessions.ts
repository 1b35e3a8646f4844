// The sessions that a table hands out. They wrap the match's own, to hide the seed, to guard their listeners, and to
// let a player chat and queue moves ahead of their turn.

import { invalidCommand } from '../../engine/commands.ts';
import type { Place } from '../../engine/events.ts';
import type { Game, NarratedPart } from '../../engine/game.ts';
import { LIMITS } from '../../engine/limits.ts';
import type { Caution } from '../../engine/pilot.ts';
import { UserError } from '../../engine/problem.ts';
import { atSeat, type Seat } from '../../engine/viewer.ts';
import { CALL_AUTOPILOT, callsAutopilot, isChat, messageIn, OFFER_OF_CHAT } from '../../lobby/tables.ts';
import { isWalk, parseAssist } from '../../match/assists.ts';
import type { Controller } from '../../match/controller.ts';
import type { Player } from '../../match/player.ts';
import type {
  Automation,
  Entry,
  LineSource,
  LiveSession,
  PlayerSession,
  Snapshot,
} from '../../match/session.ts';
import { capitalise, escapeControls, quote } from '../../util/text.ts';
import type { Guard } from './context.ts';

export interface SessionSource {
  readonly controller: Controller;
  readonly guard: Guard;
  /** Empty until visitors may know it. */
  shownSeed(): string;
}

/** A session that can watch but not play. All of a table's spectators share one. */
export class TableSession<Inner extends LiveSession = LiveSession> implements LiveSession {
  readonly game: Game;

  constructor(
    protected readonly source: SessionSource,
    protected readonly inner: Inner,
  ) {
    this.game = inner.game;
  }

  get seed(): string {
    return this.source.shownSeed();
  }

  readonly subscribe = (listener: () => void): (() => void) =>
    this.inner.subscribe(() => this.source.guard(listener));

  readonly snapshot = (): Snapshot => this.inner.snapshot();

  narrate(part: NarratedPart): readonly string[] {
    return this.inner.narrate(part);
  }

  onEntry(listener: (entry: Entry, state: unknown) => void): () => void {
    return this.inner.onEntry((entry, state) => this.source.guard(() => listener(entry, state)));
  }

  /** Does nothing, because other spectators may share this session. A spectator leaves by ending their visit. */
  leave(): void {}

  /** Stops following the match. Only the table calls this. */
  close(): void {
    this.inner.leave();
  }
}

/** What a player's session needs of their visit. */
export interface SeatHolder {
  /** Whether anyone else has had a seat. If not, the line "autopilot" goes to the game like any other. */
  readonly hasCompany: boolean;
  /** Whether anyone else has a seat or is watching. */
  readonly hasListeners: boolean;
  offeredAsChat: string | undefined;
  /** Why the player may not play now, if they have recorded too much. */
  readonly refusal: string | undefined;
  say(text: string): void;
  callAutopilot(): void;
  /** The queue has changed. */
  refresh(): void;
  leave(): void;
}

export class SeatedSession extends TableSession<Player> implements PlayerSession {
  readonly canUndo = false;
  readonly queue: TurnQueue;
  #isClosed = false;

  constructor(
    source: SessionSource,
    seat: Seat,
    private readonly holder: SeatHolder,
  ) {
    super(source, source.controller.join(atSeat(seat)));
    this.queue = new TurnQueue(source.controller, this.inner, seat, () => holder.refresh());
    source.controller.on('change', this.#onChange);
  }

  get canAct(): boolean {
    return !this.#isClosed && this.inner.canAct;
  }

  get automation(): Automation | undefined {
    return this.inner.automation;
  }

  get isSurprised(): boolean {
    return this.inner.isSurprised;
  }

  send(line: string, source: LineSource = 'typed'): void {
    if (this.#isClosed) return;
    const message = messageIn(line);
    const { holder } = this;
    const { refusal } = holder;
    if (message === undefined) holder.offeredAsChat = undefined;
    if (message !== undefined) this.#attempt(() => holder.say(message));
    else if (holder.hasCompany && callsAutopilot(line)) this.#attempt(() => holder.callAutopilot());
    else if (holder.hasListeners && this.#isNoCommand(line)) this.#offerAsChat(line);
    else if (refusal && !this.inner.caution(line)?.quits) this.#refuse(refusal);
    else if (this.#mustWait(line)) {
      this.inner.interrupt();
      this.queue.add(line.slice(0, LIMITS.commandLength + 1), source);
    } else {
      if (this.canAct) this.queue.clear();
      this.inner.send(line, source);
    }
  }

  startAutopilot(): void {
    if (this.#isClosed) return;
    this.queue.clear();
    const { refusal } = this.holder;
    if (refusal) this.#refuse(refusal);
    else this.inner.startAutopilot();
  }

  interrupt(): void {
    this.inner.interrupt();
  }

  setPaused(paused: boolean): void {
    this.inner.setPaused(paused);
  }

  routeTo(place: Place): readonly Place[] {
    return this.inner.routeTo(place);
  }

  caution(line: string): Caution | undefined {
    return isChat(line) ? undefined : this.inner.caution(line);
  }

  completions(): readonly string[] {
    return [...this.inner.completions(), ...(this.holder.hasCompany ? [CALL_AUTOPILOT] : [])];
  }

  /** Adds a note to this player's log alone. */
  tell(message: string): void {
    this.inner.tell(message);
  }

  override leave(): void {
    this.holder.leave();
  }

  override close(): void {
    this.#isClosed = true;
    this.source.controller.off('change', this.#onChange);
    this.queue.clear();
    super.close();
  }

  #isNoCommand(line: string): boolean {
    return !parseAssist(line) && !this.source.controller.isCommand(line);
  }

  /** The line was probably meant for the others. It costs no turn, is not recorded, and nobody else learns of it. */
  #offerAsChat(line: string): void {
    const reply = invalidCommand(line, this.completions());
    this.holder.offeredAsChat = line.trim() || undefined;
    this.inner.tell(reply, ...(this.holder.offeredAsChat ? [OFFER_OF_CHAT] : []));
  }

  /** Moves and walks wait for the turn. Questions and giving up do not. */
  #mustWait(line: string): boolean {
    if (this.canAct || this.source.controller.progress.outcome) return false;
    const assist = parseAssist(line);
    return assist ? isWalk(assist) : !this.inner.caution(line)?.quits;
  }

  #attempt(action: () => void): void {
    try {
      action();
    } catch (thrown) {
      if (!(thrown instanceof UserError)) throw thrown;
      this.#refuse(thrown.message);
    }
  }

  #refuse(reason: string): void {
    this.tell(`${capitalise(reason)}.`);
  }

  /** A walk and the autopilot record without a line being sent, so they must be stopped at the limit too. */
  #stopIfRefused(): void {
    const { refusal } = this.holder;
    if (!refusal || !this.automation) return;
    this.inner.interrupt('no more can be recorded');
    this.#refuse(refusal);
  }

  /** The work is put off, so that every session hears of one move before the next is played. */
  readonly #onChange = (): void => {
    const later = (work: () => void): void => queueMicrotask(() => this.source.guard(work));
    if (this.automation) later(() => this.#stopIfRefused());
    if (!this.queue.isEmpty) later(() => this.queue.review());
  };
}

/** The commands that one player has given ahead of their turn. */
class TurnQueue {
  #queued: readonly { readonly line: string; readonly source: LineSource }[] = [];
  /** What the player knew when the queue was last checked. */
  #known: unknown;

  constructor(
    private readonly controller: Controller,
    private readonly player: Player,
    private readonly seat: Seat,
    private readonly onChange: () => void,
  ) {}

  get lines(): string[] {
    return this.#queued.map(({ line }) => escapeControls(line));
  }

  get isEmpty(): boolean {
    return this.#queued.length === 0;
  }

  /** It holds one turn's worth. Past that, the player has changed their mind about the last move. */
  add(line: string, source: LineSource): void {
    const { movesATurn = 1 } = this.player.game.rules;
    if (this.isEmpty) this.#known = this.#know();
    this.#queued = [...this.#queued.slice(0, movesATurn - 1), { line, source }];
    this.onChange();
  }

  clear(): void {
    if (this.isEmpty) return;
    this.#queued = [];
    this.onChange();
  }

  /** Call this after the match has changed. It cancels the queue if there is news, and plays it if the turn has come. */
  review(): void {
    if (this.controller.progress.outcome) this.clear();
    if (this.isEmpty) return;
    const before = this.#known;
    this.#known = this.#know();
    const news = this.player.game.pilot.news(before, this.#known);
    if (news) this.#cancel(`${news}.`);
    else if (this.player.canAct) this.#play();
  }

  #play(): void {
    const { controller, player } = this;
    const { turns } = controller.progress;
    for (let [next] = this.#queued; next; [next] = this.#queued) {
      const caution = player.caution(next.line);
      if (caution) {
        this.#cancel(caution.question);
        return;
      }
      this.#queued = this.#queued.slice(1);
      player.send(next.line, next.source);
      const isTurnOver = !player.canAct || controller.progress.turns !== turns;
      if (isTurnOver || player.isSurprised || player.automation) this.#queued = [];
    }
    this.onChange();
  }

  #cancel(reason: string): void {
    const lines = quote(this.lines.join(', '));
    this.clear();
    this.player.tell(`Cancelled ${lines}: ${reason}`);
  }

  #know(): unknown {
    return this.player.game.presenter.know(this.controller.state, atSeat(this.seat));
  }
}
