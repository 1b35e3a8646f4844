// The options that say who plays, which every game for several people shares.
import * as z from 'zod';
import { foldText, quote } from '../util/text.ts';
import { countOption, type OptionSpec, type Options } from './options.ts';
import { usageError } from './problem.ts';

/** Why these cannot be a party's names, if they cannot. */
export function namesProblem(names: readonly string[]): string | undefined {
  if (names.includes('')) return 'a name cannot be empty';
  const folded = names.map(foldText);
  const repeated = names.find((name, index) => folded.indexOf(foldText(name)) < index);
  return repeated && `names must all be different, and ${quote(repeated)} is there twice`;
}

function parseNames(text: string, most: number): string[] {
  const names = text.split(',').map((name) => name.trim());
  const problem = namesProblem(names);
  if (problem) throw usageError(`--names: ${problem}`);
  if (names.length > most) {
    throw usageError(`--names has ${names.length} names; give 1 to ${most}, one for each player`);
  }
  return names;
}

/** `--players` and `--names`, for a party of at most so many. */
export const partyOptions = (
  most: number,
): { readonly players: OptionSpec<number>; readonly names: OptionSpec<readonly string[]> } => ({
  players: countOption(1, most, {
    usage: ['--players N', 'humans at this keyboard; or name them: --names Ada,Bo'],
  }),
  names: {
    schema: z.array(z.string()).max(most),
    parse: (text, _flag, { players = most }) => parseNames(text, players),
  },
});

/** The given names, then "Player N" for each player who has none. */
export function partyNames({ players, names = [] }: Options, defaultSize = 1): string[] {
  const party = [...names];
  const size = players ?? (names.length || defaultSize);
  for (let number = party.length + 1; party.length < size; number++) {
    if (!party.some((name) => foldText(name) === `player ${number}`)) party.push(`Player ${number}`);
  }
  return party;
}
