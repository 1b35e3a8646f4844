// Finds which of a program's dictionaries holds its rooms. Its shape tells, since it may have any name.

import { maxBy } from 'es-toolkit';
import { foldText } from '../../../../../util/text.ts';
import { wayNamed } from '../../../rules/ways.ts';
import { type Field, fieldsOf, type Literal } from '../literal.ts';
import type { SideTable } from '../source.ts';
import type { PythonFile } from './file.ts';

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
