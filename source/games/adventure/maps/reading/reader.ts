// Reads a world from a JSON file, or from a learner's Python text adventure, which is parsed and never run.
//
//   1. Parse the file and find its room table.       json.ts, python/extract.ts
//   2. Read each room's exits, items and text.       rooms/parse.ts
//   3. Turn the names in exits into room numbers.    rooms/exits.ts
//   4. Settle the start and the villain.             here, and villain.ts
//   5. Add puzzles, and a program's own rules.       puzzles/, python/complete.ts
//   6. Check that the world can be won.              validation.ts
//
// Only step 1 knows the file's language: it hands a `WorldSource` (source.ts) to the rest. Whatever a JSON
// file holds that no step reads gets a warning from unread.ts.

import { LIMITS } from '../../../../engine/limits.ts';
import type { MapFile, ReadResult } from '../../../../engine/maps.ts';
import { positionFinder, ReadError } from '../../../../engine/problem.ts';
import { startsLikeJsonObject } from '../../../../parsing/json.ts';
import { itemAt } from '../../../../util/lists.ts';
import { foldText, formatList, formatNumber, quote, withoutExtension } from '../../../../util/text.ts';
import type { AdventureOptions } from '../../options.ts';
import { itemCount, WIN_RULES, type World } from '../../rules/world.ts';
import type { Finding } from '../proof/causes.ts';
import { extractFromJson } from './json.ts';
import { type LocatedText, lookUp } from './literal.ts';
import { addPuzzles } from './puzzles/add.ts';
import { oneLine, separatePuzzles, type WrittenPuzzles } from './puzzles/entry.ts';
import { findNamedRoom, type LinkedRoom, linkRooms, roomsAsAnswers, toRoom } from './rooms/exits.ts';
import { parseRooms } from './rooms/parse.ts';
import type { ParsedRoom } from './rooms/room.ts';
import { Reporter, type WorldSource } from './source.ts';
import {
  warnOfUnreadInRooms,
  warnOfUnreadInWorld,
  warnOfUnreadVillains,
  withoutMisplacedLocks,
} from './unread.ts';
import { likelyMistakes, whyUnwinnable } from './validation.ts';
import { chooseVillainRoom, possibleVillainRoomNames, separateVillain } from './villain.ts';

// A larger world would be too slow to solve and to draw.
const MAX_ITEMS = 10_000;
const MAX_EXITS_PER_ROOM = 50;

const overLimit = (limit: number, what: string): string =>
  `there are more than the limit of ${formatNumber(limit)} ${what}`;

function checkRoomCount(rooms: readonly { readonly offset: number }[], report: Reporter): void {
  const firstExtra = rooms[LIMITS.rooms];
  if (firstExtra) throw report.fatal(overLimit(LIMITS.rooms, 'rooms'), firstExtra.offset);
}

function checkItemsAndExits(rooms: readonly ParsedRoom[], report: Reporter): void {
  const firstExtraItem = rooms.flatMap(({ items }) => items)[MAX_ITEMS];
  if (firstExtraItem) throw report.fatal(overLimit(MAX_ITEMS, 'items'), firstExtraItem.offset);

  const crowded = rooms.find(({ exits }) => exits.length > MAX_EXITS_PER_ROOM);
  if (crowded) throw report.fatal(overLimit(MAX_EXITS_PER_ROOM, 'exits from one room'), crowded.offset);
}

/** The start is the room that `--start` or the file names. Else it is the likeliest, with a question and a warning. */
function chooseStart(
  rooms: readonly LinkedRoom[],
  source: WorldSource,
  option: string | undefined,
  report: Reporter,
): number {
  const named = findNamedRoom(rooms, 'start', option, source.start, report);
  if (named !== undefined) return named;

  const likely = (source.likelyStarts ?? []).map((name) => ({
    room: findNamedRoom(rooms, 'start', undefined, name, report) ?? 0,
    reason: `line ${report.positionAt(name.offset).line} names it`,
    offset: name.offset,
  }));
  likely.push({ room: 0, reason: 'it is the first room', offset: itemAt(rooms, 0).offset });
  const answers = roomsAsAnswers(rooms, likely);
  report.questions.push({ option: 'start', text: 'Which room does the player start in?', answers });

  const { room, reason, offset } = itemAt(likely, 0);
  const name = quote(itemAt(rooms, room).name);
  report.warn(`the start is taken to be ${name}, as ${reason}; --start names another`, offset);
  return room;
}

/** A line such as `rooms = {`, `rooms = dict(` or `def main():`. */
const PYTHON_LINE = /^[ \t]*([\w.]+[ \t]*=[ \t]*(\{|dict\()|def \w+\(.*:)/m;
/** The end of `castle.json`. */
const JSON_EXTENSION = /\.json$/i;

export const looksLikeWorld = (text: string): boolean => startsLikeJsonObject(text) || PYTHON_LINE.test(text);

/** The contents decide. The file's name counts only when they look like neither language. */
const isJson = ({ name, text }: MapFile): boolean =>
  startsLikeJsonObject(text) || (JSON_EXTENSION.test(name) && !PYTHON_LINE.test(text));

export function readWorld(
  file: MapFile,
  options: AdventureOptions,
): ReadResult<World> | Promise<ReadResult<World>> {
  const report = new Reporter(positionFinder(file.text));
  if (isJson(file)) return readJson(file, options, report);
  // Loaded on demand, so that only Python files pay for the Python parser.
  return import('./python/extract.ts').then(({ extractFromPython }) =>
    buildWorld(extractFromPython(file.text, report.positionAt), file, options, report),
  );
}

function readJson(file: MapFile, options: AdventureOptions, report: Reporter): ReadResult<World> {
  const source = extractFromJson(file.text, report);
  warnOfUnreadInWorld(source, report);
  try {
    // Nobody is asked about JSON, whose author can settle any doubt with one field.
    return { ...buildWorld(withoutMisplacedLocks(source, report), file, options, report), questions: [] };
  } catch (thrown) {
    if (!(thrown instanceof ReadError)) throw thrown;
    // A warning, such as one of a misspelt "goal", often explains the refusal.
    return { problems: [...report.problems, thrown.problem] };
  }
}

/** Steps 2 to 6. */
function buildWorld(
  written: WorldSource,
  file: MapFile,
  options: AdventureOptions,
  report: Reporter,
): ReadResult<World> {
  checkRoomCount(written.roomTable, report);
  const { plain: source, puzzles } = separatePuzzles(written);
  const parsed = parseRooms(source, report);
  checkItemsAndExits(parsed, report);
  if (source.strict) warnOfUnreadInRooms(written.roomTable, parsed, puzzles, report);

  const linked = linkRooms(parsed, possibleVillainRoomNames(source, options.villain), report);
  checkRoomCount(linked, report);
  const rooms = linked.map(toRoom);

  const start = chooseStart(linked, source, options.start, report);
  const win = chooseWinRule(source, options.win, report);
  const hasVillain = win === 'confront' || !mayLackVillain(source, puzzles, win, linked, options.villain);
  const villainRoom = hasVillain
    ? chooseVillainRoom(linked, start, source, options.villain, report)
    : undefined;
  reportMisspellings(linked, source.strict ? undefined : villainRoom, report);
  // No answer would mend an error in the rooms themselves.
  const questions = report.errorCount > 0 ? [] : report.questions;
  if (hasVillain && villainRoom === undefined) {
    const message = 'the file leaves open which room the villain is in; name it with --villain ROOM';
    report.error(message, itemAt(linked, 0).offset);
    return { problems: report.problems, questions };
  }

  reportUndefinedRooms(linked, villainRoom, source, report);
  let world: World = {
    title: oneLine(source.title || withoutExtension(file.name)),
    start,
    win,
    messages: source.messages ?? { win: null, lose: null },
    rooms,
  };
  if (villainRoom !== undefined) {
    const { villainMark } = itemAt(linked, villainRoom);
    const { name, room } = separateVillain(itemAt(rooms, villainRoom), villainMark, source, options.villain);
    world = {
      ...world,
      villain: { name: oneLine(name), room: villainRoom },
      rooms: rooms.with(villainRoom, room),
    };
  }
  if (source.strict) warnOfUnreadVillains(world, linked, report);
  const errorsBefore = report.errorCount;
  world = addPuzzles(world, puzzles, linked, report);
  world = source.complete?.(world, options.win !== undefined, report) ?? world;
  // A puzzle that could not be read would only give a second, misleading error.
  if (report.errorCount === errorsBefore) validate(world, linked, source, report);
  return { world, problems: report.problems, questions };
}

/** A plain world's villain is guessed if need be. A world of puzzles has one only if its author says so. */
function mayLackVillain(
  { villainRoom, villainName }: WorldSource,
  puzzles: WrittenPuzzles,
  win: World['win'],
  linked: readonly LinkedRoom[],
  option: string | undefined,
): boolean {
  const isMentioned =
    (option ?? villainRoom ?? villainName) !== undefined || linked.some((room) => room.villainMark);
  return (
    !isMentioned &&
    (win === 'reach' ||
      puzzles.rooms.size + puzzles.exits.size > 0 ||
      lookUp(puzzles.world, 'combinations') !== undefined)
  );
}

function chooseWinRule(source: WorldSource, option: string | undefined, report: Reporter): World['win'] {
  const wanted = foldText(option ?? source.win?.text ?? 'collect');
  const rule = WIN_RULES.find((name) => name === wanted);
  if (rule) return rule;
  throw report.fatal(`"win" must be ${formatList(WIN_RULES.map(quote), 'or')}`, source.win?.offset ?? 0);
}

/** A slip in the room where play ends does no harm, since its exits are never taken. */
function reportMisspellings(
  linked: readonly LinkedRoom[],
  lastRoom: number | undefined,
  report: Reporter,
): void {
  for (const [index, { name, misspellings }] of linked.entries()) {
    for (const { text, meant, offset } of misspellings) {
      const message = `${quote(name)} leads to ${quote(text)}, which is not a room; did you mean ${quote(meant)}?`;
      if (index === lastRoom) report.warn(message, offset);
      else report.error(message, offset);
    }
  }
}

/** Only the villain's room may go without an entry in the room table, since play ends there. */
function reportUndefinedRooms(
  linked: readonly LinkedRoom[],
  villainRoom: number | undefined,
  source: WorldSource,
  report: Reporter,
): void {
  for (const [index, { name, offset, isDefined }] of linked.entries()) {
    if (isDefined || index === villainRoom) continue;
    const message = `a link leads to ${quote(name)}, which is not a room; add it, or mend the link`;
    if (source.strict) report.error(message, offset);
    else report.warn(message, offset);
  }
}

/** A program may be winnable though its world is not, if the reader has missed a part of it. */
function unreadPartOf(world: World, { unreadExit, roomTable }: WorldSource): LocatedText | undefined {
  if (unreadExit !== undefined)
    return { text: 'some exits are made by code that cannot be read', offset: unreadExit };
  if (itemCount(world) > 0) return undefined;
  const { offset } = itemAt(roomTable, 0);
  return { text: 'these rooms have no items, or get them from code that cannot be read', offset };
}

/** Reports each finding about the finished world at the room or exit in the file that caused it. */
function validate(world: World, linked: readonly LinkedRoom[], source: WorldSource, report: Reporter): void {
  const unread = source.strict || whyUnwinnable(world).length === 0 ? undefined : unreadPartOf(world, source);
  if (unread) {
    report.error(`${unread.text}; the program is never run, so write them in its dictionary`, unread.offset);
    return;
  }

  function offsetOf({ room, exit }: Finding): number {
    const { offset, exits } = itemAt(linked, room);
    return exit === undefined ? offset : itemAt(exits, exit).offset;
  }
  for (const finding of whyUnwinnable(world)) report.error(finding.message, offsetOf(finding));
  for (const finding of likelyMistakes(world)) report.warn(finding.message, offsetOf(finding));
}
