// A cache of what each recording's summary said, so that a thousand need not be opened to draw the title screen.
// The recordings are the record: an entry is used only while its file is unchanged, and a bad index is made anew.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { attempt } from 'es-toolkit';
import type { Game } from '../engine/game.ts';
import { LIMITS } from '../engine/limits.ts';
import { readBytes } from './files.ts';
import { type RecordingSummary, summariseRecording } from './recording-summary.ts';
import { replaceFile } from './replace-file.ts';

/** Raise this with any change to RecordingSummary. */
const VERSION = 2;

interface IndexEntry {
  /** The file's size and times when it was read. */
  readonly stamp: string;
  readonly summary: Omit<RecordingSummary, 'played'>;
}

type Entries = ReadonlyMap<string, IndexEntry>;

/** The file is this line, and then the JSON that it vouches for. */
const headingFor = (json: string): string => `dod-index ${VERSION} ${crc32(json)}`;

function readEntries(path: string): Entries {
  const [, text] = attempt(() => readBytes(path, LIMITS.recordingBytes).toString());
  const [heading, json = ''] = (text ?? '').split('\n', 2);
  return new Map(heading === headingFor(json) ? JSON.parse(json) : []);
}

export class RecordingIndex {
  #entries: Entries | undefined;

  constructor(
    private readonly path: string,
    private readonly folder: string,
    private readonly games: readonly Game[],
  ) {}

  /** The summaries of those of the folder's files that can be read. */
  summarise(ids: readonly string[]): RecordingSummary[] {
    const known = this.#entries ?? readEntries(this.path);
    const entries = new Map<string, IndexEntry>();
    const summaries = ids.flatMap((id): RecordingSummary[] => {
      const path = join(this.folder, id);
      const [, stats] = attempt(() => statSync(path));
      if (!stats?.isFile()) return [];
      const stamp = `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
      const old = known.get(id);
      const [, entry] = attempt(() =>
        old?.stamp === stamp ? old : { stamp, summary: summariseRecording(id, path, this.games) },
      );
      if (!entry) return [];
      // An unreadable file may open after an upgrade, though it has not changed.
      if (entry.summary.result !== 'unreadable') entries.set(id, entry);
      return [{ ...entry.summary, played: stats.mtime }];
    });
    this.#entries = entries;
    if (entries.size !== known.size || [...entries].some(([id, entry]) => entry !== known.get(id)))
      this.#save(entries);
    return summaries;
  }

  /** Two games may save at once, or the disk may refuse. Either costs no more than reading some files again. */
  #save(entries: Entries): void {
    const json = JSON.stringify([...entries]);
    attempt(() => replaceFile(this.path, `${headingFor(json)}\n${json}\n`, { fsync: false }));
  }
}
