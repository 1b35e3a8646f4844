// SSH keys: reading a visitor's, naming it and checking what it has signed, and the server's own.

import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { attempt } from 'es-toolkit';
import ssh2, { type ParsedKey, type PublicKeyAuthContext } from 'ssh2';
import { UserError } from '../../engine/problem.ts';
import { keptSecret } from '../folder.ts';

export type PublicKey = ParsedKey;

/** Room for an RSA key of 16,384 bits, the largest that OpenSSH makes. */
const LARGEST_KEY_BYTES = 2100;

/** Reads a key in SSH's binary form. ssh2 reads other forms too, which would give one key many spellings. */
export function parsePublicKey(data: Buffer): ParsedKey | undefined {
  if (data.length > LARGEST_KEY_BYTES) return undefined;
  const [, key] = attempt(() => ssh2.utils.parseKey(data));
  return key && !(key instanceof Error) && key.getPublicSSH().equals(data) ? key : undefined;
}

/** As OpenSSH shows it: `SHA256:` and unpadded base64. */
export const fingerprintOf = (key: ParsedKey): string =>
  `SHA256:${createHash('sha256').update(key.getPublicSSH()).digest('base64').replace(/=+$/, '')}`;

/** ssh2 checks no signature itself, and its `verify` reports a fault by returning an Error, which is truthy. */
export const isSignedBy = (key: ParsedKey, { blob, signature, hashAlgo }: PublicKeyAuthContext): boolean =>
  blob !== undefined && signature !== undefined && key.verify(blob, signature, hashAlgo) === true;

export const generateHostKey = (): string => ssh2.utils.generateKeyPairSync('ed25519').private;

/** A damaged key is never replaced unasked: every player's ssh would take the new one for an attack. */
export function loadHostKey(folder: string): ParsedKey {
  const path = join(folder, 'host_key');
  const key = ssh2.utils.parseKey(keptSecret(path, generateHostKey));
  if (!(key instanceof Error) && key?.isPrivateKey()) return key;
  throw new UserError(`${path}: this is not a private key; restore it, or delete it to have a new one made`);
}
