// Parses the command line, and refuses one that its subcommand does not accept.

import { difference } from 'es-toolkit';
import { version } from '../../package.json';
import { PREFERENCE_FLAGS } from '../engine/preferences.ts';
import { usageError } from '../engine/problem.ts';
import { GAMES } from '../games/registry.ts';
import { dashed, parseWords } from '../lobby/flag-grammar.ts';
import { gameFlagsOf } from '../lobby/flags.ts';
import { didYouMean, formatList, quote } from '../util/text.ts';
import { OVERVIEW, USAGE } from './usage.ts';

const GAME_FLAGS = gameFlagsOf(GAMES);
/** The game flags that change how a map is read. */
const MAP_FLAGS = GAME_FLAGS.filter((name) => GAMES.some(({ options }) => options.specs[name]?.reads));

const TEXT_FLAGS = [
  ...GAME_FLAGS,
  'map',
  'seed',
  'day',
  'record',
  ...PREFERENCE_FLAGS,
  'turn',
  'from',
  'to',
  'size',
  'games',
  'pilot',
  'entry',
  'entries',
  'keep',
  'port',
  'listen',
  'invite',
  'disk',
  'maps',
] as const;
const ENTRANT_FLAGS = ['pilot', 'bot'] as const;
const SWITCHES = [
  'plain',
  'describe',
  'auto',
  'daily',
  'calendar',
  'json',
  'print',
  'no-record',
  'help',
  'version',
] as const;

type TextFlag = (typeof TEXT_FLAGS)[number];
type Switch = (typeof SWITCHES)[number];
export type CommandName = keyof typeof USAGE;

/** A command line that has been checked against what its subcommand accepts. */
export interface Arguments {
  readonly command: CommandName;
  /** True for a bare `dod`, which opens on the title screen. */
  readonly bare: boolean;
  /** The words after the subcommand that are not flags. */
  readonly operands: readonly string[];
  /** The flags that take a value, as typed. */
  readonly flags: Readonly<Partial<Record<TextFlag, string>>>;
  /** Every value of the flags that `arena` takes several times. `flags` has the first. */
  readonly entrants: Readonly<Record<(typeof ENTRANT_FLAGS)[number], readonly string[]>>;
  /** The flags that take none. */
  readonly switches: ReadonlySet<Switch>;
}

/** Whether the autopilot plays, or a pilot in its place. */
export const isUnattended = ({ flags, switches }: Pick<Arguments, 'flags' | 'switches'>): boolean =>
  switches.has('auto') || flags.pilot !== undefined || flags.entry !== undefined;

/** Whether it is about a daily dungeon: today's, or that of `--day`. */
export const isDaily = ({ flags, switches }: Pick<Arguments, 'flags' | 'switches'>): boolean =>
  switches.has('daily') || flags.day !== undefined;

const COMMON_FLAGS = ['plain', 'theme', 'no-record'] as const;
const NEW_GAME_FLAGS = [...GAME_FLAGS, 'map', 'seed', 'auto'] as const;

/** What a subcommand takes, besides the flags that all of them do. */
interface Syntax {
  readonly flags: readonly (TextFlag | Switch)[];
  readonly operands: readonly [least: number, most: number];
}

const ACCEPTS: Record<CommandName, Syntax> = {
  play: {
    flags: [
      ...NEW_GAME_FLAGS,
      'pilot',
      'entry',
      'daily',
      'day',
      'describe',
      'json',
      'record',
      ...PREFERENCE_FLAGS,
    ],
    operands: [0, 1],
  },
  puzzle: {
    flags: ['seed', 'print', 'describe', ...PREFERENCE_FLAGS],
    operands: [0, Number.POSITIVE_INFINITY],
  },
  resume: {
    flags: ['turn', 'bot', 'pilot', 'auto', 'describe', 'json', 'record', ...PREFERENCE_FLAGS],
    operands: [0, 1],
  },
  replay: { flags: ['daily', 'day', 'bot', 'record', ...PREFERENCE_FLAGS], operands: [0, 1] },
  scores: { flags: ['json', 'calendar', 'day'], operands: [0, 1] },
  export: { flags: ['turn', 'from', 'to', 'size'], operands: [2, 2] },
  check: { flags: ['json', 'seed', ...MAP_FLAGS], operands: [1, Number.POSITIVE_INFINITY] },
  arena: { flags: [...NEW_GAME_FLAGS, 'games', 'pilot', 'entries', 'keep', 'json'], operands: [0, 1] },
  serve: { flags: ['port', 'listen', 'invite', 'maps', 'disk'], operands: [0, 0] },
};

const isCommand = (word: string): word is CommandName => Object.hasOwn(ACCEPTS, word);

function checkFlagsAreKnown(typed: readonly string[]): void {
  const known = [...TEXT_FLAGS, ...SWITCHES].map(dashed);
  const [unknown] = difference(typed, known);
  if (unknown)
    throw usageError(
      `dod: unknown flag ${quote(unknown)}${didYouMean(unknown, known) || '; see dod --help'}`,
    );
}

function commandNamed(word: string): CommandName {
  if (isCommand(word)) return word;
  const names = Object.keys(ACCEPTS);
  const advice = didYouMean(word, names) || `; use ${formatList(names, 'or')}`;
  throw usageError(`dod: unknown command ${quote(word)}${advice}`);
}

function checkSyntax({ command, operands, flags, entrants, switches }: Arguments): void {
  const syntax = ACCEPTS[command];
  const [misplaced] = difference([...Object.keys(flags), ...switches], [...syntax.flags, ...COMMON_FLAGS]);
  if (misplaced) throw usageError(`dod ${command} does not take --${misplaced}; see dod ${command} --help`);
  const repeated = ENTRANT_FLAGS.find((name) => entrants[name].length > 1);
  if (repeated && command !== 'arena')
    throw usageError(`dod ${command} takes one --${repeated}; dod arena ranks several`);
  if (flags.record !== undefined && switches.has('no-record'))
    throw usageError('dod: give --record or --no-record, not both');
  if (flags.entry !== undefined && flags.pilot !== undefined)
    throw usageError('dod: give --entry or --pilot, not both');
  if (switches.has('json') && switches.has('describe'))
    throw usageError('dod: give --json or --describe, not both');
  if (command === 'scores' && switches.has('json') && (switches.has('calendar') || 'day' in flags))
    throw usageError('dod: the calendar is text, and --json lists every day under "daily"');
  if (command === 'replay' && operands.length > 0 && isDaily({ flags, switches }))
    throw usageError('dod: give a recording or a day, not both');
  const [custom] = [...GAME_FLAGS, 'map', 'seed'].filter((name) => name in flags);
  if (isDaily({ flags, switches }) && custom)
    throw usageError(`dod: the daily dungeon is the same for everyone, so it takes no --${custom}`);
  const [least, most] = syntax.operands;
  if (operands.length < least || operands.length > most)
    throw usageError(`usage: ${USAGE[command].split('\n')[0]}`);
}

/** What to run, or for `--help` and `--version`, the lines to print. */
export function parseArguments(argv: readonly string[]): Arguments | string[] {
  const grammar = { prefix: 'dod: ', valued: TEXT_FLAGS, repeatable: ENTRANT_FLAGS, switches: SWITCHES };
  const { operands: words, flags, switches, typed, valuesOf } = parseWords(argv, grammar);
  checkFlagsAreKnown(typed);
  const [word, ...operands] = words;
  if (switches.has('version')) return [version];
  if (switches.has('help') || word === 'help') {
    const topic = (word === 'help' ? operands[0] : word) ?? '';
    return (isCommand(topic) ? USAGE[topic] : OVERVIEW).split('\n');
  }

  // A seed alone does not skip the title screen: it is kept for whichever game is chosen there.
  const describesGame =
    isUnattended({ flags, switches }) ||
    isDaily({ flags, switches }) ||
    [...GAME_FLAGS, 'map'].some((name) => name in flags);
  const bare = word === undefined && !describesGame;
  const entrants = { pilot: valuesOf('pilot'), bot: valuesOf('bot') };
  const args = { command: commandNamed(word ?? 'play'), bare, operands, flags, entrants, switches };
  checkSyntax(args);
  return args;
}
