// A change describes how one JSON value became another:
//   an object    changes the parts it names (a list's parts are named by index, and `length` shortens it)
//   [value]      replaces the value whole
//   []           removes it
//   all else     is the new value
// A compact change may also name a long text's characters by index, and give a list's new item as a change to the
// item before it. Only version 2 of a recording has those, and `length`.
import { range } from 'es-toolkit';
import { LIMITS } from './limits.ts';

type Container = Readonly<Record<string, unknown>>;

const isContainer = (value: unknown): value is Container => typeof value === 'object' && value !== null;

/** A shorter text is written whole. */
const LONG_TEXT = 100;

/** The characters that differ, by index, unless so many do that the text is shorter. */
function changeToText(before: string, after: string): unknown {
  if (after.length < LONG_TEXT || after.length !== before.length) return after;
  const changed = range(after.length).filter((index) => after[index] !== before[index]);
  return changed.length > after.length / 10
    ? after
    : Object.fromEntries(changed.map((index) => [index, after[index]]));
}

function changeToList(before: readonly unknown[], after: readonly unknown[], isCompact: boolean): unknown {
  const isShorter = after.length < before.length;
  if (isShorter && !isCompact) return [after];
  let change: Record<string, unknown> | undefined = isShorter ? { length: after.length } : undefined;
  for (const [index, item] of after.entries()) {
    const followsItsLike = isCompact && index >= before.length && isContainer(item);
    const part = followsItsLike
      ? (changeBetween(after[index - 1], item) ?? {})
      : changeBetween(before[index], item, isCompact);
    if (part === undefined) continue;
    change ??= {};
    change[index] = part;
  }
  return change;
}

/** Undefined if the two are equal. Shared parts are skipped unread, so the cost follows what changed. */
export function changeBetween(before: unknown, after: unknown, isCompact = true): unknown {
  if (before === after) return undefined;
  if (isCompact && typeof before === 'string' && typeof after === 'string')
    return changeToText(before, after);
  if (!isContainer(after)) return after;
  if (Array.isArray(before) && Array.isArray(after)) return changeToList(before, after, isCompact);
  if (!isContainer(before) || Array.isArray(before) || Array.isArray(after)) return [after];

  let change: Record<string, unknown> | undefined;
  for (const key of Object.keys(after)) {
    const part = changeBetween(Object.hasOwn(before, key) ? before[key] : undefined, after[key], isCompact);
    if (part === undefined) continue;
    change ??= {};
    change[key] = part;
  }
  for (const key of Object.keys(before)) {
    if (!Object.hasOwn(after, key)) change = { ...change, [key]: [] };
  }
  return change;
}

function applyToText(before: string, change: Container): string {
  return before
    .split('')
    .map((character, index) => String(change[index] ?? character).slice(0, 1))
    .join('');
}

/** The changed value, which shares all else with `before`. Throws if the change does not fit it. */
export function applyChange(before: unknown, change: unknown, depth = 0): unknown {
  if (!isContainer(change)) return change;
  if (Array.isArray(change)) return change[0];
  if (typeof before === 'string') return applyToText(before, change);
  if (!isContainer(before) || depth > LIMITS.nesting) throw new Error('a change does not fit the state');

  if (Array.isArray(before)) {
    const { length, ...parts } = change;
    const list = before.slice(0, typeof length === 'number' ? length : undefined);
    for (const key of Object.keys(parts)) {
      const index = Number(key);
      if (!/^\d+$/.test(key) || index > list.length) throw new Error('a change leaves a gap in a list');
      list[index] = applyChange(list[Math.min(index, list.length - 1)], parts[key], depth + 1);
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
