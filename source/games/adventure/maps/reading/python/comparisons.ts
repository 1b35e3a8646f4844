// Evidence of the villain's room from what a program tests for. Nearly every game has something like:
//
//   if current_room == 'Crypt' and len(inventory) < 6:
//       print('Game over')

import type { SyntaxNode } from '@lezer/common';
import { sumBy } from 'es-toolkit';
import type { Field } from '../literal.ts';
import { EVIDENCE_WEIGHTS, type Evidence, evidenceOf, VILLAIN_WORD } from '../source.ts';
import { EQUALITY_OPERATORS, MAX_SUBJECTS, NEGATIVE_OPERATORS } from './conditions.ts';
import type { PythonFile } from './file.ts';
import { LOSING_WORDS, WINNING_WORDS } from './outcomes.ts';
import { childrenOf, type TextRange } from './syntax-tree.ts';

/** Code that counts what the player carries: `len(inventory)`, `items_collected`. */
const INVENTORY_WORDS = /invent|\binv\b|backpack|\bbag\b|collected|len\s*\(|items|count/i;
/** A variable that holds what the player carries: `inventory`, `bag`, `backpack`, `collected`. */
const INVENTORY_VARIABLE = /inv|bag|pack|collect/i;
/** A line such as `room = 'Mill'`, where `target` is `room`. It does not match `room == 'Mill'`. */
const ASSIGNMENT_LINE = /^\s*(?<target>[\w.]+)\s*=[^=]/;
/** The type of a syntax node that holds a whole condition: `IfStatement`, `MatchClause`. */
const STATEMENT_TYPE = /Statement$|Clause$/;

/** What is added to a comparison's weight for each kind of word in its branch. */
const BONUSES = [
  { words: LOSING_WORDS, weight: 6 },
  { words: INVENTORY_WORDS, weight: 2 },
  { words: VILLAIN_WORD, weight: 2 },
  { words: WINNING_WORDS, weight: 1 },
];

/** How many levels of `and`, `or` and brackets are climbed to find the whole condition. */
const MAX_CONDITION_DEPTH = 20;
/** How many characters of a branch are searched for words. */
const MAX_BRANCH_LENGTH = 3000;
/** How many characters after a negated test's body are taken to be its `else`. */
const ELSE_LENGTH = 500;
/** A program that moves the player out of fewer rooms by name is just treating those specially. */
const MIN_HARD_CODED_ROOMS = 4;

/** `if variable == 'subject':` */
interface Comparison {
  readonly variable: string;
  readonly subject: string;
  /** The source of the code that runs when the two are equal. */
  readonly branch: string;
}

export function evidenceFromComparisons(file: PythonFile, roomTable: readonly Field[]): Evidence[] {
  const comparisons = file.nodesOfType('BinaryExpression').flatMap((node) => comparisonsAt(node, file));
  return [...weighComparisons(comparisons, roomTable), ...evidenceFromMatchCases(file)];
}

/** One comparison for each name that the expression tests for, so two for `room in ('Crypt', 'Pit')`. */
function comparisonsAt(expression: SyntaxNode, file: PythonFile): Comparison[] {
  const operation = file.operationAt(expression);
  if (!operation || !EQUALITY_OPERATORS.has(operation.operator)) return [];
  const { left, operator, right } = operation;
  // `'Sword' in inventory` is about a real item.
  if (operator.endsWith('in') && INVENTORY_VARIABLE.test(file.sourceOf(right))) return [];

  // A variable such as `current_room` changes, so its first value is not what is being tested for.
  const constantSides = [left, right].filter((side) => !file.isReassignedVariable(side));
  const subjects = constantSides.flatMap((side) => file.textsAt(side));
  if (subjects.length > MAX_SUBJECTS) return [];

  const isNegated = NEGATIVE_OPERATORS.has(operator);
  const branch = isNegated ? codeAfterBranch(expression, file) : codeOfBranch(expression, file);
  return subjects.map(({ text }) => ({ variable: file.sourceOf(left), subject: text, branch }));
}

/** `case 'Crypt':` */
function evidenceFromMatchCases(file: PythonFile): Evidence[] {
  return file.nodesOfType('LiteralPattern').flatMap((pattern) => {
    const subjects = childrenOf(pattern).flatMap((value) => file.textsAt(value));
    return subjects.map(({ text }) => weighBranch(text, codeOfBranch(pattern, file)));
  });
}

/**
 * Some games hard-code their moves, with a branch for each room that sets the next. Those comparisons are
 * not about the villain. But if just one room has no such branch, the game probably ends there.
 */
function weighComparisons(comparisons: readonly Comparison[], roomTable: readonly Field[]): Evidence[] {
  const weigh = ({ subject, branch }: Comparison): Evidence => weighBranch(subject, branch);
  const roomsLeft = new Set(comparisons.filter(movesPlayer).map(({ subject }) => subject));
  const neverLeft = roomTable.filter(({ key }) => !roomsLeft.has(key));
  const leftCount = roomTable.length - neverLeft.length;
  const hardCodesMoves = leftCount >= MIN_HARD_CODED_ROOMS && leftCount > neverLeft.length;
  if (!hardCodesMoves) return comparisons.map(weigh);

  const evidence = comparisons.filter((comparison) => !movesPlayer(comparison)).map(weigh);
  const [lastRoom, another] = neverLeft;
  if (lastRoom && !another)
    evidence.push(evidenceOf('onlyRoomOfItsKind', lastRoom.key, 'it is the only room the code never leaves'));
  return evidence;
}

/** Whether the branch assigns to the variable that was tested. */
const movesPlayer = ({ variable, branch }: Comparison): boolean =>
  branch.split('\n').some((line) => ASSIGNMENT_LINE.exec(line)?.groups?.target === variable);

function weighBranch(subject: string, branch: string): Evidence {
  const bonus = sumBy(BONUSES, ({ words, weight }) => (words.test(branch) ? weight : 0));
  return { subject, weight: EVIDENCE_WEIGHTS.comparison + bonus, reason: 'the code tests for it' };
}

/** The whole condition that a test is part of, and the body that it guards. */
function codeOfBranch(test: SyntaxNode, file: PythonFile): string {
  const condition = wholeCondition(test);
  const end = condition.nextSibling?.to ?? condition.to;
  return file.text.slice(condition.from, Math.min(end, condition.from + MAX_BRANCH_LENGTH));
}

/** What `if room != 'Crypt':` guards is ordinary play; the villain is in the code that follows. */
function codeAfterBranch(test: SyntaxNode, file: PythonFile): string {
  const end = wholeCondition(test).nextSibling?.to ?? test.to;
  return file.text.slice(end, end + ELSE_LENGTH);
}

function wholeCondition(test: SyntaxNode): SyntaxNode {
  let condition = test;
  for (let depth = 0; depth < MAX_CONDITION_DEPTH; depth++) {
    const { parent } = condition;
    if (!parent || STATEMENT_TYPE.test(parent.name)) break;
    condition = parent;
  }
  return condition;
}

// Evidence of the villain's room from a program's comments: `'Crypt': {...},  # villain`.

/** A comment that speaks of the villain only in passing: `# needed to beat the boss`, `# no monster here`. */
const IN_PASSING =
  /\b(no|not|never|except|without|before|after|until|unless|near|next to|beside|towards?|leads?|way to|door to|from|against|avoid\w*|need\w*|used?|helps?|to (defeat|beat|fight|kill|slay|stop)|for (the )?(final )?\w+ (fight|battle)|todo|maybe)\b/i;

/** Each comment is compared with every room, so only this many are read. */
const MAX_COMMENTS = 100;
/** A shorter name would be found inside other words by chance. */
const MIN_NAME_LENGTH = 3;

export function evidenceFromComments(file: PythonFile, roomTable: readonly Field[]): Evidence[] {
  return file.comments
    .filter((comment) => VILLAIN_WORD.test(file.sourceOf(comment)))
    .filter((comment) => !IN_PASSING.test(file.sourceOf(comment)))
    .slice(0, MAX_COMMENTS)
    .flatMap((comment) => [
      ...evidenceFromPosition(comment, file.text, roomTable),
      ...evidenceFromWords(file.sourceOf(comment), roomTable),
    ]);
}

/** The rooms whose entries the comment is in or beside. */
function evidenceFromPosition(comment: TextRange, text: string, roomTable: readonly Field[]): Evidence[] {
  const reason = 'a comment marks it';
  const previous = roomTable.findLast(({ offset }) => offset < comment.from);
  if (!previous) return [];

  const lineStart = text.lastIndexOf('\n', comment.from) + 1;
  const entryReachesThisLine = previous.end >= lineStart;
  if (entryReachesThisLine) return [evidenceOf('commentInRoom', previous.key, reason)];

  const isOnOwnLine = text.slice(lineStart, comment.from).trim() === '';
  // The one character allowed between them is the entry's comma.
  const followsEntry = text.slice(previous.end, lineStart).trim().length <= 1;
  if (!isOnOwnLine || !followsEntry) return [];

  // A formatter may push a line's comment onto the next, so one on its own line could mean either room.
  const next = roomTable.find(({ offset }) => offset > comment.from);
  const neighbours = next ? [previous, next] : [previous];
  return neighbours.map(({ key }) => evidenceOf('commentBesideRoom', key, reason));
}

/** The rooms that the comment names. */
function evidenceFromWords(comment: string, roomTable: readonly Field[]): Evidence[] {
  const words = comment.toLowerCase();
  return roomTable
    .filter(({ key }) => key.length >= MIN_NAME_LENGTH && words.includes(key.toLowerCase()))
    .map(({ key }) => evidenceOf('commentNamingRoom', key, 'a comment names it'));
}
