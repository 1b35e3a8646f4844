// Reads one `key: value` of a room's dictionary as an exit, items, a description or a mark of the villain.

import { foldText, misspellingOf, quote } from '../../../../../util/text.ts';
import { WAYS, wayNamed } from '../../../rules/ways.ts';
import { VILLAIN_WORD } from '../evidence.ts';
import { type Field, type Literal, lookUp, meaningfulTextsIn, meansNothing, textsIn } from '../literal.ts';
import type { Reporter } from '../reporter.ts';
import { guessItemsIn, looksLikeName } from './items.ts';
import {
  DESCRIPTION_KEY,
  DESTINATION_KEY,
  ITEM_KEY,
  MENTIONS_ITEM,
  NO_DESTINATION,
  OWN_NAME_KEY,
} from './keys.ts';
import { hasItem, type ParsedRoom, type RoomFinder } from './room.ts';

/** True, written as text or as a number: `'boss': 'yes'`, `'boss': 1`. */
const MEANS_TRUE = /^(yes|true|1)$/i;

/** What reading one room needs to know about the whole file. */
export interface FieldContext {
  /** See `WorldSource`. */
  readonly strict: boolean;
  readonly findRoom: RoomFinder;
  readonly isRoom: (name: string) => boolean;
  readonly isItemKey: (key: string) => boolean;
  readonly report: Reporter;
}

/** Adds what a field says to the room. The first meaning that fits the key is taken. */
export function readField(room: ParsedRoom, field: Field, context: FieldContext, isNested = false): void {
  const { key, value } = field;
  const way = wayNamed(key);
  if (way) {
    readExit(room, wayForExit(room, key, way), value, context);
  } else if (context.isItemKey(key)) {
    readItems(room, value, context);
  } else if (DESCRIPTION_KEY.test(key)) {
    // `item_description` describes the item, not the room.
    if (!MENTIONS_ITEM.test(key)) room.description ||= plainTextsIn(value).join(' ');
  } else if (VILLAIN_WORD.test(key) && !namesAnotherRoom(room, value, context)) {
    readVillainMark(room, value);
  } else if (value.kind === 'dict' && !isNested) {
    // A group of fields, such as `'exits': {'North': 'Mill'}`.
    for (const inner of value.fields) readField(room, inner, context, true);
  } else if (!OWN_NAME_KEY.test(key.trim())) {
    readUnknownKey(room, field, context);
  }
}

/** Adds an exit written as `'Loft'`, `['Loft', 'Weir']` or `{'room': 'Loft', 'item': 'Twine'}`. */
export function readExit(
  room: ParsedRoom,
  way: string | undefined,
  value: Literal,
  { isRoom, findRoom }: FieldContext,
): void {
  const [to, ...others] = textsIn(value.kind === 'dict' ? lookUp(value, DESTINATION_KEY) : value);
  if (!to) return;
  const destination = findRoom(to.text);
  if (!destination && (meansNothing(to.text) || NO_DESTINATION.test(to.text))) return;

  room.exits.push({ way, to });
  // A direction leads to one room, so any others in the list become exits with no direction.
  for (const other of others) {
    if (isRoom(other.text)) room.exits.push({ way: undefined, to: other });
  }

  // An item given with an exit lies in the room beyond it.
  for (const item of meaningfulTextsIn(lookUp(value, ITEM_KEY))) {
    if (destination && !hasItem(destination, item)) destination.items.push(item);
  }
}

/** `forward` usually means north, but in a room that already has an exit north it is a direction of its own. */
function wayForExit(room: ParsedRoom, key: string, usualWay: string): string {
  const isAlias = !WAYS.has(foldText(key));
  const isTaken = room.exits.some(({ way }) => way === usualWay);
  return isAlias && isTaken ? foldText(key) : usualWay;
}

function readItems(room: ParsedRoom, value: Literal, { strict }: FieldContext): void {
  const items = strict ? meaningfulTextsIn(value) : guessItemsIn(value);
  // A room may hold two of a thing, but an item that an earlier room's exit put here is not a second one.
  const fromEarlierRooms = room.items.filter(({ offset }) => offset < room.offset).map(({ text }) => text);
  room.items.push(...items.filter(({ text }) => !fromEarlierRooms.includes(text)));
}

function readVillainMark(room: ParsedRoom, value: Literal): void {
  if (value.kind === 'boolean' && value.value) room.villainMark = { name: undefined };

  const [first] = meaningfulTextsIn(value);
  if (!first || first.text === '0') return;
  const isVillainsName = looksLikeName(first) && !MEANS_TRUE.test(first.text);
  room.villainMark = { name: isVillainsName ? first.text : undefined };
}

/** An unknown key is an exit if its value names a room: `'neighbours': ['Mill']`, `'portal': 'Mill'`. */
function readUnknownKey(room: ParsedRoom, { key, offset, value }: Field, context: FieldContext): void {
  const { isRoom, report } = context;
  const texts = plainTextsIn(value);
  const namesRoom = texts.some(isRoom);
  const ownWay = foldText(key);

  if (namesRoom && value.kind === 'list') {
    readExit(room, undefined, value, context);
  } else if (namesRoom && ownWay !== '') {
    const meant = misspellingOf(key, ['north', 'south', 'east', 'west']);
    if (meant)
      report.warn(`${quote(key)} is read as a direction of its own; did you mean ${quote(meant)}?`, offset);
    readExit(room, ownWay, value, context);
  }
}

/** `'boss door': 'Crypt'` is an exit to the villain's room, not a mark on this one. */
const namesAnotherRoom = (room: ParsedRoom, value: Literal, { isRoom, findRoom }: FieldContext): boolean =>
  plainTextsIn(value).some((text) => isRoom(text) && findRoom(text) !== room);

/** The texts in a string or a list. A dictionary has none. */
const plainTextsIn = (value: Literal): string[] =>
  value.kind === 'dict' ? [] : textsIn(value).map(({ text }) => text);
