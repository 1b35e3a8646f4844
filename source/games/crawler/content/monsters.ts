// Every kind of monster, as a row of data. docs/extending.md shows how to add one.
import type { AdversaryKind } from '../../../bot-api.ts';
import type { Hue } from '../../../engine/art.ts';
import { guardRoom, type MonsterStrategy, pursue, pursueThroughWalls } from '../ai/strategies.ts';
import { DOOR, FLOOR, HALLWAY } from '../rules/level.ts';

/** Monsters are "adversaries" in the bot API and in replies, and `foes` in the saved state. */
export type MonsterKind = AdversaryKind;

interface MonsterSpec {
  /** What LOOK and the map show. */
  readonly symbol: string;
  readonly hue: Hue;
  /** What it does, in one short sentence for the player. */
  readonly rule: string;
  /** The tiles that it can stand on. */
  readonly walksOn: readonly string[];
  /** Whether it may step into a wall, and come out in a random room. */
  readonly passesWalls?: boolean;
  /** Tells the autopilot that it never leaves its room, and ignores players outside it. */
  readonly keepsToRoom?: boolean;
  readonly strategy: MonsterStrategy;
  /** What the autopilot counts against using up a sword on it. The higher, the sooner it runs instead. */
  readonly slayCost: number;
  /** How many start on a level. `generatedRooms` is undefined on a level from a file. */
  count(depth: number, generatedRooms: number | undefined): number;
}

const ROOMS_PER_ZOMBIE = 4;
/** From level 1. Each level below these has one more. */
const HOUNDS_BY_DEPTH = [0, 1, 1, 2, 3];

export const MONSTERS: Readonly<Record<MonsterKind, MonsterSpec>> = {
  zombie: {
    symbol: 'Z',
    hue: 'green',
    rule: 'Chases you in its room, and cannot step into a door.',
    walksOn: [FLOOR],
    keepsToRoom: true,
    strategy: guardRoom,
    // A zombie can be walked away from, so the sword is saved for a monster that follows.
    slayCost: 150,
    count: (depth, generatedRooms = 0) =>
      1 + Math.floor(depth / 2) + Math.round(generatedRooms / ROOMS_PER_ZOMBIE),
  },
  hound: {
    symbol: 'H',
    hue: 'red',
    rule: 'Chases you a step a turn, through doors and hallways.',
    walksOn: [FLOOR, HALLWAY, DOOR],
    strategy: pursue,
    slayCost: 20,
    count: (depth, generatedRooms) =>
      generatedRooms === undefined ? 0 : (HOUNDS_BY_DEPTH[depth - 1] ?? depth - 2),
  },
  ghost: {
    symbol: 'G',
    hue: 'violet',
    rule: 'Chases you, or enters a wall and reappears in any room, never on you.',
    walksOn: [FLOOR, HALLWAY, DOOR],
    passesWalls: true,
    strategy: pursueThroughWalls,
    slayCost: 20,
    count: (depth) => Math.floor((depth - 1) / 2),
  },
};

export const monsterKinds = (): MonsterKind[] => Object.keys(MONSTERS) as MonsterKind[];
