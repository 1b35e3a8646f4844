// Two things decide how a learner's game ends: which room the player is in, and whether they have every item.
// A situation is one answer to both. A set of situations is a bigint with a bit for each, so `&` is "and",
// `|` is "or" and `~` is "not".
import { uniq } from 'es-toolkit';
import { LIMITS } from '../../../../../engine/limits.ts';
import { appendTo } from '../../../../../util/lists.ts';
import { wayNamed } from '../../../rules/ways.ts';
import { type Field, fieldsOf, type Literal, meaningfulTextsIn } from '../literal.ts';
import { normaliseName, type SideTable } from '../source.ts';

export type Situations = bigint;

/** The low bits are the rooms with items missing, and the rest are the same rooms with everything in hand. */
const PLACES = BigInt(LIMITS.rooms + 1);

export const ALWAYS: Situations = -1n;
export const NEVER: Situations = 0n;
export const WITH_EVERYTHING: Situations = ALWAYS << PLACES;
export const WITH_ITEMS_MISSING: Situations = ~WITH_EVERYTHING;

/** In a room that the code never singles out. */
export const ELSEWHERE: Situations = 1n | (1n << PLACES);
/** Where a player spends most of the game. */
const ORDINARY_PLAY: Situations = ELSEWHERE & WITH_ITEMS_MISSING;

const inRoom = (index: number): Situations => ELSEWHERE << BigInt(index + 1);

export const overlap = (a: Situations, b: Situations): boolean => (a & b) !== NEVER;

export const unionOf = (sets: readonly Situations[]): Situations => sets.reduce((a, b) => a | b, NEVER);

/** Whether something happens, but only in certain rooms or only with everything in hand. */
export const isSpecial = (when: Situations): boolean => when !== NEVER && !overlap(when, ORDINARY_PLAY);

/** When a condition may be true, and when it may be false. Where it depends on anything else, it may be both. */
export interface Truth {
  readonly yes: Situations;
  readonly no: Situations;
}

export const UNKNOWN: Truth = { yes: ALWAYS, no: ALWAYS };

export const trueOnly = (when: Situations): Truth => ({ yes: when, no: ~when });

export const not = ({ yes, no }: Truth): Truth => ({ yes: no, no: yes });

export const and = (a: Truth, b: Truth): Truth => ({ yes: a.yes & b.yes, no: a.no | b.no });

export const or = (a: Truth, b: Truth): Truth => not(and(not(a), not(b)));

// The words by which code can test where the player is: a room's name, or an item or key that only it has.

/** Some programs stop by moving the player to such a room. It is a real one only if an exit leads there. */
const QUIT_ROOM = /^(exit|quit)$/i;

export class Places {
  /** With those that an exit leads to but that have no entry, as the villain's often has not. */
  readonly roomNames: readonly string[];
  readonly #rooms = new Map<string, Situations>();
  readonly #roomsWithSign = new Map<string, string[]>();

  constructor(roomTable: readonly Field[], sideTables: readonly SideTable[]) {
    const destinations = roomTable.flatMap(({ value }) => destinationsIn(value));
    const entries = roomTable.map(({ key }) => key).filter((key) => !QUIT_ROOM.test(key));
    this.roomNames = uniq([...entries, ...destinations]).slice(0, LIMITS.rooms);
    for (const [index, name] of this.roomNames.entries()) this.#rooms.set(normaliseName(name), inRoom(index));

    for (const { key, value } of [...roomTable, ...sideTables.flatMap(({ fields }) => fields)]) {
      if (!this.isRoom(key)) continue;
      for (const sign of signsIn(value)) appendTo(this.#roomsWithSign, normaliseName(sign), key);
    }
  }

  isRoom(name: string): boolean {
    return this.#rooms.has(normaliseName(name));
  }

  /** Being in the room of this name. */
  at(name: string): Situations {
    return this.#rooms.get(normaliseName(name)) ?? NEVER;
  }

  /** The one room that a word stands for, if there is just one. */
  roomKnownBy(word: string): string | undefined {
    if (this.isRoom(word)) return word;
    const [room, another] = uniq(this.#roomsWithSign.get(normaliseName(word)) ?? []);
    return another === undefined ? room : undefined;
  }
}

const textsUnder = (value: Literal): string[] => meaningfulTextsIn(value).map(({ text }) => text);

/** An entry's fields, with those of a group such as `'exits': {...}`. */
export const fieldsWithin = (entry: Literal): Field[] =>
  fieldsOf(entry).flatMap((field) => [field, ...fieldsOf(field.value)]);

const destinationsIn = (entry: Literal): string[] =>
  fieldsWithin(entry).flatMap(({ key, value }) =>
    wayNamed(key) && value.kind === 'text' ? textsUnder(value) : [],
  );

/** What an entry holds, and the keys under which it holds anything. */
function signsIn(entry: Literal): string[] {
  if (entry.kind !== 'dict') return textsUnder(entry);
  return entry.fields.flatMap(({ key, value }) => {
    const contents = textsUnder(value).filter((text) => !wayNamed(text));
    const isFilled = value.kind === 'boolean' ? value.value : contents.length > 0;
    return isFilled && !wayNamed(key) ? [key, ...contents] : [];
  });
}
