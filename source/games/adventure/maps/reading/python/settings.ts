// What a program's assignments say of its start and its villain: `current_room = 'Hall'`, `boss = 'Pike'`.

import type { SyntaxNode } from '@lezer/common';
import { zip } from 'es-toolkit';
import { fieldsOf, type LocatedText, textOf } from '../literal.ts';
import { type Evidence, evidenceOf, VILLAIN_WORD } from '../source.ts';
import type { Assignment, PythonFile } from './file.ts';
import { argumentsOf, childrenOf, lastNameOf, pairsAround, statementOf } from './syntax-tree.ts';

/** A variable that could hold where the player is: `current_room`, `location`, `pos`, `state`. */
const PLACE_VARIABLE = /room|loc|start|curr?(ent)?|position|\bpos\b|state|place|area|where|here|player/i;
/** Of those, one that very likely holds the start: `current_room`, `start`, `player.room`. */
const LIKELY_START_VARIABLE = /curr|start|player/i;
/** Of those, one that holds some other room: `final_room`, `next_room`, `previous_room`. */
const OTHER_ROOM_VARIABLE = /final|end|last|exit|win|goal|next|\bprev|lock|secret|trap|danger/i;

/**
 * A plain variable that ends as villaiN, boSS, enemY and monsteR do, or in `name`. So `the_villain` and
 * `boss_name` may hold the villain's name, but `boss_health` and `enemy.kind` do not.
 */
const VILLAIN_NAME_VARIABLE = /^\w*(n|ss|y|r|name)$/i;
/** `villain_location` ends like a name too, but holds a room, as does `boss_room_name`. */
const ROOM_VARIABLE = /room|loc/i;
/** Short, and with no digits: `Count Dracula`, but not `100`. */
const PLAUSIBLE_NAME = /^\D{1,40}$/;
/** Where two words meet in camel case: the `lB` of `finalBoss`. */
const CAMEL_CASE_JOIN = /([a-z])([A-Z])/g;

const MAX_CALLS = 2;

/** A text that the program stores under a name. */
interface Setting {
  /** The variable, or `player.room` for the field in `player = {'room': 'Hall'}`. */
  readonly name: string;
  readonly value: LocatedText;
  /** Whether it is set under an `if`, and so during play and not before it. */
  readonly isConditional: boolean;
}

/** Every `name = 'text'`, and every `'key': 'text'` of a dictionary that is assigned. */
export const settingsIn = (file: PythonFile): Setting[] =>
  file.assignments.flatMap((assignment) => settingsMadeBy(assignment, file));

function settingsMadeBy({ target, value }: Assignment, file: PythonFile): Setting[] {
  const literal = file.evaluate(value);
  const isConditional = isUnderIf(value, file);
  const settings: Setting[] = [];

  const isListOfSeveral = literal.kind === 'list' && literal.elements.length > 1;
  const [assigned] = isListOfSeveral ? [] : file.textsAt(value);
  if (assigned) settings.push({ name: target, value: assigned, isConditional });

  // A list of unlike things, such as `['Hall', 0]`, is a record. One of names alone is not about one place.
  const elements = isListOfSeveral ? childrenOf(value) : [];
  if (elements.some(({ name }) => name !== 'String' && name !== 'VariableName')) {
    for (const [index, element] of elements.entries()) {
      const [text] = element.name === 'String' ? file.textsAt(element) : [];
      if (text) settings.push({ name: `${target}[${index}]`, value: text, isConditional });
    }
  }

  for (const field of fieldsOf(literal)) {
    const text = textOf(field.value);
    if (text === undefined) continue;
    settings.push({ name: `${target}.${field.key}`, value: { text, offset: field.offset }, isConditional });
  }
  return settings;
}

/** `if __name__ == '__main__':` does not count, as it always runs. */
function isUnderIf(value: SyntaxNode, file: PythonFile): boolean {
  const statement = statementOf(value).parent?.parent;
  return statement?.name === 'IfStatement' && !file.sourceOf(statement).startsWith('if __name__');
}

/** `VILLAIN_WORD` wants `boss` to begin a word, so `finalBoss` is tested as `final_Boss`. */
const isAboutVillain = (name: string): boolean => VILLAIN_WORD.test(name.replace(CAMEL_CASE_JOIN, '$1_$2'));

/** Texts that are handed to a parameter: `def play(room='Hall')`, `Player(room='Hall')`, `play('Hall')`. */
function argumentsIn(file: PythonFile): Setting[] {
  const lists = [...file.nodesOfType('ParamList'), ...file.nodesOfType('ArgList')];
  const byKeyword = lists.flatMap((list) => pairsAround('AssignOp', childrenOf(list)));
  const byPosition = file.nodesOfType('FunctionDefinition').flatMap((definition) => {
    const owner = definition.parent?.parent;
    const isConstructor = owner && file.nameOf(definition) === '__init__';
    const names = definition.getChild('ParamList')?.getChildren('VariableName') ?? [];
    const parameters = names.filter((name) => file.sourceOf(name) !== 'self');
    const calls = file.callsTo(file.nameOf(isConstructor ? owner : definition));
    // What is called for each room in turn says nothing of the start.
    return calls.length > MAX_CALLS ? [] : calls.flatMap((call) => zip(parameters, argumentsOf(call)));
  });
  return [...byKeyword, ...byPosition].flatMap(([name, node]) => {
    const [value] = name && node ? file.textsAt(node) : [];
    return value ? { name: file.sourceOf(name), value, isConditional: isUnderIf(node, file) } : [];
  });
}

/** The room that the program puts its player in before play begins. */
export function findStart(
  file: PythonFile,
  settings: readonly Setting[],
  isRoom: (name: string) => boolean,
): LocatedText | undefined {
  const subscripts = new Set(file.nodesOfType('Subscript').map((node) => file.sourceOf(node)));
  function couldHoldStart({ name, value, isConditional }: Setting): boolean {
    // `next_rooms = {'Hall': 'Attic'}` is a table about the rooms, not one place.
    const isOtherRoom = OTHER_ROOM_VARIABLE.test(name) || isAboutVillain(name) || isRoom(lastNameOf(name));
    return !isConditional && !isOtherRoom && isRoom(value.text);
  }
  const isPlace = ({ name }: Setting): boolean => PLACE_VARIABLE.test(name);
  // Whatever it is called, the `x` of `rooms[x]` holds a room, as does that of `rooms[me['x']]`.
  const looksUpRoom = ({ name }: Setting): boolean =>
    [name, ...["['$1']", '["$1"]'].map((key) => name.replace(/\.(\w+)$/, key))].some((code) =>
      subscripts.has(`[${code}]`),
    );

  const stored = settings.filter(couldHoldStart);
  const best =
    stored.find((setting) => isPlace(setting) && LIKELY_START_VARIABLE.test(setting.name)) ??
    stored.find(looksUpRoom) ??
    argumentsIn(file).find(
      (setting) => couldHoldStart(setting) && (isPlace(setting) || looksUpRoom(setting)),
    ) ??
    stored.find(isPlace);
  return best?.value;
}

/** `Pike`, from `villain = 'Pike'`. */
export function findVillainName(
  settings: readonly Setting[],
  isRoom: (name: string) => boolean,
): string | undefined {
  const couldHoldName = (name: string): boolean =>
    isAboutVillain(name) && VILLAIN_NAME_VARIABLE.test(name) && !ROOM_VARIABLE.test(name);
  const text = settings.find(({ name, value }) => couldHoldName(name) && !isRoom(value.text))?.value.text;
  return text !== undefined && PLAUSIBLE_NAME.test(text) ? text : undefined;
}

export function evidenceFromSettings(settings: readonly Setting[]): Evidence[] {
  return settings
    .filter(({ name }) => isAboutVillain(name))
    .map(({ name, value }) => evidenceOf('setting', value.text, `${name} names it`));
}
