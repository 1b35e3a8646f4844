// Settles which room the villain is in, and what the villain is called.

import { sortBy, sumBy, uniq, uniqBy } from 'es-toolkit';
import { appendTo, itemAt } from '../../../../util/lists.ts';
import { foldText, quote } from '../../../../util/text.ts';
import { type Room, the } from '../../rules/world.ts';
import { distancesFrom, UNREACHABLE } from '../routes.ts';
import { findNamedRoom, type LinkedRoom, toRoom } from './rooms/exits.ts';
import type { VillainMark } from './rooms/room.ts';
import {
  type Evidence,
  evidenceOf,
  FIRM_LEAD,
  FIRM_WEIGHT,
  MIN_WEIGHT,
  normaliseName,
  type Reporter,
  VILLAIN_WORD,
  type WorldSource,
} from './source.ts';

// Guesses the villain's room when nothing names it, by adding up the evidence for each room.

/** A name whose last word is a creature: `Red Dragon`, but not `Dragon Egg`. */
const CREATURE =
  /\b(dragon|witch|wizard|warlock|sorcere(r|ss)|vampire|dracula|werewolf|zombie|ghost|demon|devil|ogre|troll|goblin|orc|alien|killer|murderer|beast|mummy|lich|necromancer|minotaur|king|queen|lord|evil)$/i;
/** What an author puts in the slot to keep the villain a surprise: `???`, `!!!`. */
const MYSTERY = /^[?!]+$/;
/** A line that warns the player. In "Beware the Pike!", `danger` is " the Pike!". */
const WARNING =
  /\b(or be|or get|or face|or else|avoid|beware|before|defeat(ed)?|(eaten|killed|caught|captured) by)\b(?<danger>.*)/i;

const MAX_WARNINGS = 200;
/** The danger is named within this many characters of the words that warn of it. */
const DANGER_LENGTH = 50;
/** A shorter name would be found inside other words by chance. */
const MIN_NAME_LENGTH = 3;
/** Taken off a room's score for each way in which a villain there would spoil the game. */
const PENALTY = 3;

/** A room that the villain may be in. */
interface Candidate {
  readonly room: number;
  /** The total weight of the evidence for it. */
  readonly weight: number;
  /** The weight, less any penalties. */
  readonly score: number;
  /** That of the strongest evidence. */
  readonly reason: string;
}

/** The room with the best score, unless the evidence is too weak or two rooms tie. */
function guessVillainRoom(
  rooms: readonly Room[],
  start: number,
  evidenceFromFile: readonly Evidence[],
  printedLines: readonly string[],
): (Candidate & { readonly isFirm: boolean }) | undefined {
  const otherRooms = rooms.toSpliced(start, 1);
  const evidence = [
    ...evidenceFromFile,
    ...evidenceFromShape(otherRooms),
    ...evidenceFromNames(otherRooms, printedLines),
  ];
  const [best, runnerUp] = [...groupByRoom(evidence, rooms)]
    .filter(([room]) => room !== start)
    .map(([room, evidenceForRoom]) => scoreRoom(room, evidenceForRoom, rooms, start))
    .filter(({ weight }) => weight >= MIN_WEIGHT)
    .sort((a, b) => b.score - a.score);
  if (!best || best.score === runnerUp?.score) return undefined;
  return { ...best, isFirm: best.weight >= FIRM_WEIGHT && best.score - (runnerUp?.score ?? 0) >= FIRM_LEAD };
}

/** The villain's room is often the odd one out, as play ends there. */
function evidenceFromShape(rooms: readonly Room[]): Evidence[] {
  function ifOnlyOne(matches: (room: Room) => boolean, reason: string): Evidence[] {
    const [room, another] = rooms.filter(matches);
    return room && !another ? [evidenceOf('onlyRoomOfItsKind', room.name, reason)] : [];
  }
  return [
    ...ifOnlyOne(({ exits }) => exits.length === 0, 'it is the only room with no exits'),
    ...ifOnlyOne(({ items }) => items.length === 0, 'it is the only room with no item'),
  ];
}

function evidenceFromNames(rooms: readonly Room[], printedLines: readonly string[]): Evidence[] {
  const dangers = dangersIn(printedLines);
  const isWarnedOf = (name: string): boolean => name.length >= MIN_NAME_LENGTH && dangers.includes(name);

  const items = rooms.flatMap((room) => room.items);
  const villainous = rooms.flatMap(namesOf).filter((name) => VILLAIN_WORD.test(name));
  const creatures = items.filter((item) => CREATURE.test(normaliseName(item)));
  const mysteries = items.filter((item) => MYSTERY.test(item));
  const warnedOf = items.filter((item) => isWarnedOf(normaliseName(item)));
  return [
    ...villainous.map((name) => evidenceOf('villainWordInName', name, 'its name says so')),
    ...creatures.map((item) => evidenceOf('creatureItem', item, `it holds ${the(item)}`)),
    ...mysteries.map((item) => evidenceOf('mysteryItem', item, 'what it holds has no name')),
    ...warnedOf.map((item) => evidenceOf('itemInWarning', item, `the text warns of ${the(item)}`)),
  ];
}

/** Everything that the program warns the player of, as one text to search. */
function dangersIn(printedLines: readonly string[]): string {
  const dangers = printedLines.flatMap((line) => WARNING.exec(line)?.groups?.danger ?? []);
  const shortened = dangers.slice(0, MAX_WARNINGS).map((danger) => danger.slice(0, DANGER_LENGTH));
  return foldText(shortened.join('\n'));
}

/** The names by which evidence can point to a room. */
const namesOf = ({ name, items }: Room): string[] => [name, ...items];

/** Evidence whose subject is in no room, or in several, points nowhere and is dropped. */
function groupByRoom(evidence: readonly Evidence[], rooms: readonly Room[]): Map<number, Evidence[]> {
  const roomsByName = new Map<string, number[]>();
  for (const [index, room] of rooms.entries()) {
    for (const name of uniq(namesOf(room).map(normaliseName))) appendTo(roomsByName, name, index);
  }

  const evidenceByRoom = new Map<number, Evidence[]>();
  for (const piece of evidence) {
    const matches = roomsByName.get(normaliseName(piece.subject));
    if (matches?.length === 1) appendTo(evidenceByRoom, itemAt(matches, 0), piece);
  }
  return evidenceByRoom;
}

function scoreRoom(room: number, evidence: Evidence[], rooms: readonly Room[], start: number): Candidate {
  const strongestFirst = sortBy(evidence, ['weight']).reverse();
  // Each reason counts once, at its strongest, however often the file repeats it.
  const distinct = uniqBy(strongestFirst, ({ reason }) => reason);
  const weight = sumBy(distinct, (piece) => piece.weight);

  const distances = distancesFrom(rooms, start, room);
  const isUnreachable = distances[room] === UNREACHABLE;
  const cutsOffItems = rooms.some(({ items }, index) => items.length > 0 && distances[index] === UNREACHABLE);
  const score = weight - (isUnreachable ? PENALTY : 0) - (cutsOffItems ? PENALTY : 0);
  return { room, weight, score, reason: itemAt(strongestFirst, 0).reason };
}

/** Every name that `--villain` or the file connects with the villain. */
export function possibleVillainRoomNames(source: WorldSource, option: string | undefined): Set<string> {
  const names = [option, source.villainRoom?.text, ...source.villainEvidence.map(({ subject }) => subject)];
  return new Set(names.filter((name) => name !== undefined));
}

/** The room that `--villain` names, else the one that the file names, else a guess, which gets a warning. */
export function chooseVillainRoom(
  linked: readonly LinkedRoom[],
  start: number,
  source: WorldSource,
  option: string | undefined,
  report: Reporter,
): number | undefined {
  const named = findNamedRoom(linked, 'villain', option, source.villainRoom, report);
  if (named !== undefined) return named;

  const marks = linked
    .filter(({ villainMark }) => villainMark !== undefined)
    .map(({ name }) => evidenceOf('markedRoom', name, 'it is marked so'));
  const guess = guessVillainRoom(
    linked.map(toRoom),
    start,
    [...marks, ...source.villainEvidence],
    source.printedLines,
  );
  if (!guess) return undefined;

  const { name, offset } = itemAt(linked, guess.room);
  const doubt = guess.isFirm ? '' : ', though the evidence is thin';
  report.warn(
    `the villain is taken to be in ${quote(name)}, as ${guess.reason}${doubt}; --villain names another room`,
    offset,
  );
  return guess.room;
}

/**
 * The "item" in the villain's room is usually the villain itself. This gives the villain's name, and the
 * room without it. Only a JSON file that names its villain can be trusted to mean the other items there.
 */
export function separateVillain(
  room: Room,
  mark: VillainMark | undefined,
  source: WorldSource,
  option: string | undefined,
): { name: string; room: Room } {
  const declaredName = source.strict && option === undefined ? source.villainName : undefined;
  if (declaredName !== undefined) {
    const items = room.items.filter((item) => foldText(item) !== foldText(declaredName));
    return { name: declaredName, room: { ...room, items } };
  }

  const name = mark?.name ?? room.items[0] ?? source.villainName;
  return { name: name ?? 'villain', room: { ...room, items: [] } };
}
