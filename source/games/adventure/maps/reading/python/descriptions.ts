// What a program says of its rooms and items, beyond a room's own `description`. A text about an item is kept
// apart from its room's, or it would go on being told after the item had been taken.
import { partition } from 'es-toolkit';
import { appendTo } from '../../../../../util/lists.ts';
import { foldText } from '../../../../../util/text.ts';
import { wayNamed } from '../../../rules/ways.ts';
import type { Room, World } from '../../../rules/world.ts';
import { type Field, fieldsOf, type Literal, lookUp, textsIn } from '../literal.ts';
import { DESCRIPTION_KEY, ITEM_KEY, MENTIONS_ITEM } from '../rooms/room.ts';
import type { SideTable } from '../source.ts';
import type { Program } from './conditions.ts';
import { fillFields, linesOf, type ToldText, withConstants } from './passages.ts';
import { overlap, WITH_EVERYTHING, WITH_ITEMS_MISSING } from './situations.ts';
import { branchesAround, enclosing, isWithin } from './syntax-tree.ts';

/** The name of a table, a function or a command that has to do with items: `pickup_text`, `'get'`. */
const ABOUT_ITEMS = /item|loot|pick|take|grab|collect|['"]get\b/i;
/** A line that only says what this game says for itself: `You are in the Mill.`, `You see a Sieve`. */
const STATUS_LINE =
  /^(you are (now |currently )?in( \S+){1,4}|you see( \S+){1,3}|(inventory|exits?)\b.*|invalid\b.*)$|can('?t|not) go/i;

/** The key for how a room looks once its item is gone: `text_no_item`, `desc_empty`, `after_pickup`. */
const EMPTIED_KEY = /(no|without)[_ ]?item|empty|taken|looted|collected|after[_ ]?(item|pick|tak)/i;

/** A line drawn across the screen: `=========`. */
const RULE = / ?[=*_~-]{4,}/g;

const MIN_WORDS = 4;
const MAX_LENGTH = 1200;

const isProse = (text: string): boolean => text.split(' ').length >= MIN_WORDS && /[.!?]|.{40}/.test(text);

/** The sentences in a value: a text, those of a list, or those under a key such as `description`. */
const proseIn = (value: Literal | undefined): string[] =>
  textsIn(value?.kind === 'dict' ? lookUp(value, DESCRIPTION_KEY) : value)
    .map(({ text }) => linesOf(text).join(' '))
    .filter(isProse);

export const holdsProse = ({ fields }: SideTable): boolean =>
  fields.filter(({ value }) => proseIn(value).length > 0).length > fields.length / 2;

/** A table such as `item_texts = {'Mill': 'The sieve is full of holes.'}`, with no item's name in it. */
export const onlyDescribesItems = (table: SideTable): boolean =>
  ABOUT_ITEMS.test(table.name) &&
  holdsProse(table) &&
  table.fields.every(({ value }) => value.kind === 'text');

/** How a room looks before and after its item is taken, if its entry tells both. */
function bothDescriptionsIn(entry: Literal): Pick<Room, 'description' | 'emptied'> | undefined {
  const texts = fieldsOf(entry).filter(({ key, value }) => !wayNamed(key) && proseIn(value).length > 0);
  const [[after], others] = partition(texts, ({ key }) => EMPTIED_KEY.test(key));
  // `item_taken` is what is said of the item, and not of the room.
  const before = others.find(({ key }) => !/^item/i.test(key));
  if (!before || !after || /^item/i.test(after.key)) return undefined;
  return { description: proseIn(before.value).join(' '), emptied: proseIn(after.value).join(' ') };
}

/** Texts by the folded name of a room or an item. */
interface Texts {
  readonly ofRoom: Map<string, string[]>;
  /** Given a room's name, this is about the item in it. */
  readonly ofItem: Map<string, string[]>;
}

function noteTables(texts: Texts, { roomTable, sideTables }: Sources): void {
  const note = (about: Map<string, string[]>, name: string, value: Literal | undefined): void => {
    for (const text of proseIn(value)) appendTo(about, foldText(name), text);
  };
  for (const { key: room, value: entry } of roomTable) {
    if (bothDescriptionsIn(entry)) continue;
    for (const { key, value } of fieldsOf(entry)) {
      const isItemText = ITEM_KEY.test(key) ? value.kind !== 'text' : MENTIONS_ITEM.test(key);
      if (isItemText) note(texts.ofItem, room, value);
    }
  }
  for (const { name, fields } of sideTables) {
    for (const { key, value } of fields)
      note(ABOUT_ITEMS.test(name) ? texts.ofItem : texts.ofRoom, key, value);
  }
}

/** Notes what is printed directly under a test for one room or item: `if room == 'Mill': print(...)`. */
function notePassages(texts: Texts, { program, passages }: Sources): void {
  const { file, inventory, places } = program;
  for (const passage of passages) {
    const [branch, ...outer] = branchesAround(passage.node);
    const operation = branch?.test && file.operationAt(branch.test);
    const [name] = operation?.operator === '==' ? file.constantsIn(operation) : [];
    if (!branch || name === undefined) continue;
    const outerTests = outer.flatMap(({ test }) => test ?? []);
    const isAboutMove = outerTests.some((test) => file.stringsIn(test).some(wayNamed));
    const dependsOnItems = ![WITH_EVERYTHING, WITH_ITEMS_MISSING].every((each) =>
      overlap(passage.when, each),
    );
    if (isAboutMove || (dependsOnItems && outer.length > 0 && places.isRoom(name))) continue;

    const definition = enclosing(passage.node, 'FunctionDefinition');
    const context = [
      ...outerTests.map((test) => file.sourceOf(test)),
      definition ? file.nameOf(definition) : '',
    ];
    const isItemText =
      context.some((code) => ABOUT_ITEMS.test(code)) ||
      inventory.additions.some((node) => isWithin(node, branch.body));
    for (const line of fillFields(passage).filter((each) => !STATUS_LINE.test(each)))
      appendTo(isItemText ? texts.ofItem : texts.ofRoom, foldText(name), line);
  }
}

/** The parts of a program that may describe something. */
export interface Sources {
  readonly program: Program;
  readonly roomTable: readonly Field[];
  readonly sideTables: readonly SideTable[];
  readonly passages: readonly ToldText[];
}

/** Gives each room that lacks one its description, and each item that the program describes its own. */
export function withDescriptions(world: World, sources: Sources): World {
  const { program } = sources;
  const texts: Texts = { ofRoom: new Map(), ofItem: new Map() };
  noteTables(texts, sources);
  notePassages(texts, sources);
  const textOf = (about: Map<string, string[]>, name: string): string => {
    const text = withConstants([...new Set(about.get(foldText(name)))].join(' '), program.file);
    return text.length > MAX_LENGTH ? text.slice(0, text.lastIndexOf('. ', MAX_LENGTH) + 1) : text;
  };

  // What is printed where the game ends is an ending.
  const describe = (room: Room, index: number): Room =>
    room.description || index === world.villain?.room
      ? { ...room, description: withConstants(room.description.replace(RULE, ''), program.file).trim() }
      : { ...room, description: textOf(texts.ofRoom, room.name) };
  const items = world.rooms.flatMap((room) =>
    room.items.flatMap((name) => {
      const description =
        textOf(texts.ofItem, name) ||
        (program.places.isRoom(name) ? '' : textOf(texts.ofRoom, name)) ||
        (room.items.length === 1 ? textOf(texts.ofItem, room.name) : '');
      return description ? { name, description } : [];
    }),
  );
  const entries = new Map(sources.roomTable.map(({ key, value }) => [key, bothDescriptionsIn(value)]));
  const rooms = world.rooms.map((room) => ({ ...room, ...entries.get(room.name) })).map(describe);
  return { ...world, rooms, ...(items.length > 0 && { items }) };
}
