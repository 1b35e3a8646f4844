import { type Node, parseTree } from 'jsonc-parser';
import { type FilePosition, ReadError } from '../../../engine/problem.ts';
import { checkJson, scanBrackets } from '../../../parsing/json.ts';
import { wayNamed } from '../ways.ts';
import { fieldOf, fieldsOf, type Literal, namesIn, textOf } from './literal.ts';
import type { WorldSource } from './source.ts';

/** Several times what the largest world needs, and few enough to read in a second. */
const MOST_VALUES = 150_000;

function literalOf({ type, offset, value, children = [] }: Node): Literal {
  if (type === 'string' || type === 'number') return { kind: 'text', text: String(value), offset };
  if (type === 'boolean') return { kind: 'flag', on: value === true, offset };
  if (type === 'array') return { kind: 'list', items: children.map(literalOf), offset };
  if (type !== 'object') return { kind: 'nothing', offset };
  const fields = children.flatMap(({ offset: at, length, children: [key, member] = [] }) =>
    key && member ? { key: String(key.value), offset: at, end: at + length, value: literalOf(member) } : [],
  );
  return { kind: 'dict', fields, offset };
}

export function jsonSource(text: string, placeAt: (offset: number) => FilePosition): WorldSource {
  scanBrackets(text);
  checkJson(text, MOST_VALUES, (message, offset) => {
    throw new ReadError(message, placeAt(offset));
  });
  const tree = parseTree(text);
  const root = tree && literalOf(tree);

  const listed = fieldOf(root, /^rooms$/i);
  // In a bare rooms object, "Rooms" may be just another room.
  const isRoom = fieldsOf(listed).some(({ key, value }) => wayNamed(key) && value.kind === 'text');
  const world = listed && !isRoom ? root : undefined;
  const rooms = fieldsOf(world ? listed : root);
  if (!rooms.some(({ value }) => fieldsOf(value).length > 0)) {
    throw new ReadError(
      'there are no rooms; give "rooms" an object of rooms, each with its exits',
      placeAt((listed ?? root)?.offset ?? 0),
    );
  }

  const villain = fieldOf(world, /^villain$/i);
  const [villainText] = villain?.kind === 'text' ? namesIn(villain) : [];
  const namesRoom = rooms.some(({ key }) => key === villainText?.text);
  const villainName = namesRoom ? undefined : (villainText?.text ?? textOf(fieldOf(villain, /^name$/i)));
  const messages = fieldOf(world, /^messages$/i);
  return {
    rooms,
    extras: [],
    clues: villainName ? [{ subject: villainName, weight: 20, why: 'the villain is in it' }] : [],
    prose: [],
    strict: true,
    title: textOf(fieldOf(world, /^title$/i)),
    start: namesIn(fieldOf(world, /^start$/i))[0],
    villainRoom: namesRoom ? villainText : namesIn(fieldOf(villain, /^room$/i))[0],
    villainName,
    win: namesIn(fieldOf(world, /^win$/i))[0],
    messages: {
      win: textOf(fieldOf(messages, /^win$/i)) || null,
      lose: textOf(fieldOf(messages, /^lose$/i)) || null,
    },
  };
}
