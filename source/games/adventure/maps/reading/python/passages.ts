// The texts that a program tells its player, each with the situations in which it does.
import type { SyntaxNode } from '@lezer/common';
import { sortBy } from 'es-toolkit';
import type { Program } from './conditions.ts';
import type { PythonFile } from './file.ts';
import { isSpecial, overlap, type Situations } from './situations.ts';
import { argumentsOf, branchesAround, childrenOf, decidingTest, enclosing } from './syntax-tree.ts';

/** `print`, `exit`, or a function that an author wrote to do it with a flourish: `slow_print`, `typewriter`, `say`. */
const PRINTING_FUNCTION =
  /print|^(say|tell|narrate|write|echo|exit)$|typewrit|^(slow|type)_?(text|type|out)?$/i;
/** A gap that `format` or `%` fills: `{}`, `{0}`, `%s`. */
const GAP = /\{(\d*)\}|%[sd]/g;
/** A field of an f-string, or a value that only running would tell: `{current_room}`. */
const FIELD = /\{([^{}]*)\}/g;
/** The player's name at the end of a clause, which a sentence can do without: `Well done, {name}!` */
const PLAYER_NAME = /,? \{(?:player|user)?_?name\}([!.,]|$)/gi;
/** Two words, and then a stop. */
const SENTENCE = /\w \w{1,30}[.!?]/;
/** A code that colours the terminal. */
const COLOUR_CODE = /\p{Cc}\[[\d;]*m/gu;
/** A colour that is added to a text: `Fore.RED`, `colors.BOLD`. */
const COLOUR_NAME = /^(Fore|Back|Style|\w*colou?rs?)\./i;
/** The stars or rules on either side of a banner's words. */
const DECORATION = /^[\s*=#~_|+<>-]+|(?<![\s*=#~_|+<>-])[\s*=#~_|+<>-]+$/g;
/** A line that the one before it runs into: it starts in lower case. */
const RUNS_ON = /^\p{Ll}/u;
/** A line that stops in mid-sentence. */
const UNFINISHED = /(,|\b(the|an?|of|to|and|or|in|with|your))$/;

/** What this game says for itself, or does not offer: thanks, the status lines, "play again?" */
export const NOT_STORY =
  /^(thanks?( you)?( so much)? for playing|(i )?hope you enjoyed|good ?bye\W*$|inventory\b|you are (currently |now )?in [^.!]*\W*$|nom nom\W*game over\W*$|congratulations! you have collected all items and defeated the [\w ]+!$)|play again|press (enter|any)/i;

/** Far more than a learner writes, and few enough to keep a hostile file quick. */
const MAX_PASSAGES = 2000;
const MAX_LENGTH = 3000;
const MAX_PARTS_DEPTH = 20;

export interface ToldText {
  readonly node: SyntaxNode;
  /** What only running would tell is left as a field: `You are in the {room}`. */
  readonly lines: readonly string[];
  readonly when: Situations;
}

/** In the file's order. */
export function passagesIn({ file, flow }: Program): ToldText[] {
  const wrappers = printWrappersIn(file);
  const printed = file
    .nodesOfType('CallExpression')
    .filter((call) => PRINTING_FUNCTION.test(file.calleeOf(call)) || wrappers.has(file.calleeOf(call)))
    .flatMap((call) => {
      const parts = argumentsOf(call);
      const [first] = parts;
      return first && parts.length === 1 ? alternativesOf(first).map((each) => [each]) : [parts];
    });
  // A sentence that is returned or stored at a special moment is there to be printed.
  // So is one that a loop goes through letter by letter.
  const typedOut = file.nodesOfType('ForStatement').flatMap((loop) => loop.getChild('in')?.nextSibling ?? []);
  const handedOn = [...typedOut, ...file.returnedValues, ...file.assignments.map(({ value }) => value)]
    .flatMap(alternativesOf)
    .filter((value) => value.name.endsWith('String') && SENTENCE.test(file.sourceOf(value)))
    .filter((value) => isSpecial(flow.when(value)))
    .map((value) => [value]);

  const passages = [...printed, ...handedOn].slice(0, MAX_PASSAGES).flatMap((parts) => {
    const [node] = parts;
    const lines = linesOf(parts.map((part) => render(part, file, 0)).join(' '));
    return node && lines.length > 0 ? { node, lines, when: flow.when(node) } : [];
  });
  return sortBy(passages, [({ node }) => node.from]);
}

/** Whether a passage waits, within a special moment, on something else too, such as an answer or a dice roll. */
export function isOptional({ node, lines }: ToldText, { flow }: Program): boolean {
  if (lines.every((line) => NOT_STORY.test(line))) return false;
  return branchesAround(node).some((branch) => {
    const { body } = branch;
    const test = decidingTest(branch);
    if (!test || !body.parent || !isSpecial(flow.when(body.parent))) return false;
    const { yes, no } = flow.truthOf(test);
    return overlap(flow.when(body), yes & no);
  });
}

/** The names of functions that print their one parameter: `def show(text): print(text)`. */
function printWrappersIn(file: PythonFile): Set<string> {
  const names = file.callsTo('print').flatMap((call) => {
    const definition = enclosing(call, 'FunctionDefinition');
    const [parameter, another] = definition?.getChild('ParamList')?.getChildren('VariableName') ?? [];
    const [printed] = argumentsOf(call);
    const passesOn = parameter && !another && printed && file.sourceOf(printed) === file.sourceOf(parameter);
    return definition && passesOn ? file.nameOf(definition) : [];
  });
  return new Set(names);
}

/** Both results of `a if test else b`. */
function alternativesOf(value: SyntaxNode): SyntaxNode[] {
  const { name, firstChild, lastChild } = value;
  return name === 'ConditionalExpression' && firstChild && lastChild ? [firstChild, lastChild] : [value];
}

export const linesOf = (text: string): string[] =>
  text
    .slice(0, MAX_LENGTH)
    .replace(COLOUR_CODE, '')
    .split('\n')
    .map((line) => line.replace(DECORATION, '').replace(/\s+/g, ' '))
    .filter(isWords);

/** A rule or a drawing is mostly not letters. */
function isWords(line: string): boolean {
  const words = line.match(/\p{L}{2,}/gu) ?? [];
  return words.join('').length > line.length / 3;
}

/** Joins the lines that an author broke only to fit the screen. */
export function unwrap(lines: readonly string[]): string[] {
  const sentences: string[] = [];
  for (const line of lines) {
    const previous = sentences.at(-1);
    const continues = previous !== undefined && (RUNS_ON.test(line) || UNFINISHED.test(previous));
    sentences.push(continues ? `${sentences.pop()} ${line}` : line);
  }
  return sentences;
}

function render(node: SyntaxNode, file: PythonFile, depth: number): string {
  const source = file.sourceOf(node);
  const inner = (part: SyntaxNode): string => render(part, file, depth + 1);
  const field = COLOUR_NAME.test(source) ? '' : `{${source.replace(/[{}\n]/g, '')}}`;
  if (depth > MAX_PARTS_DEPTH || file.isReassignedVariable(node)) return field;

  const operation = file.operationAt(node);
  if (operation?.operator === '+') return inner(operation.left) + inner(operation.right);
  if (operation?.operator === '*') return '';
  if (operation?.operator === '%') {
    const { left, right } = operation;
    return fillGaps(inner(left), (right.name === 'TupleExpression' ? childrenOf(right) : [right]).map(inner));
  }
  const template = node.firstChild?.firstChild;
  if (template && file.calleeOf(node) === 'format')
    return fillGaps(inner(template), argumentsOf(node).map(inner));
  const literal = file.evaluate(node);
  return literal.kind === 'text' ? withConstants(literal.text.slice(0, MAX_LENGTH), file) : field;
}

function fillGaps(template: string, values: readonly string[]): string {
  let next = 0;
  const fill = (gap: string, index = ''): string => values[index === '' ? next++ : Number(index)] ?? gap;
  return template.slice(0, MAX_LENGTH).replace(GAP, fill);
}

/** A text with each field that names a constant filled in. */
export function withConstants(text: string, file: PythonFile): string {
  return text.replace(FIELD, (field, name: string) =>
    COLOUR_NAME.test(name) ? '' : (file.constantNamed(name) ?? field),
  );
}

/** A passage's lines with their fields filled in. A line with a field that cannot be filled is left out. */
export function fillFields(
  { lines }: ToldText,
  fieldValue: (code: string) => string | undefined = () => undefined,
): string[] {
  return lines
    .map((line) => line.replace(PLAYER_NAME, '$1'))
    .map((line) => line.replace(FIELD, (field, code: string) => fieldValue(code) ?? field))
    .filter((line) => !line.includes('{'));
}
