import { LIMITS, TOO_DEEP } from '../../../engine/limits.ts';
import { type FilePosition, ReadError } from '../../../engine/problem.ts';
import { formatNumber, quote } from '../../../util/text.ts';

export interface Span {
  readonly from: number;
  readonly to: number;
}

/**
 * A file made easy to parse: one statement to a line, with no comments and nothing in its strings.
 * Every character keeps its offset, so values are still read from the file itself.
 */
export interface Outline {
  readonly code: string;
  readonly comments: readonly Span[];
}

const TOKEN =
  /(?<comment>#.*)|(?<prefix>\b(?:[rR][bBfFtT]?|[bBfFtT][rR]?|[uU]))?(?<quote>'''|"""|'|")|(?<number>(?:\b\d[\d_]*\.|\.\d)[\d_]*(?:[eE][-+]?\d[\d_]*)?[jJ]?)|\\\n|[[\](){}\n\f\u00a0“”‘’]/;
/** About what the parser reads in two seconds, and more than a world of the most rooms takes. */
const MOST_CODE = 100_000;
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };

const standIn =
  (code: string) =>
  (found: string): string =>
    code.padEnd(found.length);

/** Valid Python that the grammar lacks, none of which bears on a world, and what stands in for it. */
const GAPS: readonly (readonly [RegExp, (found: string) => string])[] = [
  [/\byield(?= *[\n),;])/g, standIn('None')],
  // The grammar takes the name for Python 2's statement.
  [/\bprint\b(?! +(?!(?:if|else|for|in|is|and|or)\b)[\w'"])/g, standIn('p')],
  [/@(?<=^[ \t]*@)/gm, standIn('+')],
  [
    /\b(?:async +)?with\b(?<=^[ \t]*(?:async +)?with)(?:.*(?=: *$)|(?=[^:\n]{0,200}\bas\b)[^:\n]*(?=:))/gm,
    standIn('if 1'),
  ],
  [/\bmatch\b(?<=^[ \t]*match).{2,}(?=: *$)/gm, standIn('match _')],
  [
    /\bcase\b(?<=^[ \t]*case)(?:(?!\bif\b)[^:\n])*(?=:|if\b)/gm,
    (pattern) => pattern.replace(/(?:\b[\w.]{1,80})?\(\)|\[\]|\{\}/g, standIn('_')),
  ],
  [/\blambda\b(?:(?!lambda)[^:()[\]{}\n]){0,200}(?=:)/g, standIn('lambda')],
  [/\*(?<=(?:\bin|[,[]) *\*)(?! *[*,):])/g, standIn('')],
];

/** Just past the quote that closes a string whose text begins at `from`, if any does. */
function endOfString(text: string, from: number, quote: string, formatted: boolean): number | undefined {
  let fields = 0;
  for (let at = from; at < text.length; at++) {
    const character = text.charAt(at);
    if (fields > 0 && `'"`.includes(character)) {
      // Since Python 3.12 a field may hold a string in the same quotes. After a colon, a quote is padding.
      const inner = /^('''|"""|'|")(?:\\.|[^\\\n])*?\1/.exec(text.slice(at, at + 1000));
      if (inner && !/^:['"][<>^]/.test(text.slice(at - 1, at + 2))) at += inner[0].length - 1;
    } else if (text.startsWith(quote, at)) return at + quote.length;
    else if (character === '\n' && quote.length === 1 && fields === 0) return undefined;
    else if (character === '\\' && text.charAt(at + 1) !== '{') at++;
    else if (formatted && fields === 0 && text.startsWith('{{', at)) at++;
    else if (formatted && character === '{') fields++;
    else if (character === '}' && fields > 0) fields--;
  }
  return undefined;
}

/** Also refuses unpaired quotes and brackets, which the parser would notice only lines later. */
export function outlineOf(text: string, placeAt: (offset: number) => FilePosition): Outline {
  const mistake = (what: string, offset: number): ReadError =>
    new ReadError(`Python syntax error: ${what}`, placeAt(offset));
  const comments: Span[] = [];
  const open: number[] = [];
  const tokens = new RegExp(TOKEN, 'g');

  function pairBracket(bracket: string, at: number): void {
    if (bracket in CLOSERS) {
      if (open.push(at) <= LIMITS.nesting) return;
      throw new ReadError(TOO_DEEP, placeAt(at));
    }
    const opener = open.pop();
    if (opener === undefined) throw mistake(`this ${quote(bracket)} closes nothing`, at);
    if (CLOSERS[text.charAt(opener)] === bracket) return;
    const other = `${quote(text.charAt(opener))} on line ${placeAt(opener).line}`;
    throw mistake(`this ${quote(bracket)} does not match the ${other}`, at);
  }

  function simplify({ 0: token, index, groups = {} }: RegExpExecArray): string {
    const { comment, prefix = '', quote, number } = groups;
    if (quote) {
      const end = endOfString(text, index + token.length, quote, /[ft]/i.test(prefix));
      if (end === undefined) throw mistake('this string is never closed; look for a missing quote', index);
      return `${'br'.slice(0, prefix.length)}${quote}`.padEnd(end - index - quote.length) + quote;
    }
    if (comment) comments.push({ from: index, to: index + token.length });
    if (comment || token === '\\\n') return ' '.repeat(token.length);
    // The grammar lacks `1.` and the like.
    if (number) return '1'.repeat(token.length);
    if (token === '\n') return open.length > 0 ? ' ' : '\n';
    // A form feed that begins a line is not indentation.
    if (token === '\f') return open.length === 0 && /^\n?$/.test(text.charAt(index - 1)) ? '\n' : ' ';
    if ('“”‘’'.includes(token)) throw mistake(`${token} is a curly quote; type a straight one`, index);
    if (token === '\u00a0') throw mistake('this is a no-break space; type an ordinary one', index);
    pairBracket(token, index);
    return token;
  }

  const tooLong = (offset: number): ReadError =>
    new ReadError(
      `there is more than the limit of ${formatNumber(MOST_CODE)} characters of code, strings and comments aside (and a world may have only ${formatNumber(LIMITS.rooms)} rooms)`,
      placeAt(offset),
    );
  let code = '';
  let spent = 0;
  for (let token = tokens.exec(text); token; token = tokens.exec(text)) {
    const between = text.slice(code.length, token.index);
    spent += 1 + between.trim().length;
    if (spent > MOST_CODE) throw tooLong(token.index);
    code += between + simplify(token);
    tokens.lastIndex = code.length;
  }
  if (spent + text.slice(code.length).trim().length > MOST_CODE) throw tooLong(code.length);
  const unclosed = open.pop();
  if (unclosed !== undefined) throw mistake(`this ${quote(text.charAt(unclosed))} is never closed`, unclosed);
  code += `${text.slice(code.length)}\n`;
  return { code: GAPS.reduce((mended, [gap, fill]) => mended.replace(gap, fill), code), comments };
}
