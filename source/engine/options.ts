// A game's options. Each game declares its own, once; its flags, their help, its menu and the check of a
// recording's header all follow from that declaration.
import * as z from 'zod';
import { foldText, formatList, quote } from '../util/text.ts';
import type { Usage } from './commands.ts';
import { usageError } from './problem.ts';

export type OptionValue = string | number | readonly string[];

/** The options chosen for a game, by name. Shared code knows only the two that describe the party. */
export interface Options {
  readonly players?: number;
  readonly names?: readonly string[];
  readonly [name: string]: OptionValue | undefined;
}

/** All that a game starts from, besides its world. */
export type Setup<Chosen extends Options = Options> = Chosen & { readonly seed: string };

/** One option. Its name is also its flag. */
export interface OptionSpec<Value extends OptionValue = OptionValue> {
  /** Its line in `dod play --help`. Left out if another option's line covers it. */
  readonly usage?: Usage;
  /**
   * Set if it changes how a map is read, and not how the game starts. `anyMap` makes sense for every map, and
   * `oneMap` names something in a particular one.
   */
  readonly reads?: 'anyMap' | 'oneMap';
  /** What a recording may hold for it. */
  readonly schema: z.ZodType<Value>;
  /** Reads the flag's text, given the options declared before it. Throws a UserError. */
  parse(text: string, flag: string, earlier: Options): Value;
}

export type OptionSpecs = Readonly<Record<string, OptionSpec>>;

/** The type of the options that a game's specs allow. */
export type OptionsOf<Specs extends OptionSpecs> = {
  readonly [Name in keyof Specs]?: ReturnType<Specs[Name]['parse']>;
};

/** A value on offer in a menu. With no `value`, the option is left to the map or to its default. */
export interface MenuChoice {
  readonly value?: string | number;
  readonly label: string;
  readonly about: string;
}

/** A row in a game's menu. Its first value is the default. */
export interface MenuOption {
  readonly option: string;
  readonly label: string;
  readonly values: readonly MenuChoice[];
}

/** What a player may choose about a game. */
export interface GameOptions {
  readonly specs: OptionSpecs;
  readonly menu: readonly MenuOption[];
  /** Whether players at a terminal are asked their names. */
  readonly asksNames: boolean;
}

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

type Details = Pick<OptionSpec, 'usage' | 'reads'>;

export const countOption = (min: number, max: number, details?: Details): OptionSpec<number> => ({
  ...details,
  schema: z.int().min(min).max(max),
  parse: (text, flag) => parseCount(flag, text, min, max),
});

export const choiceOption = <Value extends string>(
  values: readonly Value[],
  details?: Details,
): OptionSpec<Value> => ({
  ...details,
  schema: z.literal(values),
  parse: (text, flag) => parseChoice(flag, text, values),
});

export const countChoices = (counts: readonly number[], about: string): MenuChoice[] =>
  counts.map((value) => ({ value, label: String(value), about }));

/** Reads those of the typed flags that the specs name. */
export function parseOptions(
  specs: OptionSpecs,
  typed: Readonly<Record<string, string | undefined>>,
): Options {
  let options: Options = {};
  for (const [name, spec] of Object.entries(specs)) {
    const text = typed[name];
    if (text !== undefined) options = { ...options, [name]: spec.parse(text, name, options) };
  }
  return options;
}

/** The part of a setup that a recording keeps, or undefined if it is not valid. The rest is in the world. */
export function recordedSetup(specs: OptionSpecs, setup: unknown): Setup | undefined {
  const kept = Object.entries(specs).filter(([, spec]) => !spec.reads);
  const fields = Object.fromEntries(kept.map(([name, spec]) => [name, spec.schema.optional()]));
  // The schema is used once, so generating code for it would only slow the start of a game.
  return z.object({ seed: z.string(), ...fields }).safeParse(setup, { jitless: true }).data;
}
