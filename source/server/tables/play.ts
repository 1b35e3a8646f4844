// A game under way at a table. It gives out sessions, and sees that nobody is kept waiting.
import type { Seat } from '../../engine/viewer.ts';
import { Alarm } from './alarm.ts';
import type { Context } from './context.ts';
import type { RecordedMatch } from './recorded-match.ts';
import type { Occupant, Seats } from './seats.ts';
import { SeatedSession, type SeatHolder, type SessionSource, TableSession } from './sessions.ts';
import { standIn } from './stand-in.ts';
import type { TableRecord } from './table-files.ts';
import { TurnTimer } from './turn-timer.ts';

export class Play {
  readonly #source: SessionSource;
  readonly #timer: TurnTimer;
  readonly #standInPace: Alarm;
  #forSpectators: TableSession | undefined;

  constructor(
    private readonly context: Context,
    readonly match: RecordedMatch,
    private readonly seats: Seats,
    { origin, daily }: Pick<TableRecord, 'origin' | 'daily'>,
    private readonly onLate: (occupant: Occupant) => void,
  ) {
    // A seed tells where everything is. The daily's goes on being played after this game is over.
    const shownSeed = (): string =>
      daily ?? (origin === 'chosen' || match.progress.outcome ? match.match.seed : 'secret');
    this.#source = { controller: match, guard: context.guard, shownSeed };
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
    this.#forSpectators ??= new TableSession(this.#source, this.match.join({ kind: 'spectator' }));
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

  /** Call this whenever the match or who is present has changed. */
  updateTimers(): void {
    this.#timer.update(this.seats.present.map(({ seat }) => seat));
    if (this.#seatForStandIn === undefined) this.#standInPace.clear();
    else this.#standInPace.set(this.context.times.standInPaceMs);
  }

  stop(): void {
    this.#timer.stop();
    this.#standInPace.clear();
    this.match.close();
  }

  /** The autopilot plays only for the sake of a player who is there. */
  get #seatForStandIn(): Seat | undefined {
    if (this.seats.present.length === 0) return undefined;
    return this.match.seatsToAct.find((seat) => this.seats.at(seat)?.presence === 'autopilot');
  }

  #endTurn(late: readonly Seat[]): void {
    const { match } = this;
    const { turns } = match.progress;
    const { movesATurn = 1 } = match.match.game.rules;
    const isStillDue = (seat: Seat): boolean =>
      match.progress.turns === turns && match.seatsToAct.includes(seat);
    for (const seat of late) {
      const occupant = this.seats.at(seat);
      // One who has only just dropped is not left standing in harm's way.
      for (let move = 0; occupant?.presence !== 'here' && move < movesATurn && isStillDue(seat); move++)
        this.context.guard(() => standIn(match, seat));
      if (!isStillDue(seat)) continue;
      if (occupant) this.onLate(occupant);
      match.pass(seat);
    }
  }
}
