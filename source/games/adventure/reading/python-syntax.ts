import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';
import { LIMITS } from '../../../engine/limits.ts';
import { type FilePosition, messageOf, ReadError } from '../../../engine/problem.ts';
import { appendTo } from '../../../util/lists.ts';
import { quote } from '../../../util/text.ts';
import type { Field, Literal } from './literal.ts';
import { outlineOf, type Span } from './python-outline.ts';

const ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  t: '\t',
  r: '\r',
  a: '\x07',
  b: '\b',
  f: '\f',
  v: '\v',
  '\n': '',
};
const PUNCTUATION = new Set(['(', ')', '[', ']', '{', '}', ',']);

function unquote(source: string): string {
  const [opening = '', prefix = '', quote = ''] = /^(\w*)('''|"""|'|")/.exec(source) ?? [];
  const body = source.slice(opening.length, -quote.length);
  if (/r/i.test(prefix)) return body;
  return body.replace(
    /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[0-7]{1,3}|[\n\\'"ntrabfv])/g,
    (_, code: string) => {
      if (/^[xuU]/.test(code)) return String.fromCodePoint(Number.parseInt(code.slice(1), 16));
      return /^\d/.test(code) ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code);
    },
  );
}

export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling)
    if (!PUNCTUATION.has(child.name)) children.push(child);
  return children;
}

/** Says where the mistake is, given where the parser stopped. */
function syntaxError(
  text: string,
  code: string,
  stopped: number,
  placeAt: (offset: number) => FilePosition,
): ReadError {
  const end = code.slice(0, stopped).trimEnd().length;
  const next = end + code.slice(end).search(/\S|$/);
  const startsStatement = end === 0 || code.slice(end, stopped).includes('\n');
  // What is missing between two lines, such as a colon or a comma, belongs at the end of the first.
  if (next === code.length || (!startsStatement && text.slice(end, next).includes('\n'))) {
    return new ReadError(
      'Python syntax error at the end of this line; look for a missing comma, colon or value',
      placeAt(end),
    );
  }
  const near = quote(text.slice(next, next + 25).replace(/\s*\n.*/s, ''));
  const advice = startsStatement
    ? 'check how the line begins and how far it is indented'
    : 'look for a missing comma, colon, quote or bracket just before';
  return new ReadError(`Python syntax error at ${near}; ${advice}`, placeAt(next));
}

function parse(text: string, code: string, placeAt: (offset: number) => FilePosition): SyntaxNode {
  try {
    return parser.configure({ strict: true }).parse(code).topNode;
  } catch (thrown) {
    throw syntaxError(text, code, Number(/\d+/.exec(messageOf(thrown))?.[0] ?? 0), placeAt);
  }
}

/** A Python file, parsed and never run. */
export class PythonFile {
  readonly #nodes = new Map<string, SyntaxNode[]>();
  readonly #variables = new Map<string, SyntaxNode[]>();
  readonly #values = new Map<string, Literal>();
  readonly comments: readonly Span[];
  /** `name = value`, in the file's order. */
  readonly assignments: { name: string; value: SyntaxNode }[] = [];

  constructor(
    readonly text: string,
    placeAt: (offset: number) => FilePosition,
  ) {
    const { code, comments } = outlineOf(text, placeAt);
    this.comments = comments;
    const cursor = parse(text, code, placeAt).cursor();
    do {
      if (/^[A-Z]/.test(cursor.name)) appendTo(this.#nodes, cursor.name, cursor.node);
    } while (cursor.next());
    for (const statement of this.all('AssignStatement')) this.#noteAssignment(statement);
  }

  /** Every node of a kind, in the file's order. */
  all(kind: string): readonly SyntaxNode[] {
    return this.#nodes.get(kind) ?? [];
  }

  timesAssigned(name: string): number {
    return this.#variables.get(name)?.length ?? 0;
  }

  sourceOf({ from, to }: Span): string {
    return this.text.slice(from, to);
  }

  /** What an expression is, as far as can be told without running it. A variable has its first value. */
  literalOf(node: SyntaxNode, depth = 0): Literal {
    const id = `${node.from} ${node.to}`;
    const known = this.#values.get(id);
    if (known) return known;
    const nothing: Literal = { kind: 'nothing', offset: node.from };
    if (depth > LIMITS.nesting) return nothing;
    // Noted first, so that a value defined by itself ends here.
    this.#values.set(id, nothing);
    const literal = this.#evaluate(node, (child) => this.literalOf(child, depth + 1)) ?? nothing;
    this.#values.set(id, literal);
    return literal;
  }

  #noteAssignment(statement: SyntaxNode): void {
    const parts = childrenOf(statement).filter(({ name }) => name !== 'TypeDef');
    const values = parts.slice(parts.findLastIndex(({ name }) => name === 'AssignOp') + 1);
    const targets = parts.slice(0, -values.length).filter(({ name }) => name !== 'AssignOp');
    for (const [index, target] of targets.entries()) {
      const value = values[values.length > 1 ? index : 0];
      if (!value) continue;
      const name = this.sourceOf(target);
      this.assignments.push({ name, value });
      appendTo(this.#variables, name, value);
    }
  }

  /** `prizes[2]`, where the list is written out. */
  #elementOf(
    [owner, subscript]: SyntaxNode[],
    evaluate: (child: SyntaxNode) => Literal,
  ): Literal | undefined {
    const index = subscript && /^\[\s*(-?\d+)\s*\]$/.exec(this.sourceOf(subscript))?.[1];
    const list = owner && index ? evaluate(owner) : undefined;
    return list?.kind === 'list' ? list.items.at(Number(index)) : undefined;
  }

  #evaluate(node: SyntaxNode, evaluate: (child: SyntaxNode) => Literal): Literal | undefined {
    const offset = node.from;
    const children = childrenOf(node);
    const joined = (parts: Literal[]): Literal | undefined => {
      const texts = parts.flatMap((part) => (part.kind === 'text' ? part.text : []));
      return texts.length === parts.length
        ? { kind: 'text', text: texts.join('').slice(0, 10_000), offset }
        : undefined;
    };
    const fieldsBetween = (
      nodes: SyntaxNode[],
      separator: string,
      keyOf: (key: SyntaxNode) => string,
    ): Field[] =>
      nodes.flatMap(({ name }, index) => {
        const [key, value] = [nodes[index - 1], nodes[index + 1]];
        return name === separator && key && value
          ? { key: keyOf(key), offset: key.from, end: value.to, value: evaluate(value) }
          : [];
      });

    switch (node.name) {
      case 'String':
        return { kind: 'text', text: unquote(this.sourceOf(node)), offset };
      case 'Number':
        return { kind: 'text', text: this.sourceOf(node), offset };
      case 'Boolean':
        return { kind: 'flag', on: this.sourceOf(node) === 'True', offset };
      case 'ContinuedString':
        return joined(children.map(evaluate));
      case 'BinaryExpression':
        return children[1] && this.sourceOf(children[1]) === '+'
          ? joined(children.toSpliced(1, 1).map(evaluate))
          : undefined;
      case 'ParenthesizedExpression':
        return children[0] && evaluate(children[0]);
      case 'ArrayExpression':
      case 'TupleExpression':
      case 'SetExpression':
        return { kind: 'list', items: children.map(evaluate), offset };
      case 'DictionaryExpression': {
        const keyOf = (key: SyntaxNode): string => {
          const literal = evaluate(key);
          return literal.kind === 'text' ? literal.text : this.sourceOf(key).replace(/^.*\./, '');
        };
        return { kind: 'dict', fields: fieldsBetween(children, ':', keyOf), offset };
      }
      case 'CallExpression': {
        const [callee, parameters] = [children[0] ? this.sourceOf(children[0]) : '', childrenOf(children[1])];
        if (callee === 'dict')
          return {
            kind: 'dict',
            fields: fieldsBetween(parameters, 'AssignOp', (key) => this.sourceOf(key)),
            offset,
          };
        // Item('Sword', ...) and Player('Hall') are known by their first argument.
        return /^[A-Z]\w*$/.test(callee) && parameters[0] ? evaluate(parameters[0]) : undefined;
      }
      case 'VariableName':
      case 'MemberExpression': {
        const value = this.#variables.get(this.sourceOf(node))?.[0];
        const literal = value ? evaluate(value) : this.#elementOf(children, evaluate);
        return literal && { ...literal, offset };
      }
      default:
        return undefined;
    }
  }
}
