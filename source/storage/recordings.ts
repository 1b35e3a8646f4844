// One user's folder of recordings. A recording's id is its file's name, and no id reaches outside the folder.
import { mkdirSync, readdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { attempt } from 'es-toolkit';
import type { Game } from '../engine/game.ts';
import { LIMITS } from '../engine/limits.ts';
import { codeOf, formatProblem, ReadError, UserError } from '../engine/problem.ts';
import { type ReadRecording, readRecording } from '../recording/reader.ts';
import { distinctRuns, type Run } from '../scores/run.ts';
import { quote } from '../util/text.ts';
import { readBytes, reasonOf } from './files.ts';
import { lockFile } from './lock.ts';
import { RecordingFile } from './recording-file.ts';
import { RecordingIndex } from './recording-index.ts';
import { type RecordingSummary, summariseRecording } from './recording-summary.ts';

const EXTENSION = '.dod';
/** It has no extension, so it is never the id of one of the user's own. */
const DEMO_ID = 'demo';
const MOST_GAMES_A_SECOND = 1000;

/** A recording read from a file, with what is needed to add to that file. */
export interface OpenedRecording extends Omit<ReadRecording, 'damage'> {
  readonly path: string;
  /** The file's size in bytes when it was read. */
  readonly size: number;
  /** Says why the recording stops short, if it does. */
  readonly warning: string | undefined;
}

/** Reads a recording from anywhere. Errors and warnings call it `name`. */
export function openRecordingFile(path: string, games: readonly Game[], name = path): OpenedRecording {
  try {
    const bytes = readBytes(path, LIMITS.recordingBytes);
    const { damage, ...read } = readRecording(bytes, games);
    return { ...read, path, size: bytes.length, warning: damage && formatProblem(name, damage) };
  } catch (thrown) {
    throw thrown instanceof ReadError ? new UserError(formatProblem(name, thrown.problem)) : thrown;
  }
}

/** Nothing if the file is missing or cannot be read. */
function summaryIfReadable(id: string, path: string, games: readonly Game[]): RecordingSummary[] {
  const [, summary] = attempt(() => statSync(path).isFile() && summariseRecording(id, path, games));
  return summary ? [summary] : [];
}

export class RecordingStore {
  readonly #index: RecordingIndex;

  constructor(
    readonly folder: string,
    private readonly games: readonly Game[],
    private readonly demoPath?: string,
  ) {
    this.#index = new RecordingIndex(`${folder}.index`, folder, games);
  }

  /** The user's recordings, most recently played first. A folder that cannot be read has none. */
  list(): RecordingSummary[] {
    const [, names] = attempt(() => readdirSync(this.folder));
    return this.#index
      .summarise((names ?? []).filter((name) => name.endsWith(EXTENSION)))
      .sort((a, b) => b.played.getTime() - a.played.getTime());
  }

  /** Undefined if it is missing or cannot be opened. */
  summaryOf(id: string): RecordingSummary | undefined {
    return summaryIfReadable(id, this.pathOf(id), this.games)[0];
  }

  /** The user's runs of a game that keeps score, oldest first. */
  runs(gameId: string): Run[] {
    return distinctRuns(this.list().flatMap(({ game, run }) => (game === gameId && run ? run : [])));
  }

  /** The demo, as a list of one; or of none, if this store has no demo. */
  listDemo(): RecordingSummary[] {
    if (this.demoPath === undefined) return [];
    return summaryIfReadable(DEMO_ID, this.demoPath, this.games).map((summary) => ({
      ...summary,
      demo: true,
    }));
  }

  pathOf(id: string): string {
    return id === DEMO_ID && this.demoPath !== undefined ? this.demoPath : this.#ownPathOf(id);
  }

  open(id: string): OpenedRecording {
    const opened = openRecordingFile(this.pathOf(id), this.games);
    // Every user shares the demo, so playing on from it must make a copy.
    return id === DEMO_ID ? { ...opened, appendAt: undefined } : opened;
  }

  /** Makes an empty file, named like 2026-01-31-094500-crawler.dod. */
  create(gameId: string): RecordingFile {
    mkdirSync(this.folder, { recursive: true });
    const time = new Date().toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
    for (let copy = 1; ; copy++) {
      const suffix = copy > 1 ? `-${copy}` : '';
      try {
        return RecordingFile.create(join(this.folder, `${time}-${gameId}${suffix}${EXTENSION}`));
      } catch (thrown) {
        // Another game began in the same second, and has the name or its lock.
        const isTaken = codeOf(thrown) === 'EEXIST' || thrown instanceof UserError;
        if (!isTaken || copy === MOST_GAMES_A_SECOND) throw thrown;
      }
    }
  }

  /** Deletes one of the user's own recordings, unless a game is writing to it. */
  remove(id: string): void {
    const path = this.#ownPathOf(id);
    try {
      // A full disk has no room for a lock, and is the very time to delete. One that is held is still noticed.
      const [refusal, unlock] = attempt(() => lockFile(realpathSync(path)));
      if (refusal instanceof UserError) throw refusal;
      try {
        rmSync(path);
      } finally {
        unlock?.();
      }
    } catch (thrown) {
      throw thrown instanceof UserError ? thrown : new UserError(`${path}: ${reasonOf(thrown)}`);
    }
  }

  #ownPathOf(id: string): string {
    if (id !== basename(id) || !id.endsWith(EXTENSION))
      throw new UserError(`you have no recording called ${quote(id)}`);
    return join(this.folder, id);
  }
}
