// A parsed Python file, indexed for the questions that the other modules here ask of it.

import type { SyntaxNode } from '@lezer/common';
import { LIMITS } from '../../../../../engine/limits.ts';
import { appendTo } from '../../../../../util/lists.ts';
import { type Literal, type LocatedText, textsIn } from '../literal.ts';
import type { PositionAt } from '../reporter.ts';
import { evaluateExpression } from './evaluate.ts';
import { parsePython } from './parse.ts';
import { childrenOf, type TextRange } from './syntax-tree.ts';

/** The grammar gives constructs capitalised types, such as `IfStatement`, unlike the tokens `if` and `(`. */
const CONSTRUCT_TYPE = /^[A-Z]/;

/** `target = value` */
export interface Assignment {
  /** The source of the left side: `rooms`, `self.room` or `rooms['Hall']`. */
  readonly target: string;
  readonly value: SyntaxNode;
}

export class PythonFile {
  readonly comments: readonly TextRange[];
  /** In the file's order, from every scope. */
  readonly assignments: readonly Assignment[];
  readonly #nodesByType = new Map<string, SyntaxNode[]>();
  readonly #valuesByTarget = new Map<string, SyntaxNode[]>();
  /** The results of `evaluate`, by the range of the expression. */
  readonly #evaluated = new Map<string, Literal>();

  /** Throws a `ReadError` if the text is not valid Python. */
  constructor(
    readonly text: string,
    positionAt: PositionAt,
  ) {
    const { root, comments } = parsePython(text, positionAt);
    this.comments = comments;

    const cursor = root.cursor();
    do {
      if (CONSTRUCT_TYPE.test(cursor.name)) appendTo(this.#nodesByType, cursor.name, cursor.node);
    } while (cursor.next());

    this.assignments = this.nodesOfType('AssignStatement').flatMap((node) => this.#assignmentsIn(node));
    for (const { target, value } of this.assignments) appendTo(this.#valuesByTarget, target, value);
  }

  /** Every node of one of the grammar's types, in the file's order. */
  nodesOfType(type: string): readonly SyntaxNode[] {
    return this.#nodesByType.get(type) ?? [];
  }

  sourceOf({ from, to }: TextRange): string {
    return this.text.slice(from, to);
  }

  isReassignedVariable(node: SyntaxNode): boolean {
    return node.name === 'VariableName' && this.#valuesAssignedTo(node).length > 1;
  }

  /** An expression's value, as far as can be told without running it. A variable has its first value. */
  evaluate(node: SyntaxNode, depth = 0): Literal {
    const range = `${node.from} ${node.to}`;
    const known = this.#evaluated.get(range);
    if (known) return known;

    const none: Literal = { kind: 'none', offset: node.from };
    if (depth > LIMITS.nesting) return none;
    // Stored first, so that a value defined by itself, as in `a = a + 'x'`, does not recurse for ever.
    this.#evaluated.set(range, none);
    const literal = evaluateExpression(node, {
      sourceOf: (part) => this.sourceOf(part),
      evaluate: (part) => this.evaluate(part, depth + 1),
      firstValueOf: (variable) => this.#valuesAssignedTo(variable)[0],
    });
    this.#evaluated.set(range, literal ?? none);
    return literal ?? none;
  }

  /** The texts that an expression stands for: `Hall` in each of `'Hall'`, `['Hall']` and `rooms['Hall']`. */
  textsAt(node: SyntaxNode): LocatedText[] {
    const literal = this.evaluate(node);
    if (literal.kind === 'text' || literal.kind === 'list') return textsIn(literal);
    if (node.name !== 'MemberExpression') return [];
    const [key] = childrenOf(node.lastChild);
    return key?.name === 'String' ? textsIn(this.evaluate(key)) : [];
  }

  #valuesAssignedTo(variable: SyntaxNode): readonly SyntaxNode[] {
    return this.#valuesByTarget.get(this.sourceOf(variable)) ?? [];
  }

  /** One statement may make several: `a = b = 1` gives both the one value, and `a, b = 1, 2` pairs them. */
  #assignmentsIn(statement: SyntaxNode): Assignment[] {
    const isEqualsSign = ({ name }: SyntaxNode): boolean => name === 'AssignOp';
    const parts = childrenOf(statement).filter(({ name }) => name !== 'TypeDef');
    const firstValue = parts.findLastIndex(isEqualsSign) + 1;
    const targets = parts.slice(0, firstValue).filter((part) => !isEqualsSign(part));
    const values = parts.slice(firstValue);
    return targets.flatMap((target, index) => {
      const value = values.length > 1 ? values[index] : values[0];
      return value ? { target: this.sourceOf(target), value } : [];
    });
  }
}
