// Step 1 of reading a learner's Python game. The program is never run, so all of this is inference:
//
//   parse it              file.ts, by way of parse.ts and evaluate.ts
//   find the rooms        this file
//   find the start        settings.ts
//   follow its logic      flow.ts tells when each line can run, and passages.ts what is printed then
//   find the villain      settings.ts and outcomes.ts each gather evidence
//
// complete.ts adds the rest once the villain is settled: the rule, the title, endings, descriptions and locks.
import type { SyntaxNode } from '@lezer/common';
import { maxBy, sortBy, uniq } from 'es-toolkit';
import { ReadError } from '../../../../../engine/problem.ts';
import { appendTo } from '../../../../../util/lists.ts';
import { foldText } from '../../../../../util/text.ts';
import { WAYS, wayNamed } from '../../../rules/ways.ts';
import { type Field, fieldsOf, type Literal, lookUp, meaningfulTextsIn, textOf } from '../literal.ts';
import { ITEM_KEY } from '../rooms/room.ts';
import { evidenceOf, type PositionAt, type SideTable, VILLAIN_WORD, type WorldSource } from '../source.ts';
import { completeWorld } from './complete.ts';
import type { Program } from './conditions.ts';
import { holdsProse, onlyDescribesItems } from './descriptions.ts';
import { PythonFile } from './file.ts';
import { Flow } from './flow.ts';
import { isLockTable, withoutLockFields } from './locks.ts';
import { openingLinesIn, printedLinesIn, villainNameIn } from './opening.ts';
import { evidenceFromOutcomes, outcomesOf } from './outcomes.ts';
import { passagesIn } from './passages.ts';
import {
  evidenceFromComments,
  evidenceFromSettings,
  findStart,
  findVillainName,
  settingsIn,
} from './settings.ts';
import { fieldsWithin, isSpecial, overlap, Places } from './situations.ts';
import { argumentsOf, childrenOf } from './syntax-tree.ts';

/** Rewrites a room table so that its items are where the later steps look for them, going by what the code does. */
function withItemsInSlots(roomTable: readonly Field[], start: string | undefined, program: Program): Field[] {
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
 * An author's own word for an empty slot, such as 'bare', by its key. The start and one more room have the word, the
 * rest all have different things, and the code tests for the word or for that second room.
 */
function fillersIn(
  roomTable: readonly Field[],
  start: string | undefined,
  { file }: Program,
): Map<string, string> {
  const tested = new Set(file.operations().flatMap((operation) => file.constantsIn(operation)));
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

/** The target of `rooms['Hall'] = ...`, where `key` is `Hall`. */
const SUBSCRIPT_TARGET = /^\w+\[(['"])(?<key>[^\]]*)\1\]$/;

/** The `North` of `rooms[a]['North']`. */
const LAST_KEY = /\]\[['"](\w+)['"]\]$/;
/** A class, a function or a module that has to do with rooms. */
const ROOMS_WORD = /room|location|scene|world/i;

/** How far into an entry to look for another room's name: enough for `{'exits': {'North': ['Mill']}}`. */
const MAX_DEPTH = 3;
/** How many elements or fields to look at on each level. */
const MAX_BREADTH = 20;

/** The dictionary that looks most like rooms, if any does at all. It may have any name, so its shape decides. */
function findRoomTable(file: PythonFile): readonly Field[] | undefined {
  // A call may be `dict(Hall=...)`.
  const nodes = [...file.nodesOfType('DictionaryExpression'), ...file.nodesOfType('CallExpression')];
  const candidates = [...nodes.map((node) => fieldsOf(file.evaluate(node))), tableBuiltKeyByKey(file)];
  const best = maxBy(candidates, scoreAsRoomTable);
  if (!best) return undefined;
  // With no link between its entries, it is one room, such as `{'name': 'Hall', 'exits': {'North': 'Attic'}}`.
  const holdsItem = best.length === 1 && lookUp(best[0]?.value, ITEM_KEY) && scoreAsRoomTable(best) > 0;
  return holdsItem || countLinkedEntries(best) > 0 ? best : undefined;
}

function whyNoRooms(file: PythonFile, positionAt: PositionAt): ReadError {
  const example = "such as rooms = {'Hall': {'North': 'Attic'}, ...}";
  const aboutRooms = (type: string): SyntaxNode | undefined =>
    file.nodesOfType(type).find((node) => ROOMS_WORD.test(file.sourceOf(node).split('\n', 1)[0] ?? ''));
  const loading = aboutRooms('ImportStatement') ?? file.callsTo('load')[0];
  const code =
    aboutRooms('ClassDefinition') ??
    file.nodesOfType('String').find((node) => file.wordsAt(node).some((word) => WAYS.has(foldText(word)))) ??
    aboutRooms('FunctionDefinition');
  const message = loading
    ? `the rooms seem to come from another file, which is not read; this one needs a dictionary of them, ${example}`
    : code
      ? `these rooms are built by code that cannot be read; they must be in one dictionary, ${example}`
      : `there is no dictionary of rooms, ${example}`;
  return new ReadError(message, positionAt((loading ?? code)?.from ?? 0));
}

/** The offset of an exit that is worked out, as in `'North': pick()`, or set later: `rooms[a]['North'] = b`. */
function findUnreadExit(file: PythonFile, roomTable: readonly Field[]): number | undefined {
  const workedOut = roomTable
    .flatMap(({ value }) => fieldsWithin(value))
    .find(
      ({ key, value }) =>
        wayNamed(key) && value.kind === 'none' && !file.text.startsWith('None', value.offset),
    );
  const setLater = file.assignments.find(({ target }) => wayNamed(LAST_KEY.exec(target)?.[1] ?? ''));
  return workedOut?.offset ?? setLater?.value.from;
}

/** Every other dictionary that is assigned to a variable. */
function findSideTables(file: PythonFile, roomTable: readonly Field[]): SideTable[] {
  return file.assignments
    .map(({ target, value }) => ({ name: target, fields: fieldsOf(file.evaluate(value)) }))
    .filter(({ fields }) => fields.length > 0 && fields !== roomTable);
}

/** The table made by statements such as `rooms['Hall'] = {...}`. */
function tableBuiltKeyByKey(file: PythonFile): Field[] {
  return file.assignments.flatMap(({ target, value }) => {
    const key = SUBSCRIPT_TARGET.exec(target)?.groups?.key;
    if (key === undefined || value.name !== 'DictionaryExpression') return [];
    return { key, offset: value.from, end: value.to, value: file.evaluate(value) };
  });
}

/** A point for each entry that names another entry, and a point for each that has a direction as a key. */
const scoreAsRoomTable = (table: readonly Field[]): number =>
  countLinkedEntries(table) +
  table.filter(({ value }) => fieldsOf(value).some(({ key }) => wayNamed(key))).length;

function countLinkedEntries(table: readonly Field[]): number {
  const keys = new Set(table.map(({ key }) => foldText(key)));

  function namesAnotherEntry({ key, value }: Field): boolean {
    // `{'North': ['South']}` is about directions, and `{'rock': 'paper'}` is too flat to be rooms.
    if (wayNamed(key) || value.kind === 'text') return false;
    const ownKey = foldText(key);
    const isAnotherKey = (text: string): boolean => foldText(text) !== ownKey && keys.has(foldText(text));
    return containsText(value, isAnotherKey, MAX_DEPTH);
  }
  return table.filter(namesAnotherEntry).length;
}

function containsText(value: Literal, matches: (text: string) => boolean, depthLeft: number): boolean {
  if (value.kind === 'text') return matches(value.text);
  if (depthLeft === 0) return false;
  const search = (inner: Literal): boolean => containsText(inner, matches, depthLeft - 1);
  if (value.kind === 'list') return value.elements.slice(0, MAX_BREADTH).some(search);
  const fields = fieldsOf(value).slice(0, MAX_BREADTH);
  return fields.some((field) => search(field.value));
}

export function extractFromPython(text: string, positionAt: PositionAt): WorldSource {
  const file = new PythonFile(text, positionAt);
  const roomTable = findRoomTable(file);
  if (!roomTable) throw whyNoRooms(file, positionAt);

  const roomNames = new Set(roomTable.map(({ key }) => foldText(key)));
  const isRoom = (name: string): boolean => roomNames.has(foldText(name));
  const settings = settingsIn(file);
  const starts = findStart(file, settings, roomTable);

  const sideTables = findSideTables(file, roomTable);
  const contentTables = sideTables.filter(
    (table) => !isLockTable(table, roomTable) && !onlyDescribesItems(table),
  );
  const program = new Flow(file, new Places(roomTable, contentTables));
  const passages = passagesIn(program);
  const outcomes = outcomesOf(program, roomTable, passages);
  const printedLines = printedLinesIn(file);
  const opening = openingLinesIn(file, passages);
  const findings = { program, roomTable, sideTables, passages, outcomes, printedLines, opening };
  return {
    roomTable: withItemsInSlots(roomTable, (starts.start ?? starts.likelyStarts?.[0])?.text, program),
    // The first that could hold the items is taken to, and a table of names is likelier than one of captions.
    sideTables: sortBy(contentTables, [(table) => Number(holdsProse(table))]),
    villainEvidence: [
      ...evidenceFromSettings(settings),
      ...evidenceFromOutcomes(program, outcomes),
      ...evidenceFromComments(file, roomTable),
      evidenceOf('hint', villainNameIn(printedLines, isRoom) ?? '', 'the text warns of what it holds'),
    ],
    strict: false,
    ...starts,
    unreadExit: findUnreadExit(file, roomTable),
    villainName: findVillainName(settings, isRoom),
    complete: (world, isWinRuleGiven, report) => completeWorld(world, findings, isWinRuleGiven, report),
  };
}
