import { sum } from 'es-toolkit';
import { appendTo, itemAt } from '../../../util/lists.ts';
import { foldText } from '../../../util/text.ts';
import { distancesFrom } from '../routes.ts';
import type { Room } from '../world.ts';
import { type Clue, VILLAIN_WORD, type WorldSource } from './source.ts';

const CREATURE =
  /\b(dragon|witch|wizard|warlock|sorcere(r|ss)|vampire|dracula|werewolf|zombie|ghost|demon|devil|ogre|troll|goblin|orc|alien|killer|murderer|beast|mummy|lich|necromancer|minotaur|king|queen|lord|evil)$/i;
const THREAT =
  /\b(or be|or get|or face|or else|avoid|beware|before|defeat(ed)?|(eaten|killed|caught|captured) by)\b(.*)/i;
/** The least evidence that is better than a blind guess. */
const ENOUGH = 3;

/** An author who lists 'Dracula!' often tests for 'Dracula'. */
const subjectOf = (name: string): string => foldText(name).replace(/[!?.]{1,3}$/, '');

export interface Suspect {
  readonly room: number;
  readonly why: string;
}

/** What the shape of the world and the names in it suggest. */
function plainClues(rooms: readonly Room[], start: number, { prose }: WorldSource): Clue[] {
  const others = rooms.filter((_, index) => index !== start);
  const only = (candidates: readonly Room[], why: string): Clue[] =>
    candidates.length === 1 ? candidates.map(({ name }) => ({ subject: name, weight: 4, why })) : [];
  const threats = foldText(
    prose
      .flatMap((line) => THREAT.exec(line)?.at(-1)?.slice(0, 50) ?? [])
      .slice(0, 200)
      .join('\n'),
  );
  const names = others.flatMap(({ name, items }) => [name, ...items]);
  const items = others.flatMap((room) => room.items);
  return [
    ...only(
      others.filter(({ exits }) => exits.length === 0),
      'it is the only room with no exits',
    ),
    ...only(
      others.filter((room) => room.items.length === 0),
      'it is the only room with no item',
    ),
    ...names
      .filter((name) => VILLAIN_WORD.test(name))
      .map((subject) => ({ subject, weight: 5, why: 'its name says so' })),
    ...items
      .filter((item) => CREATURE.test(subjectOf(item)))
      .map((subject) => ({ subject, weight: 3, why: `it holds the ${subject}` })),
    ...items
      .filter((item) => subjectOf(item).length > 2 && threats.includes(subjectOf(item)))
      .map((subject) => ({ subject, weight: 3, why: `the text warns of the ${subject}` })),
  ];
}

/** Weighs every clue, and names a room only if one stands out. */
export function guessVillain(
  rooms: readonly Room[],
  start: number,
  source: WorldSource,
  marks: readonly Clue[],
): Suspect | undefined {
  const roomsOf = new Map<string, number[]>();
  for (const [index, { name, items }] of rooms.entries()) {
    for (const subject of new Set([name, ...items].map(subjectOf))) appendTo(roomsOf, subject, index);
  }
  const evidence = new Map<number, Clue[]>();
  for (const clue of [...marks, ...source.clues, ...plainClues(rooms, start, source)]) {
    const [room, another] = roomsOf.get(subjectOf(clue.subject)) ?? [];
    if (room !== undefined && room !== start && another === undefined) appendTo(evidence, room, clue);
  }

  const suspects = [...evidence].map(([room, clues]) => {
    // The same kind of clue counts once, at its strongest.
    const strongest = [
      ...new Map(clues.sort((a, b) => a.weight - b.weight).map((clue) => [clue.why, clue])).values(),
    ];
    const weight = sum(strongest.map((clue) => clue.weight));
    const distances = distancesFrom(rooms, start, room);
    const cutsOff = rooms.some(({ items }, index) => items.length > 0 && itemAt(distances, index) < 0);
    const doubt = (itemAt(distances, room) < 0 ? 3 : 0) + (cutsOff ? 3 : 0);
    return { room, weight, score: weight - doubt, why: clues.at(-1)?.why ?? '' };
  });
  const [first, second] = suspects.filter(({ weight }) => weight >= ENOUGH).sort((a, b) => b.score - a.score);
  return first && first.score !== second?.score ? first : undefined;
}

/** The villain's name from a line such as "...or be eaten by the dragon." */
export function villainNameIn(prose: readonly string[]): string | undefined {
  const pattern =
    /\bor (?:be|get) \w+ by (?:the |an? )?([\w' -]{2,30})[.!]|\b(?:defeated|avoid) the ([\w' -]{2,24})[.!]/;
  return prose.map((line) => pattern.exec(line)?.slice(1).find(Boolean)).find(Boolean);
}
