// Writes a match to its recording as it is played, and with it whether the run counts. If the disk fails, it warns
// once, the game goes on, and the recording catches up as soon as it can.

import { basename } from 'node:path';
import { attempt } from 'es-toolkit';
import { deepEqual } from 'fast-equals';
import { inMegabytes, LIMITS } from '../engine/limits.ts';
import type { Controller } from '../match/controller.ts';
import { type Entry, noteEntry } from '../match/session.ts';
import type { Recorder, RecorderStart } from '../recording/recorder.ts';
import { isPractice, statusOf } from '../scores/ranking.ts';
import type { Run } from '../scores/run.ts';
import { reasonOf } from './files.ts';
import { ForeignFileError, RecordingFile } from './recording-file.ts';
import type { RecordingStore } from './recordings.ts';

const RETRY_MS = 1000;

/** An entry that changes nothing. It is written only to record a new scorecard. */
const EMPTY_NOTE: Entry = noteEntry(0);

export interface RecordingTarget {
  /** A new file is made here, unless one of the next two is given. */
  readonly store: RecordingStore;
  /** A file to add to. */
  readonly file?: RecordingFile | undefined;
  /** A file to make. */
  readonly path?: string | undefined;
  /** A run for each of the player's recordings. Left out if this one will not be among them. */
  readonly recordedRuns?: (() => readonly Run[]) | undefined;
}

export class RecordingWriter {
  readonly #recorder: Recorder;
  readonly #startedAt: number;
  readonly #firstState: unknown;
  #file: RecordingFile | undefined;
  #newPath: string | undefined;
  #unwritten: string;
  /** Whether the run has had a move or an assist. */
  #hasBegun: boolean;
  /** Why the file is behind the game, if it is. */
  #trouble: string | undefined;
  #retry: NodeJS.Timeout | undefined;
  #isClosed = false;

  /** A new file is not made until the first move or `flush`, so a game that is never played leaves none. */
  constructor(
    private readonly controller: Controller,
    { recorder, text }: RecorderStart,
    private readonly target: RecordingTarget,
  ) {
    this.#recorder = recorder;
    this.#startedAt = performance.now() - recorder.ms;
    this.#firstState = controller.state;
    this.#file = target.file;
    this.#newPath = target.path;
    this.#unwritten = text;
    this.#hasBegun = recorder.scorecard?.practice !== undefined;
    this.#judge();
    controller.on('entry', this.#onEntry);
  }

  /** Undefined until there is a file. It changes if another program takes the file over. */
  get path(): string | undefined {
    return this.#file?.path;
  }

  /** The length of the recording in bytes, written or not. */
  get size(): number {
    return (this.#file?.size ?? 0) + this.#unwritten.length;
  }

  /** Why the latest moves are not on disk. Undefined if they are. */
  get trouble(): string | undefined {
    return this.#trouble;
  }

  /** Undefined unless the game keeps score, and is recorded among its player's runs. */
  get run(): Run | undefined {
    const run = this.target.recordedRuns && this.#recorder.run;
    return run && { ...run, id: basename(this.path ?? '') };
  }

  flush(): void {
    clearTimeout(this.#retry);
    // While the file was behind, another window could not see this run, and may have taken its place.
    if (this.#trouble && this.#judge()) this.#record(EMPTY_NOTE, this.controller.state);
    const hadTrouble = this.#trouble !== undefined;
    try {
      this.#write();
      this.#trouble = undefined;
      if (this.#isClosed) this.#file?.close();
      if (hadTrouble) this.controller.withdrawWarning();
    } catch (thrown) {
      this.#trouble = `${reasonOf(thrown)} (${this.path ?? this.#newPath ?? this.target.store.folder})`;
      if (this.size <= LIMITS.recordingBytes) this.#retry = setTimeout(() => this.flush(), RETRY_MS).unref();
      else this.controller.off('entry', this.#onEntry);
      if (!hadTrouble) this.controller.warn(`Not recording for now: ${this.#trouble}`);
    }
  }

  /** A recording that is behind goes on trying to catch up, for as long as the process lasts. */
  close(): void {
    this.controller.off('entry', this.#onEntry);
    if (this.#trouble || (this.#file && !this.#isClosed)) this.flush();
    this.#isClosed = true;
    this.#file?.close();
  }

  #write(): void {
    if (this.size > LIMITS.recordingBytes)
      throw new Error(`it has reached the limit of ${inMegabytes(LIMITS.recordingBytes)}`);
    try {
      this.#file?.append(this.#unwritten);
    } catch (thrown) {
      if (!(thrown instanceof ForeignFileError) || !this.#file) throw thrown;
      // Both versions of the game are kept: the other one where it is, and ours in a new file.
      this.#unwritten = this.#file.text + this.#unwritten;
      this.#file.close();
      this.#file = undefined;
      this.#newPath = undefined;
    }
    this.#file ??=
      this.#newPath === undefined
        ? this.target.store.create(this.controller.match.game.id, this.#unwritten)
        : RecordingFile.create(this.#newPath, this.#unwritten);
    this.#unwritten = '';
  }

  /** Asks whether the run is practice, and returns true if it has just become so. */
  #judge(): boolean {
    const { run } = this;
    const recorder = this.#recorder;
    // Nothing can come before a new run on a dungeon of its own, so the recordings need not be read.
    const isAskable =
      run && !recorder.isPractice && (run.origin === 'daily' || recorder.scorecard !== undefined);
    const [, recorded] = attempt(() => isAskable && this.target.recordedRuns?.());
    const hasBecomePractice = Boolean(run && recorded && isPractice(run, this.#hasBegun, recorded));
    recorder.isPractice ||= hasBecomePractice;
    this.#showStatus();
    return hasBecomePractice;
  }

  #showStatus(): void {
    const { run, controller } = this;
    if (run) controller.runStatus = statusOf(run);
  }

  #record(entry: Entry, state: unknown): void {
    const before = this.#recorder.scorecard;
    this.#unwritten += this.#recorder.record(entry, state, Math.round(performance.now() - this.#startedAt));
    if (!deepEqual(before, this.#recorder.scorecard)) this.#showStatus();
  }

  readonly #onEntry = (entry: Entry, state: unknown): void => {
    const recorder = this.#recorder;
    const isEnding =
      this.controller.progress.outcome !== undefined && recorder.scorecard?.result === 'unfinished';
    if (!this.#hasBegun || isEnding) this.#judge();
    this.#record(entry, state);
    this.#hasBegun ||= state !== this.#firstState || recorder.isAssisted;
    if (this.#file || this.#hasBegun) this.flush();
  };
}
