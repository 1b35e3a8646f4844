// Works out which things a player means, whatever they do about case, articles, long names and pronouns.

import { difference, uniqBy } from 'es-toolkit';
import { itemAt, memoizeWeak } from '../../../../util/lists.ts';
import { foldText, misspellingOf } from '../../../../util/text.ts';
import { isPlural, theThing } from '../names.ts';
import { canSee, inventoryOf, itemsIn, sceneryOf } from '../puzzles.ts';
import type { AdventureState } from '../state.ts';
import { type Item, isPerson, itemNamed, type Scenery, type World } from '../world.ts';
import { bareWord, PREPOSITIONS, type Sentence } from './grammar.ts';
import { isStockVerb } from './vocabulary.ts';

/** Something that the player can name. `index` is into the room's scenery or items, or the inventory. */
export interface ThingAtHand extends Item, Partial<Omit<Scenery, keyof Item>> {
  readonly place: 'scenery' | 'lying' | 'carried';
  readonly index: number;
}

/** What nouns are looked up in. */
export interface Scope {
  readonly state: AdventureState;
  /** The names that each of the last few commands was about, the latest first. */
  readonly recent: readonly (readonly string[])[];
}

/** What can be seen in the room, and what is carried. */
export const thingsAtHand = memoizeWeak((state: AdventureState): readonly ThingAtHand[] => {
  const { world, here } = state;
  const inRoom = [
    ...sceneryOf(state, here).map((each, index): ThingAtHand => ({ place: 'scenery', index, ...each })),
    ...itemsIn(state, here).map(
      ({ name, index }): ThingAtHand => ({ place: 'lying', index, ...itemNamed(world, name) }),
    ),
  ];
  const carried = inventoryOf(state).map(
    (name, index): ThingAtHand => ({ place: 'carried', index, ...itemNamed(world, name) }),
  );
  return [...(canSee(state, here) ? inRoom : []), ...carried];
});

export const thingsThatAre = ({ state }: Scope, place: ThingAtHand['place']): ThingAtHand[] =>
  thingsAtHand(state).filter((thing) => thing.place === place);

// Matching a noun with names.

interface Named {
  readonly name: string;
  readonly aliases?: readonly string[] | undefined;
}

/** Text in straight or curly quotation marks, as the instructions suggest: `'sword'`. */
const QUOTED = /^['"‘“](.*)['"’”]$/;
/** The "the ", "my " or "some of the " before a name. */
const DETERMINER =
  /^((some|one|all|both) of |all (?=the ))?(the|an?|my|your|his|her|its|their|this|that|these|those|some) /;
/** Whatever separates words, with the "'s" of a possessive. */
const NOT_A_WORD = /(?:['’]s\b|[^\p{L}\p{N}])+/u;
/** Adjectives that may be put to anything. */
const VAGUE = [
  'old',
  'little',
  'small',
  'big',
  'large',
  'other',
  'whole',
  'nice',
  'poor',
  'mr',
  'mrs',
  'miss',
];

export const unquote = (typed: string): string => typed.replace(QUOTED, '$1').trim();

export const bareNoun = (typed: string): string => unquote(unquote(typed).replace(DETERMINER, ''));

/** A text's words, each without the ending of a plural, so that "boxes" meets "box" and "frames" meets "frame". */
export const stemsOf = (text: string): string[] =>
  foldText(text)
    .split(NOT_A_WORD)
    .filter(Boolean)
    .map((word) => word.replace(/(?<=..[^s])s$/, '').replace(/(?<=x|ch|sh|ss)e$/, ''));

/** The first thing that has this whole name. The quotation marks or the article may be part of it. */
export function thingNamed<Each extends Named>(things: readonly Each[], typed: string): Each | undefined {
  const named = (text: string): Each | undefined => things.find(({ name }) => foldText(name) === text);
  return named(typed) ?? named(unquote(typed));
}

/** The things whose names hold what was typed, if only as part of a word. */
export function thingsLike<Each extends Named>(things: readonly Each[], typed: string): Each[] {
  const part = bareNoun(typed);
  return things.filter(({ name }) => foldText(name).includes(part));
}

/** The things that fit by whole words, so that "key" is no monkey. Their own names count before their aliases. */
export function thingsCalled<Each extends Named>(things: readonly Each[], typed: string): Each[] {
  const noun = bareNoun(typed);
  const exact = thingNamed(things, typed) ?? thingNamed(things, noun);
  if (exact) return [exact];
  const stems = stemsOf(noun);
  if (stems.length === 0) return [];
  const isIn = (names: readonly string[]): boolean =>
    difference(stems, stemsOf(names.join(' '))).length === 0;
  const tests: ((thing: Named) => boolean)[] = [
    ({ name }) => noun.split(' ').every((word) => foldText(name).split(' ').includes(word)),
    ({ name, aliases = [] }) => [name, ...aliases].some((each) => stemsOf(each).join() === stems.join()),
    ({ name }) => isIn([name]),
    ({ name, aliases = [] }) => isIn([name, ...aliases]),
  ];
  for (const test of tests) {
    const found = things.filter(test);
    if (found.length > 0) return uniqBy(found, ({ name }) => name);
  }
  return [];
}

const PRONOUNS = ['it', 'that', 'this', 'them', 'these', 'those', 'him', 'her'];

export const isPronoun = (typed: string): boolean => PRONOUNS.includes(bareWord(typed));

export const isEverything = (typed: string): boolean =>
  /^(all|everything|both|(all|both) (of them|items|things)|them (all|both))$/.test(unquote(typed));

/** What was last spoken of that the pronoun can stand for. */
function referentsOf({ recent }: Scope, pronoun: string, among: readonly ThingAtHand[]): ThingAtHand[] {
  const groups = recent.map((names) =>
    names.flatMap((name) => among.find((each) => each.name === name) ?? []),
  );
  const mentioned = groups.flat();
  if (pronoun === 'him' || pronoun === 'her') {
    const person = mentioned.find(isPerson);
    const people = among.filter(isPerson);
    return person ? [person] : people.length > 0 ? people : mentioned.slice(0, 1);
  }
  if (['it', 'that', 'this'].includes(pronoun)) return mentioned.slice(0, 1);
  const many = groups.find((group) => group.length > 1 || group.some(isPlural));
  return many ?? mentioned.slice(0, 1);
}

function thingsSurelyMeant(scope: Scope, typed: string, among: readonly ThingAtHand[]): ThingAtHand[] {
  return isPronoun(typed) && !thingNamed(among, typed)
    ? referentsOf(scope, bareWord(typed), among)
    : thingsCalled(among, typed);
}

/** Whether the room's description has this word. */
export function isInProse({ world, here }: AdventureState, word: string): boolean {
  const { description } = itemAt(world.rooms, here);
  return word.length > 2 && stemsOf(description).includes(stemsOf(word).join());
}

const itemNamesOf = memoizeWeak(
  ({ rooms }: World): ReadonlySet<string> => new Set(rooms.flatMap(({ items }) => items.map(foldText))),
);

/** The things that a noun names with adjectives from the prose, or by a part, as in "the back of the photograph". */
function thingsDescribed(
  { world, here }: AdventureState,
  noun: string,
  among: readonly ThingAtHand[],
): ThingAtHand[] {
  const room = itemAt(world.rooms, here);
  const words = noun.split(' ');
  const adjectives = stemsOf(words.slice(0, -1).join(' '));
  const described = thingsCalled(among, words.at(-1) ?? '').filter(
    ({ name, text, description, aliases = [] }) => {
      const prose = [room.name, room.description, name, text, description, ...aliases, ...VAGUE];
      return difference(adjectives, stemsOf(prose.join(' '))).length === 0;
    },
  );
  const [, afterOf, owner] = /^.+ of (.+)$|^(.+)['’]s \S+$/.exec(noun) ?? [];
  return described.length > 0 ? described : thingsCalled(among, afterOf ?? owner ?? '');
}

/** The things that fit best: by whole words, else with adjectives from the prose, else by a part of a word. */
export function thingsMeant(
  scope: Scope,
  typed: string,
  among: readonly ThingAtHand[] = thingsAtHand(scope.state),
): ThingAtHand[] {
  const sure = thingsSurelyMeant(scope, typed, among);
  if (sure.length > 0 || isPronoun(typed) || isEverything(typed)) return sure;
  // A noun that names something else at hand is meant for that.
  if (thingsCalled(thingsAtHand(scope.state), typed).length > 0) return [];

  const noun = bareNoun(typed);
  // The whole name of an item that is elsewhere is meant for that: "Bag of Flour" is not the flour bin.
  const described = itemNamesOf(scope.state.world).has(noun) ? [] : thingsDescribed(scope.state, noun, among);
  if (described.length > 0) return described;
  // A word that the prose uses is meant whole.
  return isInProse(scope.state, noun) ? [] : uniqBy(thingsLike(among, typed), (thing) => thing.name);
}

/** A sentence to add to a refusal if the noun was misspelt, or nothing. */
export function suggestThing({ state }: Scope, typed: string): string {
  const noun = bareNoun(typed);
  const meant = thingsAtHand(state).find(({ name }) => misspellingOf(noun, [name, ...name.split(' ')]));
  return meant ? ` Did you mean ${theThing(meant)}?` : '';
}

// Finding the nouns in what follows a verb.

export interface NounPhrase {
  readonly typed: string;
  /** The preposition just before it, if any. A comma counts as "and". */
  readonly after: string | undefined;
}

/** More than any sentence needs. They keep a long line of nonsense cheap. */
const MOST_WORDS = 60;
const MOST_NOUNS = 8;

/** "vicar gin" as two nouns, if one is carried and the other is scenery. */
function twoObjects(scope: Scope, words: readonly string[]): [string, string] | undefined {
  const is = (typed: string, place: ThingAtHand['place']): boolean =>
    !(place === 'carried' && ['him', 'her'].includes(typed)) &&
    thingsSurelyMeant(scope, typed, thingsThatAre(scope, place)).length > 0;
  return words
    .slice(1, MOST_NOUNS)
    .map((_, index): [string, string] => [
      words.slice(0, index + 1).join(' '),
      words.slice(index + 1).join(' '),
    ])
    .find(([a, b]) => (is(a, 'scenery') && is(b, 'carried')) || (is(a, 'carried') && is(b, 'scenery')));
}

/** A name may itself hold a preposition, as "Ship in a Bottle" does, so the longest span that names something wins. */
export function nounsIn(scope: Scope, { verb, rest }: Pick<Sentence, 'verb' | 'rest'>): NounPhrase[] {
  const things = thingsAtHand(scope.state);
  if (thingNamed(things, rest)) return [{ typed: rest, after: undefined }];
  const words = rest.split(' ').filter(Boolean).slice(0, MOST_WORDS);
  const isPreposition = (index: number): boolean => PREPOSITIONS.has(bareWord(words[index] ?? ''));
  const isEnd = (index: number): boolean =>
    index === words.length || isPreposition(index) || itemAt(words, index - 1).endsWith(',');
  const nouns: NounPhrase[] = [];
  let after: string | undefined;
  for (let start = 0; start < words.length && nouns.length < MOST_NOUNS; ) {
    const span = (end: number): string => words.slice(start, end).join(' ');
    const ends = words.map((_, index) => index + 1).filter((end) => end > start && isEnd(end));
    const isCalled = (end: number): boolean =>
      !isPreposition(end - 1) && thingsCalled(things, span(end)).length > 0;
    const named =
      ends.findLast((end) => thingNamed(things, span(end))) ?? ends.slice(0, MOST_NOUNS).findLast(isCalled);
    if (named === undefined && isPreposition(start)) {
      after = bareWord(itemAt(words, start++));
      continue;
    }
    // The "of" of "out of", and the second verb of "use knife to cut rope", add nothing.
    const word = itemAt(words, start);
    const isFiller = after === 'to' ? isStockVerb(word) : after !== undefined && word === 'of';
    if (named === undefined && isFiller && start + 1 < words.length) {
      start++;
      continue;
    }
    // In "the back door" or "the way out", the word after the article is no preposition.
    const end =
      named ??
      ends.find((each) => !DETERMINER.test(`${span(each)} `) || each > start + 1 || isPronoun(span(each))) ??
      words.length;
    const mayBeTwo =
      named === undefined || (isPronoun(itemAt(words, start)) && !thingNamed(things, span(end)));
    const pair =
      mayBeTwo && ['use', 'handle', 'work'].includes(verb.action)
        ? twoObjects(scope, words.slice(start, end))
        : undefined;
    if (pair) nouns.push({ typed: pair[0], after }, { typed: pair[1], after: undefined });
    else
      nouns.push({ typed: named === undefined ? span(end).replace(/(?<=.)[.,!?]+$/, '') : span(end), after });
    after = span(end).endsWith(',') ? 'and' : undefined;
    start = end;
  }
  return nouns;
}
