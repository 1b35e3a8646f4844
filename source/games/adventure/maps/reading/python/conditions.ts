// Works out in which situations a condition holds, such as `room == 'Crypt' and len(bag) < 6`.
import type { SyntaxNode } from '@lezer/common';
import { partition, sumBy, uniqBy } from 'es-toolkit';
import { meansNothing } from '../literal.ts';
import type { PythonFile } from './file.ts';
import { HAS_EVERYTHING, type Inventory } from './inventory.ts';
import {
  ALWAYS,
  and,
  isSpecial,
  NEVER,
  not,
  or,
  type Places,
  type Situations,
  type Truth,
  trueOnly,
  UNKNOWN,
  unionOf,
} from './situations.ts';
import { argumentsOf, childrenOf, enclosing, type Operation, statementOf } from './syntax-tree.ts';

/** A test for giving up: `command == 'exit'`, `key == 'q'`, `has_quit`. */
const QUITTING = /quit|exit(?!s)|^q$/i;
/** A test against a longer list of names singles none of them out. */
const MAX_SUBJECTS = 3;
const NEGATIVE_OPERATORS = new Set(['!=', 'is not', 'not in']);
const EQUALITY_OPERATORS = new Set(['==', 'is', 'in', ...NEGATIVE_OPERATORS]);
const ORDER_OPERATORS = new Set(['==', '!=', '<', '<=', '>', '>=']);

const FALSE = trueOnly(NEVER);

/** What may be asked about the flow of a program. flow.ts works out the answers. */
interface FlowAnswers {
  truthOf(test: SyntaxNode): Truth;
  when(node: SyntaxNode): Situations;
  withinFunction(node: SyntaxNode): Situations;
  exitsOf(loop: SyntaxNode): Situations[];
}

/** A program, and what has been worked out about it. */
export interface Program {
  readonly file: PythonFile;
  readonly places: Places;
  readonly inventory: Inventory;
  readonly flow: FlowAnswers;
}

/** Its parts are asked of `flow`, which remembers answers and stops at cycles. */
export function truthOf(test: SyntaxNode, program: Program): Truth {
  const { file, flow } = program;
  const [first, second] = childrenOf(test);
  switch (test.name) {
    case 'ParenthesizedExpression':
      return first ? flow.truthOf(first) : UNKNOWN;
    case 'UnaryExpression':
      return first?.name === 'not' && second ? not(flow.truthOf(second)) : UNKNOWN;
    case 'Boolean':
    case 'Number':
    case 'None':
      return trueOnly(['False', '0', 'None'].includes(file.sourceOf(test)) ? NEVER : ALWAYS);
    case 'BinaryExpression': {
      const operation = file.operationAt(test);
      return operation ? truthOfOperation(operation, program) : UNKNOWN;
    }
    default:
      return truthOfValue(test, program);
  }
}

/** Being in a room that one of these words stands for. */
export function truthOfPlace(words: readonly string[], { places }: Program): Truth | undefined {
  const rooms = words.flatMap((word) => places.roomKnownBy(word) ?? []);
  return rooms.length > 0 && rooms.length <= MAX_SUBJECTS
    ? trueOnly(unionOf(rooms.map((room) => places.at(room))))
    : undefined;
}

function truthOfOperation(operation: Operation, program: Program): Truth {
  const { left, operator, right } = operation;
  const { flow, inventory } = program;
  if (operator === 'and' || operator === '&') return and(flow.truthOf(left), flow.truthOf(right));
  if (operator === 'or') return either(flow.truthOf(left), flow.truthOf(right));

  const count = ORDER_OPERATORS.has(operator) ? inventory.truthOfCount(operation) : undefined;
  if (count || !EQUALITY_OPERATORS.has(operator)) return count ?? UNKNOWN;
  const equal = truthOfEquality(operation, program);
  return NEGATIVE_OPERATORS.has(operator) ? not(equal) : equal;
}

/** In `room == 'Crypt' or word == 'cheat'`, the part that can be read is taken for the whole. */
function either(a: Truth, b: Truth): Truth {
  if (b === UNKNOWN && isSpecial(a.yes)) return a;
  return a === UNKNOWN && isSpecial(b.yes) ? b : or(a, b);
}

function truthOfEquality(operation: Operation, program: Program): Truth {
  const { left, operator, right } = operation;
  const { file, flow, inventory, places } = program;
  const words = file.constantsIn(operation);
  // A player with everything has any item that is named. One without is taken to lack it.
  if (operator.endsWith('in') && inventory.isIn(right)) {
    const isNamedItem = left.name === 'String' && !words.some((word) => places.isRoom(word));
    return isNamedItem ? HAS_EVERYTHING : UNKNOWN;
  }
  if (right.name === 'Boolean')
    return file.sourceOf(right) === 'True' ? flow.truthOf(left) : not(flow.truthOf(left));

  const [word = ''] = words;
  if (right.name === 'None' || (right.name === 'String' && meansNothing(word)))
    return not(flow.truthOf(left));
  const isQuitting = words.length > 0 && words.every((each) => QUITTING.test(each));
  return truthOfPlace(words, program) ?? truthOfFlag(left, words, program) ?? (isQuitting ? FALSE : UNKNOWN);
}

/** A value that is tested by itself: `room['boss']`, `has_won(bag)`, `game_over`. */
function truthOfValue(value: SyntaxNode, program: Program): Truth {
  const { file, flow, inventory } = program;
  if (inventory.isHasAllCall(value)) return HAS_EVERYTHING;

  const [key] = file.calleeOf(value) === 'get' ? argumentsOf(value) : childrenOf(value.getChild('Subscript'));
  const place = key?.name === 'String' ? truthOfPlace(file.wordsAt(key), program) : undefined;
  if (place) return place;

  const results = file.resultsOf(value);
  if (results.length > 0) {
    const when = (side: keyof Truth): bigint =>
      unionOf(results.map((result) => flow.withinFunction(result) & flow.truthOf(result)[side]));
    // A function that returns nothing gives `None`, which is false.
    return { yes: when('yes'), no: when('no') | ~when('yes') };
  }

  const [only, another] = file.valuesAssignedTo(value);
  if (only && !another && !['Boolean', 'Number', 'None'].includes(only.name)) return flow.truthOf(only);
  const isQuitting = value.name === 'VariableName' && QUITTING.test(file.sourceOf(value));
  return truthOfFlag(value, ['True'], program) ?? (isQuitting ? FALSE : UNKNOWN);
}

// Many games note the outcome in one place, and act on it in another:
//
//   if room == 'Crypt': status = 'lost'
//   ...
//   if status == 'lost': print('Game over')
//
// The second test then holds in just the situations in which the first does.

const CONSTANT_TYPES = new Set(['String', 'Boolean', 'Number']);
/** Enough for `status = check()`, where `check` returns a variable of its own. */
const MAX_STEPS = 3;
/** A variable that is given more values than this is no flag. */
const MAX_VALUES = 30;

/** When a variable, or a call's result, is one of the wanted constants. Undefined if it is no such flag. */
function truthOfFlag(
  flag: SyntaxNode,
  wanted: readonly string[],
  { file, flow }: Program,
): Truth | undefined {
  const isWanted = (constant: SyntaxNode): boolean =>
    wanted.includes(file.wordsAt(constant)[0] ?? file.sourceOf(constant));
  const constants = constantsBehind(flag, file);
  const special = constants.filter((each) => canBeSeenBy(flag, each, file) && isSpecial(flow.when(each)));
  const [matching, others] = partition(special, isWanted);
  const whenAny = (nodes: SyntaxNode[]): Truth => trueOnly(unionOf(nodes.map((node) => flow.when(node))));

  if (matching.length > 0) return whenAny(matching);
  // `playing = True` holds until something sets it otherwise.
  const holdsAtFirst = constants.some((each) => isWanted(each) && !isSpecial(flow.when(each)));
  return others.length > 0 && holdsAtFirst ? not(whenAny(others)) : undefined;
}

/** The constants that an expression may stand for, through variables and calls. */
function constantsBehind(flag: SyntaxNode, file: PythonFile): SyntaxNode[] {
  const sourcesOf = (node: SyntaxNode): readonly SyntaxNode[] =>
    node.name === 'CallExpression' ? file.resultsOf(node) : file.valuesAssignedTo(node);
  const constants: SyntaxNode[] = [];
  let values = [flag];
  for (let step = 0; step < MAX_STEPS; step++) {
    const sources = uniqBy(values, (value) => file.sourceOf(value)).map(sourcesOf);
    if (sumBy(sources, ({ length }) => length) > MAX_VALUES) break;
    values = sources.flat();
    constants.push(...values.filter(({ name }) => CONSTANT_TYPES.has(name)));
  }
  return constants;
}

/**
 * An `if` does not see what is set further down its own function, or in a function that it goes on to call, as
 * with `if not seen: scene()`. A loop's condition does, next time round.
 */
function canBeSeenBy(test: SyntaxNode, value: SyntaxNode, file: PythonFile): boolean {
  const statement = statementOf(test);
  if (statement.name === 'WhileStatement') return true;
  const setter = enclosing(value, 'FunctionDefinition');
  if (setter?.from === enclosing(test, 'FunctionDefinition')?.from) return value.from < test.from;
  const calls = setter ? file.callsTo(file.nameOf(setter)) : [];
  return calls.length === 0 || !calls.every(({ from, to }) => from > test.to && to <= statement.to);
}
