// What a program's assignments say of its start and its villain: `current_room = 'Hall'`, `boss = 'Pike'`.

import type { SyntaxNode } from '@lezer/common';
import { EVIDENCE_WEIGHTS, VILLAIN_WORD } from '../evidence.ts';
import { fieldsOf, type LocatedText, textOf } from '../literal.ts';
import type { Evidence } from '../source.ts';
import type { Assignment, PythonFile } from './file.ts';
import { lastNameOf } from './syntax-tree.ts';

/** A variable that could hold where the player is: `current_room`, `location`, `pos`, `state`. */
const PLACE_VARIABLE = /room|loc|start|curr?(ent)?|position|\bpos\b|state|place|area|where|here|player/i;
/** Of those, one that very likely holds the start: `current_room`, `start`, `player.room`. */
const LIKELY_START_VARIABLE = /curr|start|player/i;
/** Of those, one that holds some other room: `final_room`, `next_room`, `previous_room`. */
const OTHER_ROOM_VARIABLE = /final|end|last|exit|win|goal|next|\bprev/i;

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

/** A text that the program stores under a name. */
export interface Setting {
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
  const isConditional = isDirectlyUnderIf(value, file);
  const settings: Setting[] = [];

  const isListOfSeveral = literal.kind === 'list' && literal.elements.length > 1;
  const [assigned] = isListOfSeveral ? [] : file.textsAt(value);
  if (assigned) settings.push({ name: target, value: assigned, isConditional });

  for (const field of fieldsOf(literal)) {
    const text = textOf(field.value);
    if (text === undefined) continue;
    settings.push({ name: `${target}.${field.key}`, value: { text, offset: field.offset }, isConditional });
  }
  return settings;
}

/** `if __name__ == '__main__':` does not count, as it always runs. */
function isDirectlyUnderIf(assignedValue: SyntaxNode, file: PythonFile): boolean {
  const assignment = assignedValue.parent;
  const body = assignment?.parent;
  const statement = body?.parent;
  return statement?.name === 'IfStatement' && !file.sourceOf(statement).startsWith('if __name__');
}

/** `VILLAIN_WORD` wants `boss` to begin a word, so `finalBoss` is tested as `final_Boss`. */
const isAboutVillain = (name: string): boolean => VILLAIN_WORD.test(name.replace(CAMEL_CASE_JOIN, '$1_$2'));

/** The room that the program puts its player in before play begins. */
export function findStart(
  settings: readonly Setting[],
  isRoom: (name: string) => boolean,
): LocatedText | undefined {
  function couldHoldStart(name: string): boolean {
    // `next_rooms = {'Hall': 'Attic'}` is a table about the rooms, not one place.
    const isKeyedByRoom = isRoom(lastNameOf(name));
    return (
      PLACE_VARIABLE.test(name) && !OTHER_ROOM_VARIABLE.test(name) && !isAboutVillain(name) && !isKeyedByRoom
    );
  }
  const candidates = settings.filter(
    ({ name, value, isConditional }) => !isConditional && isRoom(value.text) && couldHoldStart(name),
  );
  const best = candidates.find(({ name }) => LIKELY_START_VARIABLE.test(name)) ?? candidates[0];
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
    .map(({ name, value }) => ({
      subject: value.text,
      weight: EVIDENCE_WEIGHTS.setting,
      reason: `${name} names it`,
    }));
}
