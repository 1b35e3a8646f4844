// Writes a match to its recording as it is played. If the disk fails, it warns once and the game goes on.
import type { Controller } from '../match/controller.ts';
import type { Entry } from '../match/session.ts';
import type { Recorder, RecorderStart } from '../recording/recorder.ts';
import { reasonOf } from './files.ts';
import type { RecordingFile } from './recording-file.ts';

/** Where a recording goes. */
export interface RecordingTarget {
  /** The file or folder to name in a warning, if `open` fails. */
  readonly location: string;
  open(): RecordingFile;
}

export class RecordingWriter {
  readonly #recorder: Recorder;
  readonly #startedAt: number;
  readonly #initialState: unknown;
  #unwritten: string;
  #file: RecordingFile | undefined;
  #hasFailed = false;

  /** The file is not opened until the first move or `flush`, so a game that is never played leaves none. */
  constructor(
    private readonly controller: Controller,
    { recorder, text }: RecorderStart,
    private readonly target: RecordingTarget,
  ) {
    this.#recorder = recorder;
    this.#startedAt = performance.now() - recorder.ms;
    this.#initialState = controller.state;
    this.#unwritten = text;
    controller.on('entry', this.#onEntry);
  }

  /** Undefined until there is a file, and once it has fallen behind the game. */
  get path(): string | undefined {
    return this.#hasFailed ? undefined : this.#file?.path;
  }

  flush(): void {
    try {
      this.#file ??= this.target.open();
      this.#file.append(this.#unwritten);
      this.#unwritten = '';
    } catch (thrown) {
      this.#hasFailed = true;
      this.controller.warn(
        `Not recording: ${reasonOf(thrown)} (${this.#file?.path ?? this.target.location})`,
      );
      this.close();
    }
  }

  close(): void {
    this.controller.off('entry', this.#onEntry);
    this.#file?.close();
  }

  readonly #onEntry = (entry: Entry, state: unknown): void => {
    this.#unwritten += this.#recorder.record(entry, state, Math.round(performance.now() - this.#startedAt));
    if (this.#file || state !== this.#initialState) this.flush();
  };
}
