// Runs a user's bot so that its mistakes cannot end the game. It is no sandbox: the module is trusted code.
import { Script } from 'node:vm';
import type { Decision, Json, Strategy } from '../bot-api.ts';
import { LIMITS } from '../engine/limits.ts';
import { codeOf, messageOf } from '../engine/problem.ts';
import { formatNumber, quote } from '../util/text.ts';

const TIME_LIMIT_MS = 2000;
const MOST_MEMORY_CHARACTERS = 100_000;

// A script's timeout is the one way to break out of an endless loop on this thread. A script cannot be passed a
// function, so it finds its task in a global, which is set just before each run.
const TASK = Symbol.for('dod.task');
const runTask = new Script('globalThis[Symbol.for("dod.task")]()');

function withTimeLimit<T>(task: () => T): T {
  Reflect.set(globalThis, TASK, task);
  return runTask.runInThisContext({ timeout: TIME_LIMIT_MS });
}

/** An observation shares objects with the game's state, which a bot must not be able to change. */
function deepFreeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) deepFreeze(part);
  return Object.freeze(value);
}

/** Memory is saved inside a state, inside a recording's line, so it may use only half of the nesting limit. */
const isShallow = (value: unknown, depth = 0): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (depth < LIMITS.nesting / 2 && Object.values(value).every((part) => isShallow(part, depth + 1)));

/** Memory goes through JSON now, so that a resumed game hands back exactly what an unbroken one does. */
function asJson(memory: unknown): Json {
  const text = JSON.stringify(memory) ?? 'null';
  if (text.length > MOST_MEMORY_CHARACTERS)
    throw new Error(`its memory is over ${formatNumber(MOST_MEMORY_CHARACTERS)} characters`);
  const copy: Json = JSON.parse(text, (key, value) => (key === '__proto__' ? undefined : value));
  if (!isShallow(copy)) throw new Error('its memory nests too deep');
  return copy;
}

function checkDecision(answer: unknown, understands: (command: string) => boolean): Decision {
  const { command, memory }: { command?: unknown; memory?: unknown } = Object(answer);
  const promise = [answer, command].find((part) => part instanceof Promise);
  if (promise) {
    // If it rejects later, that must not be reported as a second fault.
    promise.catch(() => undefined);
    throw new Error('it returned a promise, but a strategy cannot be async');
  }
  if (typeof command !== 'string') throw new Error('it did not return {command, memory}');
  if (!understands(command)) throw new Error(`${quote(command)} is not a command for a bot`);
  return memory === undefined ? { command } : { command, memory: asJson(memory) };
}

/** Wraps a user's strategy so that a fault in it costs its turn, with one warning, and nothing more. */
export function guardStrategy(
  strategy: Strategy<unknown>,
  understands: (command: string) => boolean,
  warn: (message: string) => void,
): Strategy<unknown> {
  let warned = false;
  let timedOut = false;
  return (observation, memory, random) => {
    if (timedOut) return { command: 'WAIT' };
    try {
      return withTimeLimit(() =>
        checkDecision(strategy(deepFreeze(observation), structuredClone(memory), random), understands),
      );
    } catch (thrown) {
      timedOut = codeOf(thrown) === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
      if (timedOut) warn(`the bot thought for over ${TIME_LIMIT_MS / 1000} seconds, and waits from now on`);
      else if (!warned) warn(`the bot lost a turn: ${messageOf(thrown)}`);
      warned = true;
      return { command: 'WAIT' };
    }
  };
}
