// Authors who guess at how to write a lock try `"locked": {"North": "Brass Key"}`. That has the shape of a group of
// exits, or of a room, so it is taken out before the key can be read as a room's name.

import { foldText, quote } from '../../../../../util/text.ts';
import { wayNamed } from '../../../rules/ways.ts';
import { type Field, fieldsOf, textOf } from '../literal.ts';
import type { Reporter } from '../reporter.ts';
import type { WorldSource } from '../source.ts';

/** `locked`, `locks`, `locked_doors`, `requires`, `required item`, `needs`, `keys` */
export const LOCK_KEY =
  /^((un)?lock(s|ed)?|require[sd]?|needs?|keys?)([_ ]?(by|with|doors?|exits?|items?|keys?))?$/i;

export const lockAdvice = (way = 'North', key = 'Key'): string =>
  `did you mean "needs"? Write ${quote(way)}: {"room": ..., "needs": ${quote(key)}}`;

export function withoutMisplacedLocks(source: WorldSource, report: Reporter): WorldSource {
  const roomNames = [...source.roomTable.map(({ key }) => key), source.villainRoom?.text ?? ''];
  const rooms = new Set(roomNames.map(foldText));

  function isKept({ key, offset, value }: Field): boolean {
    if (!LOCK_KEY.test(key.trim())) return true;
    const locks = fieldsOf(value).filter((lock) => wayNamed(lock.key) && textOf(lock.value));
    const [first] = locks;
    if (!first || locks.some((lock) => rooms.has(foldText(textOf(lock.value) ?? '')))) return true;
    report.warn(
      `${quote(key)} locks nothing, and is left out; ${lockAdvice(first.key, textOf(first.value))}`,
      offset,
    );
    return false;
  }

  const roomTable = source.roomTable.filter(isKept).map((room): Field => {
    const { value } = room;
    return value.kind === 'dict'
      ? { ...room, value: { ...value, fields: value.fields.filter(isKept) } }
      : room;
  });
  return roomTable.length > 0 ? { ...source, roomTable } : source;
}
