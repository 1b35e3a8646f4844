// Works out the value of a Python expression that is plain data, or nearly so, without running any code.
import type { SyntaxNode } from '@lezer/common';
import type { Literal } from '../literal.ts';
import { decodeString } from './strings.ts';
import { childrenOf, lastNameOf, pairsAround } from './syntax-tree.ts';

/** By Python's convention, a class: `Item`, `Player`. */
const CLASS_NAME = /^[A-Z]\w*$/;
/** `[2]` or `[-1]` */
const NUMERIC_SUBSCRIPT = /^\[\s*(?<index>-?\d+)\s*\]$/;

/** Joined strings are cut here, since `b = a + a`, `c = b + b` and so on double with every line. */
const MAX_JOINED_LENGTH = 10_000;

/** What evaluating an expression needs from the file around it. */
interface Environment {
  sourceOf(node: SyntaxNode): string;
  /** Evaluates a part of the expression, guarding against cycles and deep nesting. */
  evaluate(node: SyntaxNode): Literal;
  /** The expression first assigned to a variable. */
  firstValueOf(variable: SyntaxNode): SyntaxNode | undefined;
  /** The expressions that a call to one of the file's functions may return. */
  resultsOf(call: SyntaxNode): readonly SyntaxNode[];
}

/** Undefined if only running the program would tell. */
export function evaluateExpression(node: SyntaxNode, environment: Environment): Literal | undefined {
  const { sourceOf, evaluate } = environment;
  const offset = node.from;
  const children = childrenOf(node);

  switch (node.name) {
    case 'String':
      return { kind: 'text', text: decodeString(sourceOf(node)), offset };
    case 'Number':
      return { kind: 'text', text: sourceOf(node), offset };
    case 'Boolean':
      return { kind: 'boolean', value: sourceOf(node) === 'True', offset };
    // Strings side by side, which Python joins: `'Tw' 'ine'`.
    case 'ContinuedString':
      return joinTexts(children.map(evaluate), offset);
    case 'BinaryExpression': {
      const operator = children[1];
      if (!operator || sourceOf(operator) !== '+') return undefined;
      const operands = children.filter((child) => child !== operator);
      return joinTexts(operands.map(evaluate), offset);
    }
    case 'ParenthesizedExpression':
      return children[0] && evaluate(children[0]);
    case 'ArrayExpression':
    case 'TupleExpression':
    case 'SetExpression':
      return { kind: 'list', elements: children.map(evaluate), offset };
    case 'DictionaryExpression':
      return evaluateDictionary(node, environment);
    case 'CallExpression':
      return evaluateCall(node, environment);
    case 'VariableName':
    case 'MemberExpression': {
      const assigned = environment.firstValueOf(node);
      const literal = assigned ? evaluate(assigned) : evaluateListElement(node, environment);
      // A problem with the value is reported where it is used, not where it was defined.
      return literal && { ...literal, offset };
    }
    default:
      return undefined;
  }
}

function joinTexts(parts: readonly Literal[], offset: number): Literal | undefined {
  if (!parts.every((part) => part.kind === 'text')) return undefined;
  const joined = parts.map(({ text }) => text).join('');
  return { kind: 'text', text: joined.slice(0, MAX_JOINED_LENGTH), offset };
}

function evaluateDictionary(node: SyntaxNode, { sourceOf, evaluate }: Environment): Literal {
  const fields = pairsAround(':', childrenOf(node)).map(([key, value]) => {
    const literal = evaluate(key);
    // A key such as `Direction.NORTH` may have no value that we can tell, but its name serves as well.
    const name = literal.kind === 'text' ? literal.text : lastNameOf(sourceOf(key));
    return { key: name, offset: key.from, end: value.to, value: evaluate(value) };
  });
  return { kind: 'dict', fields, offset: node.from };
}

/** `dict(North='Mill')` is a dictionary. An object such as `Item('Sword', 3)` is known by its first argument. */
function evaluateCall(node: SyntaxNode, { sourceOf, evaluate, resultsOf }: Environment): Literal | undefined {
  const [callee, argumentList] = childrenOf(node);
  const calleeName = callee ? sourceOf(callee) : '';
  const args = childrenOf(argumentList);
  if (calleeName === 'dict') {
    const fields = pairsAround('AssignOp', args).map(([key, value]) => ({
      key: sourceOf(key),
      offset: key.from,
      end: value.to,
      value: evaluate(value),
    }));
    return { kind: 'dict', fields, offset: node.from };
  }
  const [result, another] = resultsOf(node);
  // A variable that is returned has usually changed since its first value.
  if (result && !another && result.name !== 'VariableName') return evaluate(result);
  return CLASS_NAME.test(calleeName) && args[0] ? evaluate(args[0]) : undefined;
}

/** `prizes[2]`, where the list is written out. */
function evaluateListElement(node: SyntaxNode, { sourceOf, evaluate }: Environment): Literal | undefined {
  const [owner, subscript] = childrenOf(node);
  if (!owner || !subscript) return undefined;
  const index = NUMERIC_SUBSCRIPT.exec(sourceOf(subscript))?.groups?.index;
  if (index === undefined) return undefined;
  const list = evaluate(owner);
  return list.kind === 'list' ? list.elements.at(Number(index)) : undefined;
}
