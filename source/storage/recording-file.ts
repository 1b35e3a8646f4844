// A recording that is open for writing. It remembers all of its text, so that it can make the file whole again after
// a full disk, or after a sync tool has put an older copy in its place.

import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { platform } from 'node:os';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { once } from 'es-toolkit';
import { UserError } from '../engine/problem.ts';
import { claim } from './lock.ts';

/** Text is kept compressed in pieces of about this size, which takes a tenth of the memory. */
const PIECE_BYTES = 64 * 1024;

/** Thrown if the file holds something that this game did not write, which must not be overwritten. */
export class ForeignFileError extends Error {}

/** Keeps other games out of a recording, and returns how to let them in. */
export function lockRecording(path: string): () => void {
  const release = claim(realpathSync(path));
  if (release) return release;
  throw new UserError(`${path}: this game is open in another process; close it there first`);
}

export class RecordingFile {
  readonly #compressed: Buffer[] = [];
  /** The rest of the saved text, a character to a byte. */
  #recent = '';
  #inode: number;
  #size = 0;
  /** Kept open between moves, since opening a file takes longer than writing a line to it. */
  #descriptor: number | undefined;

  private constructor(
    readonly path: string,
    private readonly unlock: () => void,
  ) {
    this.#inode = statSync(path).ino;
  }

  /** Makes a file that begins with some text. It fails if the file exists, and leaves nothing if the text does not fit. */
  static create(path: string, text: string): RecordingFile {
    const descriptor = openSync(path, 'wx');
    try {
      writeFileSync(descriptor, text, 'latin1');
      const file = new RecordingFile(path, once(lockRecording(path)));
      file.#remember(text);
      return file;
    } catch (thrown) {
      // Part of a game would only be listed as unreadable, or as a shorter copy.
      rmSync(path, { force: true });
      throw thrown;
    } finally {
      closeSync(descriptor);
    }
  }

  /** Opens a file that was `size` bytes when read, dropping any half-written line after `validBytes`. */
  static reopen(path: string, size: number, validBytes: number): RecordingFile {
    accessSync(path, constants.W_OK);
    const file = new RecordingFile(path, once(lockRecording(path)));
    try {
      const text = readFileSync(path, 'latin1');
      if (text.length !== size)
        throw new UserError(`${path}: another process has just added to this game; try again`);
      if (validBytes < size) truncateSync(path, validBytes);
      file.#remember(text.slice(0, validBytes));
      return file;
    } catch (thrown) {
      file.close();
      throw thrown;
    }
  }

  get size(): number {
    return this.#size;
  }

  /** All that has been saved. */
  get text(): string {
    return this.#compressed.map((piece) => inflateRawSync(piece).toString('latin1')).join('') + this.#recent;
  }

  /** Writes at once, so that a killed process loses no finished turn. If it throws, call it again with the same text first. */
  append(text: string): void {
    const stats = statSync(this.path, { throwIfNoEntry: false });
    const isAsLeft = stats?.ino === this.#inode && stats.size === this.#size;
    if (!isAsLeft) this.#closeDescriptor();
    const missing = isAsLeft ? text : this.#missingFrom(this.text + text);
    this.#descriptor ??= openSync(this.path, 'a');
    try {
      writeFileSync(this.#descriptor, missing, 'latin1');
    } finally {
      // Windows lets nobody replace or delete a file that is open, which would stop a sync tool.
      if (platform() === 'win32') this.#closeDescriptor();
    }
    if (!isAsLeft) this.#inode = statSync(this.path).ino;
    this.#remember(text);
  }

  /** Closing twice is harmless. */
  close(): void {
    this.#closeDescriptor();
    this.unlock();
  }

  #closeDescriptor(): void {
    const descriptor = this.#descriptor;
    this.#descriptor = undefined;
    if (descriptor !== undefined) closeSync(descriptor);
  }

  /** What the file lacks of the text that it should hold. */
  #missingFrom(whole: string): string {
    const found = existsSync(this.path) ? readFileSync(this.path, 'latin1') : '';
    if (!whole.startsWith(found)) throw new ForeignFileError();
    return whole.slice(found.length);
  }

  #remember(text: string): void {
    this.#size += text.length;
    this.#recent += text;
    if (this.#recent.length < PIECE_BYTES) return;
    // The copy lets go of the larger buffer that zlib's result is a part of.
    this.#compressed.push(Buffer.from(deflateRawSync(Buffer.from(this.#recent, 'latin1'), { level: 1 })));
    this.#recent = '';
  }
}
