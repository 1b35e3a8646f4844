// Step 3 of reading a world: turns the name that each exit leads to into a room's number.

import { uniqBy } from 'es-toolkit';
import type { MapQuestion } from '../../../../../engine/maps.ts';
import { itemAt } from '../../../../../util/lists.ts';
import { didYouMean, foldText, quote, resemblanceOf } from '../../../../../util/text.ts';
import { oppositeOf } from '../../../rules/ways.ts';
import type { Room } from '../../../rules/world.ts';
import type { LocatedText } from '../literal.ts';
import { oneLine } from '../puzzles/entry.ts';
import type { Reporter } from '../source.ts';
import { emptyRoom, type ParsedRoom } from './room.ts';

/** An exit that has a direction, and leads to a room's number. */
interface LinkedExit {
  readonly way: string;
  readonly to: number;
  readonly offset: number;
}

/** A room whose exits lead to other rooms by number. */
export interface LinkedRoom extends Readonly<Omit<ParsedRoom, 'exits'>> {
  readonly exits: LinkedExit[];
  /** False if an exit leads here, but the room table has no such entry. */
  readonly isDefined: boolean;
  /** The names in its exits that seem to be slips, each with the room that it is read as. */
  readonly misspellings: (LocatedText & { readonly meant: string })[];
}

/** The room as the game keeps it, without its offsets in the file. */
export const toRoom = ({ name, description, items, exits }: LinkedRoom): Room => ({
  name: oneLine(name),
  description: oneLine(description),
  items: items.map(({ text }) => oneLine(text)),
  exits: exits.map(({ way, to }) => ({ way, to })),
});

const COMPASS = ['north', 'east', 'south', 'west'];
/** Each check compares a name with every room's, so a file full of bad exits gets only so many. */
const MAX_SPELLING_CHECKS = 20;

/**
 * Gives the rooms in their order, and after them an empty room for each unknown name that an exit leads to,
 * since the villain's room often has no entry. An unknown name that is close to a room's is noted as a
 * misspelling instead, unless it is among `villainRoomNames`.
 */
export function linkRooms(
  parsed: readonly ParsedRoom[],
  villainRoomNames: ReadonlySet<string>,
  report: Reporter,
): LinkedRoom[] {
  const resolver = new NameResolver(parsed, villainRoomNames, report);
  const { rooms } = resolver;
  const undirected: { from: number; to: number; offset: number }[] = [];

  for (const [from, { name, exits }] of parsed.entries()) {
    const exitsByWay = new Map<string, LinkedExit>();
    for (const { way, to: destination } of exits) {
      const to = resolver.resolve(destination, itemAt(rooms, from));
      const { offset } = destination;
      if (way === undefined) {
        undirected.push({ from, to, offset });
        continue;
      }
      if (exitsByWay.has(way))
        report.warn(`${quote(name)} has two exits ${way}, and only the later counts`, offset);
      exitsByWay.set(way, { way, to, offset });
    }
    itemAt(rooms, from).exits.push(...exitsByWay.values());
  }

  // These come last, so that they take only the directions that the author left free.
  for (const { from, to, offset } of undirected)
    itemAt(rooms, from).exits.push({ way: chooseWay(rooms, from, to), to, offset });
  return rooms;
}

/** A direction for an exit that was listed without one, so that the arrow keys work. */
function chooseWay(rooms: readonly LinkedRoom[], from: number, to: number): string {
  const [origin, destination] = [itemAt(rooms, from), itemAt(rooms, to)];
  const isFree = (room: LinkedRoom, way: string | undefined): boolean =>
    room.exits.every((exit) => exit.way !== way);

  const exitBack = destination.exits.find((exit) => exit.to === from);
  const oppositeOfExitBack = exitBack && oppositeOf(exitBack.way);
  const withFreeWayBack = COMPASS.filter((way) => isFree(destination, oppositeOf(way)));
  const bestFirst = [oppositeOfExitBack, ...withFreeWayBack, ...COMPASS];
  return bestFirst.find((way) => way !== undefined && isFree(origin, way)) ?? foldText(destination.name);
}

/** Numbers the rooms, adding one whenever an exit leads to a new name. */
class NameResolver {
  readonly rooms: LinkedRoom[] = [];
  readonly #definedNames: readonly string[];
  readonly #byName = new Map<string, number>();
  readonly #byFoldedName = new Map<string, number>();
  #spellingChecks = 0;

  constructor(
    parsed: readonly ParsedRoom[],
    private readonly villainRoomNames: ReadonlySet<string>,
    private readonly report: Reporter,
  ) {
    this.#definedNames = parsed.map(({ name }) => name);
    for (const room of parsed) this.#add({ ...room, exits: [], isDefined: true, misspellings: [] });
  }

  /** The number of the room that an exit from `origin` leads to. */
  resolve({ text, offset }: LocatedText, origin: LinkedRoom): number {
    const exact = this.#byName.get(text);
    if (exact !== undefined) return exact;

    const inOtherCapitals = this.#byFoldedName.get(foldText(text));
    if (inOtherCapitals !== undefined) {
      const { name } = itemAt(this.rooms, inOtherCapitals);
      this.report.warn(`${quote(text)} is read as ${quote(name)}; the capitals differ`, offset);
      return inOtherCapitals;
    }

    const meant = this.#correctSpelling(text, origin.name);
    if (meant !== undefined) {
      origin.misspellings.push({ text, offset, meant });
      return this.#definedNames.indexOf(meant);
    }

    return this.#add({ ...emptyRoom(text, offset), exits: [], isDefined: false, misspellings: [] });
  }

  #correctSpelling(text: string, origin: string): string | undefined {
    if (this.villainRoomNames.has(text) || this.#spellingChecks >= MAX_SPELLING_CHECKS) return undefined;
    this.#spellingChecks++;
    const otherNames = this.#definedNames.filter((name) => name !== origin);
    return resemblanceOf(text, otherNames);
  }

  #add(room: LinkedRoom): number {
    const index = this.rooms.length;
    this.rooms.push(room);
    this.#byName.set(room.name, index);
    this.#byFoldedName.set(foldText(room.name), index);
    return index;
  }
}

/**
 * The room that a command-line option, or else the file, names as the start or as the villain's. Undefined if
 * neither names one. A name that fits no room is a fatal error.
 */
export function findNamedRoom(
  rooms: readonly LinkedRoom[],
  role: 'start' | 'villain',
  option: string | undefined,
  inFile: LocatedText | undefined,
  report: Reporter,
): number | undefined {
  const wanted = option ?? inFile?.text;
  if (wanted === undefined) return undefined;

  const isWanted = (name: string): boolean => foldText(name) === foldText(wanted);
  let index = rooms.findIndex(({ name }) => name === wanted);
  if (index < 0) index = rooms.findIndex(({ name }) => isWanted(name));
  // The villain may be given by its own name, if a room lists it as an item.
  if (index < 0 && role === 'villain')
    index = rooms.findIndex(({ items }) => items.some(({ text }) => isWanted(text)));
  if (index >= 0) return index;

  const names = rooms.map(({ name }) => name);
  const complaint = `names ${quote(wanted)}, which is not a room${didYouMean(wanted, names)}`;
  if (option === undefined) throw report.fatal(`the ${role} ${complaint}`, inFile?.offset ?? 0);
  throw report.fatal(`--${role} ${complaint}`, itemAt(rooms, 0).offset);
}

/** Every room, as the answers to a question. The likely ones come first, each with its reason, then the rest. */
export function roomsAsAnswers(
  rooms: readonly LinkedRoom[],
  likely: readonly { readonly room: number; readonly reason: string }[],
): MapQuestion['answers'] {
  const others = rooms.flatMap(({ isDefined, items: [item] }, room) =>
    isDefined ? { room, reason: item ? `holds ${item.text}` : '' } : [],
  );
  return uniqBy([...likely, ...others], ({ room }) => room).map(({ room, reason }) => {
    const { name } = itemAt(rooms, room);
    return { value: name, label: oneLine(name), detail: oneLine(reason) };
  });
}
