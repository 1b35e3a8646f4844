// A recording that is open for writing. It is locked, so that no other game adds to it, until it is closed.
import {
  closeSync,
  constants,
  fstatSync,
  openSync,
  realpathSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { inMegabytes, LIMITS } from '../engine/limits.ts';
import { UserError } from '../engine/problem.ts';
import { lockFile } from './lock.ts';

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
  }

  /** Fails if the file exists. */
  static create(path: string): RecordingFile {
    return new RecordingFile(path, path, 'ax');
  }

  /** Opens a file that was `size` bytes when read, dropping any half-written line after `validBytes`. */
  static reopen(path: string, size: number, validBytes: number): RecordingFile {
    const file = new RecordingFile(path, realpathSync(path), constants.O_WRONLY | constants.O_APPEND);
    try {
      if (fstatSync(file.#descriptor).size !== size)
        throw new UserError(`${path}: another process has just added to this game; try again`);
      // By name, because Windows cannot truncate through a descriptor that was opened to append.
      if (validBytes < size) truncateSync(path, validBytes);
    } catch (thrown) {
      file.close();
      throw thrown;
    }
    file.#size = validBytes;
    return file;
  }

  /** Writes at once, so that a killed process loses no finished turn. */
  append(text: string): void {
    // The lock goes by name, so it cannot see a writer that came by a hard link.
    if (fstatSync(this.#descriptor).size !== this.#size)
      throw new Error('another program has changed the file');
    try {
      if (this.#size + text.length > LIMITS.recordingBytes)
        throw new Error(`it has reached the limit of ${inMegabytes(LIMITS.recordingBytes)}`);
      writeFileSync(this.#descriptor, text);
    } catch (thrown) {
      // A new file whose first write fails would only be listed as unreadable, or as a shorter copy of a game.
      if (this.#size === 0) rmSync(this.path, { force: true });
      throw thrown;
    }
    this.#size += text.length;
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    closeSync(this.#descriptor);
    this.#unlock();
  }
}
