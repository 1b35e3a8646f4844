// The doors that a program opens only to a player who has a certain item. They are written in three ways:
//
//   locked_rooms = {'Vault': 'Key'}
//   'Vault': {'requires': 'Key', ...}
//   if next_room == 'Vault' and 'Key' not in inventory: print('It is locked.')
import type { SyntaxNode } from '@lezer/common';
import { foldText } from '../../../../../util/text.ts';
import { wayNamed } from '../../../rules/ways.ts';
import type { Exit, Room, World } from '../../../rules/world.ts';
import { type Field, fieldsOf, type Literal, lookUp, meaningfulTextsIn, textOf } from '../literal.ts';
import type { SideTable } from '../source.ts';
import type { Program } from './conditions.ts';
import { type Outcomes, wayTestedBy } from './outcomes.ts';
import { fillFields, type ToldText } from './passages.ts';
import { isSpecial, overlap, WITH_EVERYTHING } from './situations.ts';
import { branchesAround, decidingTest } from './syntax-tree.ts';

/** The name of a table or a key that says what opens a door: `locked_rooms`, `requires`, `key_needed`. */
const LOCK_WORD = /(?<![bc])lock|requir|need/i;
/** Beside such a key, the one for the item: `key`, `key_type`. */
const KEY_ITEM = /^key(_?(type|name|item))?$/i;
/** A key for what is said at the door: `lock_message`. */
const LOCK_TEXT = /(?<![bc])lock\w*(message|msg|text|desc)/i;
/** What a player is told at a shut door. */
const REFUSAL = /lock|\bneed|requir|\bcan('?t|not)\b|without|\bmust\b|block|sealed|won't|too dark/i;

/** A refusal that is about going through. */
const AT_A_DOOR = /lock|enter|door|pass|\bgo\b/i;
/** Code for the room that a move leads to: `next_room`, `rooms[here][way]`. */
const ROOM_AHEAD = /next|new|dest|target|\]\[/i;

export interface Lock {
  /** The room that is shut. With a `way`, the room whose exit is. */
  readonly room: string;
  readonly way?: string | undefined;
  readonly needs: string;
  readonly refusal?: string;
}

const isLockKey = (key: string): boolean => LOCK_WORD.test(key);

/** The key that a room requires is not in it, and so must not be taken for its item. */
export const withoutLockFields = (fields: readonly Field[]): readonly Field[] =>
  fields.some(({ key }) => isLockKey(key))
    ? fields.filter(({ key }) => !isLockKey(key) && !KEY_ITEM.test(key))
    : fields;

/** `required_items` may instead be where the items lie, if it lists most of the rooms. */
export const isLockTable = ({ name, fields }: SideTable, roomTable: readonly Field[]): boolean =>
  LOCK_WORD.test(name) && (/lock/i.test(name) || fields.length < roomTable.length / 2);

export function locksInTables(roomTable: readonly Field[], sideTables: readonly SideTable[]): Lock[] {
  const inRooms = roomTable.flatMap(({ key: room, value: entry }) => {
    const refusal = textOf(lookUp(entry, LOCK_TEXT));
    const onExits = fieldsOf(entry).flatMap(({ key, value }) =>
      wayNamed(key) ? locksIn(room, keyItemIn(value), wayNamed(key)) : [],
    );
    return [
      ...locksIn(room, keyItemIn(entry)).map((lock) => ({ ...lock, ...(refusal && { refusal }) })),
      ...onExits,
    ];
  });
  const beside = sideTables.filter((table) => isLockTable(table, roomTable)).flatMap(({ fields }) => fields);
  return [...inRooms, ...beside.flatMap(({ key, value }) => locksIn(key, value))];
}

/** The `'Key'` of `{'requires': 'Key'}` or of `{'locked': True, 'key': 'Key'}`. */
function keyItemIn(entry: Literal): Literal | undefined {
  const fields = fieldsOf(entry).filter(({ key }) => !LOCK_TEXT.test(key));
  const named = fields.find(({ key, value }) => isLockKey(key) && value.kind !== 'boolean');
  const isLocked = fields.some(({ key, value }) => isLockKey(key) && value.kind === 'boolean' && value.value);
  return named?.value ?? (isLocked ? lookUp(entry, KEY_ITEM) : undefined);
}

/** The value is an item, or a dictionary of an item for each direction. */
function locksIn(room: string, value: Literal | undefined, way?: string): Lock[] {
  if (value?.kind !== 'dict') return meaningfulTextsIn(value).map(({ text }) => ({ room, way, needs: text }));
  const byWay = value.fields.filter(({ key }) => wayNamed(key));
  if (byWay.length > 0) return byWay.flatMap((field) => locksIn(room, field.value, wayNamed(field.key)));
  return locksIn(room, keyItemIn(value) ?? lookUp(value, 'item'), way);
}

/** A refusal that is printed in one room, under a test for one item, and that does not end the game. */
export function locksInCode(program: Program, passages: readonly ToldText[], { ends }: Outcomes): Lock[] {
  const { file, places } = program;
  return passages.flatMap((passage) => {
    const { node, when } = passage;
    const refusal = fillFields(passage).join(' ');
    if (!isSpecial(when) || overlap(when, WITH_EVERYTHING | ends) || !REFUSAL.test(passage.lines.join(' ')))
      return [];

    const tests = branchesAround(node).flatMap((branch) => decidingTest(branch) ?? []);
    const words = tests.flatMap((test) => file.stringsIn(test));
    const [needs, anotherItem] = new Set(tests.flatMap((test) => itemsTestedIn(test, program)));
    const rooms = words.filter((word) => places.isRoom(word) && overlap(when, places.at(word)));
    const way = wayTestedBy(tests, file);
    // "You need the Rope" may be advice about a room, and so is a lock only if the player is on the move.
    const isMoving =
      way !== undefined ||
      AT_A_DOOR.test(refusal) ||
      tests.some((test) => ROOM_AHEAD.test(file.sourceOf(test)));
    if (needs === undefined || anotherItem !== undefined || !isMoving) return [];
    return rooms.map((room) => ({ room, way, needs, ...(refusal && { refusal }) }));
  });
}

/** The `Key` of each `'Key' in inventory` in a condition. */
function itemsTestedIn(test: SyntaxNode, { file, inventory }: Program): string[] {
  return file.nodesWithin(test, 'BinaryExpression').flatMap((node) => {
    const operation = file.operationAt(node);
    return operation?.operator.endsWith('in') && inventory.isIn(operation.right)
      ? file.wordsAt(operation.left)
      : [];
  });
}

/** The world with one more lock. Undefined if it has no such item or door, or if that door has another key. */
export function withLock(world: World, { room, way, needs, refusal }: Lock): World | undefined {
  const item = world.rooms.flatMap(({ items }) => items).find((name) => foldText(name) === foldText(needs));
  const index = world.rooms.findIndex(({ name }) => foldText(name) === foldText(room));
  const isDoor = (exit: Exit, from: number): boolean =>
    way ? from === index && exit.way === way : exit.to === index;
  const doors = world.rooms.flatMap(({ exits }, from) => exits.filter((exit) => isDoor(exit, from)));
  if (item === undefined || doors.length === 0 || doors.some((door) => (door.needs ?? item) !== item))
    return undefined;

  const lock = (exit: Exit): Exit =>
    doors.includes(exit) ? { ...(refusal && { refusal }), ...exit, needs: item } : exit;
  return { ...world, rooms: world.rooms.map((each): Room => ({ ...each, exits: each.exits.map(lock) })) };
}
