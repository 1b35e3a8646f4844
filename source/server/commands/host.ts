// The host's commands, which come from the server's own terminal or from a key that `players` marks as a host's.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, sortBy } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import { LIMITS } from '../../engine/limits.ts';
import { messageOf, UserError, usageError } from '../../engine/problem.ts';
import { decodeText } from '../../parsing/decode.ts';
import { explainingFailure, readBytes, replaceFile } from '../../storage/files.ts';
import { formatColumns } from '../../util/columns.ts';
import { didYouMean, formatList, plural, quote } from '../../util/text.ts';
import { type Identity, isSamePlayer, type KeyedPlayer, type PlayerConnection } from '../connection.ts';
import { type Disk, parseSize } from '../disk.ts';
import { LINK_MS } from '../people/codes.ts';
import { isSameName } from '../people/names.ts';
import type { People } from '../people/people.ts';
import { formatDuration } from '../ssh/limits.ts';
import type { ConnectionTables } from '../tables/connection-tables.ts';
import type { OpenTables } from '../tables/open-tables.ts';

const USAGES = {
  who: ['who', 'who is on, from where, and at which table'],
  say: ['say TEXT', 'tell everyone who is on'],
  kick: ['kick NAME', 'end their sessions; their seats are held'],
  ban: ['ban [NAME]', 'keep them out; alone, it lists the bans'],
  unban: ['unban NAME', 'let them in again'],
  close: ['close [TABLE]', 'end a table for good; alone, it lists them'],
  motd: ['motd [TEXT|off]', 'the message of the day'],
  disk: ['disk [SIZE]', "the folder's size, and its bound, such as 500MB"],
  recover: ['recover NAME', 'a one-time code for a player who has lost their key'],
} as const;

type HostCommand = keyof typeof USAGES;

export const HOST_HELP = [
  "The host's commands",
  ...Object.values(USAGES).map(([usage, meaning]) => `  ${usage.padEnd(23)}${meaning}`),
];

/** The rest of the line is taken as it was typed, since a message may hold quotes and dashes. */
function splitCommand(line: string): { word: string; rest: string } {
  const [, word = '', rest = ''] = /^(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
  return { word: word.toLowerCase(), rest };
}

const isKnown = (word: string): word is HostCommand => Object.hasOwn(USAGES, word);

export const isHostCommand = (line: string): boolean => isKnown(splitCommand(line).word);

/** A message is shown over the top rows of a game, so it must be short. */
const LONGEST_MESSAGE = 300;
/** How many visitors are remembered after they leave, so that one can be banned after a kick. */
const VISITORS_KEPT = 1000;

function parseMessage(text: string): string {
  if (text.length > LONGEST_MESSAGE)
    throw usageError(`A message may have up to ${LONGEST_MESSAGE} characters.`);
  return text;
}

interface Visitor {
  readonly connection: PlayerConnection;
  readonly tables: ConnectionTables;
  readonly since: Date;
}

export interface HostConfig {
  readonly folder: string;
  readonly people: People;
  readonly tables: OpenTables;
  readonly disk: Disk;
  sshArguments(): string;
  log(line: string): void;
}

export class Host {
  readonly #visitors = new Set<Visitor>();
  readonly #lastSeen = new LRUCache<string, Pick<PlayerConnection, 'identity' | 'address'>>({
    max: VISITORS_KEPT,
  });
  readonly #motdPath: string;
  #lastAskedBound: number | undefined;

  constructor(private readonly config: HostConfig) {
    this.#motdPath = join(config.folder, 'motd');
  }

  /** Keeps track of a connection, and returns what to call when it ends. */
  follow(connection: PlayerConnection, tables: ConnectionTables): () => void {
    const { identity, address } = connection;
    const visitor = { connection, tables, since: new Date() };
    this.#visitors.add(visitor);
    this.#lastSeen.set(identity.name.toLowerCase(), { identity, address });
    return () => this.#visitors.delete(visitor);
  }

  /** The file is read again, so that taking the word "host" away has effect at once. */
  isHost({ loginKey }: PlayerConnection): boolean {
    return loginKey !== undefined && this.config.people.players.read().isHost(loginKey);
  }

  /** Shows the message of the day. A file that cannot be read keeps nobody out. */
  greet(connection: PlayerConnection): void {
    const [thrown, message] = attempt(() => this.#readMotd());
    if (thrown) this.config.log(messageOf(thrown));
    if (message) connection.announce(message);
  }

  /** The lines that tell a player how to add a key. `loginKey` is the key that asked, unless the host did. */
  linkLines(player: Identity, loginKey?: string): string[] {
    const { people, sshArguments } = this.config;
    if (player.key === undefined)
      throw new UserError('A guest has no keys. Make one with ssh-keygen, and log in with it under a name.');
    const isStillAllowed = (): boolean =>
      !people.bans.has(player) && (loginKey === undefined || people.players.latest.isListed(loginKey));
    const code = people.linkCodes.issue(player.key, isStillAllowed);
    return [
      `To add another computer's key, run this there within ${formatDuration(LINK_MS)}:`,
      '',
      `  ssh ${sshArguments().replace('NAME', `${player.name}+${code}`)}`,
      '',
      `It works once. Keep it secret: whoever uses it becomes ${player.name}.`,
    ];
  }

  obeyVisitor(connection: PlayerConnection, line: string): string[] {
    if (!this.isHost(connection))
      throw usageError(
        `Only this server's host can give the command ${splitCommand(line).word} here; see help.`,
      );
    this.config.log(`${connection.identity.name}, as host: ${line}`);
    return this.obey(line);
  }

  /** Returns the answer. */
  obey(line: string): string[] {
    const { word, rest } = splitCommand(line);
    if (word === '') return [];
    if (word === 'help') return HOST_HELP;
    if (!isKnown(word))
      throw usageError(
        `There is no command ${quote(word)}${didYouMean(word, Object.keys(USAGES)) || '; see help'}`,
      );
    const [usage] = USAGES[word];
    if (rest === '' ? / [A-Z]/.test(usage) : usage === word) throw usageError(`usage: ${usage}`);
    const commands: Record<HostCommand, () => string[]> = {
      who: () => this.#who(),
      say: () => this.#say(rest),
      kick: () => this.#kick(rest),
      ban: () => (rest ? this.#ban(rest) : this.#listBans()),
      unban: () => this.#unban(rest),
      close: () => this.#close(rest),
      motd: () => this.#motd(rest),
      disk: () => this.#disk(rest),
      recover: () => this.#recover(rest),
    };
    return commands[word]();
  }

  #who(): string[] {
    if (this.#visitors.size === 0) return ['Nobody is on.'];
    return formatColumns<Visitor>(
      [
        { title: 'Name', text: ({ connection }) => connection.identity.name },
        { title: 'From', text: ({ connection }) => connection.address },
        { title: 'Since', text: ({ since }) => since.toTimeString().slice(0, 5) },
        { title: 'Table', text: ({ tables }) => tables.table?.name ?? '-' },
      ],
      sortBy([...this.#visitors], [({ connection }) => connection.identity.name.toLowerCase()]),
    );
  }

  #say(text: string): string[] {
    const message = `The host says: ${parseMessage(text)}`;
    for (const { connection } of this.#visitors) connection.announce(message);
    return [`Said to ${plural(this.#visitors.size, 'session')}.`];
  }

  #kick(name: string): string[] {
    const { identity } = this.#find(name);
    const connections = this.#connectionsOf(identity);
    if (connections.length === 0) throw new UserError(`${identity.name} is not on.`);
    for (const connection of connections) connection.dismiss('kicked');
    return [`${identity.name} is disconnected, and can come back.`];
  }

  #ban(name: string): string[] {
    const { bans, players } = this.config.people;
    const { identity, address } = this.#find(name);
    if (bans.has(identity)) throw new UserError(`${identity.name} is banned already.`);
    if ([identity.key, ...(identity.otherKeys ?? [])].some((key) => key && players.read().isHost(key)))
      throw new UserError(
        `${identity.name} is a host. First take the word "host" from their lines in players.`,
      );
    const { origin } = bans.add(identity, address);
    for (const connection of this.#connectionsOf(identity)) connection.dismiss('banned');
    return [
      `${identity.name} is banned. Undo it with: unban ${identity.name}`,
      origin
        ? `So are newcomers and guests from ${origin}. The players there still get in.`
        : 'No address is banned with them, so only the invitation code stops them from coming as a newcomer.',
    ];
  }

  #listBans(): string[] {
    const bans = this.config.people.bans.all.map(({ name, origin }) =>
      origin ? `${name} (${origin})` : name,
    );
    return [bans.length > 0 ? `Banned: ${bans.join(', ')}` : 'Nobody is banned.'];
  }

  #unban(name: string): string[] {
    const { bans } = this.config.people;
    const player = this.#playerCalled(name);
    const lifted = bans.all.filter(
      (ban) => isSameName(ban.name, name) || (player && isSamePlayer(ban, player)),
    );
    if (lifted.length === 0) throw new UserError(`${quote(name)} is not banned. ${this.#listBans()}`);
    bans.remove(lifted);
    return [`${name} can come back.`];
  }

  #close(name: string): string[] {
    const { tables } = this.config;
    if (name === '')
      return [
        tables.names.length > 0 ? `You can close ${formatList(tables.names, 'or')}.` : 'No table is open.',
      ];
    tables.end(name);
    return [`${name} is closed. Its recording and any score are kept.`];
  }

  #motd(text: string): string[] {
    const path = this.#motdPath;
    const wanted = text.toLowerCase() === 'off' ? '' : parseMessage(text);
    if (text !== '') explainingFailure(path, () => replaceFile(path, `${wanted}\n`));
    const message = this.#readMotd();
    return [message ? `The message of the day: ${message}` : 'There is no message of the day.'];
  }

  #readMotd(): string {
    const path = this.#motdPath;
    if (!existsSync(path)) return '';
    const text = explainingFailure(path, () => decodeText(readBytes(path, LIMITS.settingsBytes)));
    const message = text.trim().replace(/\s+/g, ' ');
    if (message.length <= LONGEST_MESSAGE) return message;
    throw new UserError(
      `${path}: this is not shown, as a message may have up to ${LONGEST_MESSAGE} characters`,
    );
  }

  #disk(size: string): string[] {
    const { disk } = this.config;
    const bound = size === '' ? undefined : parseSize(size);
    const isConfirmed = bound === this.#lastAskedBound;
    this.#lastAskedBound = bound;
    // MB is easily typed for GB, and a deleted replay cannot be had back.
    if (bound !== undefined && disk.wouldCrowd(bound) && !isConfirmed)
      throw new UserError(
        `That would delete old replays, as the folder holds ${disk.describe()}. To go on, repeat it.`,
      );
    if (bound !== undefined) disk.setBound(bound);
    return [`The server's folder holds ${disk.describe()}.`];
  }

  #recover(name: string): string[] {
    const player = this.#playerCalled(name);
    if (!player) throw new UserError(`There is no player called ${quote(name)}.`);
    return this.linkLines(player);
  }

  /** A name that only looks like theirs finds nobody. */
  #playerCalled(name: string): KeyedPlayer | undefined {
    const player = this.config.people.players.read().namesakeOf(name);
    return player && isSameName(player.name, name) ? player : undefined;
  }

  /** A player, or a guest who has been here lately. */
  #find(name: string): { identity: Identity; address: string | undefined } {
    const seen = this.#lastSeen.get(name.normalize().toLowerCase());
    const identity = this.#playerCalled(name) ?? seen?.identity;
    if (identity) return { identity, address: seen?.address };
    const names = [...this.#visitors].map(({ connection }) => connection.identity.name);
    throw new UserError(`There is nobody called ${quote(name)}${didYouMean(name, names) || '; see who'}`);
  }

  #connectionsOf(person: Identity): PlayerConnection[] {
    return [...this.#visitors]
      .map(({ connection }) => connection)
      .filter(({ identity }) => isSamePlayer(identity, person));
  }
}
