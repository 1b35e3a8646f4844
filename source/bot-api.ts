// Everything a bot module sees. The package publishes this file as its types, so it imports nothing,
// and whatever is here stays.

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** `x` grows eastward and `y` southward, from 0 at the top left. */
export type Point = { readonly x: number; readonly y: number };

/** Chance that follows the game's seed. Use it in place of `Math.random`, and games repeat. */
export interface Random {
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  /** One of the choices, or undefined if there are none. */
  pick<T>(choices: readonly T[]): T | undefined;
  shuffle<T>(items: readonly T[]): T[];
}

export interface Decision<Memory = Json> {
  readonly command: string;
  /** Handed back on this bot's next turn. Left out, the old memory is kept. */
  readonly memory?: Memory | null;
}

/** `memory` is null on a bot's first turn. */
export type Strategy<Seen = Observation, Memory = Json> = (
  observation: Seen,
  memory: Memory | null,
  random: Random,
) => Decision<Memory>;

export type Observation = ClassicObservation | CrawlerObservation;

/** A classic bot answers `MOVE N|E|S|W`, `LOOK` or `WAIT`. */
export interface ClassicObservation {
  readonly game: 'classic';
  /** Whole turns played so far. */
  readonly turn: number;
  readonly position: Point;
  /** What this bot's latest LOOK showed: five rows of `#.EGPB` around `centre`. */
  readonly look: { readonly centre: Point; readonly turn: number; readonly tiles: readonly string[] } | null;
  /** Where a hunter last saw a human. Null for every other bot. */
  readonly alarm: { readonly at: Point; readonly turn: number } | null;
}

export type AdversaryKind = 'zombie' | 'ghost' | 'hound';

/** A crawler adversary answers `MOVE N|E|S|W` or `WAIT`. */
export interface CrawlerObservation {
  readonly game: 'crawler';
  readonly turn: number;
  /** The level's number, from 1. */
  readonly depth: number;
  readonly kind: AdversaryKind;
  readonly position: Point;
  /** The whole level: `#` wall, `.` room floor, `,` hallway, `+` door; a space, or past a row's end, is void. */
  readonly tiles: readonly string[];
  readonly rooms: readonly {
    readonly name: string;
    readonly x: number;
    readonly y: number;
    readonly width: number;
    readonly height: number;
  }[];
  /** Players who have not been ejected. */
  readonly players: readonly {
    readonly name: string;
    readonly at: Point;
    readonly items: readonly string[];
  }[];
  /** The other adversaries. */
  readonly adversaries: readonly { readonly kind: AdversaryKind; readonly at: Point }[];
  readonly objects: readonly { readonly kind: string; readonly at: Point }[];
  /** Null once a player has taken it. */
  readonly key: Point | null;
  readonly exit: Point;
}
