// A cache of what each recording's summary said, so that a thousand need not be opened to draw the title screen.
// The recordings are the record: an entry is used only while its file is unchanged, and a bad index is made anew.

import { EventEmitter } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { attempt, difference, once, sortBy } from 'es-toolkit';
import type { Game } from '../engine/game.ts';
import { LIMITS } from '../engine/limits.ts';
import { readBytes, replaceFile } from './files.ts';
import { type RecordingSummary, summariseRecording } from './recording-summary.ts';

/** Raise this with any change to RecordingSummary. */
const VERSION = 4;
/** Up to this many new recordings are read at once, which is too quick to notice. */
const READ_AT_ONCE = 20;
/** The rest are read between keys and frames, which wait no longer than this. */
const SLICE_MS = 8;
/** An interrupted scan loses no more work than this. */
const SAVE_EVERY = 500;

interface IndexEntry {
  /** The file's size and times when it was read. */
  readonly stamp: string;
  readonly summary: Omit<RecordingSummary, 'played'>;
}

interface FileStamp {
  readonly id: string;
  readonly stamp: string;
  readonly played: Date;
}

export interface ScanProgress {
  readonly read: number;
  readonly total: number;
}

/** The first line of the index. It holds a checksum of the JSON on the second. */
const headingFor = (json: string): string => `dod-index ${VERSION} ${crc32(json)}`;

function readEntries(path: string): Map<string, IndexEntry> {
  const [, text] = attempt(() => readBytes(path, LIMITS.recordingBytes).toString());
  const [heading, json = ''] = (text ?? '').split('\n', 2);
  return new Map(heading === headingFor(json) ? JSON.parse(json) : []);
}

export class RecordingIndex extends EventEmitter<{ progress: [] }> {
  /** Undefined unless files are being read in the background. */
  progress: ScanProgress | undefined;
  /** Resolves when they have been. */
  scanned = Promise.resolve();
  readonly #entries = once(() => readEntries(this.path));
  #isSaved = true;

  constructor(
    private readonly path: string,
    private readonly folder: string,
    private readonly games: readonly Game[],
  ) {
    super();
  }

  /**
   * The summaries of the folder's files, most recently played first. Unless it `waits`, it reads only the latest few
   * of the files that are new. The rest are left out, and are read in the background.
   */
  summarise(ids: readonly string[], waits: boolean): RecordingSummary[] {
    const entries = this.#entries();
    const files = ids.flatMap((id) => this.#stampOf(id) ?? []).sort((a, b) => +b.played - +a.played);
    for (const id of difference([...entries.keys()], ids)) {
      entries.delete(id);
      this.#isSaved = false;
    }
    const unread = files.filter((file) => !this.#knows(file));
    for (const file of unread.splice(0, waits ? unread.length : READ_AT_ONCE)) this.#read(file);
    if (unread.length === 0) this.#save();
    else if (!this.progress) this.scanned = this.#scan(unread, files.length);
    return files.flatMap(({ id, stamp, played }) => {
      const entry = entries.get(id);
      return entry?.stamp === stamp ? { ...entry.summary, played } : [];
    });
  }

  async #scan(files: readonly FileStamp[], total: number): Promise<void> {
    let sliceEnd = 0;
    for (const [index, file] of files.entries()) {
      if (performance.now() > sliceEnd) {
        this.#report({ read: total - files.length + index, total });
        await setImmediate();
        sliceEnd = performance.now() + SLICE_MS;
      }
      if (!this.#knows(file)) this.#read(file);
      if (index % SAVE_EVERY === SAVE_EVERY - 1) this.#save();
    }
    this.#save();
    this.#report(undefined);
  }

  #report(progress: ScanProgress | undefined): void {
    this.progress = progress;
    this.emit('progress');
  }

  #stampOf(id: string): FileStamp | undefined {
    const [, stats] = attempt(() => statSync(join(this.folder, id)));
    if (!stats?.isFile()) return undefined;
    return { id, stamp: `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`, played: stats.mtime };
  }

  #knows({ id, stamp }: FileStamp): boolean {
    return this.#entries().get(id)?.stamp === stamp;
  }

  #read({ id, stamp }: FileStamp): void {
    const [, summary] = attempt(() => summariseRecording(id, join(this.folder, id), this.games));
    if (!summary) return;
    this.#entries().set(id, { stamp, summary });
    this.#isSaved &&= summary.result === 'unreadable';
  }

  /** Two games may save at once, or the disk may refuse. Either costs no more than reading some files again. */
  #save(): void {
    if (this.#isSaved) return;
    this.#isSaved = true;
    // An unreadable file may open after an upgrade, though it has not changed.
    const readable = [...this.#entries()].filter(([, { summary }]) => summary.result !== 'unreadable');
    const json = JSON.stringify(sortBy(readable, [([id]) => id]));
    attempt(() => replaceFile(this.path, `${headingFor(json)}\n${json}\n`, { fsync: false }));
  }
}
