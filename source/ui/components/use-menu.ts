import { clamp } from 'es-toolkit';
import { useRef, useState } from 'react';
import type { Key } from '../../terminal/input/keys.ts';
import { useKeys } from '../../terminal/screen.ts';
import { itemAt } from '../../util/lists.ts';
import type { MoveAction } from '../keymap/actions.ts';
import { runAction, useKeymap } from '../keymap/use-actions.ts';

/** A row of a menu: an action if it has `choose`, and a setting if it has `change`. */
export interface MenuItem {
  readonly label: string;
  /** Shown on the right: a setting's value, or a remark. */
  readonly detail?: string;
  /** A sentence on it, shown while it is selected. */
  readonly about?: string;
  /** It loses the game or its rank, so the moves pass over it. It takes the key for `goAhead`, a click, or its name. */
  readonly isFatal?: boolean;
  choose?(): void;
  /** Steps a setting to its next or previous value. */
  change?(by: 1 | -1): void;
}

/** Which item of a menu is selected, and how keys and the mouse work it. */
export interface MenuState {
  readonly selected: number;
  press(key: Key): void;
  /** Selects an item, as pointing or the wheel does. An index past either end means that end. */
  point(index: number): void;
  /** Selects an item and chooses it, or steps its value. */
  click(index: number, by?: 1 | -1): void;
}

/** For a menu that is not a plain list. */
export interface MenuLayout {
  /** The item that is selected at first. */
  readonly start?: number;
  /** The item that a move leads to. Left out, the moves go round the list. */
  neighbourOf?(index: number, move: MoveAction): number;
}

/** Letters typed closer together than this make one word. */
const TYPING_PAUSE_MS = 1000;

/** The value so many places after `current`, going round. */
export const cycle = <T>(values: readonly T[], current: T | undefined, by: number): T =>
  itemAt(values, (values.indexOf(current as T) + by + values.length) % values.length);

/** Typing an item's name selects it too, unless it starts with a key that moves through the menu. */
export function useMenu(items: readonly MenuItem[], { start = 0, neighbourOf }: MenuLayout = {}): MenuState {
  const keymap = useKeymap();
  const [position, setPosition] = useState(start);
  const typing = useRef({ word: '', at: 0 });
  const selected = clamp(position, 0, items.length - 1);
  const item = items[selected];

  /** A fatal item takes two letters, so that no one key can select it. */
  const indexNamed = (word: string): number =>
    items.findIndex(
      ({ label, isFatal }) => label.toLowerCase().startsWith(word) && (!isFatal || word.length > 1),
    );

  function move(way: MoveAction): void {
    const by = way === 'up' || way === 'left' ? -1 : 1;
    const stops = items.filter((each) => each === item || !each.isFatal);
    if (item?.change && (way === 'left' || way === 'right')) item.change(by);
    else if (neighbourOf) setPosition(neighbourOf(selected, way));
    else if (item) setPosition(items.indexOf(cycle(stops, item, by)));
  }

  function click(index: number, by: 1 | -1 = 1): void {
    setPosition(index);
    items[index]?.change?.(by);
    items[index]?.choose?.();
  }

  function point(index: number): void {
    const nearest = clamp(index, 0, items.length - 1);
    if (nearest !== selected && !items[nearest]?.isFatal) setPosition(nearest);
  }

  function press(key: Key): void {
    const now = performance.now();
    const typed = now - typing.current.at < TYPING_PAUSE_MS ? typing.current.word : '';
    const word = key.name === 'char' ? (typed + key.text.toLowerCase()).trimStart() : '';
    const isSideways = keymap.means(key, 'left') || keymap.means(key, 'right');
    const steers =
      keymap.means(key, 'up') || keymap.means(key, 'down') || (isSideways && (item?.change ?? neighbourOf));
    typing.current = { word, at: now };
    if (word !== '' && indexNamed(word) >= 0 && (typed !== '' || !steers)) {
      setPosition(indexNamed(word));
      return;
    }
    const fatal = items.find(({ isFatal }) => isFatal);
    const wasAction = runAction(
      keymap,
      {
        up: () => move('up'),
        down: () => move('down'),
        left: () => move('left'),
        right: () => move('right'),
        // A word that names nothing, such as a command typed out of habit, must not choose whatever is selected.
        confirm: indexNamed(typed) >= 0 && (() => click(selected)),
        goAhead: typed === '' && fatal?.choose,
      },
      key,
    );
    if (wasAction) typing.current.word = '';
  }

  return { selected, press, point, click };
}

/** A menu that takes the keys itself. */
export function useFocusedMenu(items: readonly MenuItem[], onBack?: () => void): MenuState {
  const keymap = useKeymap();
  const menu = useMenu(items);
  useKeys((key) => (onBack && keymap.means(key, 'back') ? onBack() : menu.press(key)));
  return menu;
}
