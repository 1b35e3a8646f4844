// One client's login. A client first asks to get in with no proof, then offers its keys one by one, and last tries
// keyboard-interactive, in which the server may ask for the invitation code.

import type {
  AuthContext,
  AuthenticationType,
  KeyboardAuthContext,
  ParsedKey,
  PublicKeyAuthContext,
} from 'ssh2';
import type { Identity, KeyedPlayer } from '../connection.ts';
import { isSameCode, type WrongGuesses } from '../people/codes.ts';
import { asksToBeGuest } from '../people/names.ts';
import type { People } from '../people/people.ts';
import { fingerprintOf, isSignedBy, parsePublicKey } from './keys.ts';

const METHODS: AuthenticationType[] = ['publickey', 'keyboard-interactive'];
/** Enough for an agent with dozens of keys. */
const MOST_REQUESTS = 100;

const FOR_NEW_KEY = 'Your key is new here. Give the invitation code once, and it will be remembered.';
const FOR_GUEST = 'You will play as a guest. To keep a name and scores, come with a key from ssh-keygen.';
const BANNED = 'The host has banned you from this server.';
const BANNED_ADDRESS = 'The host has banned newcomers and guests from your address.';
const HOW_TO_LINK = 'run the command "link" from a computer that you already play on';

export const CHOOSE_ANOTHER = `Choose another with ssh NAME@HOST. If it is yours, ${HOW_TO_LINK}.`;

/** Who has logged in. A new key is nobody's until its first session has settled on a name. */
export type Admission =
  | { readonly identity: Identity; readonly key?: ParsedKey }
  | { readonly identity?: undefined; readonly key: ParsedKey; readonly userName: string };

export interface LoginContext {
  readonly people: People;
  /** The code that newcomers must give now. Undefined if this server has none. */
  readonly invitation: (() => string | undefined) | undefined;
  readonly wrongGuesses: WrongGuesses;
  readonly address: string;
  onAdmitted(admission: Admission): void;
  /** Tells the client why, and hangs up. */
  refuse(reason: string): void;
  /** For a fault of the server's own. */
  fail(thrown: unknown): void;
}

/** "ada+CODE" gives a player's one-time code, and "guest-bo+CODE" a guest's pass. */
const WITH_CODE = /^([^+]*)\+([\w-]{1,20})$/;

function parseUserName({ username }: AuthContext): { name: string; code: string | undefined } {
  const [, name = username, code] = WITH_CODE.exec(username) ?? [];
  return { name, code: code?.toLowerCase() };
}

export class Login {
  /** A key that the client has proved to be its own, and that is not in the players file. */
  #newKey: ParsedKey | undefined;
  #requests = 0;

  constructor(private readonly context: LoginContext) {}

  handle(request: AuthContext): void {
    this.#guard(() => {
      const isGuest = asksToBeGuest(parseUserName(request).name);
      if (++this.#requests > MOST_REQUESTS) this.context.refuse('Too many tries. Name one key with ssh -i.');
      else if (request.method === 'keyboard-interactive') this.#converse(request);
      else if (request.method === 'publickey' && !isGuest) this.#checkKey(request);
      // A client whose `none` is accepted never offers its key, so that is only for one who asks to be a guest.
      else if (request.method === 'none' && isGuest && !this.context.invitation) this.#letIn(request);
      else request.reject(METHODS);
    });
  }

  #checkKey(request: PublicKeyAuthContext): void {
    const { people, invitation } = this.context;
    const { name, code } = parseUserName(request);
    const key = parsePublicKey(request.key.data);
    const player = key && people.playerWith(key);
    // One new key is enough. After it, only a player's is of interest.
    if (!key || (!player && this.#newKey)) request.reject(METHODS);
    // With no signature the client is only asking whether to sign, and accepting lets nobody in.
    else if (!request.signature) request.accept();
    else if (!isSignedBy(key, request)) request.reject(METHODS);
    else if (player) this.#admit(request, player, key);
    else if (code !== undefined) this.#link(request, key, name, code);
    else {
      this.#newKey = key;
      // Partial success makes the client go on to its other keys, one of which may be a player's. That is not
      // risked if this key can get in now: a client in batch mode gives up when its keys run out.
      const former = this.#formerOwnerOf(key);
      const mustWait = former ? people.players.latest.hasListedKey(former) : people.refusalForPlayer(name);
      if (invitation || mustWait) request.reject(METHODS, true);
      else this.#letIn(request);
    }
  }

  /** Adds a key to the player whose one-time code it brings. That stands in for the invitation. */
  #link(request: AuthContext, key: ParsedKey, name: string, code: string): void {
    const { people, wrongGuesses, address, refuse } = this.context;
    if (this.#isShutOut()) return;
    const player = people.players.latest.namesakeOf(name);
    const former = this.#formerOwnerOf(key);
    // The key's old games would come with it.
    if (former && former !== player) refuse(`This key was ${former.name}'s. Make a new one with ssh-keygen.`);
    else if (player && people.linkCodes.redeem(player.key, code))
      this.#admit(request, people.players.add(key, player.name), key);
    else {
      wrongGuesses.add(address);
      refuse(`That code is wrong, used or out of date. For a new one, ${HOW_TO_LINK}.`);
    }
  }

  #converse(request: KeyboardAuthContext): void {
    const { invitation, refuse } = this.context;
    const { name, code } = parseUserName(request);
    if (code !== undefined && !asksToBeGuest(name))
      refuse('Your ssh offered no key to add. Make one with ssh-keygen, and try the same code again.');
    else if (!invitation) this.#letIn(request);
    else this.#askForCode(request, this.#newKey ? FOR_NEW_KEY : FOR_GUEST);
  }

  #askForCode(request: KeyboardAuthContext, instructions: string): void {
    const { invitation, wrongGuesses, address } = this.context;
    const check = ([answer = '']: readonly string[]): void => {
      // Other connections from the address may have used up its guesses meanwhile.
      if (this.#isShutOut()) return;
      const code = invitation?.();
      if (code !== undefined && isSameCode(answer, code)) this.#letIn(request);
      else {
        wrongGuesses.add(address);
        this.#askForCode(request, 'That is not the code.');
      }
    };
    if (this.#isShutOut()) return;
    // The answers are an Error if the client has turned to another method.
    request.prompt({ prompt: 'Invitation code: ', echo: false }, '', instructions, (answers) => {
      if (Array.isArray(answers)) this.#guard(() => check(answers));
    });
  }

  #isShutOut(): boolean {
    const refusal = this.context.wrongGuesses.refusalFor(this.context.address);
    if (refusal) this.context.refuse(refusal);
    return refusal !== undefined;
  }

  /** For someone who is no player, and has given the invitation code if there is one. */
  #letIn(request: AuthContext): void {
    if (this.context.people.bans.hasAddress(this.context.address)) this.context.refuse(BANNED_ADDRESS);
    else if (this.#newKey) this.#letInKey(request, this.#newKey);
    else this.#letInGuest(request);
  }

  /** A removed player may come back. A key that was removed from a player who has others may have been stolen. */
  #letInKey(request: AuthContext, key: ParsedKey): void {
    const { people, refuse, onAdmitted } = this.context;
    // The key may have become a player's on another connection, while this one waited at the prompt.
    const player = people.playerWith(key);
    const former = this.#formerOwnerOf(key);
    if (player) this.#admit(request, player, key);
    else if (!former) {
      onAdmitted({ key, userName: request.username });
      request.accept();
    } else if (people.bans.has(former)) refuse(BANNED);
    else if (people.players.latest.hasListedKey(people.players.latest.namesakeOf(former.name) ?? former))
      refuse(`The host has removed this key. To add it again, ${HOW_TO_LINK}.`);
    else this.#admit(request, people.players.add(key, former.name), key);
  }

  #letInGuest(request: AuthContext): void {
    const { people, refuse } = this.context;
    const { name, code } = parseUserName(request);
    const refusal = people.refusalForGuest(name);
    if (refusal) refuse(`${refusal} ${CHOOSE_ANOTHER}`);
    else this.#admit(request, people.guests.admit(name, code));
  }

  #formerOwnerOf(key: ParsedKey): KeyedPlayer | undefined {
    return this.context.people.players.latest.ownerOf(fingerprintOf(key));
  }

  #admit(request: AuthContext, identity: Identity, key?: ParsedKey): void {
    const { people, refuse, onAdmitted } = this.context;
    onAdmitted({ identity, ...(key && { key }) });
    if (people.bans.has(identity)) refuse(BANNED);
    else request.accept();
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
