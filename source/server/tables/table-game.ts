// A table's game, from waiting for its players until it is over or unloaded. It keeps the table's file up to date.
import { range } from 'es-toolkit';
import type { Game } from '../../engine/game.ts';
import type { TableSummary } from '../../lobby/tables.ts';
import { Alarm } from './alarm.ts';
import type { Context } from './context.ts';
import { type Plan, savePlan } from './plan.ts';
import { Play } from './play.ts';
import { RecordedMatch } from './recorded-match.ts';
import { idleMsOf, type Occupant, Seats } from './seats.ts';
import type { Sitter, TableRecord } from './table-files.ts';

/** What a table begins with. */
export type Opening = Omit<TableRecord, 'plan' | 'isOver'>;

/** What a table tells whoever keeps it. */
export interface TableKeeper {
  save(record: TableRecord): void;
  /** The last player left before the game began, so there is nothing to keep. */
  discard(): void;
  /** Its players have been away for long, and the whole game is on the disk. */
  unload(): void;
  /** Someone has come or gone, or the table has started or is over. */
  onChange(): void;
  onMove(): void;
}

/** What the people at a table must be told of. */
export interface GameListener {
  onStart(play: Play): void;
  /** The match has changed. */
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
  readonly #idle: Alarm;
  /** Kept until the game has a recording, as a restart would have nothing else to begin from. */
  #plan: Plan | undefined;
  /** The latest that the match has had. It has none while the disk refuses a new file. */
  #recordingId: string | undefined;
  #isStopped = false;

  constructor(
    private readonly context: Context,
    private readonly keeper: TableKeeper,
    private readonly listener: GameListener,
    private readonly opening: Opening,
    from: Plan | RecordedMatch,
  ) {
    const isUnderWay = from instanceof RecordedMatch;
    const { players, takesVillains } = opening;
    this.game = isUnderWay ? from.match.game : from.game;
    this.mapName = this.game.rules.progress(from.state).mapName;
    this.#recordingId = opening.recordingId;
    this.#idle = new Alarm(context.guard, () => this.#onIdle());

    const explorers = isUnderWay
      ? players.filter(({ side }) => side === 'explorer').length
      : from.setup.players;
    const villains = takesVillains ? this.game.villains?.seats(from.state) : undefined;
    this.seats = new Seats({ explorer: range(explorers ?? 1), villain: villains ?? [] });
    for (const sitter of players) this.seats.add(sitter);
    if (isUnderWay) this.#resume(from);
    else this.#plan = from;
    this.#startIfFull();
    this.updateTimers();
  }

  get status(): TableSummary['status'] {
    if (this.isOver) return 'over';
    return this.play ? 'playing' : 'waiting';
  }

  get record(): TableRecord {
    return {
      ...this.opening,
      players: this.seats.all.map(({ saved }) => saved),
      plan: this.#plan && savePlan(this.#plan),
      recordingId: this.#recordingId,
      isOver: this.isOver,
    };
  }

  /** Moves that the disk has not taken yet are only in memory. */
  get canUnload(): boolean {
    return this.seats.present.length === 0 && this.play?.match.isFullyRecorded === true;
  }

  /** Seats a newcomer. The game starts once it has all of its explorers. */
  addPlayer(sitter: Sitter): Occupant {
    const occupant = this.seats.add(sitter);
    occupant.become('here');
    if (sitter.side === 'villain') this.play?.match.takeBotSeat(sitter.seat, sitter.name);
    this.#save();
    this.#startIfFull();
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
    if (this.#isStopped) return;
    const { times } = this.context;
    if (this.seats.present.length > 0) this.#idle.clear();
    else this.#idle.set(this.play ? idleMsOf(this.seats.all, times) : times.shortIdleMs);
    this.play?.updateTimers();
  }

  /** Stops every timer, and closes the recording. */
  stop(): void {
    if (this.#isStopped) return;
    this.#isStopped = true;
    this.#idle.clear();
    this.play?.stop();
    this.#saveIfRecordingIsNew();
  }

  #startIfFull(): void {
    if (this.play || !this.#plan || this.seats.firstEmpty('explorer') !== undefined) return;
    const { all, held } = this.seats;
    const explorers = all.filter(({ side }) => side === 'explorer');
    const names = explorers.map(({ name }) => name);
    const match = RecordedMatch.begin(this.context, this.#plan, names, this.record);
    for (const { side, seat, name } of held) if (side === 'villain') match.takeBotSeat(seat, name);
    // A game that the disk never recorded begins again after a restart, without those who gave it up.
    for (const { seat, hasLeft } of explorers) if (hasLeft) match.retire(seat);
    for (const occupant of held) this.context.allowance.charge(occupant, match.recordedBytes);
    this.listener.onStart(this.#follow(match));
    this.#saveIfRecordingIsNew();
  }

  /** The server may have been killed between writing the recording and the table's file. The recording is right. */
  #resume(match: RecordedMatch): void {
    for (const seat of match.villains) if (!this.seats.at(seat)) match.retire(seat);
    this.#follow(match);
    this.#onEntry();
    this.#saveIfRecordingIsNew();
  }

  #follow(match: RecordedMatch): Play {
    this.play = new Play(this.context, match, this.seats, this.opening, this.listener.onLate);
    match.on('entry', () => this.#onEntry());
    match.on('change', () => this.#onChange());
    return this.play;
  }

  #onChange(): void {
    this.#saveIfRecordingIsNew();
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

  #onIdle(): void {
    if (!this.play) this.#abandon();
    else if (this.canUnload) this.keeper.unload();
    else this.updateTimers();
  }

  #abandon(): void {
    this.isOver = true;
    this.keeper.discard();
    this.listener.onAbandon();
    this.keeper.onChange();
  }

  #finish(): void {
    this.isOver = true;
    this.#plan = undefined;
    this.stop();
    this.#save();
    this.keeper.onChange();
  }

  #saveIfRecordingIsNew(): void {
    const id = this.play?.match.recordingId;
    if (id === undefined || id === this.#recordingId) return;
    this.#recordingId = id;
    this.#plan = undefined;
    this.#save();
  }

  #save(): void {
    this.keeper.save(this.record);
  }
}
