/** The item at an index that the caller knows to be there. */
export function itemAt<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`no item ${index} in a list of ${items.length}`);
  return item;
}

/** The first item with the lowest score. */
export function minBy<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const value = score(item);
    if (best === undefined || value < lowest) {
      best = item;
      lowest = value;
    }
  }
  return best;
}

/** A copy of the list in which some fields of one item are changed. */
export const amend = <T>(items: readonly T[], index: number, changes: Partial<T>): T[] =>
  items.with(index, { ...itemAt(items, index), ...changes });

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));

/** How often each item occurs, in order of first appearance. */
export function tally<T>(items: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** Caches a pure function of immutable data for as long as that data lives. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => {
    if (!cache.has(key)) cache.set(key, compute(key));
    return cache.get(key) as Value;
  };
}

/** Adds an item to the list kept under a key. */
export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
