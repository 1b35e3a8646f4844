// The server's own folder: its lock, and the secrets that are made once and kept there.

import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import ssh2, { type ParsedKey } from 'ssh2';
import { LIMITS } from '../../engine/limits.ts';
import { UserError } from '../../engine/problem.ts';
import { explainingFailure, readBytes, replaceFile } from '../../storage/files.ts';
import { claim } from '../../storage/lock.ts';

/** Longer than a busy server ever goes without a pause. */
const LOCK_LAPSE_MS = 5000;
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

/** About one in 200 of the keys that ssh2 generates is one that it cannot read back. */
export function generateHostKey(): string {
  for (;;) {
    const text = ssh2.utils.generateKeyPairSync('ed25519').private;
    if (!(ssh2.utils.parseKey(text) instanceof Error)) return text;
  }
}

/** A damaged key is never replaced unasked: every player's ssh would take the new one for an attack. */
export function loadHostKey(folder: string): ParsedKey {
  const path = join(folder, 'host_key');
  const key = ssh2.utils.parseKey(keptSecret(path, generateHostKey));
  if (!(key instanceof Error) && key?.isPrivateKey()) return key;
  throw new UserError(`${path}: this is not a private key; restore it, or delete it to have a new one made`);
}
