import { minBy } from 'es-toolkit';
import { countEach } from '../../../util/lists.ts';
import { foldText, misspellingOf, quote } from '../../../util/text.ts';
import { WAYS, wayNamed } from '../ways.ts';
import {
  type Field,
  fieldOf,
  fieldsOf,
  type Literal,
  type Mention,
  meansNothing,
  namesIn,
  textOf,
  thingsIn,
} from './literal.ts';
import { VILLAIN_WORD, type WorldSource } from './source.ts';

/** A room as its author wrote it, with names not yet joined up. */
export interface RoomDraft {
  readonly name: string;
  readonly offset: number;
  description: string;
  items: Mention[];
  /** An exit with no way was listed without a direction. */
  readonly exits: { readonly way: string | undefined; readonly to: Mention }[];
  /** Set if the room is marked as the villain's: its name, or '' for a bare flag. */
  villain?: string;
}

export type Warn = (message: string, offset: number) => void;

const ITEM_KEY = /^(room[_ ]?)?(items?|objects?|loot|treasures?|contents?)([_ ]?(name|list|\d))?\W*$/i;
const DESCRIPTION_KEY = /desc|^(text|story|message|msg|info|intro|narrative|prompt|dialog(ue)?|flavou?r.*)$/i;
const DESTINATION_KEY = /^(room|to|dest(ination)?|name|target|next(_room)?|location)$/i;
const NO_EXIT = /^(exit|quit|wall|blocked|dead ?end|invalid.*|x|0)$/i;
/** What learners put in the first room's item slot so that every room has one. */
const FILLER = /^start(ing)?( (room|point|area))?$/i;

const isName = ({ text }: Mention): boolean =>
  text.length <= 40 && !/\w[.!?]$/.test(text) && !/^\d+$/.test(text);

/** A list with a sentence in it is one item's record, such as ('take rope', 'Rope', 'It is frayed.'). */
function itemsAmong(things: Mention[]): Mention[] {
  const name = things.every(isName) ? undefined : minBy(things.filter(isName), ({ text }) => text.length);
  return name ? [name] : things;
}

/** The key under which rooms keep their items: a usual one, or else whichever is used throughout. */
function itemKeyOf(rooms: readonly Field[], isRoom: (name: string) => boolean): (key: string) => boolean {
  const fields = rooms.flatMap(({ value }) => fieldsOf(value));
  if (fields.some(({ key }) => ITEM_KEY.test(key.trim()))) return (key) => ITEM_KEY.test(key.trim());
  const holdsItem = ({ key, value }: Field): boolean =>
    !wayNamed(key) &&
    !DESCRIPTION_KEY.test(key) &&
    !VILLAIN_WORD.test(key) &&
    !/^(name|title|exits?|directions?)$/i.test(key) &&
    value.kind !== 'dict' &&
    thingsIn(value).some((name) => isName(name) && !isRoom(name.text));
  const [key, uses = 0] =
    minBy(
      [...countEach(fields.filter(holdsItem).map((field) => foldText(field.key)))],
      ([, count]) => -count,
    ) ?? [];
  return (other) => uses * 3 >= rooms.length && foldText(other) === key;
}

function markVillain(room: RoomDraft, value: Literal): void {
  const [name] = thingsIn(value);
  if (value.kind === 'flag' && value.on) room.villain = '';
  else if (name && name.text !== '0')
    room.villain = /^(yes|true|1)$/i.test(name.text) || !isName(name) ? '' : name.text;
}

/** Gives rooms their items or descriptions from a second dictionary, keyed by room or by item. */
function addExtras(
  { extras }: WorldSource,
  roomNamed: (name: string) => RoomDraft | undefined,
  needsItems: boolean,
): void {
  const tables = extras.flatMap(({ name, value }) => {
    const byRoom = fieldsOf(value).flatMap(({ key, value: entry }) => {
      const room = roomNamed(key);
      return room
        ? {
            room,
            things: itemsAmong(
              thingsIn(
                fieldOf(entry, ITEM_KEY) ??
                  (fieldsOf(entry).some((field) => wayNamed(field.key)) ? undefined : entry),
              ),
            ),
          }
        : [];
    });
    const byItem = fieldsOf(value).flatMap(({ key, offset, value: entry }) => {
      const room = roomNamed(textOf(fieldOf(entry, /^(room|location)$/i) ?? entry) ?? '');
      return room && !wayNamed(key) && /item|loot|object/i.test(name)
        ? { room, things: [{ text: key, offset }] }
        : [];
    });
    const rows = byRoom.length >= byItem.length ? byRoom : byItem;
    return rows.length * 2 >= fieldsOf(value).length ? { name, rows } : [];
  });
  const isItemTable = ({ name, rows }: (typeof tables)[number]): boolean => {
    const things = rows.flatMap((row) => row.things);
    return (
      !DESCRIPTION_KEY.test(name) &&
      !VILLAIN_WORD.test(name) &&
      things.filter((thing) => isName(thing) && !roomNamed(thing.text)).length * 2 > things.length
    );
  };
  const items = needsItems
    ? minBy(tables.filter(isItemTable), ({ name }) => (/item/i.test(name) ? 0 : 1))
    : undefined;
  for (const { room, things } of items?.rows ?? [])
    room.items.push(...things.filter((thing) => !room.items.some(({ text }) => text === thing.text)));
  for (const { name, rows } of tables.filter((table) => table !== items)) {
    for (const {
      room,
      things: [first],
    } of rows) {
      if (first && VILLAIN_WORD.test(name) && rows.filter(({ things }) => things.length > 0).length === 1)
        room.villain = isName(first) ? first.text : '';
      else if (first && !isName(first) && first.text.length > 20) room.description ||= first.text;
    }
  }
}

export function draftRooms(source: WorldSource, warn: Warn): RoomDraft[] {
  const byName = new Map<string, { room: RoomDraft; value: Literal }>();
  for (const { key, offset, value } of source.rooms) {
    const name = key.trim();
    if (byName.has(name)) warn(`${quote(name)} is defined twice, and only the later counts`, offset);
    byName.set(name, { room: { name, offset, description: '', items: [], exits: [] }, value });
  }
  const drafts = [...byName.values()];
  const byFoldedName = new Map(drafts.map(({ room }) => [foldText(room.name), room]));
  const roomNamed = (name: string): RoomDraft | undefined =>
    byName.get(name)?.room ?? byFoldedName.get(foldText(name));
  const isRoom = (name: string): boolean => roomNamed(name) !== undefined;
  const isItemKey = itemKeyOf(source.rooms, isRoom);

  function readExit(room: RoomDraft, way: string | undefined, value: Literal): void {
    const [first, ...others] = namesIn(value.kind === 'dict' ? fieldOf(value, DESTINATION_KEY) : value);
    if (!first || (!isRoom(first.text) && (meansNothing(first.text) || NO_EXIT.test(first.text)))) return;
    room.exits.push(
      { way, to: first },
      ...others.filter(({ text }) => isRoom(text)).map((to) => ({ way: undefined, to })),
    );
    // An item given with an exit lies in the room beyond it.
    const beyond = roomNamed(first.text);
    for (const item of thingsIn(fieldOf(value, ITEM_KEY))) {
      if (beyond && !beyond.items.some(({ text }) => text === item.text)) beyond.items.push(item);
    }
  }

  function readField(room: RoomDraft, { key, offset, value }: Field, nested: boolean): void {
    const way = wayNamed(key);
    const names = namesIn(value.kind === 'dict' ? undefined : value);
    if (way)
      readExit(
        room,
        room.exits.some((exit) => exit.way === way) && !WAYS.has(foldText(key)) ? foldText(key) : way,
        value,
      );
    else if (isItemKey(key))
      room.items.push(
        ...(source.strict ? thingsIn(value) : itemsAmong(thingsIn(value))).filter(
          (item) => !room.items.some(({ text, offset: at }) => text === item.text && at < room.offset),
        ),
      );
    else if (
      VILLAIN_WORD.test(key) &&
      !DESCRIPTION_KEY.test(key) &&
      !names.some(({ text }) => isRoom(text) && roomNamed(text) !== room)
    )
      markVillain(room, value);
    else if (DESCRIPTION_KEY.test(key))
      room.description ||= /item/i.test(key) ? '' : names.map(({ text }) => text).join(' ');
    else if (value.kind === 'dict' && !nested) for (const field of value.fields) readField(room, field, true);
    else if (/^(name|title|id|room(_?name)?)$/i.test(key.trim())) return;
    else if (value.kind === 'list' && names.some(({ text }) => isRoom(text)))
      readExit(room, undefined, value);
    else if (names[0] && isRoom(names[0].text) && foldText(key) !== '') {
      const meant = misspellingOf(key, ['north', 'south', 'east', 'west']);
      if (meant)
        warn(`${quote(key)} is read as a direction of its own; did you mean ${quote(meant)}?`, offset);
      readExit(room, foldText(key), value);
    } else if (source.strict)
      warn(`${quote(key)} is not a direction, "item" or "description", so it is left out`, offset);
  }

  // Python keeps only the last of a repeated key, so the earlier items were never in the game.
  function fieldsIn(part: Literal): readonly Field[] {
    const last = new Map(fieldsOf(part).map((field) => [field.key, field]));
    return fieldsOf(part).filter(
      (field) => source.strict || !isItemKey(field.key) || last.get(field.key) === field,
    );
  }

  for (const { room, value } of drafts) {
    for (const part of value.kind === 'list' ? value.items : [value]) {
      if (part.kind === 'dict') for (const field of fieldsIn(part)) readField(room, field, false);
      else if (isRoom(textOf(part) ?? '')) readExit(room, undefined, part);
      else if (value.kind === 'list') room.items.push(...thingsIn(part).filter(isName));
    }
  }
  const rooms = drafts.map(({ room }) => room);
  addExtras(
    source,
    roomNamed,
    rooms.filter(({ items }) => items.length > 0).length <= (rooms.length > 3 ? 1 : 0),
  );
  if (!source.strict)
    for (const room of rooms) room.items = room.items.filter(({ text }) => !FILLER.test(text));
  return rooms;
}
