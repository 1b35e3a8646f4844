// A visitor's command: what follows the host on their ssh command line, or a line typed in the plain lobby.
// It is split and checked here, and never shown to a shell.

import { difference } from 'es-toolkit';
import type { Game } from '../../engine/game.ts';
import { PREFERENCE_FLAGS } from '../../engine/preferences.ts';
import { usageError } from '../../engine/problem.ts';
import { dashed, parseWords } from '../../lobby/flag-grammar.ts';
import { type Flags, gameFlagsOf, namesBotModule } from '../../lobby/flags.ts';
import { didYouMean, foldText, quote } from '../../util/text.ts';

/** What a command takes, besides the flags that all of them do. */
interface Syntax {
  readonly usage: string;
  readonly operands: readonly [least: number, most: number];
  readonly flags?: readonly string[];
}

const SYNTAX = {
  play: {
    usage: 'play [GAME] [options]',
    operands: [0, 1],
    flags: ['table', 'map', 'seed', 'as', 'villains', 'private', 'timer', 'daily', 'day'],
  },
  daily: { usage: 'daily [--day DATE]', operands: [0, 0], flags: ['day'] },
  calendar: { usage: 'calendar [--day DATE]', operands: [0, 0], flags: ['day'] },
  par: { usage: 'par [--day DATE]', operands: [0, 0], flags: ['day'] },
  puzzle: { usage: 'puzzle [NUMBER|NAME|easy|medium|hard]', operands: [0, Number.POSITIVE_INFINITY] },
  join: { usage: 'join NAME [--as bot]', operands: [1, 1], flags: ['as'] },
  watch: { usage: 'watch NAME', operands: [1, 1] },
  tables: { usage: 'tables', operands: [0, 0] },
  scores: { usage: 'scores [today|yesterday|DATE|days|week|all|parties]', operands: [0, 1] },
  link: { usage: 'link', operands: [0, 0] },
  maps: { usage: 'maps', operands: [0, 0] },
  recordings: { usage: 'recordings', operands: [0, 0] },
  replay: { usage: 'replay ID', operands: [1, 1] },
  help: { usage: 'help', operands: [0, 1] },
  lobby: { usage: 'lobby', operands: [0, 0] },
} as const satisfies Record<string, Syntax>;

type CommandName = keyof typeof SYNTAX;

/** A command that has been checked against what it accepts. */
export interface ServerCommand {
  readonly name: CommandName;
  readonly operand: string | undefined;
  readonly flags: Flags;
  readonly switches: ReadonlySet<string>;
}

const SWITCHES = ['daily', 'villains', 'private', 'plain', 'describe', 'help'];
const COMMON_FLAGS = [...PREFERENCE_FLAGS, 'alerts', 'plain', 'describe', 'help'];

/** The flags of a local game that a server has a reason to refuse. */
const REFUSALS = {
  '--record': 'every table is recorded on the server, and a visitor cannot name a file',
  '--no-record': 'every table is recorded',
  '--names': 'each player goes by the name that they log in with; use --players N',
  '--auto': 'people play here, and the autopilot only stands in for one who has dropped',
};

/** A word, or several in quotes. ssh passes on only the quotes that the visitor's own shell leaves. */
const WORD = /(?:"[^"]*"|'[^']*'|\S)+/g;
const QUOTED = /"([^"]*)"|'([^']*)'/g;

const splitWords = (line: string): string[] =>
  (line.match(WORD) ?? []).map((word) => word.replace(QUOTED, '$1$2'));

const isCommand = (word: string): word is CommandName => Object.hasOwn(SYNTAX, word);

function commandNamed(word: string): CommandName {
  const name = foldText(word);
  if (isCommand(name)) return name;
  const advice = didYouMean(word, Object.keys(SYNTAX)) || '. This is a game server, with no shell: see help.';
  throw usageError(`There is no command ${quote(word)}${advice}`);
}

function checkFlagsApply(command: CommandName, typed: readonly string[], allowed: readonly string[]): void {
  const [misplaced] = difference(typed, allowed);
  if (misplaced)
    throw usageError(
      `${command} does not take ${quote(misplaced)}${didYouMean(misplaced, allowed) || '; see help'}`,
    );
}

export function parseCommand(line: string, games: readonly Game[]): ServerCommand {
  const playFlags = [...SYNTAX.play.flags, ...gameFlagsOf(games)];
  const valued = difference([...playFlags, ...COMMON_FLAGS], SWITCHES);
  const grammar = { prefix: '', valued, switches: SWITCHES };
  const { operands: words, flags, switches, typed } = parseWords(splitWords(line), grammar);
  for (const [flag, reason] of Object.entries(REFUSALS))
    if (typed.includes(flag)) throw usageError(`A server takes no ${flag}: ${reason}.`);
  const [word = 'lobby', ...operands] = words;
  const name = commandNamed(word);
  const syntax: Syntax = SYNTAX[name];
  const own = name === 'play' ? playFlags : (syntax.flags ?? []);
  checkFlagsApply(name, typed, [...own, ...COMMON_FLAGS].map(dashed));
  if (namesBotModule(flags.bot))
    throw usageError('A server runs no bot programs: --bot takes only the name of a built-in bot.');

  const command = {
    name,
    operand: name === 'puzzle' && operands.length > 0 ? operands.join(' ') : operands[0],
    flags,
    switches,
  };
  if (switches.has('help')) return { ...command, name: 'help' };
  const [least, most] = syntax.operands;
  if (operands.length < least || operands.length > most) throw usageError(`usage: ${syntax.usage}`);
  if (name !== 'play' || !(switches.has('daily') || 'day' in flags)) return command;
  const custom = difference(playFlags, ['daily', 'day']).find((flag) => flag in flags || switches.has(flag));
  if (custom) throw usageError(`The daily dungeon is the same for everyone, so it takes no --${custom}.`);
  return { ...command, name: 'daily' };
}
