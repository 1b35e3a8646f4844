// The server's own folder: its lock, the secrets that are made once, and its small files.

import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from 'es-toolkit';
import type { ZodType } from 'zod';
import { LIMITS } from '../engine/limits.ts';
import { UserError } from '../engine/problem.ts';
import { decodeText } from '../parsing/decode.ts';
import { explainingFailure, readBytes, replaceFile } from '../storage/files.ts';
import { claim } from '../storage/lock.ts';

/** Longer than a busy server ever goes without a pause. */
const LOCK_LAPSE_MS = 5000;
const SECRET_BYTES = 32;
const OWNER_ONLY = { file: 0o600, folder: 0o700 };

/** Makes the folder, and keeps other servers out of it. Returns how to let go of it. */
export function claimFolder(folder: string): () => void {
  explainingFailure(folder, () => mkdirSync(folder, { recursive: true, mode: OWNER_ONLY.folder }));
  const release = claim(join(folder, 'server'), LOCK_LAPSE_MS);
  if (release) return release;
  throw new UserError(
    `${folder}: another server is using this folder; stop it, or give this one its own DOD_HOME`,
  );
}

/** The text of a file that only its owner may read. If it is missing, it is made first. */
export function keptSecret(
  path: string,
  make: () => string,
  decode = (bytes: Buffer): string => bytes.toString(),
): string {
  return explainingFailure(path, () => {
    if (!existsSync(path)) replaceFile(path, make(), { mode: OWNER_ONLY.file });
    return decode(readBytes(path, LIMITS.settingsBytes)).trim();
  });
}

export const randomSecret = (): string => `${randomBytes(SECRET_BYTES).toString('hex')}\n`;

/** Reads what `writeJson` wrote. Undefined if there is no such file. */
export function readJson<Value>(path: string, schema: ZodType<Value>): Value | undefined {
  if (!existsSync(path)) return undefined;
  const text = explainingFailure(path, () => decodeText(readBytes(path, LIMITS.mapBytes)));
  const { data } = schema.safeParse(attempt(() => JSON.parse(text))[1]);
  if (data === undefined) throw new UserError(`${path}: the file is damaged; restore it, or delete it`);
  return data;
}

export function writeJson(path: string, value: unknown, { fsync = true } = {}): void {
  explainingFailure(path, () => replaceFile(path, `${JSON.stringify(value, undefined, 2)}\n`, { fsync }));
}
