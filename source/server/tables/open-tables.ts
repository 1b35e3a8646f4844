// The tables that are not yet over, by name, and the limits on them.
import { randomUUID } from 'node:crypto';
import { UserError } from '../../engine/problem.ts';
import { didYouMean, escapeControls, foldText, formatList, quote } from '../../util/text.ts';
import type { Context } from './context.ts';
import { TABLE_LIMITS } from './limits.ts';
import { makeUpName, parseTableName } from './names.ts';
import { type Plan, restorePlan } from './plan.ts';
import { RecordedMatch } from './recorded-match.ts';
import { isSamePerson, type Person } from './seats.ts';
import { Table } from './table.ts';
import type { TableFiles, TableRecord } from './table-files.ts';
import type { Opening, TableKeeper } from './table-game.ts';

export class OpenTables {
  readonly #byName = new Map<string, Table>();

  constructor(
    private readonly context: Context,
    private readonly files: TableFiles,
    private readonly listener: Omit<TableKeeper, 'save'>,
  ) {}

  /** Oldest first. */
  get all(): Table[] {
    return [...this.#byName.values()];
  }

  named(text: string): Table {
    const table = this.#byName.get(foldText(text));
    if (table) return table;
    const advice = didYouMean(text, this.#byName.keys());
    throw new UserError(`there is no table called ${quote(escapeControls(text))}${advice}`);
  }

  heldBy(person: Person): Table[] {
    return this.all.filter(({ seats }) => seats.held.some((each) => isSamePerson(each, person)));
  }

  /** Refuses a new seat to one who holds too many. */
  checkRoomFor(person: Person): void {
    const names = this.heldBy(person).flatMap(({ name, daily }) => (daily ? [] : name));
    if (names.length < TABLE_LIMITS.tablesEach) return;
    throw new UserError(
      `you have seats at ${TABLE_LIMITS.tablesEach} unfinished tables, which is the limit; first join ${formatList(names.slice(0, 3), 'or')}, and finish it or give up`,
    );
  }

  /** The table is empty, and is saved once someone sits down. */
  open(plan: Plan, wanted: string | undefined, { origin, daily }: Pick<Opening, 'origin' | 'daily'>): Table {
    if (this.#byName.size >= TABLE_LIMITS.tables)
      throw new UserError(`the server has its limit of ${TABLE_LIMITS.tables} tables; join or watch one`);
    const isTaken = (name: string): boolean => this.#byName.has(name);
    const table = wanted === undefined ? makeUpName(isTaken, daily && 'daily') : parseTableName(wanted);
    if (isTaken(table))
      throw new UserError(`there is already a table called ${table}; join it, or choose another name`);
    // Files are read back in the order of their names.
    return this.#add(`${Date.now()}-${randomUUID()}`, { table, players: [], origin, daily }, plan);
  }

  restore(id: string, { plan, recordingId, ...opening }: TableRecord): void {
    if (this.#byName.has(opening.table)) throw new Error('another table has its name');
    const { context } = this;
    const from = recordingId
      ? RecordedMatch.resume(context, recordingId)
      : restorePlan(plan, context.store.games);
    this.#add(id, opening, from);
  }

  close(reason: string): void {
    for (const table of this.all) table.close(reason);
    this.#byName.clear();
  }

  #add(id: string, opening: Opening, from: Plan | RecordedMatch): Table {
    const save = (record: TableRecord): void => {
      if (record.isOver) this.#byName.delete(record.table);
      this.files.save(id, record);
    };
    const table = new Table(this.context, { ...this.listener, save }, opening, from);
    if (!table.isOver) this.#byName.set(table.name, table);
    return table;
  }
}
