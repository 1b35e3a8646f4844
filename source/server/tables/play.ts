// A game under way at a table. It hands out sessions, times the turns, plays for those who are away, and counts
// what each player records.

import { inMegabytes, LIMITS } from '../../engine/limits.ts';
import { atSeat, type Seat, type WatchingViewer } from '../../engine/viewer.ts';
import type { RecordedMatch } from '../../lobby/recorded-match.ts';
import type { Controller } from '../../match/controller.ts';
import { gameFor } from '../../match/sides.ts';
import { adviceFor } from '../../match/turn.ts';
import { Alarm, type TableContext } from './context.ts';
import type { Seats, TablePlayer } from './seats.ts';
import { SeatedSession, type SeatHolder, type SessionSource, TableSession } from './sessions.ts';
import { tableSettingsOf } from './settings.ts';
import type { TableRecord } from './table-files.ts';

/**
 * The move to play for a player who is away. It is the autopilot's, unless that would give up, spend gold, achieve
 * nothing or be riskier than passing.
 */
function cautiousCommand({ match, state }: Controller, seat: Seat, pass: string): string {
  const { pilot, presenter } = gameFor(match.game, state, atSeat(seat));
  const knowledge = presenter.know(state, atSeat(seat));
  // Where even Space does nothing, as at a shrine, what is spent is the player's choice alone.
  if (!presenter.view(knowledge).action) return pass;
  const { command } = adviceFor(match, state, seat);
  const caution = pilot.caution(knowledge, command);
  if (caution && (caution.quits || !pilot.caution(knowledge, pass))) return pass;
  return match.game.rules.act(state, seat, command).state === state ? pass : command;
}

/** Play stops short of the largest recording that can be read, which leaves room for everyone to give up. */
const LONGEST_GAME_BYTES = LIMITS.recordingBytes - 2 * LIMITS.mapBytes;

export class Play {
  readonly #source: SessionSource;
  readonly #turnTimer: Alarm;
  readonly #standInPace: Alarm;
  readonly #spectator: WatchingViewer;
  #forSpectators: TableSession | undefined;
  #chargedBytes: number;
  #turnSeconds: number;
  /** The turn that someone is waiting for. It has no deadline if the timer is off. */
  #timed:
    | { readonly turns: number; readonly seats: readonly Seat[]; readonly deadline: number | undefined }
    | undefined;

  constructor(
    private readonly context: TableContext,
    readonly match: RecordedMatch,
    private readonly seats: Seats,
    record: Pick<TableRecord, 'origin' | 'daily' | 'takesVillains' | 'turnSeconds'>,
    private readonly onLate: (player: TablePlayer) => void,
  ) {
    const { origin, daily, takesVillains } = record;
    this.#turnSeconds = tableSettingsOf(record, context.times).turnSeconds;
    // A seed gives the whole dungeon away. The daily seed stays hidden even after the game, as others still play it.
    const isSeedPublic = origin === 'chosen' && !takesVillains;
    const shownSeed = (): string =>
      daily === undefined && (isSeedPublic || match.progress.outcome) ? match.setup.seed : '';
    this.#source = { controller: match, guard: context.guard, shownSeed };
    // Any spectator could be a villain under another name, or become one.
    this.#spectator = { kind: takesVillains ? 'neutral' : 'spectator' };
    this.#chargedBytes = match.recordedBytes;
    match.on('entry', ({ seat }) => this.#charge(seat));
    this.#turnTimer = new Alarm(context.guard, () => this.#endTurn());
    this.#standInPace = new Alarm(context.guard, () => this.#standIn());
  }

  get deadline(): number | undefined {
    return this.#timed?.deadline;
  }

  isWaitingFor({ seat }: TablePlayer): boolean {
    return this.#timed !== undefined && this.match.seatsToAct.includes(seat);
  }

  /** A turn that is being timed has the whole of the new time. */
  setTimer(turnSeconds: number): void {
    this.#turnSeconds = turnSeconds;
    this.#stopTiming();
  }

  /** All spectators share one session, so that their screens can share frames. */
  get spectatorSession(): TableSession {
    this.#forSpectators ??= new TableSession(this.#source, this.match.join(this.#spectator));
    return this.#forSpectators;
  }

  closeSpectatorSession(): void {
    this.#forSpectators?.close();
    this.#forSpectators = undefined;
  }

  sessionAt(seat: Seat, holder: SeatHolder): SeatedSession {
    return new SeatedSession(this.#source, seat, holder);
  }

  /** Whether the game itself says that a person no longer has their seat. */
  hasLost({ seat, side }: TablePlayer): boolean {
    return side === 'villain' ? !this.match.villains.includes(seat) : this.match.hasRetired(seat);
  }

  /** Why this player may not play, if they or the game have reached a limit on recording. */
  refusalFor(player: TablePlayer): string | undefined {
    if (this.match.recordedBytes >= LONGEST_GAME_BYTES)
      return `this game has reached the limit of ${inMegabytes(LONGEST_GAME_BYTES)} of recording, so it can only be given up`;
    return this.context.allowance.refusalFor(player);
  }

  /** Call this whenever the match or who is present has changed. */
  updateTimers(): void {
    const { seats } = this;
    // The autopilot stops when the player who called it leaves, or may record no more.
    for (const player of seats.held) {
      const caller = player.autopilotCaller;
      if (caller && (caller.presence !== 'here' || this.refusalFor(caller))) player.become('away');
    }
    this.#timeTurn();
    if (this.#seatForStandIn === undefined) this.#standInPace.clear();
    else this.#standInPace.set(this.context.times.standInPaceMs);
  }

  stop(): void {
    this.#stopTiming();
    this.#standInPace.clear();
    for (const player of this.seats.held) player.autopilotCaller = undefined;
    this.match.close();
  }

  get #seatForStandIn(): Seat | undefined {
    return this.match.seatsToAct.find((seat) => this.seats.at(seat)?.presence === 'autopilot');
  }

  #charge(seat: Seat): void {
    const { recordedBytes } = this.match;
    const player = this.seats.at(seat);
    const added = Math.max(0, recordedBytes - this.#chargedBytes);
    this.#chargedBytes = recordedBytes;
    if (player) this.context.allowance.charge(player.autopilotCaller ?? player, added);
  }

  #standIn(): void {
    const seat = this.#seatForStandIn;
    const pass = this.match.game.rules.passCommand;
    if (seat !== undefined && pass)
      this.match.play({ kind: 'auto', seat, command: cautiousCommand(this.match, seat, pass) });
  }

  /** A turn is timed only while someone is waiting for it, and never while a player who is away is to act. */
  #timeTurn(): void {
    const { seatsToAct: seats, progress } = this.match;
    const isToAct = ({ seat }: TablePlayer): boolean => seats.includes(seat);
    if (seats.length === 0 || this.seats.present.every(isToAct) || this.seats.away.some(isToAct)) {
      this.#stopTiming();
      return;
    }
    const timed = this.#timed;
    // Playing part of a turn does not restart the timer. Otherwise one player could hold up a table for ever.
    if (timed?.turns === progress.turns && seats.every((seat) => timed.seats.includes(seat))) return;
    const turnMs = this.#turnSeconds * 1000;
    this.#stopTiming();
    this.#timed = { turns: progress.turns, seats, deadline: turnMs > 0 ? Date.now() + turnMs : undefined };
    if (turnMs > 0) this.#turnTimer.set(turnMs);
  }

  #stopTiming(): void {
    this.#timed = undefined;
    this.#turnTimer.clear();
  }

  #endTurn(): void {
    this.#timed = undefined;
    const { match } = this;
    const { turns } = match.progress;
    for (const seat of match.seatsToAct) {
      if (match.progress.turns !== turns || !match.seatsToAct.includes(seat)) continue;
      const player = this.seats.at(seat);
      if (player) this.onLate(player);
      match.pass(seat);
    }
  }
}
