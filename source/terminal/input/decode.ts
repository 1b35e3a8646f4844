// Splits a terminal's input into keys. It keeps no state and reads no clock: keyboard.ts does both.
// The patterns and examples of escape sequences here leave out the first ESC.

import { LIMITS } from '../../engine/limits.ts';
import { ESC, type Key, type KeyName, key } from './keys.ts';

/** The oldest mouse report: `[M`, then a character each for the button, the column and the row. */
const X10_MOUSE = /\[M[\s\S]{3}/;
/** rxvt ends a shifted key with `$`, as in `[3$`. In any other sequence, more would follow that. */
const RXVT_SHIFTED = /\[\d+\$/;
/** The Linux console's F1 to F5: `[[A`. */
const CONSOLE_FUNCTION_KEY = /\[\[[A-E]/;
/** The usual form: `[A` is Up, `[1;5C` is Ctrl-Right, and `[<64;3;4M` is the mouse wheel. */
const CONTROL_SEQUENCE = /\[[0-?]*[ -/]*[@-~]/;
/** Arrows and the keypad in application mode: `OA`, `OM`. */
const APPLICATION_KEY = /O[\d;]*[@-~]/;
/** A reply to some program's question, such as `P>|xterm` or `]11;rgb:0/0/0`, without its end. */
const REPLY_TEXT = /[\]P_^X]\P{Cc}{0,4096}/u.source;
const REPLY = `${REPLY_TEXT}(?:\x07|${ESC}\\\\)`;

const WHOLE_FORMS = [X10_MOUSE, RXVT_SHIFTED, CONSOLE_FUNCTION_KEY, CONTROL_SEQUENCE, APPLICATION_KEY];
const WHOLE = new RegExp([...WHOLE_FORMS.map(({ source }) => source), REPLY].join('|'), 'uy');

/** The input ends before the sequence does: `[1;`, `[M ` or `O`. */
const UNFINISHED_FORMS = [/\[M[\s\S]{0,2}/, /\[\[/, /\[(?!\d+\$)[ -?]{0,64}/, /O[\d;]{0,8}/];
const UNFINISHED = new RegExp(
  `(?:${UNFINISHED_FORMS.map(({ source }) => source).join('|')}|${REPLY_TEXT}${ESC}?|${ESC}\\[?)?$`,
  'uy',
);

/** The sequence that begins at an index, just after its ESC. */
function sequenceAt(input: string, index: number): string | undefined {
  WHOLE.lastIndex = index;
  return WHOLE.exec(input)?.[0];
}

/** Whether all the rest of the input, from just after an ESC, could be the start of a sequence. */
function isUnfinishedAt(input: string, index: number): boolean {
  UNFINISHED.lastIndex = index;
  return UNFINISHED.test(input);
}

const KEY_SEQUENCES: readonly (readonly [Key, ...string[]])[] = [
  [key('up'), '[A', 'OA', 'Ox'],
  [key('down'), '[B', 'OB', 'Or'],
  [key('right'), '[C', 'OC', 'Ov'],
  [key('left'), '[D', 'OD', 'Ot'],
  [key('home'), '[H', 'OH', 'Ow', '[1~', '[7~'],
  [key('end'), '[F', 'OF', 'Oq', '[4~', '[8~'],
  [key('pageUp'), '[5~', 'Oy'],
  [key('pageDown'), '[6~', 'Os'],
  [key('delete'), '[3~', 'On'],
  [key('enter'), 'OM'],
  [key('char', '*'), 'Oj'],
  [key('char', '+'), 'Ok'],
  [key('char', '-'), 'Om'],
  [key('char', '/'), 'Oo'],
  // With Alt or Ctrl, Left and Right move by words, as Alt-b and Alt-f do.
  [key('alt', 'b'), '[1;3D', '[1;5D', '[1;9D', 'Od', `${ESC}[D`],
  [key('alt', 'f'), '[1;3C', '[1;5C', '[1;9C', 'Oc', `${ESC}[C`],
];

const KEYS = new Map(KEY_SEQUENCES.flatMap(([found, ...forms]) => forms.map((form) => [form, found])));

/** The part that tells of Shift, Alt or Ctrl: `1;2` in `[1;2A`, and `;2` in `[3;2~`. */
const MODIFIERS = /1;\d+(?=[A-Z]$)|;\d+(?=~$)/;

/** Undefined for a mouse report, a reply, or a key that means nothing here. */
const keyOfSequence = (sequence: string): Key | undefined =>
  KEYS.get(sequence) ?? KEYS.get(sequence.replace(MODIFIERS, ''));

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
