// Reads JSON from a file, so that a broken or enormous one gets an error with a position.
import { lowerCase, zip } from 'es-toolkit';
import { createScanner, type JSONPath, printParseErrorCode, visit } from 'jsonc-parser';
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

/** Hears of each key of one object, even a repeated one. */
export type KeyListener = (key: string, offset: number) => void;

interface JsonConfig {
  /** Called at the first place where the text is not JSON, nests too deeply, or has too many entries or values. */
  refuse(message: string, offset: number): never;
  readonly mostValues?: number;
  /** Whether other text may follow the closing bracket. */
  readonly allowsRest?: boolean;
  listenToKeys?(path: JSONPath): KeyListener | undefined;
}

/** A list or object whose closing bracket has not come yet. */
interface OpenValue {
  readonly keys: string[];
  readonly values: unknown[];
  readonly onKey: KeyListener | undefined;
}

/**
 * Returns the value, and the offset after its closing bracket. Comments and trailing commas pass, as editors allow
 * them. It checks and builds in one pass, since each pass over a large file is slow.
 */
export function parseJson(text: string, config: JsonConfig): { value: unknown; end: number } {
  const { refuse, mostValues = Number.POSITIVE_INFINITY, allowsRest, listenToKeys } = config;
  const root: OpenValue = { keys: [], values: [], onKey: undefined };
  const outer: OpenValue[] = [];
  let open = root;
  let valueCount = 0;
  let end = 0;

  function count(offset: number): void {
    if (++valueCount > mostValues)
      refuse(`there are more than the limit of ${formatNumber(mostValues)} values`, offset);
    if (open.values.length === LIMITS.entries) refuse(TOO_MANY_ENTRIES, offset);
  }
  function begin(offset: number, onKey?: KeyListener): void {
    count(offset);
    if (outer.length === LIMITS.nesting) refuse(TOO_DEEP, offset);
    outer.push(open);
    open = { keys: [], values: [], onKey };
  }
  function close(value: unknown, offset: number): void {
    open = outer.pop() ?? root;
    open.values.push(value);
    // The end of the text also closes a value, just before it is reported as an error.
    if (open === root && offset < text.length) end = offset + 1;
  }
  visit(
    text,
    {
      onObjectBegin: (offset, _length, _line, _column, pathTo) => begin(offset, listenToKeys?.(pathTo())),
      onObjectProperty(key, offset) {
        open.keys.push(key);
        open.onKey?.(key, offset);
      },
      onObjectEnd: (offset) => close(Object.fromEntries(zip(open.keys, open.values)), offset),
      onArrayBegin: (offset) => begin(offset),
      onArrayEnd: (offset) => close(open.values, offset),
      onLiteralValue(value, offset) {
        count(offset);
        open.values.push(value);
      },
      onError(error, offset) {
        if (allowsRest && end > 0) return;
        const code = printParseErrorCode(error);
        refuse(`broken JSON: ${ERROR_MESSAGES[code] ?? lowerCase(code)}`, offset);
      },
    },
    { allowTrailingComma: true },
  );
  return { value: root.values[0], end };
}

/** Whether the text, past any comments, begins as a JSON object does. */
export function startsLikeJsonObject(text: string): boolean {
  const scanner = createScanner(text, true);
  const nextToken = (): string => {
    scanner.scan();
    return text.charAt(scanner.getTokenOffset());
  };
  return nextToken() === '{' && ['"', '}'].includes(nextToken());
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
