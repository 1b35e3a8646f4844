import { minBy } from 'es-toolkit';
import { FILE_START, type FilePosition, ReadError } from '../../../engine/problem.ts';
import { foldText } from '../../../util/text.ts';
import { wayNamed } from '../ways.ts';
import { type Field, fieldsOf, type Literal, textOf } from './literal.ts';
import { isVillainSetting, settingsIn, startIn, villainClues } from './python-clues.ts';
import { PythonFile } from './python-syntax.ts';
import type { WorldSource } from './source.ts';

/** How much a dictionary looks like rooms: the number of its entries that lead to another of them. */
function roominess(fields: readonly Field[]): number {
  const keys = new Set(fields.map(({ key }) => foldText(key)));
  const leadsOn = (own: string, value: Literal, depth: number): boolean => {
    if (value.kind === 'text')
      return depth > 0 && foldText(value.text) !== own && keys.has(foldText(value.text));
    if (depth > 2) return false;
    if (value.kind === 'list') return value.items.slice(0, 20).some((item) => leadsOn(own, item, depth + 1));
    return fieldsOf(value)
      .slice(0, 20)
      .some((field) => leadsOn(own, field.value, depth + 1));
  };
  const hasExit = ({ value }: Field): boolean => fieldsOf(value).some(({ key }) => wayNamed(key));
  const linked = fields.filter(({ key, value }) => !wayNamed(key) && leadsOn(foldText(key), value, 0));
  return linked.length + fields.filter(hasExit).length;
}

/** Dictionaries built up a key at a time: `rooms['Hall'] = {...}`. */
function assembledFields(file: PythonFile): Field[] {
  return file.assignments.flatMap(({ name, value }) => {
    const key = /^\w+\[(['"])([^\]]*)\1\]$/.exec(name)?.[2];
    const isRoom = key !== undefined && value.name === 'DictionaryExpression';
    return isRoom ? { key, offset: value.from, end: value.to, value: file.literalOf(value) } : [];
  });
}

const TITLE = /^\W*(?:Welcome to (?:the )?)?([A-Z][\w' :-]{2,50} (?:Game|Adventure))\W*$/;
/** A command or a menu entry that has the shape of a title. */
const MENU_ENTRY = /\b(exit|quit|end|leave|new|start|restart|play|save|load)(ing)? (the )?game$/i;

const titleIn = (prose: readonly string[]): string | undefined =>
  prose.flatMap((line) => TITLE.exec(line)?.[1] ?? []).find((title) => !MENU_ENTRY.test(title));

/** Reads a learner's game as data. It is a module of its own so that only Python files pay for the parser. */
export function pythonSource(text: string, placeAt: (offset: number) => FilePosition): WorldSource {
  const file = new PythonFile(text, placeAt);
  const dictionaries = [...file.all('DictionaryExpression'), ...file.all('CallExpression')].map((node) =>
    fieldsOf(file.literalOf(node)),
  );
  const rooms = minBy([...dictionaries, assembledFields(file)], (fields) => -roominess(fields));
  if (!rooms || roominess(rooms) === 0) {
    throw new ReadError(
      "there is no dictionary of rooms, such as rooms = {'Hall': {'North': 'Attic'}, ...}",
      FILE_START,
    );
  }

  const names = new Set(rooms.map(({ key }) => foldText(key)));
  const isRoom = (name: string): boolean => names.has(foldText(name));
  const prose = file
    .all('String')
    .flatMap((node) => textOf(file.literalOf(node))?.split('\n') ?? [])
    .map((line) => line.trim())
    .filter((line) => line.includes(' '));
  const villain = settingsIn(file).find(
    ({ name, value }) =>
      isVillainSetting(name) &&
      /^\w*(n|ss|y|r|name)$/i.test(name) &&
      !/room|loc/i.test(name) &&
      !isRoom(value.text),
  );
  return {
    rooms,
    extras: file.assignments
      .map(({ name, value }) => ({ name, value: file.literalOf(value) }))
      .filter(({ value }) => fieldsOf(value).length > 0 && fieldsOf(value) !== rooms),
    clues: villainClues(file, rooms),
    prose,
    strict: false,
    title: titleIn(prose),
    start: startIn(file, isRoom),
    villainName: villain && /^\D{1,40}$/.test(villain.value.text) ? villain.value.text : undefined,
  };
}
