// Makes a copy of a Python file that is easy to parse: one statement to a line, no comments, and only
// spaces in its strings. Every character keeps its offset, so values are still read from the file itself.
//
// It also refuses unpaired quotes and brackets, which the parser would notice only lines later.

import { LIMITS, TOO_DEEP } from '../../../../../engine/limits.ts';
import { ReadError } from '../../../../../engine/problem.ts';
import { formatNumber, quote } from '../../../../../util/text.ts';
import type { PositionAt } from '../reporter.ts';
import { findStringEnd } from './strings.ts';
import type { TextRange } from './syntax-tree.ts';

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

/** The simplified copy, and where the comments were. */
interface SimplifiedCode {
  readonly code: string;
  readonly comments: readonly TextRange[];
}

export const simplify = (text: string, positionAt: PositionAt): SimplifiedCode =>
  new Simplifier(text, positionAt).run();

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

  run(): SimplifiedCode {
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
