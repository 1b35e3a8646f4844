// One client's login. It asks to get in with no proof, then offers its keys one by one, and last of all tries
// keyboard-interactive, in which the server may ask questions. The first request that is accepted ends it.
import type {
  AuthContext,
  AuthenticationType,
  KeyboardAuthContext,
  ParsedKey,
  PublicKeyAuthContext,
} from 'ssh2';
import type { Identity } from '../visitor.ts';
import type { Accounts } from './accounts.ts';
import type { Invitation } from './invitation.ts';
import { asksToBeGuest } from './names.ts';
import { isSignedBy, parsePublicKey } from './public-key.ts';

const METHODS: AuthenticationType[] = ['publickey', 'keyboard-interactive'];
/** Enough for an agent with dozens of keys. */
const MOST_REQUESTS = 100;

const FOR_NEW_KEY = 'Your key is new here. Give the invitation code once, and it will be remembered.';
const FOR_GUEST = 'You will play as a guest. To keep a name and scores, come with a key from ssh-keygen.';

/** What a login works with, and how it ends. */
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
