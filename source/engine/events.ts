// What happened during a command, as data. Replies are for people to read; code that needs a fact uses these.
import type { Point } from './space.ts';
import type { Seat } from './viewer.ts';

/** The kinds of event that change how a game stands. Recordings keep them, and a replay's timeline shows them. */
export const MILESTONES = ['gold', 'item', 'key', 'level', 'fight', 'capture', 'win', 'loss'] as const;
export type Milestone = (typeof MILESTONES)[number];

/** The kinds of event that only show how something happened. Recordings keep them, as no state holds them. */
export const MOTIONS = [
  'shot',
  'slash',
  'breath',
  'blast',
  'quake',
  'dash',
  'shove',
  'throw',
  'slam',
  'fall',
  'death',
  'wound',
  'arrival',
] as const;
export type MotionKind = (typeof MOTIONS)[number];

/** Who did something, or had it done to them: a player by seat, or a foe by its kind, such as "zombie". */
export type Actor = { readonly seat: Seat } | { readonly foe: string };

/** A tile, or in a game without tiles, a room by its number. */
export type Place = Point | { readonly room: number };

/** One thing that happened. */
export interface GameEvent {
  readonly kind: Milestone | MotionKind | 'move';
  readonly actor: Actor;
  /** Where it happened, or where a move ended. Only recordings of the first release leave it out. */
  readonly place?: Place;
  /** Where a move or a motion began. */
  readonly from?: Place;
  /** Who was fought or captured. */
  readonly target?: Actor;
}

export const isMilestone = (event: GameEvent): event is GameEvent & { readonly kind: Milestone } =>
  MILESTONES.some((kind) => kind === event.kind);

export const isMotion = (event: GameEvent): boolean => MOTIONS.some((kind) => kind === event.kind);

/** The tiles that an event touched. */
export const tilesOf = ({ from, place }: GameEvent): Point[] =>
  [from, place].filter((each) => each !== undefined && 'x' in each);
