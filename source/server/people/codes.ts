// The codes that people type, and the limit on guessing them.

import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { join } from 'node:path';
import { chunk } from 'es-toolkit';
import { UserError } from '../../engine/problem.ts';
import { decodeText } from '../../parsing/decode.ts';
import { keptSecret } from '../folder.ts';
import { formatDuration, isLoopback, type Limits, originOf } from '../ssh/limits.ts';

/** None of these is easily misread as another. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';
/** That makes 59 bits. */
const CODE_LENGTH = 12;

/** Such as "k3vd-9mqa-x2hp". */
export function randomCode(): string {
  const letters = [...randomBytes(CODE_LENGTH)].map((byte) => ALPHABET[byte % ALPHABET.length]);
  return chunk(letters, 4)
    .map((group) => group.join(''))
    .join('-');
}

/** Digests are all of one length, so comparing them takes the same time whatever was typed. */
const digestOf = (code: string): Buffer => createHash('sha256').update(code.trim().normalize()).digest();

export const isSameCode = (one: string, other: string): boolean =>
  timingSafeEqual(digestOf(one), digestOf(other));

/** The code that newcomers must give. Only a server on loopback may have none. */
export function invitationFor(
  address: string,
  given: string | undefined,
  folder: string,
): string | undefined {
  if (given?.trim() === '') throw new UserError('dod: the invitation code cannot be blank', 2);
  if (given !== undefined || isLoopback(address)) return given?.trim();
  const path = join(folder, 'invite');
  // The host may have changed the code, in any editor.
  const code = keptSecret(path, () => `${randomCode()}\n`, decodeText);
  if (code === '' || code.includes('\n'))
    throw new UserError(`${path}: this should hold a code on one line; delete it to have a new one made`);
  return code;
}

export const LINK_MS = 10 * 60 * 1000;

/** The one-time codes with which players add a key. They are only in memory, so a restart ends them all. */
export class LinkCodes {
  /** By the player's first key. A new code replaces their last. */
  readonly #issued = new Map<string, { code: string; lapsesAt: number; isStillAllowed: () => boolean }>();

  /** A code dies with the right to ask for it, so that whoever stole a key cannot outlast its removal. */
  issue(playerKey: string, isStillAllowed: () => boolean): string {
    const code = randomCode();
    this.#issued.set(playerKey, { code, lapsesAt: Date.now() + LINK_MS, isStillAllowed });
    return code;
  }

  /** Whether the code is right, in which case it is used up. */
  redeem(playerKey: string, code: string): boolean {
    const issued = this.#issued.get(playerKey);
    if (!issued || !isSameCode(issued.code, code)) return false;
    this.#issued.delete(playerKey);
    return Date.now() < issued.lapsesAt && issued.isStillAllowed();
  }
}

/** Limits how often one address may give a wrong code, of whatever kind. */
export class WrongGuesses {
  #guesses: { readonly origin: string; readonly forgottenAt: number }[] = [];

  constructor(private readonly limits: Pick<Limits, 'wrongCodes' | 'wrongCodesMs'>) {}

  /** Why this address may not try a code now, if it may not. */
  refusalFor(address: string): string | undefined {
    const now = performance.now();
    this.#guesses = this.#guesses.filter(({ forgottenAt }) => forgottenAt > now);
    const own = this.#guesses.filter(({ origin }) => origin === originOf(address));
    const oldest = own.at(-this.limits.wrongCodes);
    return oldest && `Too many wrong codes. Try again in ${formatDuration(oldest.forgottenAt - now)}.`;
  }

  add(address: string): void {
    this.#guesses.push({
      origin: originOf(address),
      forgottenAt: performance.now() + this.limits.wrongCodesMs,
    });
  }
}
