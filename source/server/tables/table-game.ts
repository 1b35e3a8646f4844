// A table's game, from waiting for its players until it is over or abandoned. It keeps the table's file up to date.
import { range } from 'es-toolkit';
import type { Game } from '../../engine/game.ts';
import type { TableSummary } from '../../lobby/tables.ts';
import { Alarm } from './alarm.ts';
import type { Context } from './context.ts';
import { type Plan, savePlan } from './plan.ts';
import { Play } from './play.ts';
import { RecordedMatch } from './recorded-match.ts';
import { type Occupant, Seats } from './seats.ts';
import type { Sitter, TableRecord } from './table-files.ts';

/** What a table begins with. */
export type Opening = Pick<TableRecord, 'table' | 'players' | 'origin' | 'daily'>;

/** What a table tells whoever keeps it. */
export interface TableKeeper {
  save(record: TableRecord): void;
  /** Someone has come or gone, or the table has started or is over. */
  onChange(): void;
  onMove(): void;
}

/** What the people at a table must be told of. */
export interface GameListener {
  onStart(play: Play): void;
  /** The match has changed, or the autopilot has taken a seat. */
  onChange(): void;
  onLate(occupant: Occupant): void;
  onGiveUp(occupant: Occupant): void;
  onAbandon(): void;
}

export class TableGame {
  readonly game: Game;
  readonly mapName: string;
  readonly seats: Seats;
  /** Undefined while the table is waiting. */
  play: Play | undefined;
  /** Whether nobody will play on. Those who are there may stay and talk. */
  isOver = false;
  readonly #abandonment: Alarm;
  #plan: Plan | undefined;

  constructor(
    private readonly context: Context,
    private readonly keeper: TableKeeper,
    private readonly listener: GameListener,
    private readonly opening: Opening,
    from: Plan | RecordedMatch,
  ) {
    const isUnderWay = from instanceof RecordedMatch;
    const { players } = opening;
    this.game = isUnderWay ? from.match.game : from.game;
    this.mapName = this.game.rules.progress(from.state).mapName;
    this.#abandonment = new Alarm(context.guard, () => this.#abandon());

    const explorers = isUnderWay
      ? players.filter(({ side }) => side === 'explorer').length
      : from.setup.players;
    const seatsOf = { explorer: range(explorers ?? 1), villain: this.game.villains?.seats(from.state) ?? [] };
    this.seats = new Seats(context, seatsOf, () => {
      this.#onChange();
      keeper.onChange();
    });
    for (const sitter of players) this.seats.add(sitter);
    if (isUnderWay) this.#resume(from);
    else this.#plan = from;
    this.updateTimers();
  }

  get status(): TableSummary['status'] {
    if (this.isOver) return 'over';
    return this.play ? 'playing' : 'waiting';
  }

  /** Seats a newcomer. The game starts once it has all of its explorers. */
  addPlayer(sitter: Sitter): Occupant {
    const occupant = this.seats.add(sitter);
    occupant.become('here');
    if (sitter.side === 'villain') this.play?.match.takeBotSeat(sitter.seat, sitter.name);
    if (this.#plan && this.seats.firstEmpty('explorer') === undefined) this.#start(this.#plan);
    this.#save();
    return occupant;
  }

  /** A player has got up. Their seat is held if the game has begun, and is otherwise freed. */
  release(occupant: Occupant): void {
    if (this.play) {
      occupant.become('away');
      return;
    }
    this.seats.remove(occupant);
    if (this.seats.all.length === 0) this.#abandon();
    else this.#save();
  }

  /** Call this whenever who is present has changed. */
  updateTimers(): void {
    if (this.isOver) {
      this.stop();
      return;
    }
    const { abandonedMs, abandonedEarlyMs } = this.context.times;
    const isWorthKeeping = this.play && this.seats.held.some(({ key }) => key !== undefined);
    if (this.seats.present.length > 0) this.#abandonment.clear();
    else this.#abandonment.set(isWorthKeeping ? abandonedMs : abandonedEarlyMs);
    this.play?.updateTimers();
  }

  /** Stops every timer, and leaves the table's file as it is. */
  stop(): void {
    this.play?.stop();
    this.#abandonment.clear();
    for (const occupant of this.seats.all) occupant.stopTimer();
  }

  #start(plan: Plan): void {
    const { all } = this.seats;
    const names = all.filter(({ side }) => side === 'explorer').map(({ name }) => name);
    const match = RecordedMatch.begin(this.context, plan, names, this.opening);
    for (const { side, seat, name } of all) if (side === 'villain') match.takeBotSeat(seat, name);
    this.#plan = undefined;
    this.listener.onStart(this.#follow(match));
  }

  /** The server may have been killed between writing the recording and the table's file. The recording is right. */
  #resume(match: RecordedMatch): void {
    for (const seat of match.villains) if (!this.seats.at(seat)) match.retire(seat);
    this.#follow(match);
    this.#onEntry();
    this.#save();
  }

  #follow(match: RecordedMatch): Play {
    this.play = new Play(this.context, match, this.seats, this.opening, this.listener.onLate);
    match.on('entry', () => this.#onEntry());
    match.on('change', () => this.#onChange());
    return this.play;
  }

  #onChange(): void {
    this.updateTimers();
    this.listener.onChange();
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
      this.listener.onGiveUp(occupant);
      this.#save();
      this.keeper.onChange();
    }
    this.keeper.onMove();
  }

  #abandon(): void {
    this.#finish();
    this.listener.onAbandon();
  }

  #finish(): void {
    this.isOver = true;
    this.#plan = undefined;
    this.stop();
    this.#save();
    this.keeper.onChange();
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
