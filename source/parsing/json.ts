// Checks JSON from a file before it is parsed, so that a broken or enormous one gets an error with a position.
import { attempt, lowerCase } from 'es-toolkit';
import { createScanner, parse, printParseErrorCode, visit } from 'jsonc-parser';
import { LIMITS, TOO_DEEP } from '../engine/limits.ts';
import { positionFinder, ReadError } from '../engine/problem.ts';
import { formatNumber } from '../util/text.ts';

/** What ends a comment, by the character after its first slash. */
const COMMENT_CLOSERS: Readonly<Record<string, string>> = { '/': '\n', '*': '*/' };

/** The offset of a comment's last character; or `slash` itself, if no comment starts there. */
function endOfComment(text: string, slash: number): number {
  const closer = COMMENT_CLOSERS[text.charAt(slash + 1)];
  if (closer === undefined) return slash;
  const end = text.indexOf(closer, slash + 2);
  return end < 0 ? text.length : end + closer.length - 1;
}

/** Visits every character outside strings and comments. */
function scanSyntax(text: string, onCharacter: (character: string, offset: number) => void): void {
  let inString = false;
  for (let offset = 0; offset < text.length; offset++) {
    const character = text.charAt(offset);
    if (inString) {
      if (character === '\\') offset++;
      else inString = character !== '"' && character !== '\n';
    } else if (character === '"') inString = true;
    else if (character === '/') offset = endOfComment(text, offset);
    else onCharacter(character, offset);
  }
}

/**
 * Visits every bracket outside strings and comments, with the depth it opens or closes (1 is outermost), and refuses
 * deep nesting. Call it before anything that recurses over JSON from a file.
 */
export function scanBrackets(
  text: string,
  onBracket?: (offset: number, depth: number, opens: boolean) => void,
): void {
  let depth = 0;
  scanSyntax(text, (character, offset) => {
    if (character === '{' || character === '[') {
      if (++depth > LIMITS.nesting) throw new ReadError(TOO_DEEP, positionFinder(text)(offset));
      onBracket?.(offset, depth, true);
    } else if (depth > 0 && (character === '}' || character === ']')) {
      onBracket?.(offset, depth, false);
      depth--;
    }
  });
}

/** The offset of the quote that closes a string. */
function endOfString(text: string, openingQuote: number): number {
  let offset = openingQuote + 1;
  while (offset < text.length && text[offset] !== '"') offset += text[offset] === '\\' ? 2 : 1;
  return offset;
}

/**
 * Visits every key in valid JSON. `path` is the keys that lead to its object, such as `rooms.bounds`. It skips
 * numbers and lists unread, which makes it many times faster than a parser on a large map.
 */
export function scanKeys(
  text: string,
  onKey: (key: string, offset: number, path: string, isRepeated: boolean) => void,
): void {
  const marks = /["{}:/]/g;
  const open: { readonly path: string; readonly keys: Set<string> }[] = [];
  // Where the latest string lies. It is a key if a colon comes next.
  let [start, end] = [0, 0];
  // The latest key of each open object, which a list of objects needs again for each member.
  const latestKeys: string[] = [];
  while (marks.test(text)) {
    const offset = marks.lastIndex - 1;
    const mark = text[offset];
    const object = open.at(-1);
    if (mark === '"') {
      start = offset;
      end = endOfString(text, offset);
      marks.lastIndex = end + 1;
    } else if (mark === '/') marks.lastIndex = endOfComment(text, offset) + 1;
    else if (mark === '{') open.push({ path: latestKeys.slice(0, open.length).join('.'), keys: new Set() });
    else if (mark === '}') open.pop();
    else if (object) {
      const key: string = JSON.parse(text.slice(start, end + 1));
      onKey(key, start, object.path, object.keys.has(key));
      object.keys.add(key);
      latestKeys[open.length - 1] = key;
    }
  }
}

/** Plainer words for some of jsonc-parser's error codes. The rest are spelt out: CommaExpected, "comma expected". */
const ERROR_MESSAGES: Readonly<Record<string, string>> = {
  InvalidSymbol: 'unexpected text; names and strings go in straight double quotes',
  EndOfFileExpected: 'unexpected text after the closing bracket',
  UnexpectedEndOfString: 'a string has no closing quote',
  InvalidCharacter: 'a string holds a tab or control code; write it as \\t or \\u001b',
};

const TOO_MANY_ENTRIES = `one list or object has more than the limit of ${formatNumber(LIMITS.entries)} entries (and a map may have only ${formatNumber(LIMITS.rooms)} rooms)`;

/**
 * Calls `refuse` at the first place where a text is not JSON, or has too many entries or values. Comments and
 * trailing commas pass, as editors allow them.
 */
export function checkJson(
  text: string,
  mostValues: number,
  refuse: (message: string, offset: number) => never,
): void {
  // How many members each open list or object has so far, innermost last.
  const sizes: number[] = [];
  let values = 0;
  const count = (offset: number): void => {
    if (++values > mostValues)
      refuse(`there are more than the limit of ${formatNumber(mostValues)} values`, offset);
    const siblings = sizes.pop();
    if (siblings === LIMITS.entries) refuse(TOO_MANY_ENTRIES, offset);
    if (siblings !== undefined) sizes.push(siblings + 1);
  };
  const begin = (offset: number): void => {
    count(offset);
    sizes.push(0);
  };
  const end = (): void => void sizes.pop();
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onLiteralValue: (_value, offset) => count(offset),
      onError(error, offset) {
        const code = printParseErrorCode(error);
        refuse(`broken JSON: ${ERROR_MESSAGES[code] ?? lowerCase(code)}`, offset);
      },
    },
    { allowTrailingComma: true },
  );
}

/** The most commas in any one list or object. Counting them needs no memory, as parsing does. */
function mostCommas(text: string): number {
  const outer: number[] = [];
  let commas = 0;
  let most = 0;
  scanSyntax(text, (character) => {
    if (character === ',') most = Math.max(most, ++commas);
    else if (character === '}' || character === ']') commas = outer.pop() ?? 0;
    else if (character === '{' || character === '[') {
      outer.push(commas);
      commas = 0;
    }
  });
  return most;
}

/** Checks as `checkJson` does, and parses. Strict JSON is left to the built-in parser, which is far faster. */
export function parseLargeJson(text: string, refuse: (message: string, offset: number) => never): unknown {
  if (mostCommas(text) < LIMITS.entries) {
    const [thrown, value] = attempt((): unknown => JSON.parse(text));
    if (!thrown) return value;
  }
  checkJson(text, Number.POSITIVE_INFINITY, refuse);
  return parse(text);
}

/** Whether the text, past any comments, begins as a JSON object does. */
export function startsLikeJsonObject(text: string): boolean {
  const scanner = createScanner(text, true);
  const next = (): string => {
    scanner.scan();
    return text.charAt(scanner.getTokenOffset());
  };
  return next() === '{' && ['"', '}'].includes(next());
}
