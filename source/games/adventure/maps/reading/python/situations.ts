// Two things decide how a learner's game ends: which room the player is in, and whether they have every item.
// A situation is one answer to both. A set of situations is a bigint with a bit for each, so `&` is "and",
// `|` is "or" and `~` is "not".

import { LIMITS } from '../../../../../engine/limits.ts';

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

export const inRoom = (index: number): Situations => ELSEWHERE << BigInt(index + 1);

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
