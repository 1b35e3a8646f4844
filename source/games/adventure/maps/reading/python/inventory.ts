// How a program keeps the player's items, and its tests of whether they have them all.
import type { SyntaxNode } from '@lezer/common';
import { textOf } from '../literal.ts';
import type { PythonFile } from './file.ts';
import { ALWAYS, not, type Truth, trueOnly, WITH_EVERYTHING, WITH_ITEMS_MISSING } from './situations.ts';
import { argumentsOf, enclosing, lastNameOf, type Operation } from './syntax-tree.ts';

/** `inventory`, `player_inv`, `backpack`, `items_collected`, `item_count`, `player.items` */
const INVENTORY_NAME =
  /invent|(?<![a-z])inv(?![a-z])|bag|pack|pouch|satchel|collected|gathered|(item|key)s?_?(count|found|held)|(num|player|my)\w*\.?items/i;
/** `[]`, `set()` */
const EMPTY_LIST = /^(\[\s*\]|(list|set)\(\))$/;
/** A list that grows, but not with items: `visited`, `valid_moves`. */
const OTHER_LIST = /visit|rooms|move|history|path|direction|exits|word|line|option/i;
/** `found += 1` */
const INCREMENT = /^([\w.]+) *\+= *1$/;
/** The names in a piece of code. */
const NAME = /\w+/g;
/** `all(item in bag for item in needed)`, `needed.issubset(bag)` */
const HAS_ALL_CALL = /^all\s*\(|\.is(sub|super)set\s*\(/;
/** An expression that is a size, or the whole collection in some order: `len(bag)`, `sorted(bag)`. */
const MEASURE = /\b(len|set|sorted|sum)\s*\(/;

const AT_LEAST = ['==', '>=', '>'];
const MIRRORED: Readonly<Record<string, string>> = { '<': '>', '>': '<', '<=': '>=', '>=': '<=' };

export const HAS_EVERYTHING: Truth = trueOnly(WITH_EVERYTHING);
const HAS_NOTHING: Truth = { yes: WITH_ITEMS_MISSING, no: ALWAYS };

export class Inventory {
  /** What is put into it: the argument of each `inventory.append(...)`. */
  readonly additions: readonly SyntaxNode[];
  /** Whatever the author calls it: a list that starts empty and is added to, or a number that counts that. */
  readonly #ownNames = new Set<string>();

  constructor(private readonly file: PythonFile) {
    const emptied = file.assignments.filter(({ value }) => EMPTY_LIST.test(file.sourceOf(value)));
    const startEmpty = new Set(emptied.map(({ target }) => lastNameOf(target)));
    const calls = [...file.callsTo('append'), ...file.callsTo('add')];
    this.additions = calls.flatMap((call) => {
      const list = call.firstChild?.firstChild;
      if (!list) return [];
      const name = lastNameOf(file.sourceOf(list));
      if (startEmpty.has(name) && !OTHER_LIST.test(name)) this.#ownNames.add(name);
      return this.isIn(list) ? argumentsOf(call) : [];
    });

    const takingBlocks = new Set(this.additions.map((added) => enclosing(added, 'Body')?.from));
    for (const update of file.nodesOfType('UpdateStatement')) {
      const counter = INCREMENT.exec(file.sourceOf(update))?.[1];
      if (counter && takingBlocks.has(update.parent?.from)) this.#ownNames.add(lastNameOf(counter));
    }
    for (const { target, value } of file.assignments) {
      if (file.calleeOf(value) === 'len' && this.isIn(value)) this.#ownNames.add(lastNameOf(target));
    }
  }

  /** Whether an expression mentions the inventory. */
  isIn(expression: SyntaxNode): boolean {
    if (expression.name === 'String') return false;
    const source = this.file.sourceOf(expression);
    return INVENTORY_NAME.test(source) || (source.match(NAME) ?? []).some((n) => this.#ownNames.has(n));
  }

  isHasAllCall(call: SyntaxNode): boolean {
    return HAS_ALL_CALL.test(this.file.sourceOf(call)) && this.isIn(call);
  }

  /** The items in any list that the whole inventory is held against: `set(bag) == wanted`. */
  itemsWanted(): string[] {
    const { file } = this;
    const comparisons = file.nodesOfType('BinaryExpression').filter((node) => {
      const operator = file.operationAt(node)?.operator ?? '';
      return AT_LEAST.includes(operator) && this.isIn(node) && !file.sourceOf(node).includes('len(');
    });
    const calls = file.nodesOfType('CallExpression').filter((call) => this.isHasAllCall(call));
    return [...comparisons, ...calls]
      .flatMap((test) => file.nodesWithin(test, 'VariableName'))
      .flatMap((name) => (file.evaluate(name).kind === 'list' ? file.wordsAt(name) : []));
  }

  /** The meaning of `len(bag) < 6` or `set(bag) == needed`. */
  truthOfCount({ left, operator, right }: Operation): Truth | undefined {
    if (this.isIn(left)) return this.#compare(left, operator, right);
    return this.isIn(right) ? this.#compare(right, MIRRORED[operator] ?? operator, left) : undefined;
  }

  #compare(count: SyntaxNode, operator: string, bound: SyntaxNode): Truth | undefined {
    const source = this.file.sourceOf(count);
    const value = this.file.evaluate(bound);
    const limit = value.kind === 'list' ? value.elements.length : Number(textOf(value));
    // `inventory[0] == 'Rope'` counts nothing.
    if (value.kind === 'text' && Number.isNaN(limit)) return undefined;
    if (Number.isNaN(limit) && !MEASURE.test(source) && !INVENTORY_NAME.test(source)) return undefined;

    if (limit === 0 || (limit === 1 && ['<', '>='].includes(operator)))
      return ['==', '<', '<='].includes(operator) ? HAS_NOTHING : not(HAS_NOTHING);
    return AT_LEAST.includes(operator) ? HAS_EVERYTHING : not(HAS_EVERYTHING);
  }
}
