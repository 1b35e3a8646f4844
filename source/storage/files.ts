// Reads and replaces whole files safely, and says in plain words why a file could not be used.

import {
  chmodSync,
  chownSync,
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt } from 'es-toolkit';
import type { ZodType } from 'zod';
import { inMegabytes, LIMITS } from '../engine/limits.ts';
import { codeOf, messageOf, ReadError, UserError } from '../engine/problem.ts';
import { decodeText } from '../parsing/decode.ts';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'the file cannot grow',
  EEXIST: 'a file is in the way',
  ENAMETOOLONG: 'the name is too long',
};

/** Why a file operation failed, in plain words. */
export const reasonOf = (thrown: unknown): string => REASONS[codeOf(thrown)] ?? messageOf(thrown);

/** Does some work on a file. If that fails, it throws a UserError that begins with `subject`, such as the path. */
export function explainingFailure<T>(subject: string, work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    throw new UserError(`${subject}: ${reasonOf(thrown)}`);
  }
}

const CHUNK_BYTES = 64 * 1024;

/** A file's bytes. A pipe or a device has no size to check beforehand, so the limit is kept while reading. */
export function readBytes(path: string, limit: number): Buffer {
  const tooLarge = new ReadError(`the file is over the limit of ${inMegabytes(limit)}`);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const { size } = fstatSync(descriptor);
    if (size > limit) throw tooLarge;
    const chunks: Buffer[] = [];
    for (let total = 0; total <= limit; ) {
      const chunk = Buffer.allocUnsafe(Math.max(CHUNK_BYTES, size - total));
      const length = readSync(descriptor, chunk);
      if (length === 0) return chunks.length === 1 && chunks[0] ? chunks[0] : Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, length));
      total += length;
    }
    throw tooLarge;
  } catch (thrown) {
    throw thrown instanceof ReadError ? thrown : new ReadError(reasonOf(thrown));
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/**
 * Writes a whole file, or throws and leaves the old one as it was. The packages for this, write-file-atomic and
 * atomically, ignore a short write, so on a nearly full disk they would put half a file in place of a whole one.
 */
export function replaceFile(
  path: string,
  data: string | Uint8Array,
  { fsync = true, mode }: { readonly fsync?: boolean; readonly mode?: number } = {},
): void {
  const old = statSync(path, { throwIfNoEntry: false });
  // If the path is a link, the link stays and its target is replaced.
  const target = old ? realpathSync(path) : path;
  const temporary = join(dirname(target), `.dod-${crypto.randomUUID()}.tmp`);
  try {
    writeFileSync(temporary, data, { flag: 'wx', flush: fsync, mode: mode ?? old?.mode });
    if (old) {
      // Only root may give a file away, and some disks keep no permissions.
      attempt(() => chownSync(temporary, old.uid, old.gid));
      attempt(() => chmodSync(temporary, mode ?? old.mode));
    }
    renameSync(temporary, target);
  } catch (thrown) {
    rmSync(temporary, { force: true });
    throw thrown;
  }
}

/** Saves a small file of the user's, such as their settings. It runs on a key press, so it does not wait for the disk. */
export function saveText(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  replaceFile(path, text, { fsync: false });
}

export const saveJson = (path: string, value: unknown): void =>
  saveText(path, `${JSON.stringify(value, null, 2)}\n`);

/** What a small JSON file holds. Undefined if it is missing, cannot be read or does not fit the schema. */
export function loadJson<Value>(path: string, schema: ZodType<Value>): Value | undefined {
  const [, value] = attempt(() =>
    schema.parse(JSON.parse(decodeText(readBytes(path, LIMITS.settingsBytes)))),
  );
  return value ?? undefined;
}
