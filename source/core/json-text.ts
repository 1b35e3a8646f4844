import { type ParseError, printParseErrorCode, visit } from 'jsonc-parser';
import { LIMITS } from './limits.ts';
import { placesIn, Refusal } from './problem.ts';

/**
 * Visits every bracket outside a string, with the depth it opens or closes (1 is outermost), and refuses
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
    else if (character === '{' || character === '[') {
      if (++depth > LIMITS.nesting) {
        throw new Refusal(`brackets nest deeper than the limit of ${LIMITS.nesting}`, placesIn(text)(offset));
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

/** Where and why a text is not JSON. Comments and trailing commas pass, as editors allow them. */
export function jsonFault(text: string): { offset: number; message: string } | undefined {
  let first: ParseError | undefined;
  const onError = (error: ParseError['error'], offset: number, length: number): void => {
    first ??= { error, offset, length };
  };
  visit(text, { onError }, { allowTrailingComma: true });
  if (!first) return undefined;
  const code = printParseErrorCode(first.error);
  const cause = ADVICE[code] ?? code.replace(/\B[A-Z]/g, ' $&').toLowerCase();
  return { offset: first.offset, message: `broken JSON: ${cause}` };
}
