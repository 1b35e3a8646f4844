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

export const key = (name: KeyName, text = ''): Key => ({ name, text });

export const isCtrlC = ({ name, text }: Key): boolean => name === 'ctrl' && text === 'c';
