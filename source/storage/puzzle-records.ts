// What one user has tried and solved, by each puzzle's id.
import { existsSync, renameSync } from 'node:fs';
import { attempt, once } from 'es-toolkit';
import { z } from 'zod';
import { LIMITS } from '../engine/limits.ts';
import { decodeText } from '../parsing/decode.ts';
import { readBytes, reasonOf, saveJson } from './files.ts';

const recordSchema = once(() =>
  z.looseObject({
    /** How many tries were begun, up to the one that solved it. */
    tries: z.int().min(0),
    solved: z.boolean(),
    hinted: z.boolean(),
  }),
);
export type PuzzleRecord = z.infer<ReturnType<typeof recordSchema>>;
type Records = Record<string, PuzzleRecord>;

const UNTRIED: PuzzleRecord = { tries: 0, solved: false, hinted: false };

export class PuzzleRecords {
  #stored: Records | undefined;
  /** What the disk has not taken yet. It is saved with the next change. */
  #unsaved: Records = {};

  /** With no path, as for a guest, the records last only as long as this object. */
  constructor(private readonly path?: string) {}

  of(id: string): PuzzleRecord {
    this.#stored ??= attempt(() => this.#parse(this.#text()))[1] ?? {};
    return this.#unsaved[id] ?? this.#stored[id] ?? UNTRIED;
  }

  /** A solved puzzle's record stands. Returns why the change could not be saved, if it could not. */
  update(id: string, change: (record: PuzzleRecord) => Partial<PuzzleRecord>): string | undefined {
    // Another window may have played since the file was read.
    this.#stored = undefined;
    const record = this.of(id);
    if (!record.solved) this.#unsaved[id] = { ...record, ...change(record) };
    const [thrown] = attempt(() => this.#save());
    return thrown ? reasonOf(thrown) : undefined;
  }

  #save(): void {
    const { path } = this;
    if (path === undefined || Object.keys(this.#unsaved).length === 0) return;
    const stored = this.#parse(this.#text());
    // A file that makes no sense is kept, for its owner to mend.
    if (!stored) renameSync(path, `${path}.${Date.now()}.damaged`);
    const all = { ...stored, ...this.#unsaved };
    saveJson(path, all);
    this.#stored = all;
    this.#unsaved = {};
  }

  #text(): string {
    const { path } = this;
    return path !== undefined && existsSync(path) ? decodeText(readBytes(path, LIMITS.mapBytes)) : '{}';
  }

  #parse(text: string): Records | undefined {
    return attempt(() => z.record(z.string(), recordSchema()).parse(JSON.parse(text)))[1] ?? undefined;
  }
}
