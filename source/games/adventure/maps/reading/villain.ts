// Settles which room the villain is in, and what the villain is called. If nothing names the room, it is guessed by
// adding up the evidence for each.

import { sortBy, sumBy, uniq, uniqBy } from 'es-toolkit';
import { appendTo, itemAt } from '../../../../util/lists.ts';
import { foldText, quote } from '../../../../util/text.ts';
import type { Room } from '../../rules/world.ts';
import { distancesFrom, UNREACHABLE } from '../routes.ts';
import { findNamedRoom, type LinkedRoom, roomsAsAnswers, toRoom } from './rooms/exits.ts';
import type { VillainMark } from './rooms/room.ts';
import {
  EVIDENCE_WEIGHTS,
  type Evidence,
  evidenceOf,
  normaliseName,
  type Reporter,
  VILLAIN_WORD,
  type WorldSource,
} from './source.ts';

/** A name whose last word is a creature: `Red Dragon`, but not `Dragon Egg`. */
export const CREATURE =
  /\b(dragon|witch|wizard|warlock|sorcere(r|ss)|vampire|werewolf|zombie|ghost|demon|devil|ogre|troll|goblin|orc|alien|killer|murderer|beast|mummy|lich|necromancer|minotaur|king|queen|lord|evil)$/i;
/** Other things that authors put in the item slot for the villain: `Dracula`, `???`. */
const VILLAIN_AS_ITEM = /\bdracula$|^[?!]+$/;

/** With another room closer behind than this, the villain's is in doubt. */
const SURE_LEAD = 6;
/** Taken off a room's score for each way in which a villain there would spoil the game. */
const PENALTY = 3;

/** A room that the villain may be in. */
interface Candidate {
  readonly room: number;
  /** The total weight of the evidence for it, less any penalties. */
  readonly score: number;
  /** The reason that the strongest evidence gives. */
  readonly reason: string;
  /** Whether the evidence would be enough, if no other room had any. */
  readonly isConvincing: boolean;
}

/** The rooms for which there is any evidence, likeliest first. */
function candidatesAmong(rooms: readonly Room[], start: number, fromFile: readonly Evidence[]): Candidate[] {
  const otherRooms = rooms.toSpliced(start, 1);
  const evidence = [...fromFile, ...evidenceFromShape(otherRooms), ...evidenceFromNames(otherRooms)];
  return [...groupByRoom(evidence, rooms)]
    .filter(([room]) => room !== start)
    .map(([room, evidenceForRoom]) => scoreRoom(room, evidenceForRoom, rooms, start))
    .sort((a, b) => b.score - a.score);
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

function evidenceFromNames(rooms: readonly Room[]): Evidence[] {
  const villainous = rooms.flatMap(namesOf).filter((name) => VILLAIN_WORD.test(name));
  const creatures = rooms
    .flatMap(({ items }) => items)
    .filter((item) => [CREATURE, VILLAIN_AS_ITEM].some((pattern) => pattern.test(normaliseName(item))));
  return [
    ...villainous.map((name) => evidenceOf('villainWordInName', name, 'its name says so')),
    ...creatures.map((item) => evidenceOf('hint', item, `it holds ${quote(item)}`)),
  ];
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
  const strongest = itemAt(strongestFirst, 0);
  // Only the author's own word is believed about a room that would spoil the game.
  const enough = score < weight ? EVIDENCE_WEIGHTS.declaredName : EVIDENCE_WEIGHTS.playEnds;
  return { room, score, reason: strongest.reason, isConvincing: strongest.weight >= enough };
}

/** Every name that `--villain` or the file connects with the villain. */
export function possibleVillainRoomNames(source: WorldSource, option: string | undefined): Set<string> {
  const names = [option, source.villainRoom?.text, ...source.villainEvidence.map(({ subject }) => subject)];
  return new Set(names.filter((name) => name !== undefined));
}

/**
 * The room that `--villain` or the file names, else the likeliest. One in doubt gets a question and a warning.
 * Undefined if no room is likelier than every other.
 */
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
  const candidates = candidatesAmong(linked.map(toRoom), start, [...marks, ...source.villainEvidence]);
  const [best, runnerUp] = candidates;
  if (best?.isConvincing && best.score - (runnerUp?.score ?? 0) >= SURE_LEAD) return best.room;

  const answers = roomsAsAnswers(linked, candidates).filter(({ value }) => value !== linked[start]?.name);
  if (answers.length > 0)
    report.questions.push({ option: 'villain', text: 'Which room is the villain in?', answers });
  if (!best || best.score === runnerUp?.score) return undefined;

  const { name, offset } = itemAt(linked, best.room);
  report.warn(
    `the villain is taken to be in ${quote(name)}, as ${best.reason}; --villain names another room`,
    offset,
  );
  return best.room;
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
