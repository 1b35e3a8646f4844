// Choosing what to show when not everything fits.
import { clamp } from 'es-toolkit';

/** As many of the items as fit side by side, in order, with a gap between them. The first is always kept. */
export function asManyAsFit<T>(
  items: readonly T[],
  widthOf: (item: T) => number,
  width: number,
  gap: number,
): T[] {
  const kept: T[] = [];
  let used = -gap;
  for (const item of items) {
    const needed = gap + widthOf(item);
    if (kept.length > 0 && used + needed > width) continue;
    kept.push(item);
    used += needed;
  }
  return kept;
}

/** Where a window of so many rows should start in a list, so that the selected item is in it. */
export const scrollOffset = (selected: number, length: number, rows: number): number =>
  clamp(selected - Math.floor(rows / 2), 0, Math.max(0, length - rows));
