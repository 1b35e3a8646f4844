// Works out which thing a player means, whatever they do about case, articles, quotation marks and long names.
import { uniqBy } from 'es-toolkit';
import { foldText, formatList, misspellingOf } from '../../../util/text.ts';
import { the } from './world.ts';

interface Named {
  readonly name: string;
}

/** Text in straight or curly quotation marks, as the instructions suggest: `'sword'`. */
const QUOTED = /^['"‘“](.*)['"’”]$/;
/** The "the ", "a ", "an " or "my " before a name. */
const LEADING_ARTICLE = /^(the|an?|my) /;

export const unquote = (typed: string): string => typed.replace(QUOTED, '$1').trim();

const bareNoun = (typed: string): string => unquote(unquote(typed).replace(LEADING_ARTICLE, ''));

/** The first thing that has this whole name. The quotation marks or the article may be part of it. */
export function thingNamed<Thing extends Named>(things: readonly Thing[], typed: string): Thing | undefined {
  const named = (text: string): Thing | undefined => things.find(({ name }) => foldText(name) === text);
  return named(typed) ?? named(unquote(typed));
}

/** The things whose names hold what was typed. */
export function thingsLike<Thing extends Named>(things: readonly Thing[], typed: string): Thing[] {
  const part = bareNoun(typed);
  return things.filter(({ name }) => foldText(name).includes(part));
}

/** The things that fit best: by the whole name, else by whole words of it ("key" is no monkey), else by a part. */
export function thingsMeant<Thing extends Named>(things: readonly Thing[], typed: string): Thing[] {
  const noun = bareNoun(typed);
  const exact = thingNamed(things, typed) ?? thingNamed(things, noun);
  if (exact) return [exact];
  const hasWords = ({ name }: Named): boolean =>
    noun.split(' ').every((word) => foldText(name).split(' ').includes(word));
  const byWords = things.filter(hasWords);
  return uniqBy(byWords.length > 0 ? byWords : thingsLike(things, typed), ({ name }) => name);
}

/** "the Rope and the Lamp" */
export const listThings = (things: readonly Named[], conjunction: 'and' | 'or'): string =>
  formatList(
    things.map(({ name }) => the(name)),
    conjunction,
  );

export const askWhich = (things: readonly Named[]): string => `Do you mean ${listThings(things, 'or')}?`;

/** A sentence to add to a refusal if the noun was misspelt, or nothing. */
export function suggestThing(things: readonly Named[], typed: string): string {
  const noun = bareNoun(typed);
  const meant = things.find(({ name }) => misspellingOf(noun, [name, ...name.split(' ')]));
  return meant ? ` Did you mean ${the(meant.name)}?` : '';
}
