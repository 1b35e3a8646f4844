// The adventure's commands: how a typed line is read, and how the pilot and the solver write one.
import { uniqBy } from 'es-toolkit';
import { isMoveVerb, type Usage, wordsOf } from '../../../engine/commands.ts';
import { itemAt } from '../../../util/lists.ts';
import { capitalise, escapeControls, foldText, formatList, misspellingOf } from '../../../util/text.ts';
import type { Step } from './puzzles.ts';
import { WAYS, wayNamed } from './ways.ts';
import { the, type World } from './world.ts';

/** A line, understood. Its `way` or `item` need not exist: the rules refuse those that do not. */
type Command =
  | { readonly verb: 'go'; readonly way: string }
  | { readonly verb: 'get'; readonly item: string }
  | { readonly verb: 'examine' | 'use'; readonly nouns: string }
  | { readonly verb: 'leave' | 'look' | 'inventory' | 'wait' | 'again' | 'quit' | 'invalid' };

/** Any verb for taking an item, alone or before its name: "get", "pick up sword", but not "getaway". */
const GET_VERB = /^(get|take|add|pickup|pick up)( |$)/;

/** Any verb for a closer look: "x rug", "look under rug", "talk to guard". */
const EXAMINE_VERB = /^(examine|x|read|search|open|talk( to)?|(look|l)( (at|in|inside|under|behind))?)( |$)/;
const USE_VERB = /^(use|put|give|show|throw|tie)( |$)/;
/** "unlock door with key" names its nouns the other way round. */
const OPEN_WITH = /^(?:unlock|open) (.+?) with (.+)$/;

const SHORT_WORDS = new Map<string, 'look' | 'inventory' | 'wait'>([
  ['l', 'look'],
  ['look around', 'look'],
  ['i', 'inventory'],
  ['inv', 'inventory'],
  ['wait', 'wait'],
  ['z', 'wait'],
]);

/** The words that repeat the last command. */
export const AGAIN = ['again', 'g'];

/** Well within the limit on a command's length. */
const LONGEST_TYPED_NAME = 199;

export const goCommand = (way: string): string => `go ${WAYS.has(way) ? capitalise(way) : way}`;

export const canBeTyped = (name: string): boolean =>
  name.length <= LONGEST_TYPED_NAME && escapeControls(name) === name;

/** The command that takes a room's first item. If its name cannot be typed, a bare `get` does the same. */
export const getCommand = (item: string): string => (canBeTyped(item) ? `get ${item}` : 'get');

export const examineCommand = (name: string): string => `examine ${name}`;

export const useCommand = (item: string, on?: string): string =>
  on === undefined ? `use ${item}` : `use ${item} on ${on}`;

/** The command that takes a step in its room. */
export function commandFor(world: World, { verb, room, index }: Step): string {
  const { items, scenery = [], uses = [] } = itemAt(world.rooms, room);
  if (verb === 'get') return getCommand(itemAt(items, index));
  if (verb === 'examine') return examineCommand(itemAt(scenery, index).name);
  const { item, on } = itemAt(uses, index);
  return useCommand(item, on === undefined ? undefined : itemAt(scenery, on).name);
}

/** The commands that every world has, for completion and for suggestions. */
export const PHRASES: readonly string[] = [
  ...['north', 'south', 'east', 'west'].flatMap((way) => [goCommand(way), way]),
  ...['get', 'take', 'leave', 'look', 'inventory', 'quit', 'examine', 'use', 'again'],
];

export const USAGE: readonly Usage[] = [
  ['go North', 'walk through an exit'],
  ['get ITEM', 'take the item here'],
  ['leave', 'leave it where it is'],
  ['look, inventory', 'say where you stand'],
  ['examine THING', 'look closely; also x, read'],
  ['use ITEM on THING', 'or only use ITEM'],
  ['wait', 'let the tide turn'],
  ['again', 'repeat a command; also g'],
  ['quit', 'give up'],
];

/** It needs the exits of the player's room because a world may have ways of its own, such as "portal". */
export function parseCommand(line: string, exits: readonly { readonly way: string }[]): Command {
  const words = wordsOf(line);
  const text = words.join(' ');
  if (GET_VERB.test(text)) return { verb: 'get', item: text.replace(GET_VERB, '') };
  if (text === 'look' || text === 'inventory' || text === 'quit') return { verb: text };

  const [first, ...rest] = words;
  const typedWay = isMoveVerb(first) ? rest.join(' ') : text;
  const way = exits.find((exit) => foldText(exit.way) === typedWay)?.way ?? wayNamed(typedWay);
  if (way !== undefined || isMoveVerb(first)) return { verb: 'go', way: way ?? typedWay };
  return first === 'leave' ? { verb: 'leave' } : parsePuzzleWords(text);
}

/** These come last, so that an exit called "i" or "x" is still an exit. */
function parsePuzzleWords(text: string): Command {
  const verb = SHORT_WORDS.get(text);
  if (verb) return { verb };
  if (AGAIN.includes(text)) return { verb: 'again' };
  if (OPEN_WITH.test(text)) return { verb: 'use', nouns: text.replace(OPEN_WITH, '$2 on $1') };
  if (EXAMINE_VERB.test(text)) return { verb: 'examine', nouns: text.replace(EXAMINE_VERB, '') };
  return USE_VERB.test(text) ? { verb: 'use', nouns: text.replace(USE_VERB, '') } : { verb: 'invalid' };
}

// Works out which thing a player means, whatever they do about case, articles, quotation marks and long names.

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
