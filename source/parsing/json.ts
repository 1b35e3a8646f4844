import { createScanner, printParseErrorCode, visit } from 'jsonc-parser';
import { LIMITS, TOO_DEEP } from '../engine/limits.ts';
import { positionFinder, ReadError } from '../engine/problem.ts';
import { formatNumber } from '../util/text.ts';

function endOfComment(text: string, slash: number): number {
  const closer = text[slash + 1] === '/' ? '\n' : text[slash + 1] === '*' ? '*/' : undefined;
  const end = closer === undefined ? slash : text.indexOf(closer, slash + 2);
  return end < 0 ? text.length : end + Number(closer === '*/');
}

/**
 * Visits every bracket outside strings and comments, with the depth it opens or closes (1 is outermost), and refuses
 * deep nesting. Call it before anything that recurses over a stranger's JSON.
 */
export function scanBrackets(
  text: string,
  visit?: (offset: number, depth: number, opens: boolean) => void,
): void {
  let depth = 0;
  let inString = false;
  for (let offset = 0; offset < text.length; offset++) {
    const character = text[offset];
    if (inString) {
      if (character === '\\') offset++;
      else inString = character !== '"' && character !== '\n';
    } else if (character === '"') inString = true;
    else if (character === '/') offset = endOfComment(text, offset);
    else if (character === '{' || character === '[') {
      if (++depth > LIMITS.nesting) {
        throw new ReadError(TOO_DEEP, positionFinder(text)(offset));
      }
      visit?.(offset, depth, true);
    } else if (depth > 0 && (character === '}' || character === ']')) {
      visit?.(offset, depth, false);
      depth--;
    }
  }
}

const ADVICE: Readonly<Record<string, string>> = {
  InvalidSymbol: 'unexpected text; names and strings go in straight double quotes',
  EndOfFileExpected: 'unexpected text after the closing bracket',
  UnexpectedEndOfString: 'a string has no closing quote',
  InvalidCharacter: 'a string holds a tab or control code; write it as \\t or \\u001b',
};

export const TOO_MANY_ENTRIES = `one list or object has more than the limit of ${formatNumber(LIMITS.entries)} entries (and a map may have only ${formatNumber(LIMITS.rooms)} rooms)`;

/**
 * Calls `refuse` at the first place where a text is not JSON, or has too many entries or values. Comments and
 * trailing commas pass, as editors allow them.
 */
export function checkJson(
  text: string,
  mostValues: number,
  refuse: (message: string, offset: number) => never,
): void {
  const entries: number[] = [];
  let values = 0;
  const count = (offset: number): void => {
    if (++values > mostValues)
      refuse(`there are more than the limit of ${formatNumber(mostValues)} values`, offset);
    const siblings = entries.pop();
    if (siblings === LIMITS.entries) refuse(TOO_MANY_ENTRIES, offset);
    if (siblings !== undefined) entries.push(siblings + 1);
  };
  const begin = (offset: number): void => {
    count(offset);
    entries.push(0);
  };
  const end = (): void => void entries.pop();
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
        refuse(`broken JSON: ${ADVICE[code] ?? code.replace(/\B[A-Z]/g, ' $&').toLowerCase()}`, offset);
      },
    },
    { allowTrailingComma: true },
  );
}

/** Whether the text, past any comments, begins as a JSON object does. */
export function startsLikeJsonObject(text: string): boolean {
  const scanner = createScanner(text, true);
  const next = (): string => {
    scanner.scan();
    return text.charAt(scanner.getTokenOffset());
  };
  return next() === '{' && /["}]/.test(next());
}
