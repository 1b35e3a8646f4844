import { clamp } from 'es-toolkit';
import { type ReactElement, useRef, useState } from 'react';
import type { Key } from '../../terminal/input/keys.ts';
import { fit } from '../../terminal/render/glyphs.ts';
import { useKeys } from '../../terminal/screen.ts';
import type { StyledLine } from '../styled-line.ts';
import { useTheme } from '../theme.ts';
import { Rows } from './rows.tsx';

export interface MenuItem {
  readonly label: string;
  /** Shown on the right: a setting's value, or a remark. */
  readonly detail?: string;
  readonly about?: string;
  choose?(): void;
  /** Makes this a setting, which left and right step through. */
  change?(by: 1 | -1): void;
}

const TYPING_PAUSE_MS = 1000;

/** The next of some values, going round. */
export function cycled<T>(values: readonly T[], current: T, by: number): T {
  return values[(values.indexOf(current) + by + values.length) % values.length] as T;
}

/** Which item is picked, and the keys that move and choose. Typing an item's name picks it too. */
export function useMenu(items: readonly MenuItem[]): { index: number; press(key: Key): void } {
  const [position, setPosition] = useState(0);
  const typed = useRef({ text: '', at: 0 });
  const index = clamp(position, 0, items.length - 1);

  function press({ name, text }: Key): void {
    const item = items[index];
    const sideways = name === 'right' ? 1 : name === 'left' ? -1 : 0;
    const by = name === 'down' ? 1 : name === 'up' ? -1 : sideways;
    const now = performance.now();
    const stem = now - typed.current.at < TYPING_PAUSE_MS ? typed.current.text : '';
    const word = name === 'char' ? (stem + text.toLowerCase()).trimStart() : stem;
    const named = items.findIndex(({ label }) => label.toLowerCase().startsWith(word));
    typed.current = { text: name === 'char' ? word : '', at: now };
    // A word that names nothing, such as a command typed out of habit, must not choose whatever is picked.
    if (name === 'enter' && named < 0) return;
    if (item?.change && (sideways || name === 'enter')) item.change(sideways || 1);
    else if (name === 'enter') item?.choose?.();
    else if (by) setPosition((index + by + items.length) % items.length);
    else if (name === 'char' && named >= 0 && word !== '') setPosition(named);
  }

  return { index, press };
}

/** The part of a list to show so that the picked item is in it. */
export function windowOf<T>(items: readonly T[], index: number, height: number): T[] {
  const first = clamp(index - (height >> 1), 0, Math.max(0, items.length - height));
  return items.slice(first, first + height);
}

interface ListProps {
  readonly items: readonly MenuItem[];
  readonly index: number;
  readonly width: number;
  readonly height?: number;
  /** A list without the focus still marks its choice, but quietly. */
  readonly focused?: boolean;
}

export function MenuList({
  items,
  index,
  width,
  height = items.length,
  focused = true,
}: ListProps): ReactElement {
  const theme = useTheme();
  const rows = items.map(({ label, detail = '', change }, at): StyledLine => {
    const picked = at === index;
    const lit = picked && focused;
    const value = change && lit ? `◂ ${detail} ▸` : change ? `${detail}  ` : detail;
    const labelWidth = Math.max(Math.min(label.length + 1, width - 4), width - 4 - value.length);
    return [
      [
        ` ${picked ? '▸' : ' '} ${fit(label, labelWidth)}`,
        lit ? theme.selected : picked ? theme.accent : theme.text,
      ],
      [`${fit(value, width - 4 - labelWidth, 'right')} `, lit ? theme.selected : theme.dim],
    ];
  });
  return <Rows width={width} rows={windowOf(rows, index, height)} />;
}

/** A list that takes the keys itself. */
export function Menu({
  items,
  width,
  onEscape,
}: {
  items: readonly MenuItem[];
  width: number;
  onEscape(): void;
}): ReactElement {
  const menu = useMenu(items);
  useKeys((key) => (key.name === 'escape' ? onEscape() : menu.press(key)));
  return <MenuList items={items} index={menu.index} width={width} />;
}
