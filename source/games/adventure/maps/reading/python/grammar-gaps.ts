// Lezer's grammar refuses some valid Python. None of that bears on a world, so it is replaced with code
// that the grammar accepts, padded to the same length to keep every offset.
//
// The patterns run on simplified code (simplify.ts), which has no comments and only empty strings. Several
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

export function replaceUnsupportedSyntax(code: string): string {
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
