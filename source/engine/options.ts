import { foldText, formatList, quote } from '../util/text.ts';
import { usageError } from './problem.ts';

/** What the command line or the menus can say about a game. Each game takes some of them. */
export interface Options {
  readonly players?: number;
  readonly names?: readonly string[];
  readonly bots?: number;
  readonly bot?: string;
  readonly sight?: string;
  readonly levels?: number;
  readonly win?: string;
  readonly start?: string;
  readonly villain?: string;
}

export interface Setup extends Options {
  readonly seed: string;
}

export type OptionName = keyof Options;

export type OptionRule =
  | { readonly kind: 'count'; readonly min: number; readonly max: number }
  | { readonly kind: 'choice'; readonly values: readonly string[] }
  | { readonly kind: 'text' };

export type OptionRules = Readonly<Partial<Record<OptionName, OptionRule>>>;

/** A row in a game's menu. Its first value is the default; an undefined value leaves the option to the map. */
export interface MenuOption {
  readonly option: Exclude<OptionName, 'names'>;
  readonly label: string;
  readonly values: readonly {
    readonly value?: string | number;
    readonly label: string;
    readonly about: string;
  }[];
}

export const OPTION_NAMES = [
  'players',
  'names',
  'bots',
  'bot',
  'sight',
  'levels',
  'win',
  'start',
  'villain',
] as const satisfies readonly OptionName[];

export function parseCount(flag: string, text: string, min: number, max: number): number {
  const count = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (count >= min && count <= max) return count;
  const allowed = min === max ? `only ${min} in this game` : `a whole number from ${min} to ${max}`;
  throw usageError(`--${flag} takes ${allowed}, not ${quote(text)}`);
}

export function parseChoice<Value extends string>(
  flag: string,
  text: string,
  values: readonly Value[],
): Value {
  const value = values.find((each) => each === foldText(text));
  if (value === undefined)
    throw usageError(`--${flag} takes ${formatList(values, 'or')}, not ${quote(text)}`);
  return value;
}

/** Why these cannot be a party's names, if they cannot. */
export function namesProblem(names: readonly string[]): string | undefined {
  if (names.includes('')) return 'a name cannot be empty';
  const twice = names.find(
    (name, index) => names.findIndex((other) => foldText(other) === foldText(name)) < index,
  );
  return twice === undefined ? undefined : `names must all be different, and ${quote(twice)} is there twice`;
}

function parseNames(text: string, players: number | undefined, rule: OptionRule | undefined): string[] {
  const names = text.split(',').map((name) => name.trim());
  const fault = namesProblem(names);
  if (fault) throw usageError(`--names: ${fault}`);
  const most = players ?? (rule?.kind === 'count' ? rule.max : 1);
  if (names.length > most)
    throw usageError(`--names has ${names.length} names; give 1 to ${most}, one for each player`);
  return names;
}

/** Checks options as typed against one game's rules. */
export function parseOptions(
  typed: Readonly<Partial<Record<OptionName, string>>>,
  game: { readonly id: string; readonly options: OptionRules },
): Options {
  let options: Options = {};
  for (const name of OPTION_NAMES) {
    const [text, rule] = [typed[name], game.options[name]];
    if (text === undefined) continue;
    if (!rule) throw usageError(`--${name} does not apply to the ${game.id} game`);
    let value: unknown = text;
    if (name === 'names') value = parseNames(text, options.players, game.options.players);
    else if (rule.kind === 'count') value = parseCount(name, text, rule.min, rule.max);
    else if (rule.kind === 'choice') value = parseChoice(name, text, rule.values);
    options = { ...options, [name]: value };
  }
  return options;
}

/** The given names, then "Player N" for each player who has none. */
export function partyNames({ players, names = [] }: Options, fallback = 1): string[] {
  const party = [...names];
  const size = players ?? (names.length || fallback);
  for (let number = party.length + 1; party.length < size; number++) {
    if (!party.some((name) => foldText(name) === `player ${number}`)) party.push(`Player ${number}`);
  }
  return party;
}

export const countChoices = (counts: readonly number[], about: string): MenuOption['values'] =>
  counts.map((value) => ({ value, label: String(value), about }));
