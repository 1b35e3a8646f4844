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

/**
 * A pilot plays the explorers' side. `commands` are those that would do something now, and are never empty.
 * `memory` is null on its first turn.
 */
export type Pilot<Seen = ExplorerObservation, Memory = Json> = (
  observation: Seen,
  memory: Memory | null,
  random: Random,
  commands: readonly string[],
) => Decision<Memory>;

/** A line that `dod play --json` prints: one at the start, and one for each line of input. */
export interface JsonLine<Seen = ExplorerObservation> {
  /** Whole turns played so far. */
  readonly turn: number;
  /** The player whom the next line of input is for, from 0. */
  readonly seat: number;
  /** The game's answer to the last line, or at the start, its opening words. */
  readonly replies: readonly string[];
  /** Those that would do something now, short of giving up. There are none once the game is over. */
  readonly commands: readonly string[];
  readonly observation: Seen;
  /** Null while the game goes on. */
  readonly outcome: { readonly won: boolean; readonly cause: string } | null;
}

/** What one explorer knows. A party shares all that it sees. */
export type ExplorerObservation =
  | ClassicExplorerObservation
  | CrawlerExplorerObservation
  | DescentExplorerObservation
  | AdventureExplorerObservation;

export interface SeenFoe {
  readonly kind: string;
  readonly at: Point;
  /** False if `at` is only where it was last seen. */
  readonly inSight: boolean;
}

/** What the three games on a grid have in common. */
export interface GridObservation<Foe = SeenFoe> {
  readonly seat: number;
  readonly position: Point;
  /**
   * The ground, as `tiles[y][x]`, with nobody drawn on it. `#` is wall, `.` is floor and `?` is unseen. The rows
   * are of one length, and reach only as far as has been seen.
   */
  readonly tiles: readonly string[];
  readonly foes: readonly Foe[];
  /** The marked tiles: those where a known foe or hazard can strike before this player's next turn. */
  readonly danger: readonly Point[];
  /** Null if it is unknown or taken. */
  readonly key: Point | null;
  /** Null if it is unknown. */
  readonly exit: Point | null;
  /** The other players who are on the map. */
  readonly friends: readonly { readonly seat: number; readonly name: string; readonly at: Point }[];
  /** What the party owns. */
  readonly gold: number;
}

/** Its tiles add `G` gold and `E` exit. There is no key, and `exit` is the nearest known, as the crow flies. */
export interface ClassicExplorerObservation extends GridObservation {
  readonly game: 'classic';
  readonly goldToWin: number;
}

/** Its tiles add `,` hallway, `+` door and a space for void. */
export interface CrawlerExplorerObservation extends GridObservation {
  readonly game: 'crawler';
  /** The level's number, from 1. */
  readonly depth: number;
  /** The steps left in this turn. */
  readonly steps: number;
  /** Whether the key has been taken. */
  readonly unlocked: boolean;
  /** The gold and items that are known to lie about. */
  readonly objects: readonly { readonly kind: string; readonly at: Point }[];
  readonly inventory: readonly string[];
}

export interface DescentFoe extends SeenFoe {
  readonly hearts: number;
  readonly asleep: boolean;
  readonly stunned: boolean;
  /** Whether it is one of the keybearers. */
  readonly hasKey: boolean;
}

export type DescentGoalKind = 'exit' | 'key' | 'bearers' | 'idol' | 'captive' | 'boss' | 'kill';

/** What a stair says of the floor that it leads to. */
export interface DescentStair {
  /** The kind of floor, such as `chasm`. */
  readonly kind: string;
  readonly goal: DescentGoalKind;
  /** The kinds of foe that would be met there for the first time. */
  readonly newFoes: readonly string[];
  readonly feat: string | null;
  /** `relic` is null unless the kind is `relic`. */
  readonly prize: { readonly kind: string; readonly relic: string | null } | null;
  /** All that would hold there, oldest first. There are none above the Deep. */
  readonly curses: readonly string[];
}

/** Its tiles add `_` pit, `^` spikes, `~` water, `=` ice, `"` grass, `&` fire and `%` web. None is unseen. */
export interface DescentExplorerObservation extends GridObservation<DescentFoe> {
  readonly game: 'descent';
  /** From 1; 0 during the lessons. */
  readonly floor: number;
  readonly hearts: number;
  readonly maxHearts: number;
  /** The actions left in this turn. */
  readonly actions: number;
  /** The rounds until every tile is marked. */
  readonly collapseIn: number;
  readonly kegs: readonly { readonly at: Point; readonly lit: boolean }[];
  readonly coins: readonly Point[];
  /** `readyIn` is the rounds until an ability can be used again, and 0 for any other relic. */
  readonly relics: readonly { readonly name: string; readonly readyIn: number }[];
  /** What is for sale between floors. Null on a floor. */
  readonly shrine: readonly { readonly name: string; readonly price: number }[] | null;
  /** What `STAIR 1` and `STAIR 2` lead to. Null on a floor, and empty at a shrine that edition 1 saved. */
  readonly stairs: readonly DescentStair[] | null;
  /**
   * `targets` are the exit; the key and then the exit; the keybearers; the idol and then its plate; the captive; or
   * the boss. There are none at a shrine, where `kind` is that of the floor just left.
   */
  readonly goal: { readonly kind: DescentGoalKind; readonly targets: readonly Point[] };
  readonly idol: Point | null;
  readonly captive: { readonly at: Point; readonly hearts: number } | null;
  /** From 1 on each floor. */
  readonly round: number;
  /** The round whose end clears a captive's floor. Null on any other. */
  readonly holdUntil: number | null;
  readonly feat: string | null;
  readonly curses: readonly string[];
  /** The kind of foe that waits in the lair. */
  readonly boss: string;
  /** Whether the boss is dead. At a shrine, `WAIT` then goes home, and a stair leads into the Deep. */
  readonly hasWon: boolean;
}

/** A room that has been visited. */
export interface SeenRoom {
  readonly name: string;
  readonly description: string;
  /** If so, its description, items and scenery cannot be made out, and are empty. */
  readonly dark: boolean;
  readonly items: readonly string[];
  readonly scenery: readonly { readonly name: string; readonly examined: boolean }[];
  readonly exits: readonly {
    /** The word after `go`. */
    readonly way: string;
    /** The name of the room beyond. Null until the exit has been taken. */
    readonly to: string | null;
    /** What stops the player now. */
    readonly barrier: 'locked' | 'tide' | null;
    /** Whether the villain is beyond it. */
    readonly villain: boolean;
  }[];
}

export interface AdventureExplorerObservation {
  readonly game: 'adventure';
  readonly seat: number;
  readonly room: SeenRoom;
  /** Every room visited, with this one. */
  readonly rooms: readonly SeenRoom[];
  readonly inventory: readonly string[];
  /** These two leave out optional items, and count those that were used up. */
  readonly itemsFound: number;
  readonly itemsToWin: number;
  /** What it takes besides the items: nothing, to enter the villain's room, or to reach the room named `goal`. */
  readonly win: 'collect' | 'confront' | 'reach';
  readonly goal: string | null;
  /** Null in a world with no tide. */
  readonly tide: { readonly level: 'low' | 'high'; readonly turnsLeft: number } | null;
}
