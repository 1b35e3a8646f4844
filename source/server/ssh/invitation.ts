// The invitation code: whether there is one, what it is, and how often it may be guessed at.
import { createHash, randomInt, timingSafeEqual } from 'node:crypto';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import { UserError } from '../../engine/problem.ts';
import { isLoopback, originOf } from './addresses.ts';
import { keptSecret } from './folder.ts';
import { formatDuration, type Limits } from './limits.ts';

/** None of these is easily misread as another. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

const randomGroup = (): string =>
  range(4)
    .map(() => ALPHABET[randomInt(ALPHABET.length)])
    .join('');

/** The code that newcomers must give. Only a server on loopback may have none. */
export function codeFor(address: string, given: string | undefined, folder: string): string | undefined {
  if (given?.trim() === '') throw new UserError('dod: the invitation code cannot be blank', 2);
  if (given !== undefined || isLoopback(address)) return given?.trim();
  const path = join(folder, 'invite');
  const code = keptSecret(path, () => `${range(3).map(randomGroup).join('-')}\n`);
  if (code === '' || code.includes('\n'))
    throw new UserError(`${path}: this should hold a code on one line; delete it to have a new one made`);
  return code;
}

/** Digests are all of one length, so comparing them takes the same time whatever was typed. */
const digestOf = (code: string): Buffer => createHash('sha256').update(code.trim().normalize()).digest();

export class Invitation {
  #wrongGuesses: { readonly origin: string; readonly forgottenAt: number }[] = [];

  constructor(
    private readonly code: string,
    private readonly limits: Pick<Limits, 'wrongCodes' | 'wrongCodesMs'>,
  ) {}

  /** Why this address may not try a code now, if it may not. */
  refusalFor(address: string): string | undefined {
    const now = performance.now();
    this.#wrongGuesses = this.#wrongGuesses.filter(({ forgottenAt }) => forgottenAt > now);
    const own = this.#wrongGuesses.filter(({ origin }) => origin === originOf(address));
    const oldest = own.at(-this.limits.wrongCodes);
    return oldest && `Too many wrong codes. Try again in ${formatDuration(oldest.forgottenAt - now)}.`;
  }

  accepts(answer: string, address: string): boolean {
    if (timingSafeEqual(digestOf(answer), digestOf(this.code))) return true;
    const forgottenAt = performance.now() + this.limits.wrongCodesMs;
    this.#wrongGuesses.push({ origin: originOf(address), forgottenAt });
    return false;
  }
}
