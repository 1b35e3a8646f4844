// Step 1 of reading a learner's Python game. The program is never run, so all of this is inference:
//
//   parse it              file.ts, by way of simplify.ts, parse.ts and evaluate.ts
//   find the rooms        room-table.ts, item-slots.ts
//   find the start        settings.ts
//   follow its logic      flow.ts tells when each line can run, and passages.ts what is printed then
//   find the villain      settings.ts, comparisons.ts, outcomes.ts and comments.ts each gather evidence
//   find the title        opening.ts
//
// complete.ts adds the rest once the villain is settled: the rule for winning, endings, descriptions and locks.
import { maxBy, sortBy } from 'es-toolkit';
import { FILE_START, ReadError } from '../../../../../engine/problem.ts';
import { foldText } from '../../../../../util/text.ts';
import { wayNamed } from '../../../rules/ways.ts';
import { type Field, fieldsOf, type Literal } from '../literal.ts';
import type { PositionAt, SideTable, WorldSource } from '../source.ts';
import { evidenceFromComments, evidenceFromComparisons } from './comparisons.ts';
import { completeWorld } from './complete.ts';
import { holdsProse, onlyDescribesItems } from './descriptions.ts';
import { PythonFile } from './file.ts';
import { Flow } from './flow.ts';
import { withItemsInSlots } from './item-slots.ts';
import { isLockTable } from './locks.ts';
import { findTitle, openingLinesIn, printedLinesIn } from './opening.ts';
import { evidenceFromOutcomes, outcomesOf } from './outcomes.ts';
import { passagesIn } from './passages.ts';
import { evidenceFromSettings, findStart, findVillainName, settingsIn } from './settings.ts';
import { Places } from './situations.ts';

// Finds which of a program's dictionaries holds its rooms. Its shape tells, since it may have any name.

/** The target of `rooms['Hall'] = ...`, where `key` is `Hall`. */
const SUBSCRIPT_TARGET = /^\w+\[(['"])(?<key>[^\]]*)\1\]$/;

/** How far into an entry to look for another room's name: enough for `{'exits': {'North': ['Mill']}}`. */
const MAX_DEPTH = 3;
/** How many elements or fields to look at on each level. */
const MAX_BREADTH = 20;

/** The dictionary that looks most like rooms, if any does at all. */
export function findRoomTable(file: PythonFile): readonly Field[] | undefined {
  // A call may be `dict(Hall=...)`.
  const nodes = [...file.nodesOfType('DictionaryExpression'), ...file.nodesOfType('CallExpression')];
  const candidates = [...nodes.map((node) => fieldsOf(file.evaluate(node))), tableBuiltKeyByKey(file)];
  const best = maxBy(candidates, scoreAsRoomTable);
  return best && scoreAsRoomTable(best) > 0 ? best : undefined;
}

/** Every other dictionary that is assigned to a variable. */
export function findSideTables(file: PythonFile, roomTable: readonly Field[]): SideTable[] {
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
function scoreAsRoomTable(table: readonly Field[]): number {
  const keys = new Set(table.map(({ key }) => foldText(key)));

  function namesAnotherEntry({ key, value }: Field): boolean {
    // `{'North': ['South']}` is about directions, and `{'rock': 'paper'}` is too flat to be rooms.
    if (wayNamed(key) || value.kind === 'text') return false;
    const ownKey = foldText(key);
    const isAnotherKey = (text: string): boolean => foldText(text) !== ownKey && keys.has(foldText(text));
    return containsText(value, isAnotherKey, MAX_DEPTH);
  }
  const hasDirectionKey = ({ value }: Field): boolean => fieldsOf(value).some(({ key }) => wayNamed(key));

  return table.filter(namesAnotherEntry).length + table.filter(hasDirectionKey).length;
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
  if (!roomTable) {
    throw new ReadError(
      "there is no dictionary of rooms, such as rooms = {'Hall': {'North': 'Attic'}, ...}",
      FILE_START,
    );
  }

  const roomNames = new Set(roomTable.map(({ key }) => foldText(key)));
  const isRoom = (name: string): boolean => roomNames.has(foldText(name));
  const settings = settingsIn(file);
  const start = findStart(file, settings, isRoom);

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
    roomTable: withItemsInSlots(roomTable, start?.text, program),
    // The first that could hold the items is taken to, and a table of names is likelier than one of captions.
    sideTables: sortBy(contentTables, [(table) => Number(holdsProse(table))]),
    villainEvidence: [
      ...evidenceFromSettings(settings),
      ...evidenceFromComparisons(file, roomTable),
      ...evidenceFromOutcomes(program, outcomes),
      ...evidenceFromComments(file, roomTable),
    ],
    printedLines,
    strict: false,
    title: findTitle(printedLines, opening),
    start,
    villainName: findVillainName(settings, isRoom),
    complete: (world, isWinRuleGiven, report) => completeWorld(world, findings, isWinRuleGiven, report),
  };
}
