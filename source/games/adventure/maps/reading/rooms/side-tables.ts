// Some programs keep only exits in the room table, and the rest in dictionaries beside it:
//
//   items = {'Mill': 'Sieve'}            keyed by room
//   item_places = {'Sieve': 'Mill'}      keyed by item
//   stories = {'Mill': 'The wheel turns slowly.'}
//   villains = {'Weir': 'Pike'}

import { wayNamed } from '../../../rules/ways.ts';
import { VILLAIN_WORD } from '../evidence.ts';
import { fieldsOf, type Literal, type LocatedText, lookUp, textOf } from '../literal.ts';
import type { SideTable } from '../source.ts';
import { guessItemsIn, looksLikeName } from './items.ts';
import { DESCRIPTION_KEY, ITEM_KEY, MENTIONS_ITEM } from './keys.ts';
import { hasItem, type ParsedRoom, type RoomFinder } from './room.ts';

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

export function applySideTables(
  sideTables: readonly SideTable[],
  rooms: readonly ParsedRoom[],
  findRoom: RoomFinder,
): void {
  const tables = sideTables.flatMap((table) => matchToRooms(table, findRoom) ?? []);
  const itemTable = lacksItems(rooms) ? chooseItemTable(tables, findRoom) : undefined;
  for (const table of tables) {
    if (table === itemTable) addItems(table);
    else addVillainOrDescriptions(table);
  }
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

function addItems({ entries }: MatchedTable): void {
  for (const { room, texts } of entries) room.items.push(...texts.filter((item) => !hasItem(room, item)));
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
