// Warns of what a JSON world holds that the game does not use.

import { adviceOn, nearestName, type Synonyms } from '../../../../parsing/advice.ts';
import { capitalise, foldText, quote } from '../../../../util/text.ts';
import { WAYS, wayNamed } from '../../rules/ways.ts';
import type { World } from '../../rules/world.ts';
import { type Field, fieldsOf, type Literal, lookUp, meansNothing, textOf, textsIn } from './literal.ts';
import {
  EXIT_PUZZLE_KEYS,
  FieldReader,
  objectOf,
  oneLine,
  ROOM_PUZZLE_KEYS,
  type WrittenPuzzles,
} from './puzzles/entry.ts';
import type { LinkedRoom } from './rooms/exits.ts';
import { DESCRIPTION_KEY, ITEM_KEY, NO_DESTINATION, OWN_NAME_KEY, type ParsedRoom } from './rooms/room.ts';
import { type Reporter, VILLAIN_WORD, type WorldSource } from './source.ts';

// Authors who guess at how to write a lock try `"locked": {"North": "Brass Key"}`. That has the shape of a group of
// exits, or of a room, so it is taken out before the key can be read as a room's name.

/** `locked`, `locks`, `locked_doors`, `requires`, `required item`, `needs`, `keys` */
const LOCK_KEY =
  /^((un)?lock(s|ed)?|require[sd]?|needs?|keys?)([_ ]?(by|with|doors?|exits?|items?|keys?))?$/i;

const lockAdvice = (way = 'North', key = 'Key'): string =>
  `did you mean "needs"? Write ${quote(way)}: {"room": ..., "needs": ${quote(key)}}`;

export function withoutMisplacedLocks(source: WorldSource, report: Reporter): WorldSource {
  const roomNames = [...source.roomTable.map(({ key }) => key), source.villainRoom?.text ?? ''];
  const rooms = new Set(roomNames.map(foldText));

  function isKept({ key, offset, value }: Field): boolean {
    if (!LOCK_KEY.test(key.trim())) return true;
    const locks = fieldsOf(value).filter((lock) => wayNamed(lock.key) && textOf(lock.value));
    const [first] = locks;
    if (!first || locks.some((lock) => rooms.has(foldText(textOf(lock.value) ?? '')))) return true;
    report.warn(
      `${quote(key)} locks nothing, and is left out; ${lockAdvice(first.key, textOf(first.value))}`,
      offset,
    );
    return false;
  }

  const roomTable = source.roomTable.filter(isKept).map((room): Field => {
    const { value } = room;
    if (value.kind !== 'dict') return room;
    return { ...room, value: objectOf(value.fields.filter(isKept), value.offset) };
  });
  return roomTable.length > 0 ? { ...source, roomTable } : source;
}

// Warns of what the outermost object of a JSON world holds and the game does not use.

const WORLD_KEYS: readonly string[] = [
  ...['title', 'intro', 'start', 'win', 'goal', 'villain'],
  ...['messages', 'endings', 'items', 'tide', 'rooms'],
  ...['objective', 'combinations', 'replies'],
];

/** Names the JSON Schema, for an editor. */
export const SCHEMA_KEY = '$schema';

const WORLD_SYNONYMS: Synonyms = {
  title: ['name'],
  intro: ['description', 'introduction', 'story', 'welcome'],
  start: ['start_room', 'startroom', 'starting_room', 'begin'],
  goal: ['end', 'finish', 'exit', 'target'],
  villain: ['boss', 'enemy', 'monster'],
  items: ['objects', 'things'],
  rooms: ['map', 'locations', 'places'],
};

export function warnOfUnreadInWorld({ document, roomTable }: WorldSource, report: Reporter): void {
  if (!document) {
    for (const field of roomTable) warnIfNoRoom(field, report);
    return;
  }

  const advise = (key: string): string =>
    `; ${LOCK_KEY.test(foldText(key)) ? lockAdvice() : adviceOn(key, WORLD_KEYS, WORLD_SYNONYMS)}`;
  new FieldReader(document, 'the world', report).allowOnly([...WORLD_KEYS, SCHEMA_KEY], advise);

  warnUnlessText(document, ['title', 'start', 'win'], report);
  for (const [key, keys] of [
    ['villain', ['name', 'room']],
    ['messages', ['win', 'lose']],
  ] as const) {
    const value = lookUp(document, key);
    if (value?.kind === 'dict') {
      new FieldReader(value, quote(key), report).allowOnly(keys);
      warnUnlessText(value, keys, report);
    } else if (value && value.kind !== 'none' && !(key === 'villain' && value.kind === 'text')) {
      const example = keys.map((each) => `${quote(each)}: ...`).join(', ');
      report.warn(`${quote(key)} is left out; write it as {${example}}`, value.offset);
    }
  }
}

function warnUnlessText(object: Literal, keys: readonly string[], report: Reporter): void {
  for (const key of keys) {
    const value = lookUp(object, key);
    if (value && value.kind !== 'text' && value.kind !== 'none')
      report.warn(
        `${quote(key)} should be one text, in quotation marks, so not all of this is read`,
        value.offset,
      );
  }
}

/** In a file with no "rooms", every field is a room, even one that was meant for the world. */
function warnIfNoRoom({ key, offset, value }: Field, report: Reporter): void {
  const inner = fieldsOf(value);
  const holdsRooms = inner.length > 0 && inner.every((field) => field.value.kind === 'dict');
  if (holdsRooms && nearestName(key, ['rooms'], WORLD_SYNONYMS))
    report.warn(`${quote(key)} is read as one room; did you mean "rooms"?`, offset);
  else if (WORLD_KEYS.includes(key))
    report.warn(
      `${quote(key)} is read as a room; to give the world one, put the rooms under "rooms"`,
      offset,
    );
}

// Warns of what a JSON world's rooms hold and the game does not use. Rooms may be written in many forms, so this
// does not list what is allowed: it compares the file with what was read from it.

const ROOM_KEYS = ['description', 'item', ...ROOM_PUZZLE_KEYS];
const EXIT_KEYS = ['room', ...EXIT_PUZZLE_KEYS];
const DIRECTIONS = [...WAYS.keys()].map(capitalise);

const ROOM_SYNONYMS: Synonyms = {
  dark: ['darkness', 'unlit', 'light', 'lit'],
  scenery: ['examine', 'features', 'look', 'props', 'furniture'],
  uses: ['actions', 'puzzles', 'puzzle', 'interactions'],
  needs: ['key', 'lock', 'locked', 'requires', 'required', 'require'],
  refusal: ['message', 'text', 'description'],
  hidden: ['secret'],
};

/** What an object stands for, which decides the advice on its fields. */
type Part = 'room' | 'exit' | 'item';

const childrenOf = (value: Literal): readonly Literal[] =>
  value.kind === 'list' ? value.elements : fieldsOf(value).map((field) => field.value);

/** Whether a value only says that there is nothing: `null`, `false`, `"None"`, `[]`. */
function isBlank(value: Literal): boolean {
  if (value.kind === 'text') return meansNothing(value.text.trim());
  if (value.kind === 'list') return value.elements.every(isBlank);
  return value.kind === 'boolean' ? !value.value : fieldsOf(value).length === 0;
}

function partUnder(key: string): Part | undefined {
  if (wayNamed(key)) return 'exit';
  return ITEM_KEY.test(key.trim()) ? 'item' : undefined;
}

function adviceFor({ key, value }: Field, part: Part): string {
  const others = (keys: readonly string[]): string[] => keys.filter((each) => each !== foldText(key));
  if (part === 'item') return 'describe items under the world\'s own "items"';
  if (part === 'exit') return adviceOn(key, others(EXIT_KEYS), ROOM_SYNONYMS);
  if (LOCK_KEY.test(key.trim())) return lockAdvice();
  if (wayNamed(key)) return 'give it the name of a room';
  if (partUnder(key)) return 'give it a name, or a list of names';
  if (DESCRIPTION_KEY.test(key)) return 'a room has one description, in quotation marks';
  if (OWN_NAME_KEY.test(key.trim())) return 'a room is called by its key';
  const nearest = nearestName(key, others([...ROOM_KEYS, ...DIRECTIONS]), ROOM_SYNONYMS);
  if (nearest) return `did you mean ${quote(nearest)}?`;
  const destination = textOf(lookUp(value, 'room'));
  if (destination) return `for an exit, write ${quote(key)}: ${quote(destination)}`;
  return `use a direction, or ${others(ROOM_KEYS).map(quote).join(', ')}`;
}

/** Goes through one room's definition. */
class RoomAudit {
  /** `read` holds the offsets of the names that became exits and items, and `puzzles` those of puzzle fields. */
  constructor(
    private readonly room: ParsedRoom,
    private readonly read: ReadonlySet<number>,
    private readonly puzzles: ReadonlySet<number>,
    private readonly report: Reporter,
  ) {}

  visit(value: Literal, part: Part): void {
    if (value.kind === 'dict') {
      for (const field of value.fields) this.#visitField(field, part);
    } else if (value.kind === 'list') {
      for (const element of value.elements) this.visit(element, part);
    } else if (!this.read.has(value.offset) && !isBlank(value)) {
      const what = value.kind === 'text' ? quote(value.text) : 'true';
      const kind = part === 'item' ? "an item's name" : "a room's name";
      this.report.warn(
        `${what} in ${quote(this.room.name)} is not read as ${kind}, so it is left out`,
        value.offset,
      );
    }
  }

  #visitField(field: Field, part: Part): void {
    if (this.report.isFull) return;
    const { key, offset, value } = field;
    const name = `${quote(key)} in ${quote(this.room.name)}`;
    if (this.puzzles.has(offset) || (part === 'room' && this.#isUnderstood(field))) return;

    if (this.read.has(offset)) {
      // The key is an item's name, as in `{"Rope": true}`.
      if (value.kind !== 'boolean' && !isBlank(value))
        this.report.warn(`only the name of ${name} is read; ${adviceFor(field, 'item')}`, value.offset);
    } else if (!this.#isPartlyRead(field, part)) {
      this.report.warn(`${name} is not understood, so it is left out; ${adviceFor(field, part)}`, offset);
    } else {
      const isGroup = part === 'room' && value.kind === 'dict' && !partUnder(key);
      if (isGroup && (LOCK_KEY.test(key) || nearestName(key, ROOM_PUZZLE_KEYS, ROOM_SYNONYMS)))
        this.report.warn(
          `the fields of ${name} are read as the room's own; ${adviceFor(field, part)}`,
          offset,
        );
      this.visit(value, partUnder(key) ?? part);
    }
  }

  /** Whether a field of the room is accounted for, though it gave no exit or item. */
  #isUnderstood({ key, value }: Field): boolean {
    const { name, description, villainMark } = this.room;
    if (wayNamed(key)) return isBlank(value) || NO_DESTINATION.test(textOf(value) ?? '');
    if (partUnder(key)) return isBlank(value);
    if (OWN_NAME_KEY.test(key.trim())) return foldText(textOf(value) ?? '') === foldText(name);
    if (DESCRIPTION_KEY.test(key)) {
      const isProse = value.kind !== 'dict' && childrenOf(value).every(({ kind }) => kind === 'text');
      const prose = textsIn(value).map(({ text }) => text);
      return isBlank(value) || (isProse && description !== '' && prose.join(' ') === description);
    }
    const isMark = villainMark !== undefined && childrenOf(value).length <= 1;
    return VILLAIN_WORD.test(key) && (isMark || isBlank(value) || textOf(value) === '0');
  }

  #isPartlyRead({ key, value }: Field, part: Part): boolean {
    const holdsRead = (each: Literal): boolean =>
      this.read.has(each.offset) ||
      fieldsOf(each).some(({ offset }) => this.read.has(offset)) ||
      childrenOf(each).some(holdsRead);
    const isGroup = part === 'room' && !partUnder(key) && !DESCRIPTION_KEY.test(key);
    return holdsRead(value) || (isGroup && fieldsOf(value).some((field) => this.#isUnderstood(field)));
  }
}

export function warnOfUnreadInRooms(
  roomTable: readonly Field[],
  rooms: readonly ParsedRoom[],
  puzzles: WrittenPuzzles,
  report: Reporter,
): void {
  const names = rooms.flatMap(({ items, exits }) => [...items, ...exits.map(({ to }) => to)]);
  const read = new Set(names.map(({ offset }) => offset));
  const puzzleFields = [...puzzles.rooms.values(), ...puzzles.exits.values()].flatMap(fieldsOf);
  const puzzleOffsets = new Set(puzzleFields.map(({ offset }) => offset));
  const definitions = new Map(roomTable.map(({ offset, value }) => [offset, value]));
  for (const room of rooms) {
    const definition = definitions.get(room.offset);
    if (definition) new RoomAudit(room, read, puzzleOffsets, report).visit(definition, 'room');
  }
}

/** A world has one villain, and the "item" in that room is taken for the villain. */
export function warnOfUnreadVillains(
  { villain, rooms }: World,
  linked: readonly LinkedRoom[],
  report: Reporter,
): void {
  for (const [room, { name, offset, items, villainMark }] of linked.entries()) {
    if (room !== villain?.room) {
      if (villainMark)
        report.warn(`a world has one villain, so the one in ${quote(name)} is left out`, offset);
      continue;
    }
    const kept = new Set([villain.name, ...(rooms[room]?.items ?? [])].map(foldText));
    for (const item of items.filter(({ text }) => !kept.has(foldText(oneLine(text)))))
      report.warn(`${quote(item.text)} is in the villain's room, so it is left out; move it`, item.offset);
  }
}
