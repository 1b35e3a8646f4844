// Python's string literals: where one ends, and what text it stands for.

/** The start of `'a'`, `r"a"` or `f'''a'''`. */
const OPENING = /^(?<prefix>\w*)(?<quotes>'''|"""|'|")/;
/** A backslash and its code: `\x54`, `\u0069`, `\U0001F409`, the octal `\101`, `\n`, `\'` or a line break. */
const ESCAPE =
  /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[0-7]{1,3}|[\n\\'"ntrabfv])/g;
/** The code of an escape in hexadecimal: `x54`, `u0069`. */
const HEX_CODE = /^[xuU]/;
/** The code of an escape in octal: `101`. */
const OCTAL_CODE = /^\d/;
/** The prefix of a string with `{fields}` in it: `f`, `rf`, `t`. */
const FORMAT_PREFIX = /[ft]/i;
/** A whole string on one line, such as `"Mill"` in the field of `f"{rooms["Mill"]}"`. */
const NESTED_STRING = /^('''|"""|'|")(?:\\.|[^\\\n])*?\1/;
/** A quote used as padding in a field's format: the `:'^` of `f"{title:'^30}"`. */
const QUOTE_AS_PADDING = /^:['"][<>^]/;

const MAX_NESTED_STRING_LENGTH = 1000;

const NAMED_ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  t: '\t',
  r: '\r',
  a: '\x07',
  b: '\b',
  f: '\f',
  v: '\v',
  '\n': '',
};

/** The text of a string literal, given its source with prefix and quotes. Fields stay as they are written. */
export function decodeString(source: string): string {
  const { prefix = '', quotes = '' } = OPENING.exec(source)?.groups ?? {};
  const body = source.slice(prefix.length + quotes.length, -quotes.length);
  const isRaw = prefix.toLowerCase().includes('r');
  return isRaw ? body : body.replace(ESCAPE, (_, code: string) => decodeEscape(code));
}

function decodeEscape(code: string): string {
  if (HEX_CODE.test(code)) return String.fromCodePoint(Number.parseInt(code.slice(1), 16));
  if (OCTAL_CODE.test(code)) return String.fromCharCode(Number.parseInt(code, 8));
  return NAMED_ESCAPES[code] ?? code;
}

/** The offset just past the closing quotes of a string whose body starts at `from`, if it is ever closed. */
export function findStringEnd(
  text: string,
  from: number,
  prefix: string,
  quotes: string,
): number | undefined {
  const hasFields = FORMAT_PREFIX.test(prefix);
  const isSingleLine = quotes.length === 1;
  let openBraces = 0;
  for (let at = from; at < text.length; at++) {
    const character = text.charAt(at);
    const inField = openBraces > 0;
    if (inField && (character === "'" || character === '"')) {
      at = lastOffsetOfNestedString(text, at);
    } else if (text.startsWith(quotes, at)) {
      return at + quotes.length;
    } else if (character === '\n' && isSingleLine && !inField) {
      return undefined;
    } else if (character === '\\' && text.charAt(at + 1) !== '{') {
      // Skip the escaped character. A backslash cannot escape a brace.
      at++;
    } else if (hasFields && !inField && text.startsWith('{{', at)) {
      // A doubled brace is a plain one, and opens no field.
      at++;
    } else if (hasFields && character === '{') {
      openBraces++;
    } else if (inField && character === '}') {
      openBraces--;
    }
  }
  return undefined;
}

/** Since Python 3.12 a field may hold a string in the same quotes. Gives `at` if this quote opens none. */
function lastOffsetOfNestedString(text: string, at: number): number {
  if (QUOTE_AS_PADDING.test(text.slice(at - 1, at + 2))) return at;
  const nested = NESTED_STRING.exec(text.slice(at, at + MAX_NESTED_STRING_LENGTH));
  return nested ? at + nested[0].length - 1 : at;
}
