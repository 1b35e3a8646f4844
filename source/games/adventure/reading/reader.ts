import { LIMITS } from '../../../engine/limits.ts';
import type { MapFile, ReadResult } from '../../../engine/maps.ts';
import {
  error,
  type FilePosition,
  type Problem,
  positionFinder,
  ReadError,
  warning,
} from '../../../engine/problem.ts';
import { startsLikeJsonObject } from '../../../parsing/json.ts';
import { itemAt } from '../../../util/lists.ts';
import {
  didYouMean,
  foldText,
  formatList,
  formatNumber,
  quote,
  withoutExtension,
} from '../../../util/text.ts';
import type { AdventureOptions } from '../options.ts';
import { type Room, WIN_RULES, type World } from '../world.ts';
import { draftRooms, type RoomDraft, type Warn } from './drafts.ts';
import { oddities, whyUnwinnable } from './inspection.ts';
import { jsonSource } from './json.ts';
import { joinRooms } from './links.ts';
import type { Mention } from './literal.ts';
import type { WorldSource } from './source.ts';
import { guessVillain, villainNameIn } from './villain.ts';

const MOST_PROBLEMS = 100;
const MOST_ITEMS = 10_000;
const MOST_EXITS = 50;

export const looksLikeWorld = (text: string): boolean =>
  startsLikeJsonObject(text) || /^[ \t]*([\w.]+[ \t]*=[ \t]*(\{|dict\()|def \w+\(.*:)/m.test(text);

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

function refuseExtra(
  what: string,
  extra: { offset: number } | undefined,
  placeAt: (offset: number) => FilePosition,
): void {
  if (extra) throw new ReadError(`there are more than the limit of ${what}`, placeAt(extra.offset));
}

function refuseExcess(drafts: readonly RoomDraft[], placeAt: (offset: number) => FilePosition): void {
  const crowded = drafts.find(({ exits }) => exits.length > MOST_EXITS);
  refuseExtra(`${formatNumber(LIMITS.rooms)} rooms`, drafts[LIMITS.rooms], placeAt);
  refuseExtra(`${formatNumber(MOST_ITEMS)} items`, drafts.flatMap(({ items }) => items)[MOST_ITEMS], placeAt);
  refuseExtra(`${MOST_EXITS} exits from one room`, crowded, placeAt);
}

function assemble(
  source: WorldSource,
  file: MapFile,
  options: AdventureOptions,
  placeAt: (offset: number) => FilePosition,
): ReadResult<World> {
  const problems: Problem[] = [];
  const reporter =
    (make: typeof error): Warn =>
    (message, offset) => {
      const problem = make(message, placeAt(offset));
      if (problems.filter(({ severity }) => severity === problem.severity).length < MOST_PROBLEMS)
        problems.push(problem);
    };
  const [warn, fail] = [reporter(warning), reporter(error)];

  refuseExtra(`${formatNumber(LIMITS.rooms)} rooms`, source.rooms[LIMITS.rooms], placeAt);
  const drafts = draftRooms(source, warn);
  refuseExcess(drafts, placeAt);
  const defined = drafts.length;
  const vouched = new Set([
    options.villain,
    source.villainRoom?.text,
    ...source.clues.map(({ subject }) => subject),
  ]);
  const links = joinRooms(drafts, (name) => vouched.has(name), { warn, fail });
  refuseExcess(drafts, placeAt);

  function roomCalled(
    what: string,
    flag: string | undefined,
    written: Mention | undefined,
  ): number | undefined {
    const name = flag ?? written?.text;
    if (name === undefined) return undefined;
    const tests = [
      (room: RoomDraft) => room.name === name,
      (room: RoomDraft) => foldText(room.name) === foldText(name),
      (room: RoomDraft) =>
        what === 'villain' && room.items.some(({ text }) => foldText(text) === foldText(name)),
    ];
    const index = tests.map((test) => drafts.findIndex(test)).find((found) => found >= 0);
    if (index !== undefined) return index;
    const message = `${flag === undefined ? `the ${what}` : `--${what}`} names ${quote(name)}, which is not a room`;
    throw new ReadError(
      message +
        didYouMean(
          name,
          drafts.map((room) => room.name),
        ),
      placeAt(flag === undefined ? (written?.offset ?? 0) : itemAt(drafts, 0).offset),
    );
  }

  let rooms = drafts.map(
    ({ name, description, items }, index): Room => ({
      name: oneLine(name),
      description: oneLine(description),
      items: items.map(({ text }) => oneLine(text)),
      exits: itemAt(links, index).map(({ way, to }) => ({ way, to })),
    }),
  );
  const nameOf = (room: number): string => quote(itemAt(drafts, room).name);
  const offsetOf = (room: number): number => itemAt(drafts, room).offset;

  const namedStart = roomCalled('start', options.start, source.start);
  const start = namedStart ?? 0;
  if (namedStart === undefined)
    warn(`the start is taken to be the first room, ${nameOf(0)}; --start names another`, offsetOf(0));
  else if (!source.strict && options.start === undefined)
    warn(
      `the start is taken to be ${nameOf(start)}, as set here; --start names another`,
      source.start?.offset ?? 0,
    );

  let lair = roomCalled('villain', options.villain, source.villainRoom);
  if (lair === undefined) {
    const marks = drafts.flatMap(({ name, villain }) =>
      villain === undefined ? [] : { subject: name, weight: 30, why: 'it is marked so' },
    );
    const suspect = guessVillain(rooms, start, source, marks);
    if (!suspect)
      return {
        problems: [
          ...problems,
          error(
            'nothing shows which room the villain is in; name it with --villain ROOM',
            placeAt(offsetOf(0)),
          ),
        ],
      };
    lair = suspect.room;
    warn(
      `the villain is taken to be in ${nameOf(lair)}, as ${suspect.why}; --villain names another room`,
      offsetOf(lair),
    );
  }

  // The item slot of the villain's room usually holds the villain.
  const marked = itemAt(drafts, lair).villain || undefined;
  const [occupant] = itemAt(rooms, lair).items;
  const declared = source.strict && options.villain === undefined ? source.villainName : undefined;
  const keeps = (item: string): boolean => declared !== undefined && foldText(item) !== foldText(declared);
  rooms = rooms.with(lair, { ...itemAt(rooms, lair), items: itemAt(rooms, lair).items.filter(keeps) });
  const name =
    declared ?? marked ?? occupant ?? source.villainName ?? villainNameIn(source.prose) ?? 'villain';

  for (let room = defined; room < drafts.length; room++) {
    if (room === lair) continue;
    (source.strict ? fail : warn)(
      `a link leads to ${nameOf(room)}, which is not a room; add it, or mend the link`,
      offsetOf(room),
    );
  }

  const win = WIN_RULES.find((rule) => rule === foldText(options.win ?? source.win?.text ?? 'collect'));
  if (!win)
    throw new ReadError(
      `"win" must be ${formatList(WIN_RULES.map(quote), 'or')}`,
      placeAt(source.win?.offset ?? 0),
    );
  const world: World = {
    title: oneLine(source.title || withoutExtension(file.name)),
    start,
    win,
    villain: { name: oneLine(name), room: lair },
    messages: source.messages ?? { win: null, lose: null },
    rooms,
  };
  for (const { message, room } of whyUnwinnable(world)) fail(message, offsetOf(room));
  for (const { message, room, exit = -1 } of oddities(world))
    warn(message, itemAt(links, room)[exit]?.offset ?? offsetOf(room));
  return { world, problems };
}

export function readWorld(
  file: MapFile,
  options: AdventureOptions,
): ReadResult<World> | Promise<ReadResult<World>> {
  const placeAt = positionFinder(file.text);
  const isJson =
    startsLikeJsonObject(file.text) || (/\.json$/i.test(file.name) && !looksLikeWorld(file.text));
  if (isJson) return assemble(jsonSource(file.text, placeAt), file, options, placeAt);
  return import('./python.ts').then(({ pythonSource }) =>
    assemble(pythonSource(file.text, placeAt), file, options, placeAt),
  );
}
