// The server's players: what they may be called, the file that lists them, and who has which name.

import { existsSync } from 'node:fs';
import { deburr } from 'es-toolkit';
import type { ParsedKey } from 'ssh2';
import { LIMITS } from '../../engine/limits.ts';
import { formatProblem, type Problem, warning } from '../../engine/problem.ts';
import { decodeText } from '../../parsing/decode.ts';
import { withUnixNewlines } from '../../parsing/lines.ts';
import { explainingFailure, readBytes, replaceFile } from '../../storage/files.ts';
import { quote } from '../../util/text.ts';
import type { Identity } from '../connection.ts';
import { fingerprintOf, parsePublicKey } from './public-key.ts';

const LONGEST_NAME = 16;
const GUEST = 'guest';

/** Such as "ada" or "Bo_2". Other alphabets have letters that look just like these, so they are left out. */
const PLAIN_NAME = /^[a-z\d][a-z\d._-]*$/i;
const COMBINING_MARK = /\p{M}/u;
/** The start of "guest-bo", or the whole of "guest". */
const GUEST_PREFIX = /^guest(-|$)/i;

const NAME_RULE = `a name is up to ${LONGEST_NAME} Latin letters, digits, dots, dashes and underscores`;

/** The name as it is kept and shown, or undefined if the text breaks the rule. */
export function parseName(text: string): string | undefined {
  const name = text.normalize('NFC');
  const isValid = name.length <= LONGEST_NAME && !COMBINING_MARK.test(name) && PLAIN_NAME.test(deburr(name));
  return isValid ? name : undefined;
}

/** Names that could pass for one another have the same skeleton, as "Olga", "0lga", "OIga" and "ol.gá" do. */
const skeletonOf = (name: string): string =>
  deburr(name)
    .toLowerCase()
    .replace(/[._-]/g, '')
    .replace(/[1i]/g, 'l')
    .replaceAll('0', 'o')
    .replaceAll('rn', 'm');

/** No player's name may begin as a guest's does. */
const looksLikeGuest = (name: string): boolean => skeletonOf(name).startsWith(GUEST);

export const asksToBeGuest = (userName: string): boolean => GUEST_PREFIX.test(userName);

const withoutGuestPrefix = (userName: string): string => userName.replace(GUEST_PREFIX, '');

/** "guest-bo", and for a second bo, "guest2-bo". The prefix comes first, so that it survives a narrow column. */
const guestName = (name: string, number: number): string =>
  `${GUEST}${number > 1 ? number : ''}${name && `-${name}`}`;

const HEADING = '# One player a line: a public key, then a name. Delete a line to remove that player.\n';

/** A player who has a key, as against a guest. */
type KeyedPlayer = Identity & { readonly key: string };

export interface Roster {
  readonly byKey: ReadonlyMap<string, KeyedPlayer>;
  readonly bySkeleton: ReadonlyMap<string, KeyedPlayer>;
  readonly problems: readonly Problem[];
}

/** Returns the player, or what is wrong with the line. */
function parseLine(line: string): KeyedPlayer | string {
  const [type, base64 = '', ...words] = line.split(/\s+/);
  const key = parsePublicKey(Buffer.from(base64, 'base64'));
  if (!key || key.type !== type) return 'expected a key type, a whole public key and a name, with no options';
  // A line that was pasted from a .pub file ends in "ada@laptop", and the host may add "# a remark".
  const typed = words.join(' ').replace(/\s*[@#].*/, '');
  if (typed === '') return 'the key needs a name after it';
  const name = parseName(typed);
  if (name === undefined) return `${quote(typed)} will not do: ${NAME_RULE}`;
  if (looksLikeGuest(name)) return `${quote(name)} would pass for a guest`;
  return { name, key: fingerprintOf(key) };
}

function parsePlayers(text: string): Roster {
  const byKey = new Map<string, KeyedPlayer>();
  const bySkeleton = new Map<string, KeyedPlayer>();
  const problems: Problem[] = [];

  /** Returns why not, if it cannot. */
  function add(player: KeyedPlayer): string | undefined {
    const owner = byKey.get(player.key);
    if (owner) return `this key is already ${owner.name}'s`;
    const namesake = bySkeleton.get(skeletonOf(player.name));
    if (namesake) return `another key already has the name ${quote(namesake.name)}`;
    byKey.set(player.key, player);
    bySkeleton.set(skeletonOf(player.name), player);
    return undefined;
  }

  for (const [index, untrimmed] of withUnixNewlines(text).split('\n').entries()) {
    const line = untrimmed.trim();
    if (line === '' || line.startsWith('#')) continue;
    const parsed = parseLine(line);
    const fault = typeof parsed === 'string' ? parsed : add(parsed);
    if (fault) problems.push(warning(`${fault}; the line is ignored`, { line: index + 1, column: 1 }));
  }
  return { byKey, bySkeleton, problems };
}

/**
 * The players file has a public key and a name on each line, as OpenSSH's authorized_keys does. The host may edit it
 * at any time, so it is read at every login, and every second.
 */
export class PlayersFile {
  #latest: { readonly text: string; readonly roster: Roster } | undefined;

  constructor(
    private readonly path: string,
    private readonly log: (line: string) => void,
  ) {}

  /** Each version of the file has its bad lines logged once. */
  read(): Roster {
    const text = this.#text();
    if (text !== this.#latest?.text) {
      this.#latest = { text, roster: parsePlayers(text) };
      for (const problem of this.#latest.roster.problems) this.log(formatProblem(this.path, problem));
    }
    return this.#latest.roster;
  }

  /** The file is written whole, as a line of UTF-8 could not be appended to one that was saved as UTF-16. */
  add(key: ParsedKey, name: string): void {
    const text = withUnixNewlines(this.#text()) || HEADING;
    const line = `${key.type} ${key.getPublicSSH().toString('base64')} ${name}\n`;
    const added = text.endsWith('\n') ? text + line : `${text}\n${line}`;
    explainingFailure(this.path, () => replaceFile(this.path, added));
  }

  /** A file that cannot be read is an error. Taking it for empty would give every name away. */
  #text(): string {
    if (!existsSync(this.path)) return '';
    return explainingFailure(this.path, () => decodeText(readBytes(this.path, LIMITS.mapBytes)));
  }
}

const CHOOSE_ANOTHER = 'Choose another with ssh NAME@HOST.';

/** Who has which name. A player keeps theirs for good, and a guest while they are connected. */
export class Accounts {
  /** The skeleton of the name that each guest asked for, and which guest of that name they are. */
  readonly #guests = new Map<Identity, { readonly skeleton: string; readonly number: number }>();

  constructor(private readonly players: PlayersFile) {}

  playerWith(key: ParsedKey): Identity | undefined {
    return this.players.read().byKey.get(fingerprintOf(key));
  }

  /** Why a newcomer, with a key or without, may not have this name, if they may not. */
  refusalFor(userName: string, hasKey: boolean): string | undefined {
    const wanted = hasKey ? userName : withoutGuestPrefix(userName);
    if (!hasKey && wanted === '') return undefined;
    const name = parseName(wanted);
    if (name === undefined) return `That user name will not do: ${NAME_RULE}. ${CHOOSE_ANOTHER}`;
    const skeleton = skeletonOf(name);
    const owner = this.players.read().bySkeleton.get(skeleton);
    if (owner) return `The name ${quote(owner.name)} belongs to a player with another key. ${CHOOSE_ANOTHER}`;
    if (!hasKey) return undefined;
    if (looksLikeGuest(name)) return `The name ${quote(name)} would pass for a guest's. ${CHOOSE_ANOTHER}`;
    const isInUse = this.#numbersOf(skeleton).length > 0;
    return isInUse ? `A guest is using the name ${quote(name)}. ${CHOOSE_ANOTHER}` : undefined;
  }

  /** Call this, and `addGuest`, only with a name that has not been refused. */
  addPlayer(key: ParsedKey, userName: string): Identity {
    const name = userName.normalize();
    this.players.add(key, name);
    return { name, key: fingerprintOf(key) };
  }

  addGuest(userName: string): Identity {
    const name = withoutGuestPrefix(userName).normalize();
    const skeleton = skeletonOf(name);
    const taken = this.#numbersOf(skeleton);
    let number = 1;
    while (taken.includes(number)) number++;
    const identity = { name: guestName(name, number), key: undefined };
    this.#guests.set(identity, { skeleton, number });
    return identity;
  }

  /** Frees a guest's name. A player's is kept. */
  release(identity: Identity): void {
    this.#guests.delete(identity);
  }

  #numbersOf(skeleton: string): number[] {
    return [...this.#guests.values()].flatMap((guest) => (guest.skeleton === skeleton ? [guest.number] : []));
  }
}
