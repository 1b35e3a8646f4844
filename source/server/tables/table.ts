// One table, from waiting for its players until its game is over or unloaded: who comes and goes, and when the
// table's file is saved.

import { range } from 'es-toolkit';
import type { Game } from '../../engine/game.ts';
import { UserError } from '../../engine/problem.ts';
import type { Seat } from '../../engine/viewer.ts';
import { hasVillains, villainSideOf } from '../../extras/villains.ts';
import { RecordedMatch } from '../../lobby/recorded-match.ts';
import type { TableSettings, TableSide, TableSummary } from '../../lobby/tables.ts';
import { type Identity, isSamePlayer } from '../connection.ts';
import { Chat, Pings } from './chat.ts';
import { Alarm, type TableContext } from './context.ts';
import { beginMatch, makePlan, savePlan, type TablePlan } from './plan.ts';
import { Play } from './play.ts';
import { adviceForGuest, idleMsOf, Seats, type SeatsBySide, type TablePlayer } from './seats.ts';
import { describeChanges, invitationOf, summaryOfRecord, withSettings } from './settings.ts';
import type { TableOpening, TableRecord } from './table-files.ts';
import { type TableConnection, Visit, type VisitedTable } from './visit.ts';

/** What a table tells the list of open tables. */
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

export class Table implements VisitedTable {
  readonly name: string;
  readonly daily: string | undefined;
  readonly takesVillains: boolean;
  readonly chat = new Chat();
  readonly pings: Pings;
  readonly game: Game;
  readonly mapName: string;
  readonly seats: Seats;
  /** Undefined while the table is waiting. */
  play: Play | undefined;
  /** Whether nobody will play on. Those who are there may stay and talk. */
  isOver = false;
  readonly #visits = new Set<Visit>();
  readonly #idle: Alarm;
  /** Kept until the game has a recording, as a restart would have nothing else to begin from. */
  #plan: TablePlan | undefined;
  /** The match's latest recording. It is remembered here because the match has none while the disk refuses a new file. */
  #recordingId: string | undefined;
  #opener: TablePlayer | undefined;
  /** Every lobby lists the table alike for those with no seat at it, so they share one summary. */
  #summaryForOthers: TableSummary | undefined;
  #isStopped = false;

  constructor(
    private readonly context: TableContext,
    private readonly keeper: TableKeeper,
    private opening: TableOpening,
    from: TablePlan | RecordedMatch,
  ) {
    const isUnderWay = from instanceof RecordedMatch;
    const { players, opener } = opening;
    this.name = opening.table;
    this.daily = opening.daily;
    this.takesVillains = opening.takesVillains;
    this.pings = new Pings(context, () => this.refreshVisits());
    this.game = from.game;
    this.mapName = this.game.rules.progress(from.state).mapName;
    this.#recordingId = opening.recordingId;
    this.#idle = new Alarm(context.guard, () => this.#onIdle());

    const explorers = isUnderWay
      ? players.filter(({ side }) => side === 'explorer').length
      : from.setup.players;
    this.seats = new Seats(this.#seatsIn(from.state, explorers ?? 1), players);
    this.#opener = this.seats.held.find(({ seat }) => seat === opener);
    if (isUnderWay) this.#resume(from);
    else this.#plan = from;
    this.#startIfFull();
    this.#updateTimers();
  }

  get status(): TableSummary['status'] {
    if (this.isOver) return 'over';
    return this.play ? 'playing' : 'waiting';
  }

  /** What its file says. */
  get record(): TableRecord {
    return {
      ...this.opening,
      players: this.seats.all.map(({ saved }) => saved),
      opener: this.#opener?.seat,
      plan: this.#plan && savePlan(this.#plan),
      recordingId: this.#recordingId,
      isOver: this.isOver,
    };
  }

  /** Moves that the disk has not taken yet are only in memory. */
  get canUnload(): boolean {
    return this.seats.present.length === 0 && this.play !== undefined && !this.play.match.unsavedBecause;
  }

  get turns(): number {
    return this.play?.match.progress.turns ?? 0;
  }

  get isPrivate(): boolean {
    return this.opening.code !== undefined;
  }

  get invitation(): string {
    return invitationOf(this.opening);
  }

  get hasSpectators(): boolean {
    return this.#spectators.length > 0;
  }

  hasSeatFor(person: Identity): boolean {
    return this.seats.of(person)?.hasLeft === false;
  }

  summaryFor(viewer: Identity): TableSummary {
    if (this.seats.of(viewer)) return this.#summarise(viewer);
    this.#summaryForOthers ??= this.#summarise(viewer);
    return this.#summaryForOthers;
  }

  /** Gives someone their own seat back, or else an empty one. */
  sit(connection: TableConnection, side: TableSide): Visit {
    const own = this.seats.held.find((each) => isSamePlayer(each, connection.identity));
    if (own) this.#welcomeBack(own, connection.identity);
    return this.#admit(connection, own ?? this.#seatNewcomer(connection.identity, side));
  }

  watch(connection: TableConnection): Visit {
    return this.#admit(connection, undefined);
  }

  /** Begins the game with the explorers who have sat down. */
  startShort(by: TablePlayer | undefined): void {
    const { name } = this.#checkIsInCharge(by);
    if (this.play || !this.#plan) throw new UserError('the game has already begun');
    const players = this.seats.all.filter(({ side }) => side === 'explorer').length;
    if (players === 0) throw new UserError('the game needs at least one explorer');
    const { game, setup, state } = this.#plan;
    const plan = makePlan(game, game.rules.worldOf(state), { ...setup, players }, setup.seed);
    this.seats.shrinkTo(this.#seatsIn(plan.state, players));
    this.#plan = plan;
    this.chat.add(undefined, `${name} starts the game.`);
    this.#save();
    this.#startIfFull();
    this.#changed();
  }

  configure(by: TablePlayer | undefined, changes: Partial<TableSettings>): void {
    const { name } = this.#checkIsInCharge(by);
    // They go before there is a code, so that they never see it.
    if (changes.isPrivate && !this.isPrivate)
      for (const visit of this.#spectators) this.#end(visit, 'The table is now private.');
    this.opening = { ...this.opening, ...withSettings(this.opening, changes) };
    if (changes.turnSeconds !== undefined) this.play?.setTimer(changes.turnSeconds);
    for (const news of describeChanges(changes)) this.chat.add(undefined, `${name} ${news}.`);
    this.#save();
    this.#changed();
  }

  /** Tells everyone at the table that something has changed. */
  refreshVisits(): void {
    this.#summaryForOthers = undefined;
    for (const visit of [...this.#visits]) visit.refresh();
  }

  /** Tells the table some news of its players, and the lobby that they have changed. */
  announce(news: string): void {
    this.chat.add(undefined, news);
    this.#changed();
  }

  /** Ends a visit at its player's wish. Their seat is held if the game has begun, and is otherwise freed. */
  dismiss(visit: Visit): void {
    const { player } = visit;
    this.#end(visit, undefined);
    if (player) {
      this.chat.add(undefined, `${player.name} ${this.status === 'playing' ? 'is away' : 'has left'}.`);
      if (this.play) player.become('away');
      else this.#freeSeat(player);
    }
    this.#changed();
  }

  /** Ends every visit and stops the game, but leaves the table's file as it is. */
  close(reason: string): void {
    for (const visit of this.#visits) this.#end(visit, reason);
    this.pings.clear();
    this.#stop();
  }

  /** Sends everyone away. A game ends as if all had given up at once, so each keeps the score so far. */
  endForGood(reason: string): void {
    const { play } = this;
    for (const visit of this.#visits) this.#end(visit, reason);
    if (!play) {
      this.#abandon();
      return;
    }
    this.isOver = true;
    for (const { seat, side } of this.seats.held) if (side === 'explorer') play.match.retire(seat);
    this.#finish();
  }

  get #spectators(): Visit[] {
    return [...this.#visits].filter(({ player }) => !player);
  }

  /** If whoever opened the table has gone for good, the first of the other players takes their place. */
  get #inCharge(): TablePlayer | undefined {
    if (this.daily !== undefined) return undefined;
    const { held } = this.seats;
    return held.find((player) => player === this.#opener) ?? held[0];
  }

  #checkIsInCharge(player: TablePlayer | undefined): TablePlayer {
    const opener = this.#inCharge;
    if (this.isOver) throw new UserError('the game is over');
    if (!opener) throw new UserError('the daily dungeon is the same for everyone');
    if (opener !== player) throw new UserError(`only ${opener.name} can start or change this table`);
    return opener;
  }

  #seatsIn(state: unknown, explorers: number): SeatsBySide {
    const villains = this.takesVillains ? villainSideOf(this.game)?.seats(state) : undefined;
    return { explorer: range(explorers), villain: villains ?? [] };
  }

  #summarise(viewer: Identity): TableSummary {
    const { game, seats, play, mapName, status, turns } = this;
    return {
      ...summaryOfRecord(this.opening, this.context.times),
      game,
      mapName,
      status,
      opener: this.#inCharge?.seat,
      turns,
      seats: seats.summarise(viewer, play?.match.seatsToAct ?? []),
      spectators: [...new Set(this.#spectators.map(({ identity }) => identity.name))],
    };
  }

  #welcomeBack(player: TablePlayer, { pass }: Identity): void {
    if (player.pass !== pass) {
      player.pass = pass;
      this.#save();
    }
    const elsewhere = this.#visitIn(player);
    if (elsewhere) this.#end(elsewhere, 'You have taken your seat at another terminal.');
    else this.chat.add(undefined, `${player.name} is back.`);
    player.become('here');
  }

  /** The game starts once it has all of its explorers. */
  #seatNewcomer(person: Identity, side: TableSide): TablePlayer {
    const seat = this.#emptySeatFor(person, side);
    this.chat.add(undefined, `${person.name} ${side === 'villain' ? "takes a bot's seat" : 'sits down'}.`);
    const player = this.seats.add({ ...person, seat, side, hasLeft: false });
    player.become('here');
    this.#opener ??= this.#inCharge;
    if (side === 'villain') this.play?.match.takeBotSeat(seat, person.name);
    this.#save();
    this.#startIfFull();
    return player;
  }

  #emptySeatFor(person: Identity, side: TableSide): Seat {
    const { name, game, seats } = this;
    // Whoever gave up knows their old side's secrets.
    if (seats.of(person)) throw new UserError(`you gave up your seat at ${name}; you can still watch it`);
    const seat = seats.firstEmpty(side);
    if (seat !== undefined) return seat;
    if (side === 'villain') {
      if (!hasVillains(game)) throw new UserError(`nobody can take a bot's seat in ${game.id}`);
      if (!this.takesVillains)
        throw new UserError(`${name} takes no villains, as it was opened without --villains`);
      throw new UserError(`${name} has no bot's seat free`);
    }
    const orHunt = seats.firstEmpty('villain') === undefined ? '' : ", or take a bot's seat";
    throw new UserError(`${name} is full; you can watch it${orHunt}${adviceForGuest(person, seats.held)}`);
  }

  #freeSeat(player: TablePlayer): void {
    this.seats.remove(player);
    this.#opener = this.#inCharge;
    if (this.seats.all.length === 0) this.#abandon();
    else this.#save();
  }

  #admit(connection: TableConnection, player: TablePlayer | undefined): Visit {
    const visit = new Visit(this, connection, player, this.context.guard);
    this.#visits.add(visit);
    if (this.play) visit.follow(this.play);
    this.#changed();
    return visit;
  }

  #end(visit: Visit, reason: string | undefined): void {
    this.#visits.delete(visit);
    this.#summaryForOthers = undefined;
    visit.end(reason);
    if (!this.hasSpectators) this.play?.closeSpectatorSession();
  }

  #visitIn(player: TablePlayer): Visit | undefined {
    return [...this.#visits].find((visit) => visit.player === player);
  }

  #changed(): void {
    this.#updateTimers();
    this.refreshVisits();
    this.keeper.onChange();
  }

  #updateTimers(): void {
    if (this.#isStopped) return;
    const { times } = this.context;
    if (this.seats.present.length > 0) this.#idle.clear();
    else this.#idle.set(this.play ? idleMsOf(this.seats.all, times) : times.shortIdleMs);
    this.play?.updateTimers();
  }

  /** Stops every timer, and closes the recording. */
  #stop(): void {
    if (this.#isStopped) return;
    this.#isStopped = true;
    this.#idle.clear();
    this.play?.stop();
    this.#saveIfRecordingIsNew();
  }

  #startIfFull(): void {
    if (this.play || !this.#plan || this.seats.firstEmpty('explorer') !== undefined) return;
    const play = this.#follow(beginMatch(this.context, this.record, this.#plan));
    for (const visit of this.#visits) visit.follow(play);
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
    this.play = new Play(this.context, match, this.seats, this.opening, (late) =>
      this.#visitIn(late)?.tell('Time is up: your turn was ended.'),
    );
    match.on('entry', () => this.#onEntry());
    match.on('change', () => this.#onChange());
    return this.play;
  }

  #onChange(): void {
    this.#saveIfRecordingIsNew();
    this.#updateTimers();
    this.refreshVisits();
  }

  #onEntry(): void {
    const { play } = this;
    if (this.isOver || !play) return;
    if (play.match.progress.outcome) {
      this.#finish();
      return;
    }
    for (const player of this.seats.held.filter((each) => play.hasLost(each))) {
      player.become('left');
      this.chat.add(undefined, `${player.name} has given up.`);
      const visit = this.#visitIn(player);
      if (visit) this.#end(visit, 'You gave up your seat. The game goes on for the others.');
      this.#save();
      this.keeper.onChange();
    }
    this.keeper.onMove();
  }

  #onIdle(): void {
    if (!this.play) this.#abandon();
    else if (this.canUnload) this.keeper.unload();
    else this.#updateTimers();
  }

  #abandon(): void {
    this.isOver = true;
    this.keeper.discard();
    this.close('The table has closed, as its players have gone.');
    this.keeper.onChange();
  }

  #finish(): void {
    this.isOver = true;
    this.#plan = undefined;
    this.#stop();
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
