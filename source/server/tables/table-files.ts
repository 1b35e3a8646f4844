// Each table has a small file that says who sits where. The game itself is in its recording. The file outlives
// the table, as the record of who played.
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from 'es-toolkit';
import * as z from 'zod';
import { LIMITS } from '../../engine/limits.ts';
import { readBytes, reasonOf } from '../../storage/files.ts';
import { replaceFile } from '../../storage/replace-file.ts';
import { isTableName } from './names.ts';

const EXTENSION = '.json';

const sitterSchema = z.object({
  seat: z.int().min(0),
  side: z.enum(['explorer', 'villain']),
  name: z.string(),
  /** Left out for a guest. */
  key: z.string().optional(),
  /** Whether they gave the seat up while the game went on. */
  hasLeft: z.boolean(),
});

const recordSchema = z.object({
  table: z.string().refine(isTableName),
  players: z.array(sitterSchema),
  /** Where the seed came from. */
  origin: z.enum(['fresh', 'chosen', 'daily']),
  /** The day, if it is a daily dungeon. */
  daily: z.string().optional(),
  /** Until the game begins, what it will begin from. A state holds its world, and its game can check it. */
  plan: z
    .object({ game: z.string(), setup: z.unknown(), stateVersion: z.int(), state: z.unknown() })
    .optional(),
  recordingId: z.string().optional(),
  /** Whether nobody will play on: the game has ended, or was abandoned for too long. */
  isOver: z.boolean(),
});

export type Sitter = Readonly<z.infer<typeof sitterSchema>>;
export type TableRecord = Readonly<z.infer<typeof recordSchema>>;

/** Who sat in a recording. */
export interface Seating extends Pick<TableRecord, 'table' | 'players' | 'daily' | 'isOver'> {
  readonly recordingId: string;
}

/** A folder of table files. Trouble with the disk is logged, and play goes on. */
export class TableFiles {
  readonly #seatings = new Map<string, Seating>();

  constructor(
    private readonly folder: string,
    private readonly log: (line: string) => void,
  ) {}

  get seatings(): readonly Seating[] {
    return [...this.#seatings.values()];
  }

  /** Reads every file, and hands on each table that is not over, which saves itself anew. A bad file is left as it is. */
  load(restore: (id: string, record: TableRecord) => void): void {
    const [, names] = attempt(() => readdirSync(this.folder));
    for (const name of (names ?? []).filter((each) => each.endsWith(EXTENSION)).sort()) {
      const id = name.slice(0, -EXTENSION.length);
      try {
        const text = readBytes(this.#pathOf(id), LIMITS.recordingBytes).toString();
        const record = recordSchema.safeParse(attempt(() => JSON.parse(text))[1]).data;
        if (!record) throw new Error('the file is damaged');
        if (record.isOver) this.#note(record);
        else restore(id, record);
      } catch (thrown) {
        this.log(`${this.#pathOf(id)}: this table is skipped: ${reasonOf(thrown)}`);
      }
    }
  }

  /** A table that has neither a plan nor a recording leaves no file. */
  save(id: string, record: TableRecord): void {
    this.#note(record);
    const path = this.#pathOf(id);
    try {
      mkdirSync(this.folder, { recursive: true });
      // Waiting for the disk would hold up every table, and a killed process loses nothing without it.
      if (record.plan || record.recordingId)
        replaceFile(path, `${JSON.stringify(record)}\n`, { fsync: false });
      else rmSync(path, { force: true });
    } catch (thrown) {
      this.log(`${path}: table ${record.table} is not saved: ${reasonOf(thrown)}`);
    }
  }

  #note({ recordingId, table, players, daily, isOver }: TableRecord): void {
    if (recordingId) this.#seatings.set(recordingId, { recordingId, table, players, daily, isOver });
  }

  #pathOf(id: string): string {
    return join(this.folder, `${id}${EXTENSION}`);
  }
}
