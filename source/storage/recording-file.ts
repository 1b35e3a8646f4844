import {
  closeSync,
  constants,
  fstatSync,
  ftruncateSync,
  openSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { inMegabytes, LIMITS } from '../engine/limits.ts';
import { UserError } from '../engine/problem.ts';
import { lockFile } from './lock.ts';

/** A recording that this process alone may add to. */
export class RecordingFile {
  readonly #descriptor: number;
  readonly #unlock: () => void;
  #size = 0;
  #closed = false;

  private constructor(
    readonly path: string,
    lockPath: string,
    flags: string | number,
  ) {
    this.#unlock = lockFile(lockPath);
    try {
      this.#descriptor = openSync(path, flags);
    } catch (thrown) {
      this.#unlock();
      throw thrown;
    }
    process.once('exit', this.close);
  }

  /** Fails if the file exists. */
  static create(path: string): RecordingFile {
    return new RecordingFile(path, path, 'ax');
  }

  /** Opens a file that was `size` bytes when read, dropping any half-written line after `soundBytes`. */
  static reopen(path: string, size: number, soundBytes: number): RecordingFile {
    const file = new RecordingFile(path, realpathSync(path), constants.O_WRONLY | constants.O_APPEND);
    if (fstatSync(file.#descriptor).size !== size) {
      file.close();
      throw new UserError(`${path}: another process has just added to this game; try again`);
    }
    if (soundBytes < size) ftruncateSync(file.#descriptor, soundBytes);
    file.#size = soundBytes;
    return file;
  }

  /** Writes at once, so that a killed process loses no finished turn. */
  append(text: string): void {
    // The lock goes by name, so it cannot see a writer that came by a hard link.
    if (fstatSync(this.#descriptor).size !== this.#size)
      throw new Error('another program has changed the file');
    this.#size += text.length;
    if (this.#size > LIMITS.recordingBytes)
      throw new Error(`it has reached the limit of ${inMegabytes(LIMITS.recordingBytes)}`);
    writeFileSync(this.#descriptor, text);
  }

  readonly close = (): void => {
    if (this.#closed) return;
    this.#closed = true;
    process.off('exit', this.close);
    closeSync(this.#descriptor);
    this.#unlock();
  };
}
