// Small helpers for the syntax tree that the Lezer parser makes of Python.
import type { SyntaxNode } from '@lezer/common';

/** A stretch of the file, from one offset up to another. Every syntax node is one. */
export interface TextRange {
  readonly from: number;
  readonly to: number;
}

const PUNCTUATION = new Set(['(', ')', '[', ']', '{', '}', ',']);
/** Everything up to the last dot: the `Room.` of `Room.HALL`. */
const QUALIFIER = /^.*\./;

/** A node's children, without brackets and commas. */
export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) {
    if (!PUNCTUATION.has(child.name)) children.push(child);
  }
  return children;
}

/** `HALL`, from `Room.HALL`. */
export const lastNameOf = (dottedName: string): string => dottedName.replace(QUALIFIER, '');

/** The same node may be a new object each time that it is reached, so maps are keyed by this. */
export const keyOf = ({ name, from, to }: SyntaxNode): string => `${name} ${from} ${to}`;

/** The nearest node of one of these types that a node is inside. */
export function enclosing(node: SyntaxNode, ...types: string[]): SyntaxNode | undefined {
  for (let outer = node.parent; outer; outer = outer.parent) {
    if (types.includes(outer.name)) return outer;
  }
  return undefined;
}

/** The statement that an expression is part of. */
export function statementOf(node: SyntaxNode): SyntaxNode {
  let statement = node;
  while (statement.parent && !statement.name.endsWith('Statement')) statement = statement.parent;
  return statement;
}

/** `left operator right`, where the operator may be two words, as `not in` is. */
export interface Operation {
  readonly left: SyntaxNode;
  readonly operator: string;
  readonly right: SyntaxNode;
}

/** An `if` or an `elif`, or with no test, an `else`. */
interface Branch {
  readonly test: SyntaxNode | undefined;
  readonly body: SyntaxNode;
}

export const branchesOf = (ifStatement: SyntaxNode): Branch[] =>
  ifStatement.getChildren('Body').map(branchOf);

function branchOf(body: SyntaxNode): Branch {
  const before = body.prevSibling;
  return { test: before && before.name !== 'else' ? before : undefined, body };
}

/** A branch's own test, or for an `else`, the one before it. */
export const decidingTest = ({ test, body }: Branch): SyntaxNode | undefined =>
  test ?? body.prevSibling?.prevSibling?.prevSibling ?? undefined;

/** The branches that a node is inside, innermost first. */
export function branchesAround(node: SyntaxNode): Branch[] {
  const branches: Branch[] = [];
  for (let body = enclosing(node, 'Body'); body; body = enclosing(body, 'Body')) {
    if (body.parent?.name === 'IfStatement') branches.push(branchOf(body));
  }
  return branches;
}

/** A call's arguments, up to the first that is given by keyword. */
export function argumentsOf(call: SyntaxNode): SyntaxNode[] {
  const parts = childrenOf(call.getChild('ArgList'));
  const equalsSign = parts.findIndex(({ name }) => name === 'AssignOp');
  return equalsSign < 0 ? parts : parts.slice(0, equalsSign - 1);
}

/** The tree has no node for a key with its value, so they are found on either side of each separator. */
export function pairsAround(separatorType: string, nodes: readonly SyntaxNode[]): [SyntaxNode, SyntaxNode][] {
  return nodes.flatMap(({ name }, index): [SyntaxNode, SyntaxNode][] => {
    const [key, value] = [nodes[index - 1], nodes[index + 1]];
    return name === separatorType && key && value ? [[key, value]] : [];
  });
}

export const isWithin = (inner: TextRange, outer: TextRange): boolean =>
  inner.from >= outer.from && inner.to <= outer.to;
