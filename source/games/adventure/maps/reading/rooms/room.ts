// A room as its author wrote it, while its exits still lead to names and not to room numbers.
import { maxBy, minBy } from 'es-toolkit';
import { countEach } from '../../../../../util/lists.ts';
import { foldText } from '../../../../../util/text.ts';
import { wayNamed } from '../../../rules/ways.ts';
import { type Field, fieldsOf, type Literal, type LocatedText, meaningfulTextsIn } from '../literal.ts';
import { VILLAIN_WORD } from '../source.ts';

/** It is filled in piece by piece, since other rooms' exits and side tables can add to it. */
export interface ParsedRoom {
  readonly name: string;
  readonly offset: number;
  description: string;
  items: LocatedText[];
  /** An exit has no `way` if the author listed its destination with no direction. */
  readonly exits: { readonly way: string | undefined; readonly to: LocatedText }[];
  villainMark?: VillainMark | undefined;
}

/** The author's sign that the villain is in a room: `'villain': 'Pike'`, or `'boss': True` with no name. */
export interface VillainMark {
  readonly name: string | undefined;
}

/** Finds a room by its name, in any capitals. */
export type RoomFinder = (name: string) => ParsedRoom | undefined;

export const emptyRoom = (name: string, offset: number): ParsedRoom => ({
  name,
  offset,
  description: '',
  items: [],
  exits: [],
});

export const hasItem = (room: ParsedRoom, item: LocatedText): boolean =>
  room.items.some(({ text }) => text === item.text);

// The keys that authors use in a room's dictionary, apart from directions, which ways.ts knows.

/** `item`, `Items`, `room_item`, `loot`, `item2`, `item_name`, `Item:` */
export const ITEM_KEY = /^(room[_ ]?)?(items?|objects?|loot|treasures?|contents?)([_ ]?(name|list|\d))?\W*$/i;

/** `description`, `long_desc`, `text`, `story`, `flavor_text` */
export const DESCRIPTION_KEY =
  /desc|^(text|story|message|msg|info|intro|narrative|prompt|dialog(ue)?|flavou?r.*)$/i;

/** Any key or variable that has to do with items: `item_description`, `roomItems`. */
export const MENTIONS_ITEM = /item/i;

/** A key under which a room repeats its own name: `name`, `id`, `room_name`. */
export const OWN_NAME_KEY = /^(name|title|id|room(_?name)?)$/i;

/** In an exit that is itself a dictionary, the key for where it leads: `'East': {'room': 'Loft'}`. */
export const DESTINATION_KEY = /^(room|to|dest(ination)?|name|target|next(_room)?|location)$/i;

/** A destination that says there is no exit: `'North': 'Wall'`, `'dead end'`, `'Invalid move'`, `0`. */
export const NO_DESTINATION = /^(exit|quit|wall|blocked|dead ?end|invalid.*|x|0)$/i;

// Tells the names of items from the other text in a room table.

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
