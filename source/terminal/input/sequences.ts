// The escape sequences that terminals send: where each ends, and which of them are keys.
// Every pattern and example here leaves out the sequence's first ESC.
import { ESC, type Key, key } from './keys.ts';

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
export function sequenceAt(input: string, index: number): string | undefined {
  WHOLE.lastIndex = index;
  return WHOLE.exec(input)?.[0];
}

/** Whether all the rest of the input, from just after an ESC, could be the start of a sequence. */
export function isUnfinishedAt(input: string, index: number): boolean {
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
export const keyOfSequence = (sequence: string): Key | undefined =>
  KEYS.get(sequence) ?? KEYS.get(sequence.replace(MODIFIERS, ''));
