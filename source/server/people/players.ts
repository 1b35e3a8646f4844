// The server's players. A player is a name with one key or more, as the file `players` lists them.

import { appendFileSync, existsSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { platform } from 'node:os';
import { join } from 'node:path';
import { attempt, groupBy, memoize, noop } from 'es-toolkit';
import * as z from 'zod';
import { LIMITS } from '../../engine/limits.ts';
import { formatProblem, type Problem, UserError, warning } from '../../engine/problem.ts';
import { decodeText } from '../../parsing/decode.ts';
import { withUnixNewlines } from '../../parsing/lines.ts';
import { explainingFailure, readBytes, reasonOf, replaceFile } from '../../storage/files.ts';
import { quote } from '../../util/text.ts';
import type { KeyedPlayer } from '../connection.ts';
import { readJson, writeJson } from '../folder.ts';
import { fingerprintOf, type PublicKey, parsePublicKey } from '../ssh/keys.ts';
import { isSameName, looksLikeGuest, NAME_RULE, parseName, skeletonOf } from './names.ts';

const HEADING = `# One key a line: a public key, then its player's name. Lines with one name are one player.
# Delete a line to remove that key. Put the word "host" before a key to let it give the host's commands.
`;

/** It goes before the key, where the comment of a pasted .pub file cannot put it. */
const HOST_OPTION = /^host\s+/i;

/** A line of the file. */
interface ListedKey {
  readonly fingerprint: string;
  readonly name: string;
  readonly isHost: boolean;
}

/** Returns the key, or what is wrong with the line. */
function parseLine(line: string): ListedKey | string {
  const [type, base64 = '', ...words] = line.replace(HOST_OPTION, '').split(/\s+/);
  const key = parsePublicKey(Buffer.from(base64, 'base64'));
  if (!key || key.type !== type)
    return 'expected a key type, a whole public key and a name, with no option but "host" before them';
  // A line that was pasted from a .pub file ends in "ada@laptop", and the host may add "# a remark".
  const typed = words.join(' ').replace(/\s*[@#].*/, '');
  if (typed === '') return 'the key needs a name after it';
  const name = parseName(typed);
  if (name === undefined) return `${quote(typed)} will not do: ${NAME_RULE}`;
  if (looksLikeGuest(name)) return `${quote(name)} would pass for a guest`;
  return { fingerprint: fingerprintOf(key), name, isHost: HOST_OPTION.test(line) };
}

/** Reading a key is slow, and each new player makes a new version of the file. */
const parseLineOnce = memoize(parseLine);

function parsePlayers(text: string): { listed: Map<string, ListedKey>; problems: Problem[] } {
  const listed = new Map<string, ListedKey>();
  const namesBySkeleton = new Map<string, string>();
  const problems: Problem[] = [];

  /** Returns why not, if it cannot. */
  function add(key: ListedKey): string | undefined {
    const earlier = listed.get(key.fingerprint);
    if (earlier) return `this key is already ${earlier.name}'s`;
    const name = namesBySkeleton.get(skeletonOf(key.name)) ?? key.name;
    if (!isSameName(name, key.name)) return `${quote(key.name)} would pass for ${quote(name)}`;
    listed.set(key.fingerprint, { ...key, name });
    namesBySkeleton.set(skeletonOf(name), name);
    return undefined;
  }

  for (const [index, untrimmed] of withUnixNewlines(text).split('\n').entries()) {
    const line = untrimmed.trim();
    if (line === '' || line.startsWith('#')) continue;
    const parsed = parseLineOnce(line);
    const fault = typeof parsed === 'string' ? parsed : add(parsed);
    if (fault) problems.push(warning(`${fault}; the line is ignored`, { line: index + 1, column: 1 }));
  }
  return { listed, problems };
}

/** The name that goes with each fingerprint that has ever been listed, oldest first. */
type Owners = Readonly<Record<string, string>>;

/** A key that has left the file stays its player's, and follows them if they are renamed. */
function updateOwners(owners: Owners, listed: ReadonlyMap<string, ListedKey>): Owners {
  const updated = { ...owners };
  for (const keys of Object.values(byPlayer(owners))) {
    const names = keys.flatMap(([fingerprint]) => listed.get(fingerprint)?.name ?? []);
    for (const [fingerprint, name] of keys)
      updated[fingerprint] = names.find((each) => isSameName(each, name)) ?? names[0] ?? name;
  }
  for (const { fingerprint, name } of listed.values()) updated[fingerprint] = name;
  return updated;
}

/** The prefix keeps a name such as "constructor" apart from what every object has. */
const byPlayer = (owners: Owners): Record<string, [string, string][]> =>
  groupBy(Object.entries(owners), ([, name]) => `@${name.toLowerCase()}`);

/** A full disk must not leave half a line, in which the name could be another player's. */
function appendWhole(path: string, text: string): void {
  const { size } = statSync(path);
  try {
    appendFileSync(path, text);
  } catch (thrown) {
    truncateSync(path, size);
    throw thrown;
  }
}

/** Has the disk keep a file through a power cut, with nobody's key waiting for that. It writes nothing. */
function flushSoon(path: string): void {
  const options = { flag: 'r+', flush: true };
  // Windows cannot replace a file that is open, so there it is closed before the next change can come.
  if (platform() === 'win32') attempt(() => writeFileSync(path, '', options));
  else writeFile(path, '', options).catch(noop);
}

/** The players as one version of the file has them. */
export class Roster {
  readonly #byKey = new Map<string, KeyedPlayer>();
  readonly #bySkeleton = new Map<string, KeyedPlayer>();

  constructor(
    private readonly listed: ReadonlyMap<string, ListedKey>,
    owners: Owners,
  ) {
    for (const keys of Object.values(byPlayer(owners))) {
      const [key = '', ...otherKeys] = keys.map(([fingerprint]) => fingerprint);
      const player = { name: keys.at(-1)?.[1] ?? '', key, otherKeys };
      for (const each of [key, ...otherKeys]) this.#byKey.set(each, player);
      if (this.hasListedKey(player) || !this.namesakeOf(player.name))
        this.#bySkeleton.set(skeletonOf(player.name), player);
    }
  }

  /** Whose key this is, or was until it was removed. */
  ownerOf(fingerprint: string): KeyedPlayer | undefined {
    return this.#byKey.get(fingerprint);
  }

  /** The player who has this name or one like it. A removed player keeps theirs, as their scores still show it. */
  namesakeOf(name: string): KeyedPlayer | undefined {
    return this.#bySkeleton.get(skeletonOf(name));
  }

  isListed(fingerprint: string): boolean {
    return this.listed.has(fingerprint);
  }

  isHost(fingerprint: string): boolean {
    return this.listed.get(fingerprint)?.isHost === true;
  }

  hasListedKey({ key, otherKeys }: KeyedPlayer): boolean {
    return [key, ...otherKeys].some((each) => this.isListed(each));
  }
}

/**
 * The players file has a public key and a name on each line, as OpenSSH's authorized_keys does. The host may edit it
 * at any time, so it is read at every login, and every second. Games are stored under a key's fingerprint, so a
 * second file remembers whose each key was, and replacing one loses nothing.
 */
export class PlayersFile {
  readonly #path: string;
  readonly #ownersPath: string;
  #owners: Owners;
  #text: string | undefined;
  /** As it was last read, for callers that must not fail if the file cannot be. */
  latest = new Roster(new Map(), {});

  constructor(
    folder: string,
    private readonly log: (line: string) => void,
  ) {
    this.#path = join(folder, 'players');
    this.#ownersPath = join(folder, 'key_owners.json');
    this.#owners = readJson(this.#ownersPath, z.record(z.string(), z.string())) ?? {};
    this.read();
  }

  /** Each version of the file has its bad lines logged once. */
  read(): Roster {
    const text = this.#readText();
    if (text === this.#text) return this.latest;
    const { listed, problems } = parsePlayers(text);
    for (const problem of problems) this.log(formatProblem(this.#path, problem));
    this.#remember(updateOwners(this.#owners, listed));
    this.#text = text;
    this.latest = new Roster(listed, this.#owners);
    return this.latest;
  }

  add(key: PublicKey, name: string): KeyedPlayer {
    const path = this.#path;
    const text = this.#readText();
    const start = text === '' ? HEADING : text.endsWith('\n') ? '' : '\n';
    const added = `${start}${key.type} ${key.getPublicSSH().toString('base64')} ${name}\n`;
    // A longer file could not be read, which would shut every player out.
    if (Buffer.byteLength(text + added) > LIMITS.mapBytes)
      throw new UserError(`${path}: the file is full, so ${name} cannot be added; delete some lines`);
    explainingFailure(path, () => {
      // A line of UTF-8 cannot be appended to a file that was saved as UTF-16.
      const isUtf8 = text !== '' && readBytes(path, LIMITS.mapBytes).equals(Buffer.from(text));
      if (isUtf8) appendWhole(path, added);
      else replaceFile(path, withUnixNewlines(text) + added);
    });
    flushSoon(path);
    const player = this.read().ownerOf(fingerprintOf(key));
    if (!player) throw new Error(`the new line for ${name} in ${this.#path} is not in effect`);
    return player;
  }

  /** A full disk must not keep players out. The next version of the players file saves what is missed here. */
  #remember(owners: Owners): void {
    this.#owners = owners;
    try {
      if (Object.keys(owners).length === 0) return;
      writeJson(this.#ownersPath, owners, { fsync: false });
      flushSoon(this.#ownersPath);
    } catch (thrown) {
      this.log(reasonOf(thrown));
    }
  }

  /** A file that cannot be read is an error. Taking it for empty would shut every player out. */
  #readText(): string {
    if (!existsSync(this.#path)) return '';
    return explainingFailure(this.#path, () => decodeText(readBytes(this.#path, LIMITS.mapBytes)));
  }
}
