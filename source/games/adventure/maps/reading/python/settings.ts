// What a program states of its start and its villain: `current_room = 'Hall'`, `boss = 'Pike'`, `# villain`.

import type { SyntaxNode } from '@lezer/common';
import { sortBy, uniqBy } from 'es-toolkit';
import { foldText } from '../../../../../util/text.ts';
import { wayNamed } from '../../../rules/ways.ts';
import { type Field, fieldsOf, type LocatedText, lookUp, textOf, textsIn } from '../literal.ts';
import { type Evidence, evidenceOf, VILLAIN_WORD, type WorldSource } from '../source.ts';
import type { PythonFile } from './file.ts';
import { childrenOf, enclosing, statementOf } from './syntax-tree.ts';

/** A name that could hold where the player is: `room`, `location`, `pos`, `state`. */
const PLACE_NAME = /room|loc|position|\bpos\b|state|place|area|here/i;
/** One that very likely does: `current_room`, `start`, `player.room`. */
const START_NAME = /curr|start|player/i;
/** One that holds some other room: `final_room`, `next_room`, `previous_room`. */
const OTHER_ROOM_NAME = /final|end|last|exit|win|goal|next|\bprev|lock|secret|trap|danger|visit/i;

/**
 * A plain variable that ends as villaiN, boSS, enemY and monsteR do, or in `name`. So `the_villain` and
 * `boss_name` may hold the villain's name, but `boss_health`, `villain_location` and `enemy.kind` do not.
 */
const VILLAIN_NAME_VARIABLE = /^(?!.*(room|loc))\w*(n|ss|y|r|name)$/i;
/** Short, and with no digits: `Count Dracula`, but not `100`. */
const PLAUSIBLE_NAME = /^\D{1,40}$/;
/** Where two words meet in camel case: the `lB` of `finalBoss`. */
const CAMEL_CASE_JOIN = /([a-z])([A-Z])/g;
/** A comment that speaks of the villain only in passing: `# needed to beat the boss`, `# no monster here`. */
const IN_PASSING =
  /\b(no|not|never|except|without|before|after|until|unless|near|next to|beside|towards?|leads?|way to|door to|from|against|avoid\w*|need\w*|used?|helps?|to (defeat|beat|fight|kill|slay|stop)|for (the )?(final )?\w+ (fight|battle)|todo|maybe)\b/i;

/** Each comment is compared with every room, so only this many are read. */
const MAX_COMMENTS = 100;

/** A text that the program stores under a name. */
interface Setting extends LocatedText {
  /** The variable, or `player.room` for the field in `player = {'room': 'Hall'}`. */
  readonly name: string;
  readonly node: SyntaxNode;
}

/** Every `name = 'text'`, and every `'key': 'text'` of a dictionary that is assigned. */
export const settingsIn = (file: PythonFile): Setting[] =>
  file.assignments.flatMap(({ target, value: node }) => {
    const texts = file.textsAt(node);
    const fields = fieldsOf(file.evaluate(node)).flatMap(({ key, value, offset }) => {
      const text = textOf(value);
      return text === undefined ? [] : { name: `${target}.${key}`, node, text, offset };
    });
    return [...(texts.length === 1 ? texts.map((text) => ({ name: target, node, ...text })) : []), ...fields];
  });

/** `VILLAIN_WORD` wants `boss` to begin a word, so `finalBoss` is tested as `final_Boss`. */
const isAboutVillain = (name: string): boolean => VILLAIN_WORD.test(name.replace(CAMEL_CASE_JOIN, '$1_$2'));

/** The start, if the names that most likely hold it agree on one room. Else the rooms that it may be. */
export function findStart(
  file: PythonFile,
  settings: readonly Setting[],
  roomTable: readonly Field[],
): Pick<WorldSource, 'start' | 'likelyStarts'> {
  const entries = new Map(roomTable.map(({ key, value }) => [foldText(key), value]));
  const isRoom = (name: string): boolean => entries.has(foldText(name));
  const subscripts = new Set(file.nodesOfType('Subscript').map((node) => file.sourceOf(node)));
  /** Whatever it is called, the `x` of `rooms[x]` holds a room. */
  const rankOf = ({ name }: Setting): number =>
    START_NAME.test(name) || subscripts.has(`[${name}]`) ? 0 : PLACE_NAME.test(name) ? 1 : 2;

  // After `here = rooms['Mill']`, the line `here = here['South']` moves the start through that exit.
  const stored: Setting[] = [];
  for (const setting of [...settings, ...namesHandedOn(file, isRoom)].filter((each) => isSetUp(each, file))) {
    const { name, text, node } = setting;
    if (isRoom(text)) stored.push(setting);
    if (!wayNamed(text) || node.name !== 'MemberExpression' || !node.firstChild) continue;
    const earlier = stored.findIndex((each) => each.name === name);
    const from = file.wordsAt(node.firstChild).find(isRoom) ?? stored[earlier]?.text ?? '';
    const [to] = textsIn(lookUp(entries.get(foldText(from)), text.toLowerCase()));
    if (to && isRoom(to.text)) stored.splice(earlier, earlier < 0 ? 0 : 1, { ...setting, text: to.text });
  }

  // `ways = {'Hall': 'Attic'}` and `rooms['Hall']['Up'] = 'Attic'` are about the rooms, and not the player.
  const places = stored.filter(
    ({ name }) =>
      !name
        .split(/[.'"]/)
        .slice(1)
        .some((key) => isRoom(key) || wayNamed(key)),
  );
  const likelyStarts = uniqBy(sortBy(places, [rankOf]), ({ text }) => foldText(text));
  const [best, next] = likelyStarts;
  const isSure = best && rankOf(best) < (next ? rankOf(next) : 2);
  return isSure ? { start: best } : { likelyStarts };
}

/** Whether a setting may be the player's place before play begins. `if __name__ == '__main__':` always runs. */
function isSetUp({ name, node }: Setting, file: PythonFile): boolean {
  const outer = statementOf(node).parent?.parent;
  const isConditional = outer?.name === 'IfStatement' && !file.sourceOf(outer).startsWith('if __name__');
  return !isConditional && !OTHER_ROOM_NAME.test(name) && !isAboutVillain(name);
}

/** A lone room among arguments or in a list: `Hero('Ada', 'Hall')`, `play(room='Hall')`, `me = [0, 'Hall']`. */
function namesHandedOn(file: PythonFile, isRoom: (name: string) => boolean): Setting[] {
  return ['ArgList', 'ParamList', 'ArrayExpression', 'TupleExpression']
    .flatMap((type) => file.nodesOfType(type))
    .filter((list) => !enclosing(list, 'DictionaryExpression', 'BinaryExpression'))
    .flatMap((list) => {
      const strings = childrenOf(list).filter(({ name }) => name === 'String');
      const [node, another] = strings.filter((each) => file.wordsAt(each).some(isRoom));
      if (!node || another) return [];
      const equalsSign = [node.prevSibling, list.prevSibling].find((each) => each?.name === 'AssignOp');
      const keyword = equalsSign?.prevSibling;
      return file
        .textsAt(node)
        .map((text) => ({ name: keyword ? file.sourceOf(keyword) : '', node, ...text }));
    });
}

/** `Pike`, from `villain = 'Pike'`. */
export function findVillainName(
  settings: readonly Setting[],
  isRoom: (name: string) => boolean,
): string | undefined {
  const text = settings.find(
    ({ name, text }) => isAboutVillain(name) && VILLAIN_NAME_VARIABLE.test(name) && !isRoom(text),
  )?.text;
  return text !== undefined && PLAUSIBLE_NAME.test(text) ? text : undefined;
}

export const evidenceFromSettings = (settings: readonly Setting[]): Evidence[] =>
  settings
    .filter(({ name }) => isAboutVillain(name))
    .map(({ name, text }) => evidenceOf('declaredName', text, `${name} names it`));

/** A comment counts only on a line of the room's own entry: `'Crypt': {...},  # villain`. */
export function evidenceFromComments(file: PythonFile, roomTable: readonly Field[]): Evidence[] {
  return file.comments
    .filter(
      (comment) => VILLAIN_WORD.test(file.sourceOf(comment)) && !IN_PASSING.test(file.sourceOf(comment)),
    )
    .slice(0, MAX_COMMENTS)
    .flatMap(({ from }) => {
      const room = roomTable.findLast(({ offset }) => offset < from);
      const isInEntry = room && room.end > file.text.lastIndexOf('\n', from);
      return isInEntry ? evidenceOf('commentInRoom', room.key, 'a comment marks it') : [];
    });
}
