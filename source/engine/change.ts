// A change describes how one JSON value became another:
//   an object    changes the parts it names (a list's parts are named by index, and `length` shortens it)
//   [value]      replaces the value whole
//   []           removes it
//   all else     is the new value
import { LIMITS } from './limits.ts';

type Container = Readonly<Record<string, unknown>>;

const isContainer = (value: unknown): value is Container => typeof value === 'object' && value !== null;

/** Undefined if the two are equal. Shared parts are skipped unread, so the cost follows what changed. */
export function changeBetween(before: unknown, after: unknown, mayShorten = true): unknown {
  if (before === after) return undefined;
  if (!isContainer(after)) return after;
  if (!isContainer(before) || Array.isArray(before) !== Array.isArray(after)) return [after];
  const isShorter = Array.isArray(before) && Array.isArray(after) && after.length < before.length;
  if (isShorter && !mayShorten) return [after];

  let change: Record<string, unknown> | undefined = isShorter ? { length: after.length } : undefined;
  for (const key of Object.keys(after)) {
    const part = changeBetween(Object.hasOwn(before, key) ? before[key] : undefined, after[key], mayShorten);
    if (part === undefined) continue;
    change ??= {};
    change[key] = part;
  }
  if (isShorter) return change;
  for (const key of Object.keys(before)) {
    if (!Object.hasOwn(after, key)) change = { ...change, [key]: [] };
  }
  return change;
}

/** The changed value, which shares all else with `before`. Throws if the change does not fit it. */
export function applyChange(before: unknown, change: unknown, depth = 0): unknown {
  if (!isContainer(change)) return change;
  if (Array.isArray(change)) return change[0];
  if (!isContainer(before) || depth > LIMITS.nesting) throw new Error('a change does not fit the state');

  if (Array.isArray(before)) {
    const { length, ...parts } = change;
    const list = before.slice(0, typeof length === 'number' ? length : undefined);
    for (const key of Object.keys(parts)) {
      if (!/^\d+$/.test(key) || Number(key) > list.length) throw new Error('a change leaves a gap in a list');
      list[Number(key)] = applyChange(list[Number(key)], parts[key], depth + 1);
    }
    return list;
  }
  const record = { ...before };
  for (const key of Object.keys(change)) {
    if (key === '__proto__') throw new Error('a change names a forbidden key');
    record[key] = applyChange(record[key], change[key], depth + 1);
    if (record[key] === undefined) delete record[key];
  }
  return record;
}
