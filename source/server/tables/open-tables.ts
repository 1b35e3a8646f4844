// The tables that are not yet over, by name, and the limits on them. One whose players have long been away is
// unloaded: its game is only on the disk until one of them joins it again.

import { randomUUID } from 'node:crypto';
import { UserError } from '../../engine/problem.ts';
import type { Seat } from '../../engine/viewer.ts';
import type { RecordedMatch } from '../../lobby/recorded-match.ts';
import type { TableSide, TableSummary, WantedTable } from '../../lobby/tables.ts';
import type { RecordingSummary } from '../../storage/recording-summary.ts';
import type { OpenedRecording } from '../../storage/recordings.ts';
import { didYouMean, escapeControls, foldText, formatList, quote } from '../../util/text.ts';
import type { BackgroundQueue } from '../background.ts';
import { type Identity, isSamePlayer } from '../connection.ts';
import type { TableContext } from './context.ts';
import { TABLE_LIMITS, type TableTimes } from './limits.ts';
import { makeUpName, parseTableName } from './names.ts';
import { restorePlan, resumeMatch, type TablePlan } from './plan.ts';
import { adviceForGuest, hasKeyedPlayer, hasOnlyGuests, idleMsOf, Seats } from './seats.ts';
import { summaryOfRecord } from './settings.ts';
import { Table, type TableKeeper } from './table.ts';
import type { RecordedTable, TableFiles, TableOpening, TableRecord } from './table-files.ts';

/** All that is kept in memory of an unloaded table. */
interface UnloadedTable extends Pick<TableSummary, 'game' | 'mapName' | 'turns'> {
  readonly id: string;
  readonly record: TableRecord;
}

const hasSeatFor = ({ players }: TableRecord, person: Identity): boolean =>
  players.some((player) => !player.hasLeft && isSamePlayer(player, person));

/** An invitation is a table's name, a dot and a code. */
const nameIn = (text: string): string => foldText(text).split('.')[0] ?? '';

const isOpenTo = (table: Table, person: Identity): boolean => !table.isPrivate || table.hasSeatFor(person);

function summariseUnloaded(
  { record, game, mapName, turns }: UnloadedTable,
  viewer: Identity,
  times: TableTimes,
): TableSummary {
  const seatsOf = (side: TableSide): Seat[] =>
    record.players
      .filter((each) => each.side === side && (side === 'explorer' || !each.hasLeft))
      .map(({ seat }) => seat);
  const seats = new Seats({ explorer: seatsOf('explorer'), villain: seatsOf('villain') }, record.players);
  return {
    ...summaryOfRecord(record, times),
    game,
    mapName,
    status: 'playing',
    opener: undefined,
    turns,
    seats: seats.summarise(viewer, []),
    spectators: [],
  };
}

/**
 * Earlier releases marked a table as over once it had been left for a day, though its game was unfinished. Such a
 * table is reopened, unless it is a daily dungeon, whose player may since have watched the others' replays.
 */
const canReopen = (record: TableRecord, recording: RecordingSummary | undefined): boolean =>
  recording?.result === 'unfinished' && record.daily === undefined && hasKeyedPlayer(record.players);

export class OpenTables {
  readonly #loaded = new Map<string, { readonly id: string; readonly table: Table }>();
  readonly #unloaded = new Map<string, UnloadedTable>();

  constructor(
    private readonly context: TableContext,
    private readonly files: TableFiles,
    private readonly listener: Pick<TableKeeper, 'onChange' | 'onMove'>,
  ) {}

  /** The loaded tables that are open to the viewer, and then the viewer's own unloaded ones. */
  listFor(viewer: Identity): TableSummary[] {
    return [
      ...this.#tables.filter((table) => isOpenTo(table, viewer)).map((table) => table.summaryFor(viewer)),
      ...this.#unloadedOf(viewer).map((each) => summariseUnloaded(each, viewer, this.context.times)),
    ];
  }

  /** It takes a name or an invitation. An unloaded table is loaded again, if this is one of its players. */
  named(text: string, person: Identity): Table {
    const name = nameIn(text);
    const table = this.#loaded.get(name)?.table;
    if (table && (isOpenTo(table, person) || table.invitation === foldText(text))) return table;
    if (table) throw new UserError(`${name} is private; ask one of its players for the invitation`);
    const unloaded = this.#unloaded.get(name);
    if (unloaded && hasSeatFor(unloaded.record, person)) return this.#reload(unloaded);
    if (unloaded)
      throw new UserError(
        `${name} is put away until one of its players joins it again${adviceForGuest(person, unloaded.record.players)}`,
      );
    const names = this.listFor(person).map((each) => each.name);
    const advice = didYouMean(text, names);
    throw new UserError(`there is no table called ${quote(escapeControls(text))}${advice}`);
  }

  /** The unfinished table at which someone plays one day's dungeon. It is loaded again if need be. */
  dailyOf(person: Identity, day: string): Table | undefined {
    const loaded = this.#heldBy(person).find(({ daily }) => daily === day);
    if (loaded) return loaded;
    const unloaded = this.#unloadedOf(person).find(({ record }) => record.daily === day);
    return unloaded && this.#reload(unloaded);
  }

  /** Loads one of a person's unloaded tables, with keys answered in between. Undefined if there is none to load. */
  load(person: Identity, wanted: WantedTable, background: BackgroundQueue): Promise<void> | undefined {
    const unloaded = this.#unloadedOf(person).find(({ record }) =>
      'day' in wanted ? record.daily === wanted.day : record.table === nameIn(wanted.name),
    );
    if (!unloaded?.record.recordingId) return undefined;
    const { table, recordingId } = unloaded.record;
    return background.run(this.context.store.recordings.openInSteps(recordingId)).then(
      (opened) => {
        // Another of its players may have loaded it meanwhile, and played on.
        if (this.#unloaded.get(table) === unloaded) this.#reload(unloaded, opened);
      },
      (thrown) => this.#refuseUnreadable(unloaded, thrown),
    );
  }

  /** Refuses a new seat to one who holds too many. */
  checkRoomFor(person: Identity): void {
    const names = this.#heldBy(person).flatMap(({ name, daily }) => (daily ? [] : name));
    if (names.length < TABLE_LIMITS.tablesEach) return;
    throw new UserError(
      `you have seats at ${TABLE_LIMITS.tablesEach} unfinished tables, which is the limit; first join ${formatList(names.slice(0, 3), 'or')}, and finish it or give up`,
    );
  }

  /** The table is empty, and is saved once someone sits down. */
  open(plan: TablePlan, wanted: string | undefined, opening: Omit<TableOpening, 'table' | 'players'>): Table {
    if (this.#isFull)
      throw new UserError(`the server has its limit of ${TABLE_LIMITS.tables} tables; join or watch one`);
    const table =
      wanted === undefined ? makeUpName(this.#isTaken, opening.daily && 'daily') : parseTableName(wanted);
    if (this.#isTaken(table))
      throw new UserError(`there is already a table called ${table}; join it, or choose another name`);
    // Files are read back in the order of their names.
    return this.#add(`${Date.now()}-${randomUUID()}`, { table, players: [], ...opening }, plan);
  }

  /** Brings back every unfinished table, and loads those that were played lately. */
  restore(): void {
    const recordings = new Map(this.context.store.recordings.list().map((each) => [each.id, each]));
    const stored = [...this.files.read()].map(([id, record]) => ({
      id,
      record,
      recording: recordings.get(record.recordingId ?? ''),
    }));
    const open = stored.filter(({ record }) => !record.isOver);
    const closed = stored.filter(({ record, recording }) => record.isOver && canReopen(record, recording));
    // Where several have had one name, it goes to the open table, or else to the latest.
    for (const { id, record, recording } of [...open, ...closed.reverse()]) {
      try {
        this.#restoreOne(id, record, recording);
      } catch (thrown) {
        this.files.logSkipped(id, thrown);
      }
    }
  }

  /** Of all tables, even those that no visitor sees listed. */
  get names(): string[] {
    return [...this.#loaded.keys(), ...this.#unloaded.keys()];
  }

  /** Whether a game is at an unloaded table where nobody with a key has sat. */
  isAbandoned({ table, recordingId }: RecordedTable): boolean {
    const record = this.#unloaded.get(table)?.record;
    return record?.recordingId === recordingId && hasOnlyGuests(record.players);
  }

  /** Deletes the file of a finished or abandoned table, once its recording has gone. */
  forget(recorded: RecordedTable): void {
    if (this.isAbandoned(recorded)) this.#unloaded.delete(recorded.table);
    this.files.removeRecorded(recorded.recordingId);
    this.listener.onChange();
  }

  /** Ends a table for good, at the host's word. */
  end(text: string): void {
    const name = foldText(text);
    const unloaded = this.#unloaded.get(name);
    const table = unloaded ? this.#reload(unloaded) : this.#loaded.get(name)?.table;
    if (!table) throw new UserError(`there is no table called ${quote(text)}${didYouMean(text, this.names)}`);
    table.endForGood('The host has closed this table.');
  }

  close(reason: string): void {
    for (const table of this.#tables) table.close(reason);
    this.#loaded.clear();
    this.#unloaded.clear();
  }

  get #tables(): Table[] {
    return [...this.#loaded.values()].map(({ table }) => table);
  }

  get #isFull(): boolean {
    return this.#loaded.size >= TABLE_LIMITS.tables;
  }

  readonly #isTaken = (name: string): boolean => this.#loaded.has(name) || this.#unloaded.has(name);

  #heldBy(person: Identity): Table[] {
    return this.#tables.filter((table) => table.hasSeatFor(person));
  }

  #unloadedOf(person: Identity): UnloadedTable[] {
    return [...this.#unloaded.values()].filter(({ record }) => hasSeatFor(record, person));
  }

  #restoreOne(id: string, stored: TableRecord, recording: RecordingSummary | undefined): void {
    const { store, times } = this.context;
    const table = this.#isTaken(stored.table) ? makeUpName(this.#isTaken) : stored.table;
    const record = { ...stored, table, isOver: false };
    if (stored.isOver || table !== stored.table) this.files.save(id, record);

    const game = store.games.find((each) => each.id === recording?.game);
    if (!game || recording?.result !== 'unfinished') {
      this.#load(id, record);
      return;
    }
    // If loading fails, the table stays unloaded, and `join` tries again.
    this.#unloaded.set(table, { id, record, game, mapName: recording.map, turns: recording.turns });
    const isIdle = Date.now() - recording.played.getTime() >= idleMsOf(record.players, times);
    if (!isIdle && !this.#isFull) this.#load(id, record);
  }

  #load(id: string, { plan, isOver, ...opening }: TableRecord, opened?: OpenedRecording): Table {
    const from = opening.recordingId
      ? resumeMatch(this.context, opening, opened ?? this.context.store.recordings.open(opening.recordingId))
      : restorePlan(plan, this.context.store.games);
    const table = this.#add(id, opening, from);
    this.#unloaded.delete(opening.table);
    return table;
  }

  /** A full server makes room by unloading another table that nobody is at, so a player is never shut out. */
  #reload(unloaded: UnloadedTable, opened?: OpenedRecording): Table {
    const spare = this.#isFull ? this.#tables.find(({ canUnload }) => canUnload) : undefined;
    if (spare) this.#unload(spare.name);
    try {
      return this.#load(unloaded.id, unloaded.record, opened);
    } catch (thrown) {
      return this.#refuseUnreadable(unloaded, thrown);
    }
  }

  /** The reason names a path, so it goes to the host. */
  #refuseUnreadable({ id, record }: UnloadedTable, thrown: unknown): never {
    this.files.logSkipped(id, thrown);
    throw new UserError(`the recording of ${record.table} cannot be read; the host has been told`);
  }

  #unload(name: string): void {
    const loaded = this.#loaded.get(name);
    if (!loaded) return;
    const { id, table } = loaded;
    table.close('The table is put away until one of its players comes back.');
    const { game, mapName, turns, record } = table;
    this.#loaded.delete(name);
    this.#unloaded.set(name, { id, record, game, mapName, turns });
    this.listener.onChange();
  }

  #add(id: string, opening: TableOpening, from: TablePlan | RecordedMatch): Table {
    const name = opening.table;
    // A finished table may save again later, when its name has gone to another.
    const freeName = (): void => {
      if (this.#loaded.get(name)?.id === id) this.#loaded.delete(name);
    };
    const keeper: TableKeeper = {
      ...this.listener,
      save: (record) => {
        if (record.isOver) freeName();
        this.files.save(id, record);
      },
      discard: () => {
        freeName();
        this.files.remove(id);
      },
      unload: () => this.#unload(name),
    };
    const table = new Table(this.context, keeper, opening, from);
    if (!table.isOver) this.#loaded.set(name, { id, table });
    return table;
  }
}
