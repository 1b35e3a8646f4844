// A parsed Python file, indexed for the questions that the other modules here ask of it.
import type { SyntaxNode } from '@lezer/common';
import { LIMITS } from '../../../../../engine/limits.ts';
import { appendTo } from '../../../../../util/lists.ts';
import { type Literal, type LocatedText, textOf, textsIn } from '../literal.ts';
import type { PositionAt } from '../source.ts';
import { evaluateExpression } from './evaluate.ts';
import { parsePython } from './parse.ts';
import { childrenOf, enclosing, lastNameOf, type Operation, type TextRange } from './syntax-tree.ts';

/** The grammar gives constructs capitalised types, such as `IfStatement`, unlike the tokens `if` and `(`. */
const CONSTRUCT_TYPE = /^[A-Z]/;

/** A function that returns in more places is not followed, as each call would go through them all. */
const MAX_RESULTS = 30;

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
  /** What each `return` gives, or the first thing if it gives several. */
  readonly returnedValues: SyntaxNode[] = [];
  readonly #callsByName = new Map<string, SyntaxNode[]>();
  readonly #resultsByName = new Map<string, SyntaxNode[]>();
  readonly #breaksByLoop = new Map<number | undefined, SyntaxNode[]>();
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
    for (const call of this.nodesOfType('CallExpression'))
      appendTo(this.#callsByName, this.calleeOf(call), call);
    for (const node of this.nodesOfType('BreakStatement'))
      appendTo(this.#breaksByLoop, enclosing(node, 'WhileStatement', 'ForStatement')?.from, node);
    for (const statement of this.nodesOfType('ReturnStatement')) {
      const [, value] = childrenOf(statement);
      const definition = enclosing(statement, 'FunctionDefinition');
      if (!value || !definition) continue;
      this.returnedValues.push(value);
      appendTo(this.#resultsByName, this.nameOf(definition), value);
    }
  }

  /** Every node of one of the grammar's types, in the file's order. */
  nodesOfType(type: string): readonly SyntaxNode[] {
    return this.#nodesByType.get(type) ?? [];
  }

  sourceOf({ from, to }: TextRange): string {
    return this.text.slice(from, to);
  }

  /** Those of one type in a stretch of the file. */
  nodesWithin(outer: SyntaxNode, type: string): SyntaxNode[] {
    const nodes = outer.name === type ? [outer] : [];
    const cursor = outer.cursor();
    while (cursor.next() && cursor.from < outer.to) {
      if (cursor.name === type) nodes.push(cursor.node);
    }
    return nodes;
  }

  /** The name that a `def` or a `class` defines. */
  nameOf(definition: SyntaxNode): string {
    const name = definition.getChild('VariableName');
    return name ? this.sourceOf(name) : '';
  }

  /** The `append` of `bag.append(x)`. Empty for anything but a call. */
  calleeOf({ name, firstChild }: SyntaxNode): string {
    return name === 'CallExpression' && firstChild
      ? lastNameOf(this.sourceOf(firstChild.lastChild ?? firstChild))
      : '';
  }

  callsTo(name: string): readonly SyntaxNode[] {
    return this.#callsByName.get(name) ?? [];
  }

  /** What a call to one of the file's own functions may return. */
  resultsOf(call: SyntaxNode): readonly SyntaxNode[] {
    const results = this.#resultsByName.get(this.calleeOf(call)) ?? [];
    return results.length > MAX_RESULTS ? [] : results;
  }

  breaksOutOf(loop: SyntaxNode): readonly SyntaxNode[] {
    return this.#breaksByLoop.get(loop.from) ?? [];
  }

  operationAt(node: SyntaxNode): Operation | undefined {
    if (node.name !== 'BinaryExpression') return undefined;
    const [left, ...words] = childrenOf(node);
    const right = words.pop();
    return left && right && { left, operator: words.map((word) => this.sourceOf(word)).join(' '), right };
  }

  /** Every `left operator right`, in the file's order. */
  operations(): Operation[] {
    return this.nodesOfType('BinaryExpression').flatMap((node) => this.operationAt(node) ?? []);
  }

  /** The texts that a comparison tests for: the side that is written out, or else is never changed. */
  constantsIn({ left, operator, right }: Operation): string[] {
    const isMembership = operator.endsWith('in');
    const isFixed = (side: SyntaxNode): boolean =>
      this.valuesAssignedTo(side).length <= 1 && (isMembership || this.evaluate(side).kind !== 'list');
    // In `room in rooms`, the left side is what varies, even if it is given a text only once.
    const sides = left.name === 'String' ? [left] : isMembership ? [right] : [right, left];
    const constants = sides.filter(isFixed).map((side) => this.wordsAt(side));
    return constants.find((words) => words.length > 0) ?? [];
  }

  /** The text of a variable that is given one, once. */
  constantNamed(name: string): string | undefined {
    const [only, another] = this.#valuesByTarget.get(name) ?? [];
    return only && !another ? textOf(this.evaluate(only)) : undefined;
  }

  wordsAt(node: SyntaxNode): string[] {
    return this.textsAt(node).map(({ text }) => text);
  }

  /** The text of every string in an expression. */
  stringsIn(expression: SyntaxNode): string[] {
    return this.nodesWithin(expression, 'String').flatMap((node) => this.wordsAt(node));
  }

  isReassignedVariable(node: SyntaxNode): boolean {
    return node.name === 'VariableName' && this.valuesAssignedTo(node).length > 1;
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
      firstValueOf: (variable) => this.valuesAssignedTo(variable)[0],
      resultsOf: (call) => this.resultsOf(call),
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

  valuesAssignedTo(variable: SyntaxNode): readonly SyntaxNode[] {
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
