// The games that have been played on a server: each table's recording, with who sat at it.
// A daily dungeon's secret seed never leaves the archive: it is replaced by the date.

import { statSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { MEGABYTE } from '../../engine/limits.ts';
import { UserError } from '../../engine/problem.ts';
import type { Recording } from '../../recording/recording.ts';
import type { RecordingSummary } from '../../storage/recording-summary.ts';
import type { OpenedRecording, RecordingStore } from '../../storage/recordings.ts';
import type { BackgroundQueue } from '../background.ts';
import type { PlayersFile } from '../people/players.ts';
import type { RecordedTable } from '../tables/table-files.ts';
import type { KeptScores } from './kept-scores.ts';

/** One table's game, finished or not. */
export interface ArchivedGame {
  readonly table: RecordedTable;
  readonly summary: RecordingSummary;
}

export interface ArchivedRecording {
  readonly recording: Recording;
  /** The seed to show. */
  readonly seed: string;
  readonly warning: string | undefined;
}

const OPENED_BYTES = 4 * MEGABYTE;

const withoutSecret = (summary: RecordingSummary, { daily: day, origin }: RecordedTable): RecordingSummary =>
  day === undefined
    ? summary
    : { ...summary, seed: day, run: summary.run && { ...summary.run, origin, seed: day } };

export class Archive {
  /** A finished recording never changes, so each is read once however many visitors ask. */
  readonly #finished = new Map<string, RecordingSummary>();
  /** Those who watch one game share one copy of it, even while it is still being read. */
  readonly #opened = new LRUCache<string, OpenedRecording>({
    maxSize: OPENED_BYTES,
    sizeCalculation: ({ size }) => size,
    ignoreFetchAbort: true,
    fetchMethod: (id) => this.background.run(this.recordings.openInSteps(id)),
  });
  /** The finished games that have only their score left. */
  readonly #deleted = new Set<string>();
  /** How many have been deleted with nothing left. */
  #forgottenCount = 0;

  constructor(
    private readonly recordings: RecordingStore,
    private readonly recordedTables: () => readonly RecordedTable[],
    private readonly keptScores: KeptScores,
    private readonly players: PlayersFile,
    private readonly log: (line: string) => void,
    private readonly background: BackgroundQueue,
  ) {
    // The store's index spares the first visitor the opening of every file.
    for (const summary of recordings.list())
      if (summary.result === 'won' || summary.result === 'lost') this.#finished.set(summary.id, summary);
    for (const summary of keptScores.read()) {
      if (this.#finished.has(summary.id)) continue;
      this.#finished.set(summary.id, summary);
      this.#deleted.add(summary.id);
    }
  }

  /** How many games have ever ended here. It only rises, so a cache can go by it. */
  get endedCount(): number {
    return this.recordedTables().filter(({ isOver }) => isOver).length + this.#forgottenCount;
  }

  hasRecording(id: string): boolean {
    return !this.#deleted.has(id);
  }

  /** Returns how many bytes that frees. With `keepsScore`, the game is still found afterwards. */
  deleteRecording(summary: RecordingSummary, { keepsScore }: { keepsScore: boolean }): number {
    const { size } = statSync(this.recordings.pathOf(summary.id));
    if (keepsScore) this.keptScores.add(summary);
    this.recordings.remove(summary.id);
    if (keepsScore) this.#deleted.add(summary.id);
    else {
      this.#finished.delete(summary.id);
      this.#forgottenCount++;
    }
    return size;
  }

  /** The games of the tables that are wanted, the last played first. One whose recording cannot be read is left out. */
  find(isWanted: (table: RecordedTable) => boolean): ArchivedGame[] {
    return this.recordedTables()
      .filter(isWanted)
      .flatMap((table) => {
        const summary = this.#summaryOf(table);
        return summary
          ? { table: this.#withPlayersOfToday(table), summary: withoutSecret(summary, table) }
          : [];
      })
      .sort((a, b) => b.summary.played.getTime() - a.summary.played.getTime());
  }

  /** The store's errors and warnings name the file's path, so they go to the host. */
  async open({ recordingId, daily }: RecordedTable): Promise<ArchivedRecording> {
    const { recording, warning } = await this.#opened.forceFetch(recordingId).catch((thrown: unknown) => {
      if (!(thrown instanceof UserError)) throw thrown;
      this.log(thrown.message);
      throw new UserError('That recording cannot be read. The host has been told.');
    });
    if (warning) this.log(warning);
    return {
      recording,
      seed: daily === undefined ? recording.header.setup.seed : '',
      warning: warning && 'This recording is damaged, and stops short.',
    };
  }

  /** A table's file has the names and keys of its day. Since then a player may have been renamed, or changed keys. */
  #withPlayersOfToday(table: RecordedTable): RecordedTable {
    const roster = this.players.latest;
    const players = table.players.map((each) => ({ ...each, ...roster.ownerOf(each.key ?? '') }));
    return { ...table, players };
  }

  #summaryOf({ recordingId }: RecordedTable): RecordingSummary | undefined {
    const summary = this.#finished.get(recordingId) ?? this.recordings.summaryOf(recordingId);
    if (!summary || summary.result === 'unreadable') return undefined;
    if (summary.result !== 'unfinished') this.#finished.set(recordingId, summary);
    return summary;
  }
}
