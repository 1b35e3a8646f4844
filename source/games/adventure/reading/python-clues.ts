import type { SyntaxNode } from '@lezer/common';
import { memoizeWeak } from '../../../util/lists.ts';
import { type Field, fieldsOf, type Mention, namesIn, textOf } from './literal.ts';
import { childrenOf, type PythonFile } from './python-syntax.ts';
import { type Clue, VILLAIN_WORD } from './source.ts';

const INVENTORY = /invent|\binv\b|backpack|\bbag\b|collected|len\s*\(|items|count/i;
const LOSING =
  /game[ _]?over|\blos[et]\b|\bloss\b|losing|\bdied?\b|\bdead\b|death|eaten|killed|nom nom|(been|were|are) (defeated|caught|captured)|\bfail|perish|better luck|too (bad|late)|oh no/i;
const WINNING = /congrat|\bw[io]n\b|victor|defeat/i;
const PLACE_WORD = /room|loc|start|curr?(ent)?|position|\bpos\b|state|place|area|where|here|player/i;
/** As much of a branch as is read for its words. */
const GLANCE = 3000;

/** `if variable == subject:` and what it guards. */
interface Test {
  readonly variable: string;
  readonly subject: string;
  readonly branch: string;
}

/** The names in an expression, and the key in `rooms['Hall']`. */
function namesAt(file: PythonFile, node: SyntaxNode): Mention[] {
  const literal = file.literalOf(node);
  if (literal.kind === 'text' || literal.kind === 'list') return namesIn(literal);
  const [key] = node.name === 'MemberExpression' ? childrenOf(node.lastChild) : [];
  return key?.name === 'String' ? namesIn(file.literalOf(key)) : [];
}

/** The condition that a test is part of, with the branch that it guards. */
function branchOf(file: PythonFile, test: SyntaxNode, negated: boolean): string {
  let condition = test;
  for (let up = 0; up < 20 && condition.parent && !/Statement$|Clause$/.test(condition.parent.name); up++)
    condition = condition.parent;
  // What `!=` guards is ordinary play; the villain is in what follows.
  const body = condition.nextSibling;
  const [from, to] = negated
    ? [body?.to ?? test.to, (body?.to ?? test.to) + 500]
    : [condition.from, body?.to ?? condition.to];
  return file.text.slice(from, Math.min(to, from + GLANCE));
}

function testClue(subject: string, branch: string): Clue {
  const weight =
    3 +
    (INVENTORY.test(branch) ? 2 : 0) +
    (LOSING.test(branch) ? 6 : 0) +
    (WINNING.test(branch) ? 1 : 0) +
    (VILLAIN_WORD.test(branch) ? 2 : 0);
  return { subject, weight, why: 'the code tests for it' };
}

/** Some games move by hand, with a branch for each room that sets the next. Those tests are not about the villain. */
function withoutMoves(tests: readonly Test[], rooms: readonly Field[]): Clue[] {
  const moves = ({ variable, branch }: Test): boolean =>
    branch.split('\n').some((line) => /^\s*([\w.]+)\s*=[^=]/.exec(line)?.[1] === variable);
  const left = new Set(tests.filter(moves).map(({ subject }) => subject));
  const neverLeft = rooms.filter(({ key }) => !left.has(key));
  const byHand = rooms.length - neverLeft.length > Math.max(3, neverLeft.length);
  const clues = tests
    .filter((test) => !(byHand && moves(test)))
    .map(({ subject, branch }) => testClue(subject, branch));
  const [end] = byHand && neverLeft.length === 1 ? neverLeft : [];
  return end
    ? [...clues, { subject: end.key, weight: 4, why: 'it is the only room the code never leaves' }]
    : clues;
}

function comparisonClues(file: PythonFile, rooms: readonly Field[]): Clue[] {
  const compared = file.all('BinaryExpression').flatMap((test) => {
    const parts = childrenOf(test);
    const [left, right] = [parts[0], parts.at(-1)];
    const operator = parts
      .slice(1, -1)
      .map((part) => file.sourceOf(part))
      .join(' ');
    if (!left || !right || !/^(==|!=|is|is not|in|not in)$/.test(operator)) return [];
    // `'Sword' in inventory` is about a real item.
    if (/in$/.test(operator) && /inv|bag|pack|collect/i.test(file.sourceOf(right))) return [];
    const names = [left, right].flatMap((side) => (isMoving(file, side) ? [] : namesAt(file, side)));
    const branch = branchOf(file, test, /!|not/.test(operator));
    return names.length > 3
      ? []
      : names.map(({ text }) => ({ variable: file.sourceOf(left), subject: text, branch }));
  });
  const matched = file.all('LiteralPattern').flatMap((pattern) =>
    childrenOf(pattern)
      .flatMap((value) => namesAt(file, value))
      .map(({ text }) => testClue(text, branchOf(file, pattern, false))),
  );
  return [...withoutMoves(compared, rooms), ...matched];
}

/** A variable such as `current_room`, whose first value says nothing of what it is compared with. */
const isMoving = (file: PythonFile, node: SyntaxNode): boolean =>
  node.name === 'VariableName' && file.timesAssigned(file.sourceOf(node)) > 1;

function commentClues(file: PythonFile, rooms: readonly Field[]): Clue[] {
  const comments = file.comments.filter((comment) => VILLAIN_WORD.test(file.sourceOf(comment)));
  return comments.slice(0, 100).flatMap((comment): Clue[] => {
    const lineStart = file.text.lastIndexOf('\n', comment.from) + 1;
    const ownLine = file.text.slice(lineStart, comment.from).trim() === '';
    const before = rooms.findLast(({ offset }) => offset < comment.from);
    const after = rooms.find(({ offset }) => offset > comment.from);
    const inside = before && before.end >= lineStart;
    // A formatter may push a line's comment onto the next, so one on its own line could mean either room.
    const near = inside
      ? [before]
      : ownLine && before && file.text.slice(before.end, lineStart).trim().length <= 1
        ? [before, after]
        : [];
    const words = file.sourceOf(comment).toLowerCase();
    return [
      ...near.flatMap((room) =>
        room ? { subject: room.key, weight: inside ? 12 : 4, why: 'a comment marks it' } : [],
      ),
      ...rooms.flatMap(({ key }) =>
        key.length > 2 && words.includes(key.toLowerCase())
          ? { subject: key, weight: 4, why: 'a comment names it' }
          : [],
      ),
    ];
  });
}

interface Setting {
  readonly name: string;
  readonly value: Mention;
  readonly conditional: boolean;
}

/** Every `name = value` and every `'name': value`, which is where a start or a villain may be set. */
export const settingsIn = memoizeWeak((file: PythonFile): readonly Setting[] =>
  file.assignments.flatMap(({ name, value }) => {
    const literal = file.literalOf(value);
    const holder = value.parent?.parent?.parent;
    const conditional = holder?.name === 'IfStatement' && !file.sourceOf(holder).startsWith('if __name__');
    const direct =
      literal.kind === 'list' && literal.items.length > 1 ? [] : namesAt(file, value).slice(0, 1);
    return [
      ...direct.map((mention) => ({ name, value: mention, conditional })),
      ...fieldsOf(literal).flatMap(({ key, value: field, offset }) => {
        const text = textOf(field);
        return text === undefined ? [] : { name: `${name}.${key}`, value: { text, offset }, conditional };
      }),
    ];
  }),
);

export const isVillainSetting = (name: string): boolean =>
  VILLAIN_WORD.test(name.replace(/([a-z])([A-Z])/g, '$1_$2'));

export function startIn(file: PythonFile, isRoom: (name: string) => boolean): Mention | undefined {
  const settings = settingsIn(file).filter(
    ({ name, value }) =>
      isRoom(value.text) &&
      PLACE_WORD.test(name) &&
      !isVillainSetting(name) &&
      !/final|end|last|exit|win|goal|next|\bprev/i.test(name) &&
      !isRoom(name.replace(/^.*\./, '')),
  );
  const rank = ({ name, conditional }: Setting): number =>
    conditional ? 2 : /curr|start|player/i.test(name) ? 0 : 1;
  const [best] = settings.sort((a, b) => rank(a) - rank(b));
  return best && !best.conditional ? best.value : undefined;
}

export function villainClues(file: PythonFile, rooms: readonly Field[]): Clue[] {
  const named = settingsIn(file).filter(({ name }) => isVillainSetting(name));
  return [
    ...named.map(({ name, value }) => ({ subject: value.text, weight: 14, why: `${name} names it` })),
    ...comparisonClues(file, rooms),
    ...commentClues(file, rooms),
  ];
}
