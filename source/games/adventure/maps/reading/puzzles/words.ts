// Reads what an author gives the parser: other names, verbs, replies and talk.
import { foldText, quote } from '../../../../../util/text.ts';
import { canBeTyped } from '../../../rules/commands.ts';
import { bareWord, LONGEST_VERB } from '../../../rules/parser/grammar.ts';
import { hasFixedMeaning, verbFor } from '../../../rules/parser/vocabulary.ts';
import { wayNamed } from '../../../rules/ways.ts';
import type { AuthorsReply, Item, Scenery, Use } from '../../../rules/world.ts';
import { fieldsOf, type LocatedText } from '../literal.ts';
import { type FieldReader, oneLine } from './entry.ts';

export const THING_KEYS = ['aliases', 'plural', 'proper', 'replies'];
export const PERSON_KEYS = ['talk', 'topics', 'otherwise'];
export const VERB_KEYS = ['verbs', 'replies'];

/** Of aliases, verbs, replies and topics, each. */
const MOST_WORDS = 100;

export function checkTypeable({ text, offset }: LocatedText, { report }: FieldReader): void {
  if (!canBeTyped(text))
    report.error(`a player could not type ${quote(text)}; give it a short, plain name`, offset);
}

function toName(name: LocatedText, entry: FieldReader): string {
  checkTypeable(name, entry);
  return foldText(name.text);
}

/** The game's own commands, which never reach a thing. */
const RESERVED_ACTIONS = ['look', 'inventory', 'score', 'wait', 'quit', 'leave', 'back', 'out'];

function toVerb({ text, offset }: LocatedText, { report }: FieldReader): string {
  const words = foldText(text).split(' ').map(bareWord);
  const verb = words.join(' ');
  const meaning = verbFor(verb);
  if (words.length > LONGEST_VERB || words.includes('') || !canBeTyped(verb))
    report.error(
      `${quote(text)} cannot be a verb; give one to ${LONGEST_VERB} plain words, such as "fend off"`,
      offset,
    );
  else if (RESERVED_ACTIONS.includes(meaning.action) || wayNamed(verb) || hasFixedMeaning(meaning))
    report.warn(`${quote(text)} keeps its usual meaning, so this does nothing; choose another verb`, offset);
  return verb;
}

function readWords(entry: FieldReader, key: string, read: typeof toName): string[] | undefined {
  const names = entry.names(key);
  return names && entry.limited(key, names, MOST_WORDS).map((name) => read(name, entry));
}

export const readAliases = (entry: FieldReader): string[] | undefined => readWords(entry, 'aliases', toName);

/** An object whose keys are words with commas between them, and whose values are what is said to those words. */
function readTable(
  entry: FieldReader,
  key: string,
  example: string,
  read: typeof toName,
): AuthorsReply[] | undefined {
  const table = entry.object(key, `the ${key} of ${entry.owner}`, example);
  if (!table) return undefined;
  const seen = new Set<string>();
  return entry.limited(key, fieldsOf(table.literal), MOST_WORDS).flatMap(({ key: list, offset, value }) => {
    const names = list.split(',').map(oneLine).filter(Boolean);
    const text = value.kind === 'text' ? oneLine(value.text) : '';
    if (names.length === 0 || text === '') {
      entry.report.error(`each of ${table.owner} needs a word and some text, such as ${example}`, offset);
      return [];
    }
    const words = names.map((name) => read({ text: name, offset }, entry));
    const repeated = words.find((word) => seen.has(word));
    if (repeated)
      entry.report.warn(`${table.owner} have ${quote(repeated)} twice, and only the first counts`, offset);
    for (const word of words) seen.add(word);
    return { words, text };
  });
}

export const readReplies = (entry: FieldReader): AuthorsReply[] | undefined =>
  readTable(entry, 'replies', '{"climb, jump": "It is too high."}', toVerb);

export const readThing = (entry: FieldReader): Pick<Item, 'aliases' | 'plural' | 'proper' | 'replies'> => ({
  aliases: readAliases(entry),
  plural: entry.boolean('plural'),
  proper: entry.flag('proper'),
  replies: readReplies(entry),
});

export function readPerson(entry: FieldReader): Pick<Scenery, 'talk' | 'topics' | 'otherwise'> {
  const topics = readTable(entry, 'topics', '{"boat, ferry": "It left at six."}', toName);
  const otherwise = entry.text('otherwise');
  if (otherwise && !entry.value('topics'))
    entry.report.warn(
      `"otherwise" of ${entry.owner} is never told, as it has no "topics"`,
      entry.literal.offset,
    );
  return { talk: entry.text('talk'), topics, otherwise };
}

export function readVerbs(entry: FieldReader): Pick<Use, 'verbs' | 'replies'> {
  const verbs = readWords(entry, 'verbs', toVerb);
  const replies = readReplies(entry);
  const both = verbs?.find((verb) => replies?.some(({ words }) => words.includes(verb)));
  if (both)
    entry.complain('replies', `refuses ${quote(both)}, which is one of its "verbs"; take it out of one`);
  return { verbs, replies };
}
