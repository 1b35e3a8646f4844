// The few helpers for lists that es-toolkit does not have.

/** The item at an index that the caller knows to be there. */
export function itemAt<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`no item ${index} in a list of ${items.length}`);
  return item;
}

/** A copy of the list in which some fields of one item are changed. */
export const updateAt = <T>(items: readonly T[], index: number, changes: Partial<T>): T[] =>
  items.with(index, { ...itemAt(items, index), ...changes });

/** How often each item occurs, in order of first appearance. */
export function countEach<T>(items: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** Caches a pure function of immutable data for as long as that data lives. */
export function memoizeWeak<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => {
    if (!cache.has(key)) cache.set(key, compute(key));
    return cache.get(key) as Value;
  };
}

/** Adds an item to the list kept under a key. */
export function appendTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
