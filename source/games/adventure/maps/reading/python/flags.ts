// Many games note the outcome in one place, and act on it in another:
//
//   if room == 'Crypt': status = 'lost'
//   ...
//   if status == 'lost': print('Game over')
//
// The second test then holds in just the situations in which the first does.

import type { SyntaxNode } from '@lezer/common';
import { partition, sumBy, uniqBy } from 'es-toolkit';
import type { Program } from './conditions.ts';
import type { PythonFile } from './file.ts';
import { isSpecial, not, type Truth, trueOnly, unionOf } from './situations.ts';
import { enclosing, statementOf } from './syntax-tree.ts';

const CONSTANT_TYPES = new Set(['String', 'Boolean', 'Number']);
/** Enough for `status = check()`, where `check` returns a variable of its own. */
const MAX_STEPS = 3;
/** A variable that is given more values than this is no flag. */
const MAX_VALUES = 30;

/** When a variable, or a call's result, is one of the wanted constants. Undefined if it is no such flag. */
export function truthOfFlag(
  flag: SyntaxNode,
  wanted: readonly string[],
  { file, flow }: Program,
): Truth | undefined {
  const isWanted = (constant: SyntaxNode): boolean =>
    wanted.includes(file.wordsAt(constant)[0] ?? file.sourceOf(constant));
  const constants = constantsBehind(flag, file);
  const special = constants.filter((each) => canBeSeenBy(flag, each) && isSpecial(flow.when(each)));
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

/** An `if` does not see what is set further down its own function. A loop's condition does, next time round. */
function canBeSeenBy(test: SyntaxNode, value: SyntaxNode): boolean {
  const functionOf = (node: SyntaxNode): number | undefined => enclosing(node, 'FunctionDefinition')?.from;
  return (
    value.from < test.from ||
    functionOf(value) !== functionOf(test) ||
    statementOf(test).name === 'WhileStatement'
  );
}
