// How a thing's name is put in a sentence: with which article, and with "is" or "are".
import { formatList } from '../../../util/text.ts';
import { the } from './world.ts';

/** A name, and what its author says of it. What they leave out is guessed. */
export interface Naming {
  readonly name: string;
  readonly plural?: boolean | undefined;
  /** Whether it takes no article, as "Excalibur" does not. */
  readonly proper?: boolean | undefined;
}

/** A name that brings its own: "The Ring", "an old boot", "two tanks", "Ada's key". */
const HAS_DETERMINER = /^(the|an?|some|your|my|two|three|\d+) |^\S+['’]s /i;
/** Where the noun that matters has ended: the " of Fire" of "Tomes of Fire". */
const TRAILING_PHRASE = / (of|with|for|from|the) .*/i;
/** "Boots", but not "Compass", "Cactus", "Atlas" or "Lens". */
const PLURAL = /[^suia\W]s(?<!\b(lens|thermos|chaos|rhinoceros))$/i;
/** "Apron" and "Hourglass", but not "Uniform", "Used Match" or "One-way Ticket". */
const VOWEL_SOUND = /^(?!uni[^dnm]|us[eb]|uk|ut[ei]|eu|one\b)[aeiou]|^(hour|hono|heir)/i;

export const isPlural = ({ name, plural, proper }: Naming): boolean =>
  plural ?? (!proper && PLURAL.test(name.replace(TRAILING_PHRASE, '')));

/** "a Lens", "some Matches" or "Excalibur" */
export function aThing(thing: Naming): string {
  const { name, proper } = thing;
  if (proper || HAS_DETERMINER.test(name)) return name;
  if (isPlural(thing)) return `some ${name}`;
  return `${VOWEL_SOUND.test(name) ? 'an' : 'a'} ${name}`;
}

/** "the Lens" or "Excalibur" */
export const theThing = ({ name, proper }: Naming): string => (proper ? name : the(name));

export const isOrAre = (thing: Naming): string => (isPlural(thing) ? 'are' : 'is');

/** "the Rope and the Lamp" */
export const listThings = (things: readonly Naming[], conjunction: 'and' | 'or'): string =>
  formatList(things.map(theThing), conjunction);
