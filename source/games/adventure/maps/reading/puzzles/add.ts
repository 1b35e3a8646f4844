// Adds a JSON world's puzzles to the plain world that was read from the rest of its file.

import { uniq } from 'es-toolkit';
import { appendTo, itemAt } from '../../../../../util/lists.ts';
import { capitalise, foldText, quote } from '../../../../../util/text.ts';
import type { Item, Tide, World } from '../../../rules/world.ts';
import { type Literal, textOf } from '../literal.ts';
import type { Reporter } from '../reporter.ts';
import type { LinkedRoom } from '../rooms/exits.ts';
import { Entry, objectOf, withoutBlanks } from './entry.ts';
import { WrittenRoom } from './room.ts';
import type { WrittenPuzzles } from './separate.ts';

/** In turns, for each level. */
const LONGEST_TIDE = 1000;

export function addPuzzles(
  world: World,
  puzzles: WrittenPuzzles,
  linked: readonly LinkedRoom[],
  report: Reporter,
): World {
  const entryFor = (literal: Literal | undefined, owner: string): Entry =>
    new Entry(literal ?? objectOf([], 0), owner, report);
  const top = entryFor(puzzles.world, 'the world');
  const written = world.rooms.map((room, id) => {
    const { offset, exits } = itemAt(linked, id);
    const owner = quote(room.name);
    const exitEntries = exits.map((exit) =>
      entryFor(puzzles.exits.get(exit.offset), `the exit ${capitalise(exit.way)} from ${owner}`),
    );
    return new WrittenRoom(room, entryFor(puzzles.rooms.get(offset), owner), exitEntries);
  });
  const allItems = uniq(written.flatMap(({ items }) => items));
  return {
    ...world,
    ...withoutBlanks({
      intro: top.prose('intro'),
      goal: readGoal(top, world),
      endings: readEndings(top),
      items: readItems(top, allItems),
      tide: readTide(top),
    }),
    rooms: written.map((room) => room.read(allItems, top.value('tide') !== undefined)),
  };
}

function readGoal(top: Entry, { win, rooms }: World): number | undefined {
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

function readEndings(top: Entry): World['endings'] {
  const entry = top
    .object('endings', 'the endings', '{"win": "You row for home."}')
    ?.allowOnly(['win', 'lose']);
  return entry && withoutBlanks({ win: entry.prose('win'), lose: entry.prose('lose') });
}

function readTide(top: Entry): Tide | undefined {
  const entry = top.object('tide', 'the tide', '{"low": 6, "high": 4}');
  if (!entry) return undefined;
  entry.allowOnly(['low', 'high', 'rises', 'falls']);
  return withoutBlanks({
    low: entry.count('low', LONGEST_TIDE) ?? 1,
    high: entry.count('high', LONGEST_TIDE) ?? 1,
    rises: entry.text('rises'),
    falls: entry.text('falls'),
  });
}

function readItems(top: Entry, allItems: readonly string[]): Item[] | undefined {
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
    entry.allowOnly(['description', 'light', 'optional']);
    const details = {
      description: entry.text('description'),
      light: entry.flag('light'),
      optional: entry.flag('optional'),
    };
    const names = spellings.get(foldText(text)) ?? [];
    if (names.length === 0)
      top.report.warn(
        `${quote(text)} is described, but is in no room${top.report.suggest(text, allItems)}`,
        offset,
      );
    return names.map((name) => withoutBlanks({ name, ...details }));
  });
}
