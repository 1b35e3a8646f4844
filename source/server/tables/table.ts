// One table, from waiting for its players until the last visitor has gone. It decides what follows when someone
// comes or goes, and keeps its file up to date.
import { range } from 'es-toolkit';
import type { Game } from '../../engine/game.ts';
import type { Side, TableSummary } from '../../lobby/tables.ts';
import { seatFor } from './admission.ts';
import { Alarm } from './alarm.ts';
import { Chat } from './chat.ts';
import type { Context } from './context.ts';
import { Pings } from './pings.ts';
import { type Plan, savePlan } from './plan.ts';
import { Play } from './play.ts';
import { RecordedMatch } from './recorded-match.ts';
import { isSamePerson, type Occupant, type Person, Seats } from './seats.ts';
import type { TableRecord } from './table-files.ts';
import { type Attendee, Visit } from './visit.ts';

/** What a table tells whoever keeps it. */
export interface TableKeeper {
  save(record: TableRecord): void;
  /** Someone has come or gone, or the table has started or is over. */
  onChange(): void;
  onMove(): void;
}

/** What a table begins with. */
export type Opening = Pick<TableRecord, 'table' | 'players' | 'origin' | 'daily'>;

export class Table {
  readonly name: string;
  readonly daily: string | undefined;
  readonly game: Game;
  readonly seats: Seats;
  readonly chat = new Chat();
  readonly pings: Pings;
  /** Undefined while the table is waiting. */
  play: Play | undefined;
  /** Whether nobody will play on. Those who are there may stay and talk. */
  isOver = false;
  readonly #mapName: string;
  readonly #visits = new Set<Visit>();
  readonly #abandonment: Alarm;
  #plan: Plan | undefined;

  constructor(
    private readonly context: Context,
    private readonly keeper: TableKeeper,
    private readonly opening: Opening,
    from: Plan | RecordedMatch,
  ) {
    const isUnderWay = from instanceof RecordedMatch;
    const { table, daily, players } = opening;
    this.name = table;
    this.daily = daily;
    this.game = isUnderWay ? from.match.game : from.game;
    this.#mapName = this.game.rules.progress(from.state).mapName;
    this.pings = new Pings(context, () => this.#refreshVisits());
    this.#abandonment = new Alarm(context.guard, () => this.#abandon());

    const explorers = isUnderWay
      ? players.filter(({ side }) => side === 'explorer').length
      : from.setup.players;
    const seatsOf = { explorer: range(explorers ?? 1), villain: this.game.villains?.seats(from.state) ?? [] };
    this.seats = new Seats(context, seatsOf, () => this.#changed());
    for (const sitter of players) this.seats.add(sitter);
    if (isUnderWay) this.#resume(from);
    else this.#plan = from;
    this.#updateTimers();
  }

  summaryFor(viewer: Person): TableSummary {
    const { name, game, seats, play } = this;
    const isPlaying = play !== undefined && !this.isOver;
    const spectators = [...this.#visits].filter(({ occupant }) => !occupant);
    return {
      name,
      game,
      mapName: this.#mapName,
      status: this.isOver ? 'over' : play ? 'playing' : 'waiting',
      turns: play?.match.progress.turns ?? 0,
      seats: seats.summarise(viewer, play?.match.seatsToAct ?? [], isPlaying && seats.present.length > 0),
      spectators: [...new Set(spectators.map(({ attendee }) => attendee.identity.name))],
    };
  }

  /** Gives someone their own seat back, or else an empty one. */
  sit(attendee: Attendee, side: Side): Visit {
    const { identity } = attendee;
    const own = this.seats.held.find((each) => isSamePerson(each, identity));
    const occupant =
      own ?? this.seats.add({ ...identity, seat: seatFor(this, identity, side), side, hasLeft: false });
    for (const visit of this.#visitsOf(identity)) {
      if (visit.occupant) this.#end(visit, 'You have taken your seat at another terminal.');
      else if (occupant.side === 'villain')
        this.#end(visit, 'You are a villain here now, so you cannot watch.');
    }
    const arrival = side === 'villain' ? "takes a bot's seat" : 'sits down';
    if (occupant.presence !== 'here')
      this.chat.add(undefined, `${occupant.name} ${own ? 'is back' : arrival}.`);
    occupant.become('here');
    if (!own) {
      if (side === 'villain') this.play?.match.takeBotSeat(occupant.seat, occupant.name);
      if (this.#plan && this.seats.firstEmpty('explorer') === undefined) this.#start(this.#plan);
      this.#save();
    }
    return this.#admit(attendee, occupant);
  }

  watch(attendee: Attendee): Visit {
    return this.#admit(attendee, undefined);
  }

  /** Spectators know what a villain must not, and have already played the daily dungeon. */
  say({ attendee, occupant }: Visit, text: string): void {
    const isAside = !occupant && !this.isOver && (this.seats.hasVillain || this.daily !== undefined);
    this.chat.add(attendee.identity.name, text, isAside ? 'spectators' : 'everyone');
    this.#refreshVisits();
  }

  /** A visitor gets up. Their seat is held if the game has begun. */
  dismiss(visit: Visit): void {
    const { occupant } = visit;
    this.#end(visit, undefined);
    if (occupant) {
      const isHeld = this.play !== undefined && !this.isOver;
      this.chat.add(undefined, `${occupant.name} ${isHeld ? 'is away' : 'has left'}.`);
      if (this.play) occupant.become('away');
      else this.seats.remove(occupant);
    }
    if (this.#plan && this.seats.all.length === 0) this.#abandon();
    else if (this.#plan && occupant) this.#save();
    this.#changed();
  }

  /** Lets go of everything, and leaves the table's file as it is. */
  close(reason: string): void {
    for (const visit of this.#visits) this.#end(visit, reason);
    this.pings.clear();
    this.#stop();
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

  #visitsOf(person: Person): Visit[] {
    return [...this.#visits].filter(({ attendee }) => isSamePerson(attendee.identity, person));
  }

  #start(plan: Plan): void {
    const { all } = this.seats;
    const names = all.filter(({ side }) => side === 'explorer').map(({ name }) => name);
    const match = RecordedMatch.begin(this.context, plan, names, this.opening);
    for (const { side, seat, name } of all) if (side === 'villain') match.takeBotSeat(seat, name);
    this.#plan = undefined;
    const play = this.#follow(match);
    for (const visit of this.#visits) visit.follow(play);
  }

  /** The server may have been killed between writing the recording and the table's file. The recording is right. */
  #resume(match: RecordedMatch): void {
    for (const seat of match.villains) if (!this.seats.at(seat)) match.retire(seat);
    this.#follow(match);
    this.#onEntry();
    this.#save();
  }

  #follow(match: RecordedMatch): Play {
    this.play = new Play(this.context, match, this.seats, this.opening, (occupant) => {
      for (const visit of this.#visitsOf(occupant)) visit.tell('Time is up: your turn was ended.');
    });
    match.on('entry', () => this.#onEntry());
    match.on('change', () => {
      this.#updateTimers();
      this.#refreshVisits();
    });
    return this.play;
  }

  #onEntry(): void {
    const { play } = this;
    if (this.isOver || !play) return;
    if (play.match.progress.outcome) {
      this.#finish();
      return;
    }
    for (const occupant of this.seats.held.filter((each) => play.hasLost(each))) {
      occupant.become('left');
      this.chat.add(undefined, `${occupant.name} has given up.`);
      for (const visit of this.#visitsOf(occupant)) {
        if (visit.occupant) this.#end(visit, 'You gave up your seat. The game goes on for the others.');
      }
      this.#save();
      this.keeper.onChange();
    }
    this.keeper.onMove();
  }

  #abandon(): void {
    this.#finish();
    this.close('The table has closed, as its players have gone.');
  }

  #finish(): void {
    this.isOver = true;
    this.#plan = undefined;
    this.#stop();
    this.#save();
    this.keeper.onChange();
  }

  #stop(): void {
    this.play?.stop();
    this.#abandonment.clear();
    for (const occupant of this.seats.all) occupant.stopTimer();
  }

  #changed(): void {
    this.#updateTimers();
    this.#refreshVisits();
    this.keeper.onChange();
  }

  #updateTimers(): void {
    if (this.isOver) {
      this.#stop();
      return;
    }
    const { abandonedMs, abandonedEarlyMs } = this.context.times;
    const isWorthKeeping = this.play && this.seats.held.some(({ key }) => key !== undefined);
    if (this.seats.present.length > 0) this.#abandonment.clear();
    else this.#abandonment.set(isWorthKeeping ? abandonedMs : abandonedEarlyMs);
    this.play?.updateTimers();
  }

  #refreshVisits(): void {
    for (const visit of [...this.#visits]) visit.refresh();
  }

  #save(): void {
    const { table, origin, daily } = this.opening;
    this.keeper.save({
      table,
      players: this.seats.all.map(({ saved }) => saved),
      origin,
      daily,
      plan: this.#plan && savePlan(this.#plan),
      recordingId: this.play?.match.recordingId,
      isOver: this.isOver,
    });
  }
}
