// One client's login, and the invitation code that it may ask for. A client first asks to get in with no proof, then
// offers its keys one by one, and last tries keyboard-interactive, in which the server may ask questions.

import { createHash, randomInt, timingSafeEqual } from 'node:crypto';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import type {
  AuthContext,
  AuthenticationType,
  KeyboardAuthContext,
  ParsedKey,
  PublicKeyAuthContext,
} from 'ssh2';
import { UserError } from '../../engine/problem.ts';
import { decodeText } from '../../parsing/decode.ts';
import type { Identity } from '../connection.ts';
import { keptSecret } from './folder.ts';
import { formatDuration, isLoopback, type Limits, originOf } from './limits.ts';
import { type Accounts, asksToBeGuest } from './players.ts';
import { isSignedBy, parsePublicKey } from './public-key.ts';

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
  // The host may have changed the code, in any editor.
  const code = keptSecret(path, () => `${range(3).map(randomGroup).join('-')}\n`, decodeText);
  if (code === '' || code.includes('\n'))
    throw new UserError(`${path}: this should hold a code on one line; delete it to have a new one made`);
  return code;
}

/** Digests are all of one length, so comparing them takes the same time whatever was typed. */
const digestOf = (code: string): Buffer => createHash('sha256').update(code.trim().normalize()).digest();

/** Checks the code, and limits how often it may be guessed at. */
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

const METHODS: AuthenticationType[] = ['publickey', 'keyboard-interactive'];
/** Enough for an agent with dozens of keys. */
const MOST_REQUESTS = 100;

const FOR_NEW_KEY = 'Your key is new here. Give the invitation code once, and it will be remembered.';
const FOR_GUEST = 'You will play as a guest. To keep a name and scores, come with a key from ssh-keygen.';

export interface LoginContext {
  readonly accounts: Accounts;
  readonly invitation: Invitation | undefined;
  readonly address: string;
  onAdmitted(identity: Identity): void;
  /** Tells the client why, and hangs up. */
  refuse(reason: string): void;
  /** For a fault of the server's own. */
  fail(thrown: unknown): void;
}

export class Login {
  /** A key that the client has proved to be its own, and that is no player's yet. */
  #newKey: ParsedKey | undefined;
  #requests = 0;

  constructor(private readonly context: LoginContext) {}

  handle(request: AuthContext): void {
    this.#guard(() => {
      const isGuest = asksToBeGuest(request.username);
      if (++this.#requests > MOST_REQUESTS) this.context.refuse('Too many tries. Name one key with ssh -i.');
      else if (request.method === 'keyboard-interactive') this.#converse(request);
      else if (request.method === 'publickey' && !isGuest) this.#checkKey(request);
      // A client whose `none` is accepted never offers its key, so that is only for one who asks to be a guest.
      else if (request.method === 'none' && isGuest && !this.context.invitation) this.#enrol(request);
      else request.reject(METHODS);
    });
  }

  #checkKey(request: PublicKeyAuthContext): void {
    const { accounts, invitation } = this.context;
    const key = parsePublicKey(request.key.data);
    const player = key && accounts.playerWith(key);
    // One new key is enough. After it, only a player's is of interest.
    if (!key || (!player && this.#newKey)) request.reject(METHODS);
    // With no signature the client is only asking whether to sign, and accepting lets nobody in.
    else if (!request.signature) request.accept();
    else if (!isSignedBy(key, request)) request.reject(METHODS);
    else if (player) this.#admit(request, player);
    else {
      this.#newKey = key;
      // Partial success makes the client go on to its other keys, one of which may be a player's. That is not
      // risked if this key can get in now: a client in batch mode gives up when its keys run out.
      if (invitation || accounts.refusalFor(request.username, true)) request.reject(METHODS, true);
      else this.#enrol(request);
    }
  }

  #converse(request: KeyboardAuthContext): void {
    const { invitation } = this.context;
    if (!invitation) this.#enrol(request);
    else this.#askForCode(request, invitation, this.#newKey ? FOR_NEW_KEY : FOR_GUEST);
  }

  #askForCode(request: KeyboardAuthContext, invitation: Invitation, instructions: string): void {
    const { address, refuse } = this.context;
    const isShutOut = (): boolean => {
      const refusal = invitation.refusalFor(address);
      if (refusal) refuse(refusal);
      return refusal !== undefined;
    };
    const check = ([answer = '']: readonly string[]): void => {
      // Other connections from the address may have used up its guesses meanwhile.
      if (isShutOut()) return;
      if (invitation.accepts(answer, address)) this.#enrol(request);
      else this.#askForCode(request, invitation, 'That is not the code.');
    };
    if (isShutOut()) return;
    // The answers are an Error if the client has turned to another method.
    request.prompt({ prompt: 'Invitation code: ', echo: false }, '', instructions, (answers) => {
      if (Array.isArray(answers)) this.#guard(() => check(answers));
    });
  }

  /** Makes a player or a guest of a newcomer who may come in. */
  #enrol(request: AuthContext): void {
    const { accounts, refuse } = this.context;
    const { username } = request;
    const key = this.#newKey;
    // The key may have become a player's on another connection, while this one waited at the prompt.
    const player = key && accounts.playerWith(key);
    const refusal = accounts.refusalFor(username, key !== undefined);
    if (player) this.#admit(request, player);
    else if (refusal) refuse(refusal);
    else this.#admit(request, key ? accounts.addPlayer(key, username) : accounts.addGuest(username));
  }

  #admit(request: AuthContext, identity: Identity): void {
    this.context.onAdmitted(identity);
    request.accept();
  }

  /** ssh2 would take whatever is thrown here for a fault of the client's. */
  #guard(task: () => void): void {
    try {
      task();
    } catch (thrown) {
      this.context.fail(thrown);
    }
  }
}
