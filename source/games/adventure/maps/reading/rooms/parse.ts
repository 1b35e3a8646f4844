// Step 2 of reading a world: turns each entry of the room table into a room, in whichever form it is written.

import { foldText, quote } from '../../../../../util/text.ts';
import { type Field, type Literal, meaningfulTextsIn, textOf } from '../literal.ts';
import type { Reporter } from '../reporter.ts';
import type { WorldSource } from '../source.ts';
import { type FieldContext, readExit, readField } from './fields.ts';
import { detectItemKey, isPlaceholder, looksLikeName } from './items.ts';
import { emptyRoom, type ParsedRoom, type RoomFinder } from './room.ts';
import { applySideTables } from './side-tables.ts';

export function parseRooms(source: WorldSource, report: Reporter): ParsedRoom[] {
  // Every room is made before any is read, as reading one needs to know which texts are rooms' names.
  const entries = new Map<string, { room: ParsedRoom; definition: Literal }>();
  for (const { key, offset, value } of source.roomTable) {
    const name = key.trim();
    if (entries.has(name)) report.warn(`${quote(name)} is defined twice, and only the later counts`, offset);
    entries.set(name, { room: emptyRoom(name, offset), definition: value });
  }
  const rooms = [...entries.values()].map(({ room }) => room);

  const byFoldedName = new Map(rooms.map((room) => [foldText(room.name), room]));
  const findRoom: RoomFinder = (name) => entries.get(name)?.room ?? byFoldedName.get(foldText(name));
  const isRoom = (name: string): boolean => findRoom(name) !== undefined;
  const isItemKey = detectItemKey(source.roomTable, isRoom);
  const context: FieldContext = { strict: source.strict, findRoom, isRoom, isItemKey, report };

  for (const { room, definition } of entries.values()) readRoom(room, definition, context);
  applySideTables(source.sideTables, rooms, findRoom);
  if (!source.strict) {
    for (const room of rooms) room.items = room.items.filter((item) => !isPlaceholder(item));
  }
  return rooms;
}

/** A room is usually a dictionary. It may also be a neighbour's name, or a list of both kinds and of items. */
function readRoom(room: ParsedRoom, definition: Literal, context: FieldContext): void {
  const isList = definition.kind === 'list';
  for (const part of isList ? definition.elements : [definition]) {
    if (part.kind === 'dict') {
      const fields = context.strict ? part.fields : withoutOverwrittenItems(part.fields, context);
      for (const field of fields) readField(room, field, context);
    } else if (context.isRoom(textOf(part) ?? '')) {
      readExit(room, undefined, part, context);
    } else if (isList) {
      room.items.push(...meaningfulTextsIn(part).filter(looksLikeName));
    }
  }
}

/** Python keeps only the last of a repeated key, so the earlier items were never in the learner's game. */
function withoutOverwrittenItems(fields: readonly Field[], { isItemKey }: FieldContext): Field[] {
  const lastByKey = new Map(fields.map((field) => [field.key, field]));
  return fields.filter((field) => !isItemKey(field.key) || lastByKey.get(field.key) === field);
}
