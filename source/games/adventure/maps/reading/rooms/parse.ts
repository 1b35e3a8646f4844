// Step 2 of reading a world: turns each entry of the room table into a room, in whichever form it is written.
import { foldText, misspellingOf, quote } from '../../../../../util/text.ts';
import { WAYS, wayNamed } from '../../../rules/ways.ts';
import {
  type Field,
  fieldsOf,
  type Literal,
  type LocatedText,
  lookUp,
  meaningfulTextsIn,
  meansNothing,
  textOf,
  textsIn,
} from '../literal.ts';
import { type Reporter, type SideTable, VILLAIN_WORD, type WorldSource } from '../source.ts';
import {
  DESCRIPTION_KEY,
  DESTINATION_KEY,
  detectItemKey,
  emptyRoom,
  guessItemsIn,
  hasItem,
  ITEM_KEY,
  isPlaceholder,
  looksLikeName,
  MENTIONS_ITEM,
  NO_DESTINATION,
  OWN_NAME_KEY,
  type ParsedRoom,
  type RoomFinder,
} from './room.ts';

/** True, written as text or as a number: `'boss': 'yes'`, `'boss': 1`. */
const MEANS_TRUE = /^(yes|true|1)$/i;

/** What reading one room needs to know about the whole file. */
interface FieldContext {
  /** See `WorldSource`. */
  readonly strict: boolean;
  readonly findRoom: RoomFinder;
  readonly isRoom: (name: string) => boolean;
  readonly isItemKey: (key: string) => boolean;
  readonly report: Reporter;
}

/** Reads one `key: value` as an exit, items, a description or a sign of the villain, whichever fits first. */
function readField(room: ParsedRoom, field: Field, context: FieldContext, isNested = false): void {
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
function readExit(
  room: ParsedRoom,
  way: string | undefined,
  value: Literal,
  { isRoom, findRoom, strict }: FieldContext,
): void {
  const [to, ...others] = textsIn(value.kind === 'dict' ? lookUp(value, DESTINATION_KEY) : value);
  if (!to) return;
  const destination = findRoom(to.text);
  if (!destination && (meansNothing(to.text) || NO_DESTINATION.test(to.text))) return;
  // A program's `'North': 'The hedge is too thick.'` is a reply, and not the name of a room.
  if (!destination && !strict && to.text.includes(' ') && !looksLikeName(to)) return;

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

/** `'boss door': 'Crypt'` is an exit to the villain's room, not a sign that the villain is in this one. */
const namesAnotherRoom = (room: ParsedRoom, value: Literal, { isRoom, findRoom }: FieldContext): boolean =>
  plainTextsIn(value).some((text) => isRoom(text) && findRoom(text) !== room);

/** The texts in a string or a list. A dictionary has none. */
const plainTextsIn = (value: Literal): string[] =>
  value.kind === 'dict' ? [] : textsIn(value).map(({ text }) => text);

// Some programs keep only exits in the room table, and the rest in dictionaries beside it:
//
//   items = {'Mill': 'Sieve'}            keyed by room
//   item_places = {'Sieve': 'Mill'}      keyed by item
//   stories = {'Mill': 'The wheel turns slowly.'}
//   villains = {'Weir': 'Pike'}

/** The name that a table keyed by item must have: `item_places`, `loot`, `objects`. */
const ITEM_TABLE_NAME = /item|loot|object/i;
/** In a table keyed by item, the key for where it lies: `'Sieve': {'location': 'Mill'}`. */
const ITEM_LOCATION_KEY = /^(room|location)$/i;

const MIN_DESCRIPTION_LENGTH = 21;

/** What one entry of a side table says about one room. */
interface RoomEntry {
  readonly room: ParsedRoom;
  readonly texts: readonly LocatedText[];
}

/** A side table that turned out to be about the rooms. */
interface MatchedTable {
  readonly name: string;
  readonly entries: readonly RoomEntry[];
}

function applySideTables(
  sideTables: readonly SideTable[],
  rooms: readonly ParsedRoom[],
  findRoom: RoomFinder,
): void {
  const tables = sideTables.flatMap((table) => matchToRooms(table, findRoom) ?? []);
  const itemTable = lacksItems(rooms) ? chooseItemTable(tables, findRoom) : undefined;
  for (const { room, texts } of itemTable?.entries ?? [])
    room.items.push(...texts.filter((item) => !hasItem(room, item)));
  for (const table of tables) if (table !== itemTable) addVillainOrDescriptions(table);
}

/** In all but the smallest worlds, a lone item is most likely the villain, with the real items elsewhere. */
function lacksItems(rooms: readonly ParsedRoom[]): boolean {
  const roomsWithItems = rooms.filter(({ items }) => items.length > 0).length;
  return roomsWithItems === 0 || (roomsWithItems === 1 && rooms.length > 3);
}

/** Reads a table whichever way round fits more of its entries, provided that at least half of them fit. */
function matchToRooms(table: SideTable, findRoom: RoomFinder): MatchedTable | undefined {
  const byRoom = entriesKeyedByRoom(table, findRoom);
  const byItem = entriesKeyedByItem(table, findRoom);
  const entries = byRoom.length >= byItem.length ? byRoom : byItem;
  return entries.length >= table.fields.length / 2 ? { name: table.name, entries } : undefined;
}

function entriesKeyedByRoom({ fields }: SideTable, findRoom: RoomFinder): RoomEntry[] {
  return fields.flatMap(({ key, value }) => {
    const room = findRoom(key);
    return room ? { room, texts: textsForRoom(value) } : [];
  });
}

function textsForRoom(value: Literal): LocatedText[] {
  const underItemKey = lookUp(value, ITEM_KEY);
  if (underItemKey) return guessItemsIn(underItemKey);
  const listsExits = fieldsOf(value).some(({ key }) => wayNamed(key));
  return listsExits ? [] : guessItemsIn(value);
}

function entriesKeyedByItem({ name, fields }: SideTable, findRoom: RoomFinder): RoomEntry[] {
  if (!ITEM_TABLE_NAME.test(name)) return [];
  return fields.flatMap(({ key, offset, value }) => {
    const location = textOf(lookUp(value, ITEM_LOCATION_KEY) ?? value);
    const room = findRoom(location ?? '');
    return room && !wayNamed(key) ? { room, texts: [{ text: key, offset }] } : [];
  });
}

/** Of the tables that mostly hold names other than rooms', the first with "item" in its name, else the first. */
function chooseItemTable(tables: readonly MatchedTable[], findRoom: RoomFinder): MatchedTable | undefined {
  const candidates = tables.filter(({ name, entries }) => {
    if (DESCRIPTION_KEY.test(name) || VILLAIN_WORD.test(name)) return false;
    const texts = entries.flatMap((entry) => entry.texts);
    const itemNames = texts.filter((each) => looksLikeName(each) && !findRoom(each.text));
    return itemNames.length > texts.length / 2;
  });
  return candidates.find(({ name }) => MENTIONS_ITEM.test(name)) ?? candidates[0];
}

function addVillainOrDescriptions({ name, entries }: MatchedTable): void {
  const filledEntries = entries.filter(({ texts }) => texts.length > 0);
  const marksVillain = VILLAIN_WORD.test(name) && filledEntries.length === 1;
  for (const { room, texts } of entries) {
    const [first] = texts;
    if (!first) continue;
    const isName = looksLikeName(first);
    if (marksVillain) room.villainMark = { name: isName ? first.text : undefined };
    else if (!isName && first.text.length >= MIN_DESCRIPTION_LENGTH) room.description ||= first.text;
  }
}

// The room table itself.

export function parseRooms(source: WorldSource, report: Reporter): ParsedRoom[] {
  // Every room is made before any is read, as reading one needs to know which texts are rooms' names.
  const entries = new Map<string, { room: ParsedRoom; definition: Literal }>();
  for (const { key, offset, value } of source.roomTable) {
    const name = key.trim();
    if (entries.has(name)) report.warn(`${quote(name)} is defined twice, and only the later counts`, offset);
    entries.set(name, { room: emptyRoom(name, offset), definition: value });
  }
  const rooms = [...entries.values()].map(({ room }) => room);

  const byFoldedName = new Map(rooms.map((room) => [foldText(room.name), room]));
  const findRoom: RoomFinder = (name) => entries.get(name)?.room ?? byFoldedName.get(foldText(name));
  const isRoom = (name: string): boolean => findRoom(name) !== undefined;
  const isItemKey = detectItemKey(source.roomTable, isRoom);
  const context: FieldContext = { strict: source.strict, findRoom, isRoom, isItemKey, report };

  for (const { room, definition } of entries.values()) readRoom(room, definition, context);
  applySideTables(source.sideTables, rooms, findRoom);
  if (!source.strict) {
    for (const room of rooms) room.items = room.items.filter((item) => !isPlaceholder(item));
  }
  return rooms;
}

/** A room is usually a dictionary. It may also be a neighbour's name, or a list of both kinds and of items. */
function readRoom(room: ParsedRoom, definition: Literal, context: FieldContext): void {
  const isList = definition.kind === 'list';
  for (const part of isList ? definition.elements : [definition]) {
    if (part.kind === 'dict') {
      const fields = context.strict ? part.fields : withoutOverwrittenItems(part.fields, context);
      for (const field of fields) readField(room, field, context);
    } else if (context.isRoom(textOf(part) ?? '')) {
      readExit(room, undefined, part, context);
    } else if (isList) {
      room.items.push(...meaningfulTextsIn(part).filter(looksLikeName));
    }
  }
}

/** Python keeps only the last of a repeated key, so the earlier items were never in the learner's game. */
function withoutOverwrittenItems(fields: readonly Field[], { isItemKey }: FieldContext): Field[] {
  const lastByKey = new Map(fields.map((field) => [field.key, field]));
  return fields.filter((field) => !isItemKey(field.key) || lastByKey.get(field.key) === field);
}
