// Checks the shape of what a bot answered. Each function throws an Error that says what is wrong with it.
import { attempt } from 'es-toolkit';
import type { Decision, Json } from '../../bot-api.ts';
import { LIMITS } from '../../engine/limits.ts';
import { formatNumber, quote } from '../../util/text.ts';

const MOST_MEMORY_CHARACTERS = 100_000;

/** Memory is saved inside a state, inside a recording's line, so it may use only half of the nesting limit. */
const isShallow = (value: unknown, depth = 0): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (depth < LIMITS.nesting / 2 && Object.values(value).every((part) => isShallow(part, depth + 1)));

/** Parsing with a reviver is several times slower, so this is used only where it may be needed. */
const withoutPrototype = (key: string, value: unknown): unknown => (key === '__proto__' ? undefined : value);

/** Memory goes through JSON now, so that a resumed game hands back exactly what an unbroken one does. */
function asJson(memory: unknown): Json {
  const text = JSON.stringify(memory) ?? 'null';
  if (text.length > MOST_MEMORY_CHARACTERS)
    throw new Error(`its memory is over ${formatNumber(MOST_MEMORY_CHARACTERS)} characters`);
  const copy: Json = JSON.parse(text, text.includes('__proto__') ? withoutPrototype : undefined);
  if (!isShallow(copy)) throw new Error('its memory nests too deep');
  return copy;
}

/** `answer` is what a module returned. */
export function checkDecision(answer: unknown): Decision {
  const { command, memory }: { command?: unknown; memory?: unknown } = Object(answer);
  const promise = [answer, command].find((part) => part instanceof Promise);
  if (promise) {
    // If it rejects later, that must not be reported as a second fault.
    promise.catch(() => undefined);
    throw new Error('it returned a promise, but a strategy cannot be async');
  }
  if (typeof command !== 'string') throw new Error('it did not return {command, memory}');
  if (command.length > LIMITS.commandLength) throw new Error(`${quote(command)} is too long for a command`);
  return memory === undefined ? { command } : { command, memory: asJson(memory) };
}

/** A line holds a bare command, a command as a JSON string, or a decision as a JSON object. */
export function parseDecision(line: string): Decision {
  const text = line.trim();
  if (!/^[{"]/.test(text)) return checkDecision({ command: text });
  const [malformed, value] = attempt((): unknown => JSON.parse(text));
  if (malformed) throw new Error(`${quote(text)} is not valid JSON`);
  return checkDecision(typeof value === 'string' ? { command: value } : value);
}

/** What a program's answer is held against. */
export interface Choices {
  /** Commands that the game knows, whether or not they would do anything now. */
  known(): readonly string[];
  accepts(command: string): boolean;
}

/** Whether a line that a program printed is meant as its answer, right or wrong, and not as a note to its author. */
export function isAnswer(line: string, { known, accepts }: Choices): boolean {
  if (/^\s*\{.*["']command["']\s*:/.test(line)) return true;
  const command = attempt(() => parseDecision(line))[1]?.command;
  if (command === undefined) return false;
  const [verb, ...rest] = command.split(' ');
  return accepts(command) || (rest.length <= 1 && known().some((each) => each.split(' ')[0] === verb));
}
