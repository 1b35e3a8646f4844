// Tells the names of items from the other text in a room table.

import { maxBy, minBy } from 'es-toolkit';
import { countEach } from '../../../../../util/lists.ts';
import { foldText } from '../../../../../util/text.ts';
import { wayNamed } from '../../../rules/ways.ts';
import { VILLAIN_WORD } from '../evidence.ts';
import { type Field, fieldsOf, type Literal, type LocatedText, meaningfulTextsIn } from '../literal.ts';
import { DESCRIPTION_KEY, ITEM_KEY } from './keys.ts';

/** The end of `It is frayed.` */
const SENTENCE_END = /\w[.!?]$/;
/** `42` */
const WHOLE_NUMBER = /^\d+$/;
/** What learners put in the first room's item slot so that every room has one: `Start`, `Starting room`. */
const PLACEHOLDER_ITEM = /^start(ing)?( (room|point|area))?$/i;
/** Keys whose values look like items and are not: `name`, `title`, `exits`, `directions`. */
const NEVER_ITEM_KEY = /^(name|title|exits?|directions?)$/i;

const MAX_NAME_LENGTH = 40;

/** Whether a text could be a name, and is not a sentence or a number. */
export const looksLikeName = ({ text }: LocatedText): boolean =>
  text.length <= MAX_NAME_LENGTH && !SENTENCE_END.test(text) && !WHOLE_NUMBER.test(text);

export const isPlaceholder = ({ text }: LocatedText): boolean => PLACEHOLDER_ITEM.test(text);

/**
 * The items in a value from a learner's program. A list of names is several items. A list that also has a
 * sentence or a number describes one, named by its shortest text: `('take rope', 'Rope', 'It is frayed.')`.
 */
export function guessItemsIn(value: Literal | undefined): LocatedText[] {
  const texts = meaningfulTextsIn(value);
  if (texts.every(looksLikeName)) return texts;
  const shortestName = minBy(texts.filter(looksLikeName), ({ text }) => text.length);
  return shortestName ? [shortestName] : texts;
}

/**
 * Gives the test for the keys under which these rooms keep their items. They are the usual keys, if any room
 * has one. Otherwise it is the author's own word, such as `gear`, if at least a third of the rooms use it.
 */
export function detectItemKey(
  roomTable: readonly Field[],
  isRoom: (name: string) => boolean,
): (key: string) => boolean {
  const fields = roomTable.flatMap(({ value }) => fieldsOf(value));
  const isUsualKey = (key: string): boolean => ITEM_KEY.test(key.trim());
  if (fields.some(({ key }) => isUsualKey(key))) return isUsualKey;

  const couldBeItem = (value: Literal): boolean =>
    value.kind !== 'dict' &&
    meaningfulTextsIn(value).some((name) => looksLikeName(name) && !isRoom(name.text));
  const candidateKeys = fields
    .filter(({ key, value }) => !hasOtherMeaning(key) && couldBeItem(value))
    .map(({ key }) => foldText(key));
  const [commonestKey, uses = 0] = maxBy([...countEach(candidateKeys)], ([, count]) => count) ?? [];
  const isWidelyUsed = uses >= roomTable.length / 3;
  return (key) => isWidelyUsed && foldText(key) === commonestKey;
}

const hasOtherMeaning = (key: string): boolean =>
  wayNamed(key) !== undefined ||
  [DESCRIPTION_KEY, VILLAIN_WORD, NEVER_ITEM_KEY].some((kind) => kind.test(key));
