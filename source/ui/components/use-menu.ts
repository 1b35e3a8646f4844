import { clamp } from 'es-toolkit';
import { useRef, useState } from 'react';
import type { Key } from '../../terminal/input/keys.ts';
import { itemAt } from '../../util/lists.ts';

/** A row of a menu: an action if it has `choose`, and a setting if it has `change`. */
export interface MenuItem {
  readonly label: string;
  /** Shown on the right: a setting's value, or a remark. */
  readonly detail?: string;
  /** A sentence on it, shown while it is selected. */
  readonly about?: string;
  choose?(): void;
  /** Steps a setting to its next or previous value. */
  change?(by: 1 | -1): void;
}

/** Letters typed closer together than this make one word. */
const TYPING_PAUSE_MS = 1000;

/** The value so many places after `current`, going round. */
export const cycle = <T>(values: readonly T[], current: T | undefined, by: number): T =>
  itemAt(values, (values.indexOf(current as T) + by + values.length) % values.length);

/** Which item is selected, and the keys that move and choose. Typing an item's name selects it too. */
export function useMenu(items: readonly MenuItem[]): { selected: number; press(key: Key): void } {
  const [position, setPosition] = useState(0);
  const typing = useRef({ word: '', at: 0 });
  const selected = clamp(position, 0, items.length - 1);
  const item = items[selected];

  const indexNamed = (word: string): number =>
    items.findIndex(({ label }) => label.toLowerCase().startsWith(word));
  const move = (by: 1 | -1): void => setPosition((selected + by + items.length) % items.length);

  function press({ name, text }: Key): void {
    const now = performance.now();
    const typed = now - typing.current.at < TYPING_PAUSE_MS ? typing.current.word : '';
    const word = name === 'char' ? (typed + text.toLowerCase()).trimStart() : '';
    typing.current = { word, at: now };

    if (word !== '' && indexNamed(word) >= 0) setPosition(indexNamed(word));
    else if (name === 'up' || name === 'down') move(name === 'up' ? -1 : 1);
    else if (name === 'left' || name === 'right') (item?.change ?? move)(name === 'left' ? -1 : 1);
    // A word that names nothing, such as a command typed out of habit, must not choose whatever is selected.
    else if (name === 'enter' && indexNamed(typed) >= 0) {
      item?.change?.(1);
      item?.choose?.();
    }
  }

  return { selected, press };
}
