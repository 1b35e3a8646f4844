import { clamp } from 'es-toolkit';
import { useRef } from 'react';

/**
 * Where a window of so many rows starts in a list. It moves only to keep the selected item in it, so that the
 * list never slides under a mouse that is pointing at it.
 */
export function useScrollWindow(selected: number, length: number, rows: number): number {
  const first = useRef(0);
  const showingSelected = clamp(first.current, selected - rows + 1, selected);
  first.current = clamp(showingSelected, 0, Math.max(0, length - rows));
  return first.current;
}
