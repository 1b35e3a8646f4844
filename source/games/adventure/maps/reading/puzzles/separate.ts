// Takes the puzzles out of a JSON world's rooms. The rest is then read as any plain world is, and add.ts puts
// the puzzles back once rooms, exits and items have their numbers.

import { partition } from 'es-toolkit';
import { foldText } from '../../../../../util/text.ts';
import { wayNamed } from '../../../rules/ways.ts';
import { type Field, fieldsOf, type Literal, lookUp, textOf } from '../literal.ts';
import { DESTINATION_KEY } from '../rooms/keys.ts';
import type { WorldSource } from '../source.ts';
import { objectOf } from './entry.ts';

export const ROOM_PUZZLE_KEYS: readonly string[] = ['dark', 'scenery', 'uses'];
export const EXIT_PUZZLE_KEYS: readonly string[] = ['needs', 'refusal', 'hidden', 'tide'];

/** A world's puzzles as they are written. */
export interface WrittenPuzzles {
  /** The whole file, for what applies to every room. */
  readonly world: Literal;
  /** Each room's puzzle fields, by the offset of its name. */
  readonly rooms: ReadonlyMap<number, Literal>;
  /** Each exit's puzzle fields, by the offset of the name that it leads to. */
  readonly exits: ReadonlyMap<number, Literal>;
}

export function separatePuzzles(source: WorldSource): { plain: WorldSource; puzzles: WrittenPuzzles } {
  const rooms = new Map<number, Literal>();
  const exits = new Map<number, Literal>();
  const puzzles = { world: source.document ?? objectOf([], 0), rooms, exits };
  if (!source.strict) return { plain: source, puzzles };

  const roomNames = new Set(source.roomTable.map(({ key }) => foldText(key)));
  // `"dark": "Cave"` is an exit with a way of its own.
  const isPuzzleField = ({ key, value }: Field): boolean =>
    ROOM_PUZZLE_KEYS.includes(foldText(key)) && !roomNames.has(foldText(textOf(value) ?? ''));

  function plainExit(field: Field, isNested: boolean): Field {
    const { key, value } = field;
    if (value.kind !== 'dict') return field;
    const destination = lookUp(value, DESTINATION_KEY);
    if (!destination) {
      // It may be a group of exits: `"exits": {"North": ...}`.
      const fields = isNested ? value.fields : value.fields.map((inner) => plainExit(inner, true));
      return { ...field, value: objectOf(fields, value.offset) };
    }
    const [own, rest] = partition(value.fields, (each) => EXIT_PUZZLE_KEYS.includes(foldText(each.key)));
    if (own.length === 0) return field;
    exits.set(destination.offset, objectOf(own, value.offset));
    // A way of the world's own is known for an exit only by a value that names a room.
    return { ...field, value: wayNamed(key) ? objectOf(rest, value.offset) : destination };
  }

  const roomTable = source.roomTable.map((room): Field => {
    if (room.value.kind !== 'dict') return room;
    const [own, rest] = partition(fieldsOf(room.value), isPuzzleField);
    if (own.length > 0) rooms.set(room.offset, objectOf(own, room.value.offset));
    const fields = rest.map((field) => plainExit(field, false));
    return { ...room, value: objectOf(fields, room.value.offset) };
  });
  return { plain: { ...source, roomTable }, puzzles };
}
