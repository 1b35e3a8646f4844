// Warns of what the outermost object of a JSON world holds and the game does not use.

import { adviceOn, nearestName, type Synonyms } from '../../../../../parsing/advice.ts';
import { foldText, quote } from '../../../../../util/text.ts';
import { type Field, fieldsOf, type Literal, lookUp } from '../literal.ts';
import { Entry } from '../puzzles/entry.ts';
import type { Reporter } from '../reporter.ts';
import type { WorldSource } from '../source.ts';
import { LOCK_KEY, lockAdvice } from './locks.ts';

const WORLD_KEYS: readonly string[] = [
  ...['title', 'intro', 'start', 'win', 'goal', 'villain'],
  ...['messages', 'endings', 'items', 'tide', 'rooms'],
];

/** Names the JSON Schema, for an editor. */
export const SCHEMA_KEY = '$schema';

const SYNONYMS: Synonyms = {
  title: ['name'],
  intro: ['description', 'introduction', 'story', 'welcome'],
  start: ['start_room', 'startroom', 'starting_room', 'begin'],
  goal: ['end', 'finish', 'exit', 'target'],
  villain: ['boss', 'enemy', 'monster'],
  items: ['objects', 'things'],
  rooms: ['map', 'locations', 'places'],
};

export function warnOfUnreadInWorld({ document, roomTable }: WorldSource, report: Reporter): void {
  if (!document) {
    for (const field of roomTable) warnIfNoRoom(field, report);
    return;
  }

  const seen = new Set<string>();
  for (const { key, offset } of fieldsOf(document)) {
    const folded = foldText(key);
    if (folded !== SCHEMA_KEY && !WORLD_KEYS.includes(folded)) {
      const advice = LOCK_KEY.test(folded) ? lockAdvice() : adviceOn(key, WORLD_KEYS, SYNONYMS);
      report.warn(`${quote(key)} is not a field of the world, so it is left out; ${advice}`, offset);
    } else if (seen.has(folded)) {
      report.warn(`the world has ${quote(key)} twice, and only the later counts`, offset);
    }
    seen.add(folded);
  }

  warnUnlessText(document, ['title', 'start', 'win'], report);
  for (const [key, keys] of [
    ['villain', ['name', 'room']],
    ['messages', ['win', 'lose']],
  ] as const) {
    const value = lookUp(document, key);
    if (value?.kind === 'dict') {
      new Entry(value, quote(key), report).allowOnly(keys);
      warnUnlessText(value, keys, report);
    } else if (value && value.kind !== 'none' && !(key === 'villain' && value.kind === 'text')) {
      const example = keys.map((each) => `${quote(each)}: ...`).join(', ');
      report.warn(`${quote(key)} is left out; write it as {${example}}`, value.offset);
    }
  }
}

function warnUnlessText(object: Literal, keys: readonly string[], report: Reporter): void {
  for (const key of keys) {
    const value = lookUp(object, key);
    if (value && value.kind !== 'text' && value.kind !== 'none')
      report.warn(
        `${quote(key)} should be one text, in quotation marks, so not all of this is read`,
        value.offset,
      );
  }
}

/** In a file with no "rooms", every field is a room, even one that was meant for the world. */
function warnIfNoRoom({ key, offset, value }: Field, report: Reporter): void {
  const inner = fieldsOf(value);
  const holdsRooms = inner.length > 0 && inner.every((field) => field.value.kind === 'dict');
  if (holdsRooms && nearestName(key, ['rooms'], SYNONYMS))
    report.warn(`${quote(key)} is read as one room; did you mean "rooms"?`, offset);
  else if (WORLD_KEYS.includes(key))
    report.warn(
      `${quote(key)} is read as a room; to give the world one, put the rooms under "rooms"`,
      offset,
    );
}
