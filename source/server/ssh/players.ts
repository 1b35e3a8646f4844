// The players file: a public key and a name on each line, as in OpenSSH's authorized_keys. The host may edit it
// at any time, so it is read at every login, and every second.

import { existsSync } from 'node:fs';
import type { ParsedKey } from 'ssh2';
import { LIMITS } from '../../engine/limits.ts';
import { formatProblem, type Problem, UserError, warning } from '../../engine/problem.ts';
import { decodeText } from '../../parsing/decode.ts';
import { withUnixNewlines } from '../../parsing/lines.ts';
import { readBytes, reasonOf, replaceFile } from '../../storage/files.ts';
import { quote } from '../../util/text.ts';
import { looksLikeGuest, NAME_RULE, parseName, skeletonOf } from './names.ts';
import { fingerprintOf, parsePublicKey } from './public-key.ts';

const HEADING = '# One player a line: a public key, then a name. Delete a line to remove that player.\n';

export interface Player {
  readonly name: string;
  /** The key's fingerprint. */
  readonly key: string;
}

/** What a players file says. */
export interface Roster {
  readonly byKey: ReadonlyMap<string, Player>;
  readonly bySkeleton: ReadonlyMap<string, Player>;
  readonly problems: readonly Problem[];
}

/** Returns the player, or what is wrong with the line. */
function parseLine(line: string): Player | string {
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
  const byKey = new Map<string, Player>();
  const bySkeleton = new Map<string, Player>();
  const problems: Problem[] = [];

  /** Returns why not, if it cannot. */
  function add(player: Player): string | undefined {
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
    try {
      replaceFile(this.path, text.endsWith('\n') ? text + line : `${text}\n${line}`);
    } catch (thrown) {
      throw new UserError(`${this.path}: ${reasonOf(thrown)}`);
    }
  }

  /** A file that cannot be read is an error. Taking it for empty would give every name away. */
  #text(): string {
    try {
      return existsSync(this.path) ? decodeText(readBytes(this.path, LIMITS.mapBytes)) : '';
    } catch (thrown) {
      throw new UserError(`${this.path}: ${reasonOf(thrown)}`);
    }
  }
}
