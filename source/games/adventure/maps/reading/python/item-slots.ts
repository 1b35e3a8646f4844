// Rewrites a room table so that its items are where the later steps look for them, going by what the code does.

import { uniq } from 'es-toolkit';
import { appendTo } from '../../../../../util/lists.ts';
import { foldText } from '../../../../../util/text.ts';
import { wayNamed } from '../../../rules/ways.ts';
import { VILLAIN_WORD } from '../evidence.ts';
import { type Field, fieldsOf, type Literal, meaningfulTextsIn, textOf } from '../literal.ts';
import { ITEM_KEY } from '../rooms/room.ts';
import type { Program } from './conditions.ts';
import { withoutLockFields } from './locks.ts';
import { isSpecial, overlap } from './situations.ts';
import { argumentsOf, childrenOf } from './syntax-tree.ts';

export function withItemsInSlots(
  roomTable: readonly Field[],
  start: string | undefined,
  program: Program,
): Field[] {
  const takenKeys = keysTakenFrom(program);
  const fillers = fillersIn(roomTable, start, program);
  const given = itemsGivenByCode(program);

  return roomTable.map((room) => {
    const { key: name, value: entry, offset, end } = room;
    if (entry.kind !== 'dict') return room;
    const isFiller = ({ key, value }: Field): boolean =>
      fillers.has(key) && fillers.get(key) === textOf(value);
    const kept = withoutLockFields(entry.fields)
      .filter((field) => !isFiller(field))
      .map(withoutBlanks);
    const isTaken = ({ key }: Field): boolean => takenKeys.has(key) && !ITEM_KEY.test(key);
    const elements = [
      ...kept.filter(isTaken).flatMap(({ value }) => (value.kind === 'list' ? value.elements : value)),
      ...(given.get(name) ?? []),
    ];
    const slot: Field[] =
      elements.length > 0
        ? [{ key: 'room items', offset, end, value: { kind: 'list', elements, offset } }]
        : [];
    return { ...room, value: { ...entry, fields: [...kept.filter((field) => !isTaken(field)), ...slot] } };
  });
}

/** In a list such as `['', 'Mill', '', '']`, a blank only keeps a place. */
function withoutBlanks(field: Field): Field {
  const { value } = field;
  if (value.kind !== 'list') return field;
  return { ...field, value: { ...value, elements: value.elements.filter((each) => textOf(each) !== '') } };
}

/** The `tool` of `inventory.append(room['tool'])`, or of `found = room.get('tool')` where `found` is added. */
function keysTakenFrom({ file, inventory }: Program): Set<string> {
  const values = inventory.additions.flatMap((added) => [added, ...file.valuesAssignedTo(added)]);
  const keys = values.flatMap((value) => {
    const isLookUp = ['get', 'pop'].includes(file.calleeOf(value));
    const [key] = isLookUp ? argumentsOf(value) : childrenOf(value.getChild('Subscript'));
    return key?.name === 'String' ? file.wordsAt(key) : [];
  });
  // `room['item']['name']` is the item's name, and `visited.append(room['name'])` is the room's.
  return new Set(keys.filter((key) => !wayNamed(key) && !VILLAIN_WORD.test(key) && !/name|desc/i.test(key)));
}

/**
 * An author's own word for an empty slot, by its key. It is what the start shares with another room, where
 * every other room has something of its own, and the code tests for the word or for that room.
 */
function fillersIn(
  roomTable: readonly Field[],
  start: string | undefined,
  { file }: Program,
): Map<string, string> {
  const operations = file.nodesOfType('BinaryExpression').flatMap((node) => file.operationAt(node) ?? []);
  const tested = new Set(operations.flatMap((operation) => file.constantsIn(operation)));
  const textsByKey = new Map<string, string[]>();
  for (const { key, value } of roomTable.flatMap((room) => fieldsOf(room.value))) {
    for (const { text } of meaningfulTextsIn(value)) appendTo(textsByKey, key, text);
  }
  const startRoom = roomTable.find(({ key }) => foldText(key) === foldText(start ?? '')) ?? roomTable[0];
  const fillers = new Map<string, string>();
  for (const { key, value } of fieldsOf(startRoom?.value)) {
    const filler = textOf(value);
    if (filler === undefined || wayNamed(key)) continue;
    const texts = textsByKey.get(key) ?? [];
    const others = texts.filter((text) => text !== filler);
    const isShared = roomTable.some(
      (room) =>
        room !== startRoom &&
        (tested.has(filler) || tested.has(room.key)) &&
        fieldsOf(room.value).some((field) => field.key === key && textOf(field.value) === filler),
    );
    if (isShared && others.length > 1 && uniq(others).length === others.length) fillers.set(key, filler);
  }
  return fillers;
}

/** By room, the items that no table lists: `if room == 'Mill': inventory.append('Sieve')`. */
function itemsGivenByCode({ file, flow, inventory, places }: Program): Map<string, Literal[]> {
  const given = new Map<string, Literal[]>();
  const seen = new Set<string>();
  for (const added of inventory.additions) {
    const [name] = added.name === 'String' ? file.wordsAt(added) : [];
    if (name === undefined || seen.has(name) || places.roomKnownBy(name) !== undefined) continue;
    const when = flow.when(added);
    const [room, another] = isSpecial(when)
      ? places.roomNames.filter((each) => overlap(when, places.at(each)))
      : [];
    if (room === undefined || another !== undefined) continue;
    seen.add(name);
    appendTo(given, room, file.evaluate(added));
  }
  return given;
}
