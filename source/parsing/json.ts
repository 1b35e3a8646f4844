// Reads JSON from a file, so that a broken or enormous one gets an error with a position.
import { lowerCase } from 'es-toolkit';
import { createScanner, printParseErrorCode, visit } from 'jsonc-parser';
import { LIMITS, TOO_DEEP } from '../engine/limits.ts';
import { formatNumber } from '../util/text.ts';

/** Plainer words for some of jsonc-parser's error codes. The rest are spelt out: CommaExpected, "comma expected". */
const ERROR_MESSAGES: Readonly<Record<string, string>> = {
  InvalidSymbol: 'unexpected text; names and strings go in straight double quotes',
  EndOfFileExpected: 'unexpected text after the closing bracket',
  UnexpectedEndOfString: 'a string has no closing quote',
  InvalidCharacter: 'a string holds a tab or control code; write it as \\t or \\u001b',
};

const TOO_MANY_ENTRIES = `one list or object has more than the limit of ${formatNumber(LIMITS.entries)} entries (and a map may have only ${formatNumber(LIMITS.rooms)} rooms)`;

/**
 * Calls `refuse` at the first place where a text is not JSON, nests too deeply, or has too many entries or values.
 * Comments and trailing commas pass, as editors allow them. It builds nothing, so call it before parsing.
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
    if (sizes.length === LIMITS.nesting) refuse(TOO_DEEP, offset);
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

/** The offset of each token: a bracket, a comma, a string and so on. Spaces and comments are skipped. */
export function* tokenOffsets(text: string): Generator<number> {
  const scanner = createScanner(text, true);
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) yield scanner.getTokenOffset();
}

/** Whether the text, past any comments, begins as a JSON object does. */
export function startsLikeJsonObject(text: string): boolean {
  const [first = -1, second = -1] = tokenOffsets(text);
  return text[first] === '{' && ['"', '}'].includes(text.charAt(second));
}

/**
 * Whether one line of strict JSON is too deeply nested to parse safely. A recording's line may be hundreds of megabytes,
 * and jsonc-parser would take many times that in memory to unescape its strings.
 */
export function nestsTooDeeply(line: string): boolean {
  let depth = 0;
  let inString = false;
  for (let offset = 0; offset < line.length && depth <= LIMITS.nesting; offset++) {
    const character = line[offset];
    if (character === '\\') offset++;
    else if (character === '"') inString = !inString;
    else if (!inString && (character === '{' || character === '[')) depth++;
    else if (!inString && (character === '}' || character === ']')) depth--;
  }
  return depth > LIMITS.nesting;
}
