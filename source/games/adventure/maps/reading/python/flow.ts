// Works out in which situations each piece of a program can run, from the conditions on the way to it.
import type { SyntaxNode } from '@lezer/common';
import { type Program, truthOf, truthOfPlace } from './conditions.ts';
import type { PythonFile } from './file.ts';
import { Inventory } from './inventory.ts';
import {
  ALWAYS,
  isSpecial,
  NEVER,
  type Places,
  type Situations,
  type Truth,
  UNKNOWN,
  unionOf,
} from './situations.ts';
import { branchesOf, childrenOf, enclosing, keyOf } from './syntax-tree.ts';

/** A statement that stops the program: `exit()`, `sys.exit(0)`, `quit()`. */
export const EXIT_CALL = /^(\w+\.)?_?(exit|quit)\s*\(/;

const JUMPS = new Set(['BreakStatement', 'ContinueStatement', 'ReturnStatement', 'RaiseStatement']);
/** Stands for the offset just past a block's last child. */
const END = -1;
/** How many questions may wait on one another. Past that the answer is "perhaps", and the stack is safe. */
const MAX_DEPTH = 200;

export class Flow implements Program {
  readonly flow = this;
  readonly inventory: Inventory;
  readonly #truths = new Map<string, Truth>();
  /** When each function is called, by its name. */
  readonly #calls = new Map<string, Situations>();
  /** For each block or `if`, when each of its children is reached, by the child's offset. */
  readonly #children = new Map<string, Map<number, Situations>>();
  #depth = 0;

  constructor(
    readonly file: PythonFile,
    readonly places: Places,
  ) {
    this.inventory = new Inventory(file);
  }

  truthOf(test: SyntaxNode): Truth {
    return this.#remember(this.#truths, keyOf(test), UNKNOWN, () => truthOf(test, this));
  }

  /** When a node can run. */
  when(node: SyntaxNode): Situations {
    const definition = enclosing(node, 'FunctionDefinition');
    return this.withinFunction(node) & (definition ? this.#whenCalled(definition) : ALWAYS);
  }

  /** When a node can run, once its function has been called. */
  withinFunction(node: SyntaxNode): Situations {
    let when = ALWAYS;
    for (let child = node; child.parent && child.name !== 'FunctionDefinition'; child = child.parent)
      when &= this.#whenReached(child, child.parent);
    return when;
  }

  /** The ways out of a `while` loop: each part of its condition failing, and each `break`. */
  exitsOf(loop: SyntaxNode): Situations[] {
    const condition = loop.firstChild?.nextSibling;
    const exits = this.file.breaksOutOf(loop).map((node) => this.withinFunction(node));
    for (let rest = condition; rest; ) {
      const operation = this.file.operationAt(rest);
      const isJoined = operation?.operator === 'and';
      exits.push(this.truthOf(isJoined ? operation.right : rest).no);
      rest = isJoined ? operation.left : undefined;
    }
    return exits;
  }

  #whenCalled(definition: SyntaxNode): Situations {
    const name = this.file.nameOf(definition);
    return this.#remember(this.#calls, name, ALWAYS, () => {
      const calls = this.file.callsTo(name);
      return calls.length === 0 ? ALWAYS : unionOf(calls.map((call) => this.when(call)));
    });
  }

  #whenReached(child: SyntaxNode, parent: SyntaxNode): Situations {
    switch (parent.name) {
      case 'Script':
      case 'Body':
      case 'IfStatement':
        return this.#walk(parent, child.from);
      case 'ConditionalExpression': {
        const [ifTrue, , test] = childrenOf(parent);
        if (!test || child.from === test.from) return ALWAYS;
        return this.truthOf(test)[child.from === ifTrue?.from ? 'yes' : 'no'];
      }
      case 'WhileStatement': {
        const test = parent.firstChild?.nextSibling;
        return test && child.prevSibling?.name === 'else' ? this.truthOf(test).no : ALWAYS;
      }
      case 'MatchClause': {
        const pattern = parent.getChild('LiteralPattern')?.firstChild;
        return (pattern && truthOfPlace(this.file.wordsAt(pattern), this)?.yes) ?? ALWAYS;
      }
      default:
        return ALWAYS;
    }
  }

  /**
   * When the child at an offset is reached. The children are gone through once, in order, and each answer is
   * noted at once, as a later condition may depend on a flag that an earlier child sets.
   */
  #walk(parent: SyntaxNode, offset: number): Situations {
    const key = keyOf(parent);
    if (!this.#children.has(key) && this.#depth < MAX_DEPTH) {
      const reached = new Map<number, Situations>();
      this.#children.set(key, reached);
      this.#depth++;
      if (parent.name === 'IfStatement') this.#walkBranches(parent, reached);
      else this.#walkBlock(parent, reached);
      this.#depth--;
    }
    return this.#children.get(key)?.get(offset) ?? ALWAYS;
  }

  #walkBlock(block: SyntaxNode, reached: Map<number, Situations>): void {
    let when = ALWAYS;
    for (const statement of childrenOf(block)) {
      reached.set(statement.from, when);
      when &= this.#whenPassed(statement);
    }
    reached.set(END, when);
  }

  #walkBranches(statement: SyntaxNode, reached: Map<number, Situations>): void {
    let untaken = ALWAYS;
    let passed = NEVER;
    for (const { test, body } of branchesOf(statement)) {
      const { yes, no } = test ? this.truthOf(test) : { yes: ALWAYS, no: NEVER };
      reached.set(body.from, untaken & yes);
      passed |= untaken & yes & this.#walk(body, END);
      untaken &= no;
    }
    reached.set(END, passed | untaken);
  }

  /** When the statement after this one is reached. */
  #whenPassed(statement: SyntaxNode): Situations {
    if (JUMPS.has(statement.name) || EXIT_CALL.test(this.file.sourceOf(statement))) return NEVER;
    if (statement.name === 'IfStatement') return this.#walk(statement, END);
    if (statement.name !== 'WhileStatement') return ALWAYS;

    const exits = this.exitsOf(statement);
    const special = exits.filter(isSpecial);
    // The game's loop is left when the game ends, but one inside it may only be asking for a valid command.
    const onlyAsks = enclosing(statement, 'WhileStatement') && !isSpecial(unionOf(exits));
    return special.length === 0 || onlyAsks ? ALWAYS : unionOf(special);
  }

  /** `unsure` is the answer to a question that depends on itself, or on too many others. */
  #remember<T>(answers: Map<string, T>, key: string, unsure: T, work: () => T): T {
    const known = answers.get(key);
    if (known !== undefined || this.#depth >= MAX_DEPTH) return known ?? unsure;
    answers.set(key, unsure);
    this.#depth++;
    const answer = work();
    this.#depth--;
    answers.set(key, answer);
    return answer;
  }
}
