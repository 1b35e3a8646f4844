// Parses Python with the Lezer grammar, and words a syntax error so that a learner can find it.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';
import { LIMITS, TOO_DEEP } from '../../../../../engine/limits.ts';
import { messageOf, ReadError } from '../../../../../engine/problem.ts';
import { formatNumber, quote } from '../../../../../util/text.ts';
import type { PositionAt } from '../source.ts';
import { findStringEnd } from './strings.ts';
import type { TextRange } from './syntax-tree.ts';

// Lezer's grammar refuses some valid Python. None of that bears on a world, so it is replaced with code
// that the grammar accepts, padded to the same length to keep every offset.
//
// The patterns run on simplified code (see below), which has no comments and only empty strings. Several
// match a keyword first and then look behind it, which is far quicker than looking behind at every offset.

/** `yield` with no value: `x = yield`, `f((yield))`. */
const BARE_YIELD = /\byield(?= *[\n),;])/g;
/** `print` as an ordinary name, as in `print = log`. The grammar expects Python 2's `print "text"`. */
const PRINT_AS_NAME = /\bprint\b(?! +(?!(?:if|else|for|in|is|and|or)\b)[\w'"])/g;
/** The `@` that begins a decorator, which may be any expression: `@hooks[0]`. */
const DECORATOR_SIGN = /@(?<=^[ \t]*@)/gm;
/** A `with` statement up to its colon: `with a as (b, c)`. */
const WITH_HEADER =
  /\b(?:async +)?with\b(?<=^[ \t]*(?:async +)?with)(?:.*(?=: *$)|(?=[^:\n]{0,200}\bas\b)[^:\n]*(?=:))/gm;
/** A `match` statement up to its colon: `match a, b`. */
const MATCH_HEADER = /\bmatch\b(?<=^[ \t]*match).{2,}(?=: *$)/gm;
/** A `case` clause up to its colon or its `if`: `case [first, []]`. */
const CASE_HEADER = /\bcase\b(?<=^[ \t]*case)(?:(?!\bif\b)[^:\n])*(?=:|if\b)/gm;
/** Within a `case`, a pattern with nothing in its brackets: `[]`, `{}`, `shapes.Dot()`. */
const EMPTY_PATTERN = /(?:\b[\w.]{1,80})?\(\)|\[\]|\{\}/g;
/** A `lambda` with its parameters: `lambda a, /, b,`. */
const LAMBDA_HEADER = /\blambda\b(?:(?!lambda)[^:()[\]{}\n]){0,200}(?=:)/g;
/** A `*` that unpacks, after `in`, a comma or `[`: `for x in *a, *b`, `x[*a]`. */
const UNPACKING_STAR = /\*(?<=(?:\bin|[,[]) *\*)(?! *[*,):])/g;

const padded =
  (replacement: string) =>
  (original: string): string =>
    replacement.padEnd(original.length);

function replaceUnsupportedSyntax(code: string): string {
  return code
    .replace(BARE_YIELD, padded('None'))
    .replace(PRINT_AS_NAME, 'PRINT')
    .replace(DECORATOR_SIGN, padded('+'))
    .replace(WITH_HEADER, padded('if 1'))
    .replace(MATCH_HEADER, padded('match _'))
    .replace(CASE_HEADER, (header) => header.replace(EMPTY_PATTERN, padded('_')))
    .replace(LAMBDA_HEADER, padded('lambda'))
    .replace(UNPACKING_STAR, padded(''));
}

// Makes a copy of a Python file that is easy to parse: one statement to a line, no comments, and only
// spaces in its strings. Every character keeps its offset, so values are still read from the file itself.
//
// It also refuses unpaired quotes and brackets, which the parser would notice only lines later.

/** `# to the end of the line` */
const COMMENT = /(?<comment>#.*)/;
/** The start of a string: `'`, `f"`, `rb'''`. */
const STRING_START = /(?<prefix>\b(?:[rR][bBfFtT]?|[bBfFtT][rR]?|[uU]))?(?<quotes>'''|"""|'|")/;
/** A number with a point in it: `1.`, `.5`, `2.e3`. The grammar lacks some of these forms. */
const FLOAT = /(?<float>(?:\b\d[\d_]*\.|\.\d)[\d_]*(?:[eE][-+]?\d[\d_]*)?[jJ]?)/;
/** A backslash that continues a line, a bracket, a line break, a form feed, a no-break space or a curly quote. */
const SYMBOL = /\\\n|[[\](){}\n\f\u00a0“”‘’]/;
/** Anything that needs changing or checking. The code between tokens is copied as it is. */
const TOKEN = new RegExp([COMMENT, STRING_START, FLOAT, SYMBOL].map(({ source }) => source).join('|'), 'g');

/** About what the parser reads in two seconds, and more than a world of the most rooms takes. */
const MAX_CODE_SIZE = 100_000;
const CLOSING_BRACKETS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };

class Simplifier {
  readonly #comments: TextRange[] = [];
  /** The offsets of the brackets that are not yet closed, innermost last. */
  readonly #openBrackets: number[] = [];
  /** The work that the parser has been given so far. A whole string or comment counts as one character. */
  #codeSize = 0;

  constructor(
    private readonly text: string,
    private readonly positionAt: PositionAt,
  ) {}

  /** The simplified copy, and where the comments were. */
  run(): { code: string; comments: readonly TextRange[] } {
    const { text } = this;
    // As offsets are kept, the length of the copy is also how far the text has been read.
    let code = '';
    for (let token = this.#nextToken(0); token; token = this.#nextToken(code.length)) {
      const plainCode = text.slice(code.length, token.index);
      this.#countCode(plainCode.trim().length + 1, token.index);
      code += plainCode + this.#replacementFor(token);
    }
    const rest = text.slice(code.length);
    this.#countCode(rest.trim().length, code.length);

    const unclosed = this.#openBrackets.at(-1);
    if (unclosed !== undefined)
      throw this.#syntaxError(`this ${quote(text.charAt(unclosed))} is never closed`, unclosed);
    return { code: `${code}${rest}\n`, comments: this.#comments };
  }

  #nextToken(from: number): RegExpExecArray | null {
    TOKEN.lastIndex = from;
    return TOKEN.exec(this.text);
  }

  #replacementFor(match: RegExpExecArray): string {
    const [token] = match;
    const { comment, prefix = '', quotes, float } = match.groups ?? {};
    if (quotes) return this.#blankString(match.index, prefix, quotes);
    if (float) return '1'.repeat(token.length);
    if (!comment) return this.#replacementForSymbol(token, match.index);
    this.#comments.push({ from: match.index, to: match.index + token.length });
    return ' '.repeat(token.length);
  }

  /** The whole of the string that starts at `offset`, with spaces for its body. */
  #blankString(offset: number, prefix: string, quotes: string): string {
    const bodyStart = offset + prefix.length + quotes.length;
    const end = findStringEnd(this.text, bodyStart, prefix, quotes);
    if (end === undefined)
      throw this.#syntaxError('this string is never closed; look for a missing quote', offset);
    // Any prefix becomes `b` or `br`, so that an f-string too is parsed as a plain string.
    const plainPrefix = 'br'.slice(0, prefix.length);
    return plainPrefix + quotes + ' '.repeat(end - quotes.length - bodyStart) + quotes;
  }

  #replacementForSymbol(symbol: string, offset: number): string {
    const inBrackets = this.#openBrackets.length > 0;
    switch (symbol) {
      case '\\\n':
        return '  ';
      case '\n':
        return inBrackets ? ' ' : '\n';
      case '\f': {
        // A form feed that begins a line is not indentation, as a space there would be.
        const beginsLine = offset === 0 || this.text.charAt(offset - 1) === '\n';
        return beginsLine && !inBrackets ? '\n' : ' ';
      }
      case '“':
      case '”':
      case '‘':
      case '’':
        throw this.#syntaxError(`${symbol} is a curly quote; type a straight one`, offset);
      case '\u00a0':
        throw this.#syntaxError('this is a no-break space; type an ordinary one', offset);
      default:
        if (symbol in CLOSING_BRACKETS) this.#openBracket(offset);
        else this.#closeBracket(symbol, offset);
        return symbol;
    }
  }

  #openBracket(offset: number): void {
    this.#openBrackets.push(offset);
    if (this.#openBrackets.length > LIMITS.nesting) throw new ReadError(TOO_DEEP, this.positionAt(offset));
  }

  #closeBracket(closer: string, offset: number): void {
    const openedAt = this.#openBrackets.pop();
    if (openedAt === undefined) throw this.#syntaxError(`this ${quote(closer)} closes nothing`, offset);
    const opener = this.text.charAt(openedAt);
    if (CLOSING_BRACKETS[opener] === closer) return;
    const { line } = this.positionAt(openedAt);
    throw this.#syntaxError(
      `this ${quote(closer)} does not match the ${quote(opener)} on line ${line}`,
      offset,
    );
  }

  #countCode(size: number, offset: number): void {
    this.#codeSize += size;
    if (this.#codeSize <= MAX_CODE_SIZE) return;
    throw new ReadError(
      `there is more than the limit of ${formatNumber(MAX_CODE_SIZE)} characters of code, strings and comments aside (and a world may have only ${formatNumber(LIMITS.rooms)} rooms)`,
      this.positionAt(offset),
    );
  }

  #syntaxError(what: string, offset: number): ReadError {
    return new ReadError(`Python syntax error: ${what}`, this.positionAt(offset));
  }
}

// Parses the simplified copy.

/** The offset in Lezer's message, `No parse at 120`, which is the only place where it gives it. */
const OFFSET_IN_MESSAGE = /\d+/;
/** The first line break, with the spaces before it and everything after. */
const LATER_LINES = /\s*\n.*/s;

/** How much of the file an error quotes. */
const EXCERPT_LENGTH = 25;

/** The tree is of a simplified copy of the text, but its offsets hold for the text itself. */
export function parsePython(
  text: string,
  positionAt: PositionAt,
): { root: SyntaxNode; comments: readonly TextRange[] } {
  const simplified = new Simplifier(text, positionAt).run();
  const code = replaceUnsupportedSyntax(simplified.code);
  try {
    return { root: parser.configure({ strict: true }).parse(code).topNode, comments: simplified.comments };
  } catch (thrown) {
    const stoppedAt = Number(OFFSET_IN_MESSAGE.exec(messageOf(thrown))?.[0] ?? 0);
    throw explainSyntaxError(text, code, stoppedAt, positionAt);
  }
}

/** Says where the mistake probably is, given where the parser stopped in the simplified `code`. */
function explainSyntaxError(
  text: string,
  code: string,
  stoppedAt: number,
  positionAt: PositionAt,
): ReadError {
  const lastTokenEnd = code.slice(0, stoppedAt).trimEnd().length;
  const nextToken = code.length - code.slice(lastTokenEnd).trimStart().length;
  const startsStatement = lastTokenEnd === 0 || code.slice(lastTokenEnd, stoppedAt).includes('\n');
  const nextTokenIsOnLaterLine = text.slice(lastTokenEnd, nextToken).includes('\n');
  const isEndOfFile = nextToken === code.length;

  // What is missing between two lines, such as a colon or a comma, belongs at the end of the first.
  if (isEndOfFile || (!startsStatement && nextTokenIsOnLaterLine)) {
    const message = 'Python syntax error at the end of this line; look for a missing comma, colon or value';
    return new ReadError(message, positionAt(lastTokenEnd));
  }

  const excerpt = text.slice(nextToken, nextToken + EXCERPT_LENGTH).replace(LATER_LINES, '');
  const advice = startsStatement
    ? 'check how the line begins and how far it is indented'
    : 'look for a missing comma, colon, quote or bracket just before';
  return new ReadError(`Python syntax error at ${quote(excerpt)}; ${advice}`, positionAt(nextToken));
}
