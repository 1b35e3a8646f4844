// Each table has a small file that says who sits where. The game itself is in its recording. The file outlives
// the table, as the record of who played.

import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from 'es-toolkit';
import * as z from 'zod';
import { LIMITS } from '../../engine/limits.ts';
import { codeOf } from '../../engine/problem.ts';
import { TURN_SECONDS } from '../../lobby/tables.ts';
import { readBytes, reasonOf, replaceFile } from '../../storage/files.ts';
import { Alarm, type TableContext } from './context.ts';
import { isTableName } from './names.ts';

const EXTENSION = '.json';

const playerSchema = z.object({
  seat: z.int().min(0),
  side: z.enum(['explorer', 'villain']),
  name: z.string(),
  /** Left out for a guest. */
  key: z.string().optional(),
  /** What a guest has in place of a key. */
  pass: z.string().optional(),
  /** Whether they gave the seat up while the game went on. */
  hasLeft: z.boolean(),
});

const recordSchema = z
  .object({
    table: z.string().refine(isTableName),
    players: z.array(playerSchema),
    /** Where the seed came from. */
    origin: z.enum(['fresh', 'chosen', 'daily', 'pastDay']),
    /** The day, if it is a daily dungeon. */
    daily: z.string().optional(),
    takesVillains: z.boolean().optional(),
    /** The seat of whoever opened it. */
    opener: z.int().min(0).optional(),
    /** What its invitation ends with, if it is private. */
    code: z.string().optional(),
    /** Left out, the server's usual time. With 0 there is no limit. */
    turnSeconds: z.int().min(0).max(TURN_SECONDS.most).optional(),
    /** What the game begins from, until it has a recording. The world is saved as a state, which a game can validate. */
    plan: z
      .object({ game: z.string(), setup: z.unknown(), stateVersion: z.int(), state: z.unknown() })
      .optional(),
    recordingId: z.string().optional(),
    /** Whether the game has ended. Earlier releases also set this when a table was left for a day. */
    isOver: z.boolean(),
  })
  // The files of earlier releases do not say whether a table takes villains.
  .transform((record) => ({
    ...record,
    takesVillains: record.takesVillains ?? record.players.some(({ side }) => side === 'villain'),
  }));

export type PlayerRecord = Readonly<z.infer<typeof playerSchema>>;
export type TableRecord = Readonly<z.infer<typeof recordSchema>>;

/** What a table's file says when the table is opened or loaded. */
export type TableOpening = Omit<TableRecord, 'plan' | 'isOver'>;

/** A table that has a recording, and who played in it. */
export interface RecordedTable
  extends Pick<TableRecord, 'table' | 'players' | 'origin' | 'daily' | 'code' | 'isOver'> {
  readonly recordingId: string;
}

/** A folder of table files. If the disk refuses one, play goes on, and it is tried again until it is saved. */
export class TableFiles {
  readonly #recordedTables = new Map<string, RecordedTable>();
  /** What each refused file should hold. Undefined stands for one that should be deleted. */
  readonly #unsaved = new Map<string, TableRecord | undefined>();
  readonly #retry: Alarm;

  constructor(
    private readonly folder: string,
    private readonly context: TableContext,
  ) {
    this.#retry = new Alarm(context.guard, () => this.#writeUnsaved());
  }

  get recordedTables(): readonly RecordedTable[] {
    return [...this.#recordedTables.values()];
  }

  /** Every table's record by its id, oldest first. A bad file is logged, and left as it is. */
  read(): Map<string, TableRecord> {
    const records = new Map<string, TableRecord>();
    const [fault, names] = attempt(() => readdirSync(this.folder));
    if (fault && codeOf(fault) !== 'ENOENT')
      this.context.log(`${this.folder}: the tables cannot be read: ${reasonOf(fault)}`);
    for (const name of (names ?? []).filter((each) => each.endsWith(EXTENSION)).sort()) {
      const id = name.slice(0, -EXTENSION.length);
      try {
        const text = readBytes(this.#pathOf(id), LIMITS.recordingBytes).toString();
        const record = recordSchema.safeParse(attempt(() => JSON.parse(text))[1]).data;
        if (!record) throw new Error('the file is damaged');
        this.#note(id, record);
        records.set(id, record);
      } catch (thrown) {
        this.logSkipped(id, thrown);
      }
    }
    return records;
  }

  logSkipped(id: string, thrown: unknown): void {
    this.context.log(`${this.#pathOf(id)}: this table is skipped: ${reasonOf(thrown)}`);
  }

  save(id: string, record: TableRecord): void {
    this.#note(id, record);
    this.#write(id, record);
  }

  remove(id: string): void {
    this.#write(id, undefined);
  }

  removeRecorded(recordingId: string): void {
    for (const [id, table] of this.#recordedTables) {
      if (table.recordingId !== recordingId) continue;
      this.#recordedTables.delete(id);
      this.remove(id);
    }
  }

  /** Gives each refused file one last try. */
  close(): void {
    this.#writeUnsaved();
    this.#retry.clear();
  }

  #write(id: string, record: TableRecord | undefined): void {
    const path = this.#pathOf(id);
    try {
      mkdirSync(this.folder, { recursive: true });
      // Waiting for the disk would hold up every table, and a killed process loses nothing without it.
      if (record) replaceFile(path, `${JSON.stringify(record)}\n`, { fsync: false });
      else rmSync(path, { force: true });
      this.#unsaved.delete(id);
    } catch (thrown) {
      if (!this.#unsaved.has(id))
        this.context.log(`${path}: this table is not saved, and will be tried again: ${reasonOf(thrown)}`);
      this.#unsaved.set(id, record);
      this.#retry.set(this.context.times.saveRetryMs);
    }
  }

  #writeUnsaved(): void {
    for (const [id, record] of this.#unsaved) this.#write(id, record);
  }

  #note(id: string, { recordingId, table, players, origin, daily, code, isOver }: TableRecord): void {
    if (recordingId)
      this.#recordedTables.set(id, { recordingId, table, players, origin, daily, code, isOver });
  }

  #pathOf(id: string): string {
    return join(this.folder, `${id}${EXTENSION}`);
  }
}
