import { clamp } from 'es-toolkit';
import { useRef } from 'react';
import type { ActionHandlers } from '../keymap/use-actions.ts';

/**
 * Where a window of so many rows starts in a list. It moves only to keep the selected item in it, so that the
 * list never slides under a mouse that is pointing at it.
 */
export function scrolledTo(first: number, selected: number, length: number, rows: number): number {
  const showingSelected = clamp(first, selected - rows + 1, selected);
  return clamp(showingSelected, 0, Math.max(0, length - rows));
}

/** The same, remembered from one render to the next. */
export function useScrollWindow(selected: number, length: number, rows: number): number {
  const first = useRef(0);
  first.current = scrolledTo(first.current, selected, length, rows);
  return first.current;
}

/** The keys that move through a list from `index`. `select` must keep what it is given within the list. */
export const listActions = (
  index: number,
  pageRows: number,
  select: (to: number) => void,
): ActionHandlers => ({
  up: () => select(index - 1),
  down: () => select(index + 1),
  pageUp: () => select(index - pageRows),
  pageDown: () => select(index + pageRows),
  first: () => select(0),
  last: () => select(Number.POSITIVE_INFINITY),
});
