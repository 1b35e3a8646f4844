export type KeyName =
  | 'up'
  | 'down'
  | 'left'
  | 'right'
  | 'home'
  | 'end'
  | 'pageUp'
  | 'pageDown'
  | 'enter'
  | 'tab'
  | 'escape'
  | 'backspace'
  | 'delete'
  /** `text` is the letter. */
  | 'ctrl'
  /** `text` is the letter, or "backspace". */
  | 'alt'
  /** One character, typed. */
  | 'char'
  /** A run of pasted text, which is never taken for a shortcut. */
  | 'paste';

export interface Key {
  readonly name: KeyName;
  readonly text: string;
}

const ESC = '\x1b';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;

const SEQUENCES: ReadonlyMap<string, KeyName> = new Map(
  Object.entries({
    A: 'up',
    B: 'down',
    C: 'right',
    D: 'left',
    H: 'home',
    F: 'end',
    '1~': 'home',
    '7~': 'home',
    '4~': 'end',
    '8~': 'end',
    '3~': 'delete',
    '5~': 'pageUp',
    '6~': 'pageDown',
  } as const),
);
const CONTROLS: ReadonlyMap<string, KeyName> = new Map(
  Object.entries({
    '\r': 'enter',
    '\n': 'enter',
    '\t': 'tab',
    '\x7f': 'backspace',
    '\b': 'backspace',
  } as const),
);

// These match what follows an escape: a key's sequence, a terminal's answer to a query, and the start of either.
const SEQUENCE = /(?:\[\[?|O)([0-?]*)[ -/]*([@-~])/y;
const ANSWER = new RegExp(`\\]\\d[ -~]{0,500}(?:\x07|${ESC}\\\\)`, 'y');
const UNFINISHED = new RegExp(`^(?:(?:\\[\\[?|O)[ -?]{0,64}|\\](?:\\d[ -~]{0,500}${ESC}?)?)?$`);

const NAMED_KEY_BYTES: Readonly<Partial<Record<KeyName, string>>> = {
  up: `${ESC}[A`,
  down: `${ESC}[B`,
  right: `${ESC}[C`,
  left: `${ESC}[D`,
  home: `${ESC}[H`,
  end: `${ESC}[F`,
  pageUp: `${ESC}[5~`,
  pageDown: `${ESC}[6~`,
  delete: `${ESC}[3~`,
  enter: '\r',
  tab: '\t',
  escape: ESC,
  backspace: '\b',
};

/** A key in the one form that Ink's `useInput` is sure to understand, whichever terminal it came from. */
export function bytesOf({ name, text }: Key): string {
  if (name === 'ctrl') return String.fromCharCode(text.charCodeAt(0) - 96);
  if (name === 'alt') return ESC + (text === 'backspace' ? '\b' : text);
  return NAMED_KEY_BYTES[name] ?? text;
}

const key = (name: KeyName, text = ''): Key => ({ name, text });

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

function pastedKeys(text: string): Key[] {
  return text.split(/(\r\n?|\n)/).flatMap((part, index) => {
    const clean = part.replace(/\t/g, ' ').replace(/\p{Cc}/gu, '');
    return index % 2 === 1 ? key('enter') : clean === '' ? [] : key('paste', clean);
  });
}

function plainKey(character: string): Key[] {
  const name = CONTROLS.get(character);
  if (name) return [key(name)];
  if (character < ' ') return [key('ctrl', String.fromCharCode(character.charCodeAt(0) + 96))];
  return /\p{Cc}/u.test(character) ? [] : [key('char', character)];
}

/**
 * Splits terminal input into keys, and drops sequences that mean nothing here. `pending` may be the start
 * of a sequence: put it before the next input, or if none comes, decode it again with `final`.
 */
export function decodeKeys(input: string, final = false): { keys: Key[]; pending: string } {
  const keys: Key[] = [];
  let at = 0;
  while (at < input.length) {
    if (input[at] !== ESC) {
      const character = String.fromCodePoint(input.codePointAt(at) ?? 0);
      keys.push(...plainKey(character));
      at += input.startsWith('\r\n', at) ? 2 : character.length;
    } else if (input.startsWith(PASTE_START, at)) {
      const end = input.indexOf(PASTE_END, at);
      if (end < 0 && !final) break;
      for (const pasted of pastedKeys(input.slice(at + PASTE_START.length, end < 0 ? undefined : end)))
        keys.push(pasted);
      at = end < 0 ? input.length : end + PASTE_END.length;
    } else {
      const rest = input.slice(at + 1, at + 600);
      if (UNFINISHED.test(rest)) {
        if (!final) break;
        if (rest === '') keys.push(key('escape'));
        at += 1 + rest.length;
        continue;
      }
      const match = matchAt(SEQUENCE, input, at + 1) ?? matchAt(ANSWER, input, at + 1);
      const [whole = '', parameters = '', last = ''] = match ?? [];
      const name = match ? SEQUENCES.get(last === '~' ? `${parameters.split(';')[0]}~` : last) : 'escape';
      if (name && !whole.startsWith('[[')) keys.push(key(name));
      at += 1 + whole.length;
    }
  }
  return { keys, pending: input.slice(at) };
}
