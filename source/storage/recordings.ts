// One user's folder of recordings. A recording's id is its file's name, and no id reaches outside the folder.

import { mkdirSync, readdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { attempt, groupBy } from 'es-toolkit';
import type { Game } from '../engine/game.ts';
import { LIMITS } from '../engine/limits.ts';
import { codeOf, formatProblem, ReadError, UserError } from '../engine/problem.ts';
import { finish, type Work } from '../engine/work.ts';
import { FROM_LATER_VERSION, type ReadRecording, readRecordingInSteps } from '../recording/reader.ts';
import { distinctRuns, type Run } from '../scores/run.ts';
import { quote } from '../util/text.ts';
import { readBytes, reasonOf } from './files.ts';
import { lockRecording, RecordingFile } from './recording-file.ts';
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
export const openRecordingFile = (path: string, games: readonly Game[], name = path): OpenedRecording =>
  finish(openFileInSteps(path, games, name));

function* openFileInSteps(path: string, games: readonly Game[], name = path): Work<OpenedRecording> {
  try {
    const bytes = readBytes(path, LIMITS.recordingBytes);
    const { damage, ...read } = yield* readRecordingInSteps(bytes, games);
    return { ...read, path, size: bytes.length, warning: damage && formatProblem(name, damage) };
  } catch (thrown) {
    throw thrown instanceof ReadError ? new UserError(formatProblem(name, thrown.problem)) : thrown;
  }
}

/** Throws if a recording has moves that only a later release can read, since playing on would lose them. */
export function checkIsResumable({ path, isFromLaterVersion }: OpenedRecording): void {
  if (isFromLaterVersion) throw new UserError(`${path}: ${FROM_LATER_VERSION}`);
}

/** The same file, ready to be added to; undefined if it is damaged or read-only, and so is best left as it is. */
export function reopen({ path, size, appendAt }: OpenedRecording): RecordingFile | undefined {
  if (appendAt === undefined) return undefined;
  const [thrown, file] = attempt(() => RecordingFile.reopen(path, size, appendAt));
  if (thrown instanceof UserError) throw thrown;
  return file ?? undefined;
}

const byLength = (a: RecordingSummary, b: RecordingSummary): number => b.turns - a.turns || b.ms - a.ms;

export class RecordingStore {
  readonly index: RecordingIndex;

  constructor(
    readonly folder: string,
    private readonly games: readonly Game[],
    private readonly demoPath?: string,
  ) {
    this.index = new RecordingIndex(`${folder}.index`, folder, games);
  }

  /**
   * The user's recordings, most recently played first. Thousands take seconds to read if the index lacks them. Unless
   * the caller `waits` for that, they are left out, and `index.progress` says how the reading goes.
   */
  list({ waits = true } = {}): RecordingSummary[] {
    const [thrown, names] = attempt(() => readdirSync(this.folder));
    if (!names && codeOf(thrown) !== 'ENOENT')
      throw new UserError(`${this.folder}: your recordings cannot be read: ${reasonOf(thrown)}`);
    return this.index.summarise(
      (names ?? []).filter((name) => name.endsWith(EXTENSION)),
      waits,
    );
  }

  /** Undefined if it is missing or cannot be opened. */
  summaryOf(id: string): RecordingSummary | undefined {
    const path = this.pathOf(id);
    const [, summary] = attempt(() => statSync(path).isFile() && summariseRecording(id, path, this.games));
    return summary || undefined;
  }

  /** A run for each recording of a game that keeps score. Of the copies of a run, the longest comes first. */
  recordedRuns(gameId: string, { waits = true } = {}): Run[] {
    return this.list({ waits })
      .sort(byLength)
      .flatMap(({ game, run }) => (game === gameId && run ? run : []));
  }

  /** The user's runs of a game that keeps score, each once, oldest first. */
  runs(gameId: string): Run[] {
    return distinctRuns(this.recordedRuns(gameId));
  }

  /** The latest game that can be carried on, in its longest copy. A game is over if any copy of it is. */
  latestUnfinished({ waits = true } = {}): RecordingSummary | undefined {
    const all = this.list({ waits });
    const games = groupBy(all, ({ game, started, seed }) => `${game} ${started} ${seed}`);
    return Object.values(games)
      .find((copies) => copies.every(({ result }) => result === 'unfinished'))
      ?.toSorted(byLength)[0];
  }

  /** Whether a path leads into this folder, by whatever links. */
  holds(path: string): boolean {
    const [, holds] = attempt(() => realpathSync(dirname(path)) === realpathSync(this.folder));
    return holds === true && path.endsWith(EXTENSION);
  }

  /** The demo, as a list of one; or of none, if this store has no demo. */
  listDemo(): RecordingSummary[] {
    const summary = this.demoPath !== undefined && this.summaryOf(DEMO_ID);
    return summary ? [{ ...summary, demo: true }] : [];
  }

  pathOf(id: string): string {
    return id === DEMO_ID && this.demoPath !== undefined ? this.demoPath : this.#ownPathOf(id);
  }

  open(id: string): OpenedRecording {
    const opened = openRecordingFile(this.pathOf(id), this.games);
    // Every user shares the demo, so playing on from it must make a copy.
    return id === DEMO_ID ? { ...opened, appendAt: undefined } : opened;
  }

  openInSteps(id: string): Work<OpenedRecording> {
    return openFileInSteps(this.#ownPathOf(id), this.games);
  }

  /** Makes a file that begins with some text, named like 2026-01-31-094500-crawler.dod. */
  create(gameId: string, text: string): RecordingFile {
    mkdirSync(this.folder, { recursive: true });
    const time = new Date().toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
    for (let copy = 1; ; copy++) {
      const suffix = copy > 1 ? `-${copy}` : '';
      try {
        return RecordingFile.create(join(this.folder, `${time}-${gameId}${suffix}${EXTENSION}`), text);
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
      const unlock = lockRecording(path);
      try {
        rmSync(path);
      } finally {
        unlock();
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
