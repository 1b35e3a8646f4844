// Adds a JSON world's puzzles to the plain world that was read from the rest of its file.

import { uniq } from 'es-toolkit';
import { appendTo, itemAt } from '../../../../../util/lists.ts';
import { capitalise, didYouMean, foldText, quote } from '../../../../../util/text.ts';
import { wayNamed } from '../../../rules/ways.ts';
import {
  type Exit,
  type Item,
  type Room,
  type Scenery,
  TIDE_LEVELS,
  type Tide,
  type Use,
  type World,
} from '../../../rules/world.ts';
import { type Literal, textOf } from '../literal.ts';
import type { LinkedRoom } from '../rooms/exits.ts';
import type { Reporter } from '../source.ts';
import {
  EXIT_PUZZLE_KEYS,
  FieldReader,
  objectOf,
  oneLine,
  ROOM_PUZZLE_KEYS,
  type WrittenPuzzles,
  withoutUndefined,
} from './entry.ts';
import {
  checkTypeable,
  PERSON_KEYS,
  readAliases,
  readPerson,
  readReplies,
  readThing,
  readVerbs,
  THING_KEYS,
  VERB_KEYS,
} from './words.ts';

const SCENERY_KEYS = ['text', 'reveals', 'opens', 'hint', ...THING_KEYS, ...PERSON_KEYS];
const USE_KEYS = ['item', 'on', 'text', 'gives', 'opens', 'consumes', 'hint', ...VERB_KEYS];
const USE_EXAMPLE = '{"item": "Crowbar", "on": "crate", "gives": "Rope"}';
/** Of scenery and of uses, each. */
const MOST_IN_A_ROOM = 50;

/** One room's darkness, scenery, uses and barriers, as written. The constructor reports any of the wrong shape. */
class WrittenRoom {
  readonly #scenery: readonly { readonly name: string; readonly entry: FieldReader }[];
  readonly #uses: readonly FieldReader[];
  /** The room's own items, and then those that only its scenery or uses mention. */
  readonly items: readonly string[];

  /** `exits` has a place for each of the room's. */
  constructor(
    private readonly room: Room,
    private readonly entry: FieldReader,
    private readonly exits: readonly FieldReader[],
  ) {
    entry.allowOnly(ROOM_PUZZLE_KEYS);
    this.#scenery = entry.limited('scenery', this.#sceneryEntries(), MOST_IN_A_ROOM);
    this.#uses = entry.limited('uses', this.#useEntries(), MOST_IN_A_ROOM);

    const items = [...room.items];
    const mentions = [
      ...this.#scenery.map((each) => each.entry.value('reveals')),
      ...this.#uses.map((use) => use.value('gives')),
    ];
    for (const name of mentions.map((mention) => oneLine(textOf(mention) ?? ''))) {
      if (name && !items.some((item) => foldText(item) === foldText(name))) items.push(name);
    }
    this.items = items;
  }

  /** `allItems` are the names of the items in every room. */
  read(allItems: readonly string[], hasTide: boolean): Room {
    const scenery = this.#scenery.map(
      ({ name, entry }): Scenery =>
        withoutUndefined({
          name,
          ...this.#step(entry),
          ...readThing(entry),
          ...readPerson(entry),
          reveals: entry.choice('reveals', this.items, 'an item'),
        }),
    );
    const uses = this.#uses.map((entry) => this.#use(entry, scenery, allItems));
    const opened = new Set([...scenery, ...uses].map(({ opens }) => opens));
    const exits = this.room.exits.map((exit, index): Exit => {
      const entry = itemAt(this.exits, index).allowOnly(EXIT_PUZZLE_KEYS);
      return { ...exit, ...readBarriers(entry, allItems, { hasTide, isOpened: opened.has(index) }) };
    });
    return withoutUndefined({
      ...this.room,
      items: this.items,
      exits,
      dark: this.entry.flag('dark'),
      replies: readReplies(this.entry),
      scenery: scenery.length > 0 ? scenery : undefined,
      uses: uses.length > 0 ? uses : undefined,
    });
  }

  #sceneryEntries(): { name: string; entry: FieldReader }[] {
    const { owner } = this.entry;
    const table = this.entry.object('scenery', `the scenery of ${owner}`, '{"portrait": "It is stern."}');
    const entries = table?.namedEntries('text', (name) => `${quote(name)} in ${owner}`) ?? [];
    for (const { name } of entries) checkTypeable(name, this.entry);
    return entries.map(({ name, entry }) => ({ name: name.text, entry: entry.allowOnly(SCENERY_KEYS) }));
  }

  #useEntries(): FieldReader[] {
    const uses = this.entry.objects('uses', `a use in ${this.entry.owner}`, USE_EXAMPLE);
    return uses.map((use) => use.allowOnly(USE_KEYS));
  }

  #step(entry: FieldReader): Pick<Scenery, 'text' | 'opens' | 'hint'> {
    return { text: entry.text('text') ?? '', opens: this.#exitOpenedBy(entry), hint: entry.text('hint') };
  }

  #exitOpenedBy(entry: FieldReader): number | undefined {
    const named = entry.name('opens')?.text;
    if (named === undefined) return undefined;
    const ways = this.room.exits.map(({ way }) => way);
    const way = ways.includes(foldText(named)) ? foldText(named) : wayNamed(named);
    if (way !== undefined && ways.includes(way)) return ways.indexOf(way);
    const advice = didYouMean(named, ways.map(capitalise)) || '; add it to that room';
    return entry.complain('opens', `names ${quote(named)}, which is not one of its exits${advice}`);
  }

  /** What a use is `on` joins the scenery, if it is not there already. */
  #use(entry: FieldReader, scenery: Scenery[], allItems: readonly string[]): Use {
    if (!entry.value('item')) entry.complain('item', `is missing; write it as ${USE_EXAMPLE}`);
    const [item, on] = [entry.name('item'), entry.name('on')];
    for (const name of [item, on]) if (name) checkTypeable(name, entry);

    const isTarget = ({ name }: Scenery): boolean => foldText(name) === foldText(on?.text ?? '');
    if (on && !scenery.some(isTarget)) {
      scenery.push({ name: on.text, text: '' });
      if (allItems.some((name) => foldText(name) === foldText(on.text))) {
        const message = `${quote(on.text)} is an item, but "on" names scenery, so this room gets scenery of that name; two items are joined in "combinations"`;
        entry.report.warn(message, on.offset);
      }
    }
    return withoutUndefined({
      item: (item && itemIn(entry, 'item', allItems)) ?? '',
      on: on && scenery.findIndex(isTarget),
      ...this.#step(entry),
      gives: entry.choice('gives', this.items, 'an item'),
      consumes: entry.flag('consumes'),
      ...readVerbs(entry),
    });
  }
}

function itemIn(entry: FieldReader, key: string, allItems: readonly string[]): string | undefined {
  const index = entry.choice(key, allItems, 'an item in any room');
  return index === undefined ? undefined : allItems[index];
}

function readBarriers(
  entry: FieldReader,
  allItems: readonly string[],
  { hasTide, isOpened }: { readonly hasTide: boolean; readonly isOpened: boolean },
): Omit<Exit, 'way' | 'to'> {
  const hidden = entry.flag('hidden');
  if (hidden && !isOpened)
    entry.complain('hidden', 'is true, but nothing in that room "opens" it; add a use or scenery that does');
  const level = entry.choice('tide', TIDE_LEVELS, '"low" or "high"');
  if (level !== undefined && !hasTide)
    entry.complain('tide', 'needs the world to have one, such as "tide": {"low": 6, "high": 4}');

  const refusal = entry.text('refusal');
  if (refusal && !isOpened && !entry.value('needs') && !entry.value('tide')) {
    const message = `"refusal" of ${entry.owner} is never told, as nothing bars it; add "needs"`;
    entry.report.warn(message, entry.literal.offset);
  }
  const tide = level === undefined ? undefined : TIDE_LEVELS[level];
  return withoutUndefined({
    needs: itemIn(entry, 'needs', allItems),
    refusal,
    hidden,
    tide,
    aliases: readAliases(entry),
  });
}

const COMBINATION_KEYS = ['items', 'gives', 'keeps', 'text', 'hint', ...VERB_KEYS];
const COMBINATION_EXAMPLE = '{"items": ["Hook", "Line"], "gives": "Fishing Line"}';

/** Every item belongs to a room, so a combination and what it makes are kept with the start. */
function withCombination(start: Room, entry: FieldReader, allItems: readonly string[]): Room {
  entry.allowOnly(COMBINATION_KEYS);
  function itemsNamed(key: string, among: readonly string[], kind: string): string[] {
    return (entry.names(key) ?? []).map((name) => {
      checkTypeable(name, entry);
      const found =
        among.find((each) => each === name.text) ??
        among.find((each) => foldText(each) === foldText(name.text));
      if (!found)
        entry.complain(
          key,
          `names ${quote(name.text)}, which is not ${kind}${entry.report.suggest(name.text, among)}`,
        );
      return found ?? name.text;
    });
  }
  const pair = itemsNamed('items', allItems, 'an item in any room');
  const [item, other] = pair;
  const gift = entry.name('gives')?.text;
  const { items, uses = [] } = start;
  if (item === undefined || other === undefined || pair.length > 2 || foldText(item) === foldText(other)) {
    entry.complain('items', `must name two different items, as in ${COMBINATION_EXAMPLE}`);
    return start;
  }
  if (!entry.value('gives')) entry.complain('gives', `is missing; write it as ${COMBINATION_EXAMPLE}`);
  if (uses.some((use) => pair.includes(use.item) && pair.includes(use.with ?? '')))
    entry.complain('items', `are combined already; give each pair one combination`);
  if (gift === undefined) return start;

  const kept = itemsNamed('keeps', pair, 'one of its "items"');
  // Two combinations may make the same item, which is then had only once.
  const earlier = uses.find((use) => use.with !== undefined && items[use.gives ?? -1] === gift)?.gives;
  const use: Use = withoutUndefined({
    item,
    with: other,
    gives: earlier ?? items.length,
    consumes: !kept.includes(item),
    consumesOther: !kept.includes(other),
    text: entry.text('text') ?? '',
    hint: entry.text('hint'),
    ...readVerbs(entry),
  });
  return { ...start, items: earlier === undefined ? [...items, gift] : items, uses: [...uses, use] };
}

/** In turns, for each level. */
const LONGEST_TIDE = 1000;

export function addPuzzles(
  world: World,
  puzzles: WrittenPuzzles,
  linked: readonly LinkedRoom[],
  report: Reporter,
): World {
  const entryFor = (literal: Literal | undefined, owner: string): FieldReader =>
    new FieldReader(literal ?? objectOf([], 0), owner, report);
  const top = entryFor(puzzles.world, 'the world');
  const written = world.rooms.map((room, id) => {
    const { offset, exits } = itemAt(linked, id);
    const owner = quote(room.name);
    const exitEntries = exits.map((exit) =>
      entryFor(puzzles.exits.get(exit.offset), `the exit ${capitalise(exit.way)} from ${owner}`),
    );
    return new WrittenRoom(room, entryFor(puzzles.rooms.get(offset), owner), exitEntries);
  });
  const combinations = top.objects('combinations', 'a combination', COMBINATION_EXAMPLE);
  const allowed = top.limited('combinations', combinations, MOST_IN_A_ROOM);
  const made = combinations.map((entry) => oneLine(textOf(entry.value('gives')) ?? '')).filter(Boolean);
  const allItems = uniq([...written.flatMap(({ items }) => items), ...made]);
  const rooms = written.map((room) => room.read(allItems, top.value('tide') !== undefined));
  const start = allowed.reduce(
    (room, entry) => withCombination(room, entry, allItems),
    itemAt(rooms, world.start),
  );
  return {
    ...world,
    ...withoutUndefined({
      intro: top.prose('intro'),
      objective: top.text('objective'),
      replies: readReplies(top),
      goal: readGoal(top, world),
      endings: readEndings(top),
      items: readItems(top, allItems),
      tide: readTide(top),
    }),
    rooms: rooms.with(world.start, start),
  };
}

function readGoal(top: FieldReader, { win, rooms }: World): number | undefined {
  const goal = top.value('goal');
  if (win === 'reach') {
    if (!goal)
      throw top.report.fatal('to win by "reach", name the room as "goal"', top.value('win')?.offset ?? 0);
    const names = rooms.map(({ name }) => name);
    return top.choice('goal', names, 'a room');
  }
  // `--win` may have set the file's own rule aside.
  if (goal && foldText(textOf(top.value('win')) ?? '') !== 'reach')
    top.report.warn('"goal" is left out, as it counts only with "win": "reach"', goal.offset);
  return undefined;
}

function readEndings(top: FieldReader): World['endings'] {
  const entry = top
    .object('endings', 'the endings', '{"win": "You row for home."}')
    ?.allowOnly(['win', 'lose']);
  return entry && withoutUndefined({ win: entry.prose('win'), lose: entry.prose('lose') });
}

function readTide(top: FieldReader): Tide | undefined {
  const entry = top.object('tide', 'the tide', '{"low": 6, "high": 4}');
  if (!entry) return undefined;
  entry.allowOnly(['low', 'high', 'rises', 'falls']);
  return withoutUndefined({
    low: entry.count('low', LONGEST_TIDE) ?? 1,
    high: entry.count('high', LONGEST_TIDE) ?? 1,
    rises: entry.text('rises'),
    falls: entry.text('falls'),
  });
}

function readItems(top: FieldReader, allItems: readonly string[]): Item[] | undefined {
  const list = top.value('items');
  if (list?.kind === 'list') {
    const example = '{"Lamp": {"light": true}}';
    top.report.warn(`a list of "items" is left out; describe them by name, as in ${example}`, list.offset);
    return undefined;
  }
  const entries = top
    .object('items', 'the world\'s "items"', '{"Lamp": {"light": true}}')
    ?.namedEntries('description', (name) => `the item ${quote(name)}`);
  const spellings = new Map<string, string[]>();
  for (const name of allItems) appendTo(spellings, foldText(name), name);
  return entries?.flatMap(({ name: { text, offset }, entry }) => {
    entry.allowOnly(['description', 'light', 'optional', ...THING_KEYS]);
    const details = {
      description: entry.text('description'),
      light: entry.flag('light'),
      optional: entry.flag('optional'),
      ...readThing(entry),
    };
    const names = spellings.get(foldText(text)) ?? [];
    if (names.length === 0)
      top.report.warn(
        `${quote(text)} is described, but is in no room${top.report.suggest(text, allItems)}`,
        offset,
      );
    return names.map((name) => withoutUndefined({ name, ...details }));
  });
}
