// The people at one table: who comes and goes, and what each of them is told. Its game is a TableGame.
import type { Game } from '../../engine/game.ts';
import { UserError } from '../../engine/problem.ts';
import type { Ping, Role, Side, TableSummary } from '../../lobby/tables.ts';
import { formatList } from '../../util/text.ts';
import { seatFor } from './admission.ts';
import { Chat } from './chat.ts';
import type { Context } from './context.ts';
import { Pings } from './pings.ts';
import type { Plan } from './plan.ts';
import type { Play } from './play.ts';
import type { RecordedMatch } from './recorded-match.ts';
import { isSamePerson, type Occupant, type Person, type Seats } from './seats.ts';
import type { TableRecord } from './table-files.ts';
import { type GameListener, type Opening, TableGame, type TableKeeper } from './table-game.ts';
import { type Attendee, Visit } from './visit.ts';

export class Table {
  readonly name: string;
  readonly daily: string | undefined;
  readonly takesVillains: boolean;
  readonly game: Game;
  readonly mapName: string;
  readonly seats: Seats;
  readonly chat = new Chat();
  readonly pings: Pings;
  readonly #visits = new Set<Visit>();
  readonly #tableGame: TableGame;

  constructor(
    private readonly context: Context,
    private readonly keeper: TableKeeper,
    opening: Opening,
    from: Plan | RecordedMatch,
  ) {
    this.name = opening.table;
    this.daily = opening.daily;
    this.takesVillains = opening.takesVillains;
    this.pings = new Pings(context, () => this.#refreshVisits());
    const listener: GameListener = {
      onStart: (play) => {
        for (const visit of this.#visits) visit.follow(play);
      },
      onChange: () => this.#refreshVisits(),
      onLate: (occupant) => this.#visitIn(occupant)?.tell('Time is up: your turn was ended.'),
      onGiveUp: (occupant) => {
        this.chat.add(undefined, `${occupant.name} has given up.`);
        const visit = this.#visitIn(occupant);
        if (visit) this.#end(visit, 'You gave up your seat. The game goes on for the others.');
      },
      onAbandon: () => this.close('The table has closed, as its players have gone.'),
    };
    this.#tableGame = new TableGame(context, keeper, listener, opening, from);
    ({ game: this.game, mapName: this.mapName, seats: this.seats } = this.#tableGame);
  }

  /** Undefined while the table is waiting. */
  get play(): Play | undefined {
    return this.#tableGame.play;
  }

  get isOver(): boolean {
    return this.#tableGame.isOver;
  }

  /** What its file says. */
  get record(): TableRecord {
    return this.#tableGame.record;
  }

  get canUnload(): boolean {
    return this.#tableGame.canUnload;
  }

  get turns(): number {
    return this.play?.match.progress.turns ?? 0;
  }

  hasSeatFor(person: Person): boolean {
    return this.seats.of(person)?.hasLeft === false;
  }

  summaryFor(viewer: Person): TableSummary {
    const { game, seats, play, mapName, status } = this.#tableGame;
    const spectators = [...this.#visits].filter(({ occupant }) => !occupant);
    return {
      name: this.name,
      game,
      mapName,
      status,
      takesVillains: this.takesVillains,
      turns: this.turns,
      seats: seats.summarise(viewer, play?.match.seatsToAct ?? []),
      spectators: [...new Set(spectators.map(({ attendee }) => attendee.identity.name))],
    };
  }

  /** Gives someone their own seat back, or else an empty one. */
  sit(attendee: Attendee, side: Side): Visit {
    const own = this.seats.held.find((each) => isSamePerson(each, attendee.identity));
    if (own) this.#welcomeBack(own);
    return this.#admit(attendee, own ?? this.#seatNewcomer(attendee.identity, side));
  }

  watch(attendee: Attendee): Visit {
    return this.#admit(attendee, undefined);
  }

  /** Who reads what someone in this role says. The spectators of a daily dungeon have already played it. */
  audienceOf(role: Role): Role | 'everyone' {
    const isPrivate = this.takesVillains || (role === 'spectator' && this.daily !== undefined);
    return isPrivate && !this.isOver ? role : 'everyone';
  }

  pingsSeenBy(role: Role): Ping[] {
    if (role !== 'spectator') return this.pings.seenBy(role);
    return this.takesVillains ? [] : this.pings.seenBy('explorer');
  }

  say({ attendee, role }: Visit, text: string): void {
    this.chat.add(attendee.identity.name, text, this.audienceOf(role));
    this.#refreshVisits();
  }

  /** Has the autopilot play for everyone who is away now. */
  callAutopilot(caller: Occupant): void {
    const { away } = this.seats;
    if (away.length === 0) throw new UserError('there is no seat for the autopilot to take');
    for (const occupant of away) occupant.autopilotCaller = caller;
    const names = away.map(({ name }) => name);
    this.chat.add(undefined, `${caller.name} brings in the autopilot for ${formatList(names, 'and')}.`);
    this.#changed();
  }

  /** A visitor gets up. */
  dismiss(visit: Visit): void {
    const { occupant } = visit;
    this.#end(visit, undefined);
    if (occupant) {
      const isHeld = this.#tableGame.status === 'playing';
      this.chat.add(undefined, `${occupant.name} ${isHeld ? 'is away' : 'has left'}.`);
      this.#tableGame.release(occupant);
    }
    this.#changed();
  }

  /** Lets go of everything, and leaves the table's file as it is. */
  close(reason: string): void {
    for (const visit of this.#visits) this.#end(visit, reason);
    this.pings.clear();
    this.#tableGame.stop();
  }

  #welcomeBack(occupant: Occupant): void {
    const elsewhere = this.#visitIn(occupant);
    if (elsewhere) this.#end(elsewhere, 'You have taken your seat at another terminal.');
    else this.chat.add(undefined, `${occupant.name} is back.`);
    occupant.become('here');
  }

  #seatNewcomer(person: Person, side: Side): Occupant {
    const seat = seatFor(this, person, side);
    this.chat.add(undefined, `${person.name} ${side === 'villain' ? "takes a bot's seat" : 'sits down'}.`);
    return this.#tableGame.addPlayer({ ...person, seat, side, hasLeft: false });
  }

  #admit(attendee: Attendee, occupant: Occupant | undefined): Visit {
    const visit = new Visit(this, attendee, occupant, this.context.guard);
    this.#visits.add(visit);
    if (this.play) visit.follow(this.play);
    this.#changed();
    return visit;
  }

  #end(visit: Visit, reason: string | undefined): void {
    this.#visits.delete(visit);
    visit.end(reason);
    if ([...this.#visits].every(({ occupant }) => occupant)) this.play?.closeSpectatorSession();
  }

  #visitIn(occupant: Occupant): Visit | undefined {
    return [...this.#visits].find((visit) => visit.occupant === occupant);
  }

  #changed(): void {
    this.#tableGame.updateTimers();
    this.#refreshVisits();
    this.keeper.onChange();
  }

  #refreshVisits(): void {
    for (const visit of [...this.#visits]) visit.refresh();
  }
}
