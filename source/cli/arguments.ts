import meow from 'meow';
import { version } from '../../package.json';
import { messageOf, usageError } from '../engine/problem.ts';
import { didYouMean, formatList, quote } from '../util/text.ts';
import { GAME_FLAGS, MAP_FLAGS } from './game-flags.ts';
import { OVERVIEW, USAGE } from './usage.ts';

const TEXT_FLAGS = [...GAME_FLAGS, 'map', 'seed', 'record', 'theme', 'turn', 'games'] as const;
const SWITCHES = ['plain', 'auto', 'json', 'no-record', 'help', 'version'] as const;

type TextFlag = (typeof TEXT_FLAGS)[number];
type Switch = (typeof SWITCHES)[number];
export type CommandName = keyof typeof USAGE;

export interface Arguments {
  readonly command: CommandName;
  /** True for a bare `dod`, which opens on the title screen. */
  readonly bare: boolean;
  readonly operands: readonly string[];
  readonly flags: Readonly<Partial<Record<TextFlag, string>>>;
  readonly switches: ReadonlySet<Switch>;
}

const EVERYWHERE = ['plain', 'theme', 'no-record'] as const;
const PLAYING = [...GAME_FLAGS, 'map', 'seed', 'auto'] as const;

const ACCEPTS: Record<
  CommandName,
  { flags: readonly (TextFlag | Switch)[]; operands: [least: number, most: number] }
> = {
  play: { flags: [...PLAYING, 'record'], operands: [0, 1] },
  resume: { flags: ['turn', 'bot', 'auto', 'record'], operands: [0, 1] },
  replay: { flags: ['bot', 'record'], operands: [0, 1] },
  export: { flags: [], operands: [2, 2] },
  check: { flags: ['json', 'seed', ...MAP_FLAGS], operands: [1, Number.POSITIVE_INFINITY] },
  arena: { flags: [...PLAYING, 'games', 'json'], operands: [0, 1] },
};

const isCommand = (word: string): word is CommandName => Object.hasOwn(ACCEPTS, word);

function split(argv: readonly string[]): Pick<Arguments, 'operands' | 'flags' | 'switches'> {
  const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const known = [...TEXT_FLAGS, ...SWITCHES].map((name) => `--${name}`);
  const words = argv
    .slice(0, end)
    .map((word) => (word === '-h' ? '--help' : word === '-v' ? '--version' : word));
  // meow would print an unknown flag raw, and exit by itself.
  const unknown = words
    .map((word) => word.replace(/=.*/s, ''))
    .find((word) => /^-\D/.test(word) && !known.includes(word));
  if (unknown)
    throw usageError(
      `dod: unknown flag ${quote(unknown)}${didYouMean(unknown, known) || '; see dod --help'}`,
    );

  // Switches are taken out first: meow reads --no-record as a value for --record.
  const switches = new Set(SWITCHES.filter((name) => words.includes(`--${name}`)));
  const valued = words.find((word) => SWITCHES.some((name) => word.startsWith(`--${name}=`)));
  if (valued) throw usageError(`dod: ${valued.replace(/=.*/s, '')} takes no value`);
  try {
    const { input, flags } = meow({
      importMeta: import.meta,
      pkg: { name: 'dod', version },
      argv: words.filter((word) => !SWITCHES.some((name) => word === `--${name}`)),
      flags: Object.fromEntries(TEXT_FLAGS.map((name) => [name, { type: 'string' }])),
      autoHelp: false,
      autoVersion: false,
    });
    const given = TEXT_FLAGS.flatMap((name) =>
      flags[name] === undefined ? [] : [[name, String(flags[name])]],
    );
    return { operands: [...input, ...argv.slice(end + 1)], flags: Object.fromEntries(given), switches };
  } catch (thrown) {
    throw usageError(`dod: ${messageOf(thrown)}`);
  }
}

/** What to run, or for `--help` and `--version`, the lines to print. */
export function parseArguments(argv: readonly string[]): Arguments | string[] {
  const {
    operands: [word, ...operands],
    flags,
    switches,
  } = split(argv);
  const topic = (word === 'help' ? operands[0] : word) ?? '';
  if (switches.has('version')) return [version];
  if (switches.has('help') || word === 'help')
    return (isCommand(topic) ? USAGE[topic] : OVERVIEW).split('\n');

  const command = word ?? 'play';
  if (!isCommand(command)) {
    const names = Object.keys(ACCEPTS);
    throw usageError(
      `dod: unknown command ${quote(command)}${didYouMean(command, names) || `; use ${formatList(names, 'or')}`}`,
    );
  }
  const {
    flags: accepted,
    operands: [least, most],
  } = ACCEPTS[command];
  const used = [...Object.keys(flags), ...switches];
  const misplaced = used.find((name) => ![...accepted, ...EVERYWHERE].some((each) => each === name));
  if (misplaced) throw usageError(`dod ${command} does not take --${misplaced}; see dod ${command} --help`);
  const empty = Object.entries(flags).find(([, value]) => value === '');
  if (empty) throw usageError(`dod: --${empty[0]} needs a value`);
  if (flags.record !== undefined && switches.has('no-record'))
    throw usageError('dod: give --record or --no-record, not both');
  if (operands.length < least || operands.length > most)
    throw usageError(`usage: ${USAGE[command].split('\n')[0]}`);

  const bare =
    word === undefined && !used.some((name) => name !== 'seed' && PLAYING.some((each) => each === name));
  return { command, bare, operands, flags, switches };
}
