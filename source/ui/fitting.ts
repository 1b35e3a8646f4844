// Choosing what to show when not everything fits.
import { widthOf as cellsOf } from '../terminal/render/glyphs.ts';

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

/** A name without as many of its first words as do not fit: "Overgrown Cloister". The last is always kept. */
export function lastWordsThatFit(name: string, width: number): string {
  const words = name.split(' ');
  while (words.length > 1 && cellsOf(words.join(' ')) > width) words.shift();
  return words.join(' ');
}
