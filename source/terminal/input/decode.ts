// Splits a terminal's input into keys. It keeps no state and reads no clock: keyboard.ts does both.
import { LIMITS } from '../../engine/limits.ts';
import { ESC, type Key, type KeyName, key } from './keys.ts';
import { isUnfinishedAt, keyOfSequence, sequenceAt } from './sequences.ts';

export const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
/** One character too many is kept, so that the game can say that the line is too long. */
export const LONGEST_PASTE = LIMITS.commandLength + 1;

/** Ctrl-A is code 1, and "a" is code 97. */
const CTRL_OFFSET = 96;
const LINE_BREAK = /\r\n?|\n/;
const CONTROL_CODES = /\p{Cc}/gu;

const CONTROL_KEYS: Readonly<Record<string, KeyName>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x7f': 'backspace',
  '\b': 'backspace',
};

/** Some keys, and how much of the input they took. */
interface Reading {
  readonly keys: readonly Key[];
  readonly length: number;
}

function readCharacter(input: string, at: number): Reading {
  const code = input.codePointAt(at) ?? 0;
  const character = String.fromCodePoint(code);
  const length = input.startsWith('\r\n', at) ? 2 : character.length;
  const name = CONTROL_KEYS[character];
  if (name) return { keys: [key(name)], length };
  if (character < ' ') {
    const isLetter = character >= '\x01' && character <= '\x1a';
    return { keys: isLetter ? [key('ctrl', String.fromCharCode(code + CTRL_OFFSET))] : [], length };
  }
  return { keys: character.search(CONTROL_CODES) < 0 ? [key('char', character)] : [], length };
}

function pastedKeys(text: string): Key[] {
  const lines = text.slice(0, LONGEST_PASTE).split(LINE_BREAK);
  return lines.flatMap((line, index) => {
    const clean = line.replaceAll('\t', ' ').replace(CONTROL_CODES, '');
    const keys = clean === '' ? [] : [key('paste', clean)];
    return index === 0 ? keys : [key('enter'), ...keys];
  });
}

function readPaste(input: string, at: number, isFinal: boolean): Reading | undefined {
  const start = at + PASTE_START.length;
  const end = input.indexOf(PASTE_END, start);
  if (end >= 0) return { keys: pastedKeys(input.slice(start, end)), length: end + PASTE_END.length - at };
  return isFinal ? { keys: pastedKeys(input.slice(start)), length: input.length - at } : undefined;
}

/** Terminals send Alt as an ESC before the key. A control key means the same with Alt as without. */
function withAlt(pressed: Key): Key {
  if (pressed.name === 'char') return key('alt', pressed.text);
  return pressed.name === 'backspace' ? key('alt', 'backspace') : pressed;
}

/** Reads whatever begins with an ESC. Undefined means that the rest of it has yet to come. */
function readEscape(input: string, at: number, isFinal: boolean): Reading | undefined {
  if (input.startsWith(PASTE_START, at)) return readPaste(input, at, isFinal);
  const next = at + 1;
  const isUnfinished = isUnfinishedAt(input, next);
  if (isUnfinished && !isFinal) return undefined;
  if (next === input.length || input[next] === ESC) {
    // rxvt sends Alt with an arrow as an ESC before the arrow's own sequence.
    const arrow = input.slice(next, next + `${ESC}[D`.length);
    const byWord = keyOfSequence(arrow);
    return byWord ? { keys: [byWord], length: 1 + arrow.length } : { keys: [key('escape')], length: 1 };
  }
  if (isUnfinished) return { keys: [], length: input.length - at };
  const sequence = sequenceAt(input, next);
  if (sequence) {
    const found = keyOfSequence(sequence);
    return { keys: found ? [found] : [], length: 1 + sequence.length };
  }
  const { keys, length } = readCharacter(input, next);
  return { keys: keys.map(withAlt), length: 1 + length };
}

/** Of a long paste only the start is wanted, and the last few characters, which may begin its end mark. */
function shortened(pending: string): string {
  const wanted = PASTE_START.length + LONGEST_PASTE;
  if (!pending.startsWith(PASTE_START) || pending.length <= wanted + PASTE_END.length) return pending;
  return pending.slice(0, wanted) + pending.slice(-PASTE_END.length);
}

/**
 * Sequences that mean nothing here are dropped. `pending` may be the start of a sequence: put it before the
 * next input, or if none comes, decode it again with `isFinal`.
 */
export function decodeKeys(input: string, isFinal = false): { keys: Key[]; pending: string } {
  const keys: Key[] = [];
  let at = 0;
  while (at < input.length) {
    const reading = input[at] === ESC ? readEscape(input, at, isFinal) : readCharacter(input, at);
    if (!reading) break;
    keys.push(...reading.keys);
    at += reading.length;
  }
  return { keys, pending: shortened(input.slice(at)) };
}
