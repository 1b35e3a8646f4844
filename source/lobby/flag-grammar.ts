// The grammar of flags, which is the same for `dod` at this machine and for a command that is sent to a server.
import { attempt } from 'es-toolkit';
import meow from 'meow';
import { messageOf, usageError } from '../engine/problem.ts';
import type { Flags } from './flags.ts';

export interface Grammar<Switch extends string> {
  /** What its error messages begin with. */
  readonly prefix: string;
  /** The flags that take a value. */
  readonly valued: readonly string[];
  /** Those of them that may be given several times. */
  readonly repeatable?: readonly string[];
  /** The flags that take no value. */
  readonly switches: readonly Switch[];
}

export interface ParsedWords<Switch extends string> {
  /** The words that are neither flags nor their values. */
  readonly operands: readonly string[];
  /** The first value of each flag that was given one. */
  readonly flags: Flags;
  readonly switches: ReadonlySet<Switch>;
  /** Every flag as it was typed, such as "--seed", including those that the grammar does not know. */
  readonly typed: readonly string[];
  valuesOf(name: string): string[];
}

const SHORT_FLAGS: ReadonlyMap<string, string> = new Map([
  ['-h', '--help'],
  ['-v', '--version'],
]);

/** Whatever begins with a dash, unless it is a negative number. It cannot be the value of the flag before it. */
const DASHED = /^-(?!\d*\.?\d+$)/;

export const dashed = (name: string): string => `--${name}`;

/**
 * meow reads the values and the operands, and is shown no other flag. It can refuse an unknown flag only by printing
 * and exiting. It would take `--no-record` as a value for `--record`, and a file called `true` as a value for `--json`.
 */
export function parseWords<Switch extends string>(
  argv: readonly string[],
  grammar: Grammar<Switch>,
): ParsedWords<Switch> {
  const { prefix, valued, repeatable = [] } = grammar;
  const endOfFlags = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const words = argv.slice(0, endOfFlags).map((word) => SHORT_FLAGS.get(word) ?? word);
  const typed: string[] = [];
  const forMeow: string[] = [];
  for (const [index, word] of words.entries()) {
    const isFlag = word !== '-' && DASHED.test(word);
    const [flag = '', attached] = word.split(/=(.*)/s);
    const takesValue = valued.map(dashed).includes(flag);
    const next = words[index + 1] ?? '';
    const value = attached ?? (DASHED.test(next) ? '' : next);
    if (takesValue && value === '' && !words.includes('--help'))
      throw usageError(`${prefix}${flag} needs a value`);
    if (attached !== undefined && grammar.switches.map(dashed).includes(flag))
      throw usageError(`${prefix}${flag} takes no value`);
    if (isFlag) typed.push(flag);
    if (takesValue || !isFlag) forMeow.push(word);
  }

  const [thrown, parsed] = attempt(() =>
    meow({
      importMeta: import.meta,
      pkg: { name: 'dod' },
      argv: [...forMeow, ...argv.slice(endOfFlags)],
      flags: Object.fromEntries(
        valued.map((name) => [name, { type: 'string', isMultiple: repeatable.includes(name) }]),
      ),
      autoHelp: false,
      autoVersion: false,
    }),
  );
  if (!parsed) throw usageError(prefix + messageOf(thrown));
  const valuesOf = (name: string): string[] => [parsed.flags[name] ?? []].flat().map(String);
  const given = valued.filter((name) => valuesOf(name).length > 0);
  return {
    operands: parsed.input,
    flags: Object.fromEntries(given.map((name) => [name, valuesOf(name)[0]])),
    switches: new Set(grammar.switches.filter((name) => typed.includes(dashed(name)))),
    typed,
    valuesOf,
  };
}
