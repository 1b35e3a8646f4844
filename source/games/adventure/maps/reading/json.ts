// Step 1 of reading a JSON world. The file is a whole world, `{"title": ..., "rooms": {...}}`, or only its rooms.

import { type Node, parseTree } from 'jsonc-parser';
import { parseJson } from '../../../../parsing/json.ts';
import { wayNamed } from '../../rules/ways.ts';
import { type Field, fieldsOf, type Literal, lookUp, textOf, textsIn } from './literal.ts';
import { evidenceOf, type Reporter, type WorldSource } from './source.ts';
import { SCHEMA_KEY } from './unread.ts';

/** Several times what the largest world needs, and few enough to read in a second. */
const MAX_VALUES = 150_000;

export function extractFromJson(text: string, report: Reporter): WorldSource {
  const root = parseLiteral(text, report);

  const underRoomsKey = lookUp(root, 'rooms');
  // In a file of rooms alone, "Rooms" may be just another room.
  const isWholeWorld = underRoomsKey !== undefined && !hasExits(underRoomsKey);
  const world = isWholeWorld ? root : undefined;
  const roomTable = fieldsOf(isWholeWorld ? underRoomsKey : root).filter(({ key }) => key !== SCHEMA_KEY);
  if (roomTable.every(({ value }) => fieldsOf(value).length === 0)) {
    const message = 'there are no rooms; give "rooms" an object of rooms, each with its exits';
    throw report.fatal(message, (underRoomsKey ?? root)?.offset ?? 0);
  }

  const { villainRoom, villainName } = readVillain(lookUp(world, 'villain'), roomTable);
  const messages = lookUp(world, 'messages');
  return {
    roomTable,
    sideTables: [],
    villainEvidence: villainName ? [evidenceOf('declaredName', villainName, 'the villain is in it')] : [],
    strict: true,
    document: world,
    title: textOf(lookUp(world, 'title')),
    start: textsIn(lookUp(world, 'start'))[0],
    villainRoom,
    villainName,
    win: textsIn(lookUp(world, 'win'))[0],
    messages: {
      win: textOf(lookUp(messages, 'win')) || null,
      lose: textOf(lookUp(messages, 'lose')) || null,
    },
  };
}

const hasExits = (room: Literal): boolean =>
  fieldsOf(room).some(({ key, value }) => wayNamed(key) && value.kind === 'text');

/** `"villain"` is `{"name": ..., "room": ...}`, or one string: a room if there is such a room, else a name. */
function readVillain(
  villain: Literal | undefined,
  roomTable: readonly Field[],
): Pick<WorldSource, 'villainRoom' | 'villainName'> {
  if (villain?.kind !== 'text')
    return { villainRoom: textsIn(lookUp(villain, 'room'))[0], villainName: textOf(lookUp(villain, 'name')) };

  const text = villain.text.trim();
  const isRoom = roomTable.some(({ key }) => key === text);
  return isRoom ? { villainRoom: { text, offset: villain.offset } } : { villainName: text };
}

/** `JSON.parse` would lose the offsets, and the repeated keys that the author should hear of. */
function parseLiteral(text: string, report: Reporter): Literal | undefined {
  // This refuses a broken or enormous file, which `parseTree` would not.
  parseJson(text, {
    mostValues: MAX_VALUES,
    refuse(message, offset) {
      throw report.fatal(message, offset);
    },
  });
  const tree = parseTree(text);
  return tree && toLiteral(tree);
}

function toLiteral({ type, offset, value, children = [] }: Node): Literal {
  switch (type) {
    case 'string':
    case 'number':
      return { kind: 'text', text: String(value), offset };
    case 'boolean':
      return { kind: 'boolean', value: value === true, offset };
    case 'array':
      return { kind: 'list', elements: children.map(toLiteral), offset };
    case 'object':
      return { kind: 'dict', fields: children.flatMap((property) => toField(property) ?? []), offset };
    default:
      return { kind: 'none', offset };
  }
}

function toField({ offset, length, children = [] }: Node): Field | undefined {
  const [key, value] = children;
  if (!key || !value) return undefined;
  return { key: String(key.value), offset, end: offset + length, value: toLiteral(value) };
}
