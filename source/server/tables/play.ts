// A game under way at a table. It gives out sessions, times the turns, and counts what each player records.
import { inMegabytes, LIMITS } from '../../engine/limits.ts';
import type { Seat, WatchingViewer } from '../../engine/viewer.ts';
import { Alarm } from './alarm.ts';
import type { Context } from './context.ts';
import type { RecordedMatch } from './recorded-match.ts';
import type { Occupant, Seats } from './seats.ts';
import { SeatedSession, type SeatHolder, type SessionSource, TableSession } from './sessions.ts';
import { standIn } from './stand-in.ts';
import type { TableRecord } from './table-files.ts';
import { TurnTimer } from './turn-timer.ts';

/** Play stops short of the largest recording that can be read, which leaves room for everyone to give up. */
const LONGEST_GAME_BYTES = LIMITS.recordingBytes - 2 * LIMITS.mapBytes;

export class Play {
  readonly #source: SessionSource;
  readonly #timer: TurnTimer;
  readonly #standInPace: Alarm;
  readonly #spectator: WatchingViewer;
  #forSpectators: TableSession | undefined;
  #chargedBytes: number;

  constructor(
    private readonly context: Context,
    readonly match: RecordedMatch,
    private readonly seats: Seats,
    { origin, daily, takesVillains }: Pick<TableRecord, 'origin' | 'daily' | 'takesVillains'>,
    private readonly onLate: (occupant: Occupant) => void,
  ) {
    // A seed tells where everything is. The daily's goes on being played after this game is over.
    const isSeedPublic = origin === 'chosen' && !takesVillains;
    const shownSeed = (): string =>
      daily ?? (isSeedPublic || match.progress.outcome ? match.match.seed : 'secret');
    this.#source = { controller: match, guard: context.guard, shownSeed };
    // Any spectator could be a villain under another name, or become one.
    this.#spectator = { kind: takesVillains ? 'neutral' : 'spectator' };
    this.#chargedBytes = match.recordedBytes;
    match.on('entry', ({ seat }) => this.#charge(seat));
    this.#timer = new TurnTimer(context, match, (late) => this.#endTurn(late));
    this.#standInPace = new Alarm(context.guard, () => {
      const seat = this.#seatForStandIn;
      if (seat !== undefined) standIn(match, seat);
    });
  }

  get deadline(): number | undefined {
    return this.#timer.deadline;
  }

  /** One for all of them, so that their screens can share frames. */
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
  hasLost({ seat, side }: Occupant): boolean {
    return side === 'villain' ? !this.match.villains.includes(seat) : this.match.hasRetired(seat);
  }

  /** Why nothing more of this player's can be recorded, and so played. Undefined if it can. */
  refusalFor(occupant: Occupant): string | undefined {
    if (this.match.recordedBytes >= LONGEST_GAME_BYTES)
      return `this game has reached the limit of ${inMegabytes(LONGEST_GAME_BYTES)} of recording, so it can only be given up`;
    return this.context.allowance.refusalFor(occupant);
  }

  /** Call this whenever the match or who is present has changed. */
  updateTimers(): void {
    const { seats } = this;
    // The autopilot plays only for the sake of whoever brought it in.
    for (const occupant of seats.held) {
      const caller = occupant.autopilotCaller;
      if (caller && (caller.presence !== 'here' || this.refusalFor(caller))) occupant.become('away');
    }
    this.#timer.update(
      seats.present.map(({ seat }) => seat),
      seats.away.map(({ seat }) => seat),
    );
    if (this.#seatForStandIn === undefined) this.#standInPace.clear();
    else this.#standInPace.set(this.context.times.standInPaceMs);
  }

  stop(): void {
    this.#timer.stop();
    this.#standInPace.clear();
    for (const occupant of this.seats.held) occupant.autopilotCaller = undefined;
    this.match.close();
  }

  get #seatForStandIn(): Seat | undefined {
    return this.match.seatsToAct.find((seat) => this.seats.at(seat)?.presence === 'autopilot');
  }

  #charge(seat: Seat): void {
    const { recordedBytes } = this.match;
    const occupant = this.seats.at(seat);
    const added = Math.max(0, recordedBytes - this.#chargedBytes);
    this.#chargedBytes = recordedBytes;
    if (occupant) this.context.allowance.charge(occupant.autopilotCaller ?? occupant, added);
  }

  #endTurn(late: readonly Seat[]): void {
    const { match } = this;
    const { turns } = match.progress;
    for (const seat of late) {
      if (match.progress.turns !== turns || !match.seatsToAct.includes(seat)) continue;
      const occupant = this.seats.at(seat);
      if (occupant) this.onLate(occupant);
      match.pass(seat);
    }
  }
}
