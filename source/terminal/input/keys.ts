// Keys as the rest of the program sees them, whichever bytes a terminal sent. decode.ts makes them.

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

/** One press of a key. `text` is empty where the name says it all. */
export interface Key {
  readonly name: KeyName;
  readonly text: string;
}

export const ESC = '\x1b';
/** Ctrl-A is code 1, and "a" is code 97. */
export const CTRL_OFFSET = 96;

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

export const key = (name: KeyName, text = ''): Key => ({ name, text });

/** A key in the one form that Ink's `useInput` is sure to understand, whichever terminal it came from. */
export function bytesOf({ name, text }: Key): string {
  if (name === 'ctrl') return String.fromCharCode(text.charCodeAt(0) - CTRL_OFFSET);
  if (name === 'alt') return ESC + (text === 'backspace' ? '\b' : text);
  return NAMED_KEY_BYTES[name] ?? text;
}
