// The twists of the daily dungeon. Each bends a whole run by means that the game already has, and one that makes it
// harder gives something back. `npm run balance` checks that the expert wins at least half of the runs under each.

import type { CurseId, FoeKind, RelicId } from '../rules/board.ts';
import type { TerrainKind } from '../rules/terrain.ts';
import { type Difficulty, zoneOf } from './perils.ts';
import { CURSE_ROUNDS } from './rewards.ts';

export interface Twist {
  readonly name: string;
  readonly rule: string;
  /** What the player starts with, on top of the kit. */
  readonly relic?: RelicId;
  readonly hearts?: number;
  /** It holds on every floor. */
  readonly curse?: CurseId;
  /** What it adds to the numbers of every floor. */
  readonly adds?: Partial<Difficulty>;
  /** Inside the outer wall, all of one ground becomes another. */
  readonly ground?: { readonly from: TerrainKind; readonly to: TerrainKind };
  /** The kinds that arrive, in place of the floor's own. */
  readonly arrivals?: readonly FoeKind[];
  /** Set if no boss could be killed under it. */
  readonly sparesLair?: boolean;
  /** Relics that it leaves little use for, which are neither the day's nor sold. */
  readonly spoils?: readonly RelicId[];
}

/** In the order in which the days take them. Recordings hold the names, so none is ever removed or changed. */
export const TWIST_IDS = [
  'powder',
  'glass',
  'ice',
  'garrison',
  'overcharged',
  'abyss',
  'hurry',
  'stampede',
  'graveyard',
  'tinder',
  'bedrock',
  'siege',
] as const;
export type TwistId = (typeof TWIST_IDS)[number];

export const TWISTS: Readonly<Record<TwistId, Twist>> = {
  powder: { name: 'Powder day', rule: 'Every floor has five more kegs.', adds: { extraKegs: 5 } },
  glass: {
    name: 'Glass hearts',
    rule: 'A hit costs two hearts, but you have two more and shrines heal all.',
    curse: 'brittle',
    hearts: 2,
    adds: { healing: 99 },
  },
  ice: {
    name: 'Black ice',
    rule: 'All plain ground is ice, so a shoved foe slides until it is stopped.',
    ground: { from: 'floor', to: 'ice' },
    spoils: ['pike', 'torch'],
  },
  garrison: {
    name: 'Garrison',
    rule: 'Outside the lair no foe arrives, but every floor has four more.',
    adds: { foes: 4 },
    arrivals: [],
    sparesLair: true,
  },
  overcharged: {
    name: 'Overcharged',
    rule: 'An ability ends your turn, but is ready two rounds sooner.',
    curse: 'drained',
    relic: 'quick',
  },
  abyss: {
    name: 'The abyss',
    rule: 'Every inner wall is a pit, so nothing shelters you. You have a heart more.',
    hearts: 1,
    ground: { from: 'wall', to: 'pit' },
    spoils: ['hammer', 'tremor'],
  },
  hurry: {
    name: 'Hurry',
    rule: 'Outside the lair, floors collapse at round 18 but have two foes fewer.',
    adds: { collapseAt: -12, foes: -2 },
    sparesLair: true,
  },
  stampede: {
    name: 'Stampede',
    rule: 'Only chargers and zombies arrive. Stand where they will hit each other.',
    arrivals: ['charger'],
  },
  graveyard: {
    name: 'Graveyard',
    rule: 'Slain foes may rise as zombies, but your kills ready your abilities.',
    curse: 'restless',
    relic: 'reaper',
  },
  tinder: {
    name: 'Tinderbox',
    rule: 'All plain ground is dry grass, and one blast sets it alight.',
    ground: { from: 'floor', to: 'grass' },
  },
  bedrock: {
    name: 'Bedrock',
    rule: 'Every pit is a wall, and your slams against a wall kill outright.',
    ground: { from: 'pit', to: 'wall' },
    relic: 'hammer',
    spoils: ['bounty'],
  },
  siege: {
    name: 'Siege',
    rule: `From round ${CURSE_ROUNDS.closing} the outer ring is marked, but a floor's first hit is free.`,
    curse: 'closing',
    relic: 'ward',
  },
};

/** As much of a run as tells which twist holds. */
interface RunStage {
  readonly world: { readonly daily?: { readonly twist: TwistId } | undefined };
  readonly depth: number;
  readonly edition: number;
}

export function twistAt(stage: RunStage): Twist | undefined {
  const twist = stage.world.daily && TWISTS[stage.world.daily.twist];
  return twist?.sparesLair && zoneOf(stage) === 'lair' ? undefined : twist;
}

/** A floor's curses without the twist's own, which goes by the twist's name. */
export const cursesTaken = (stage: RunStage, curses: readonly CurseId[]): CurseId[] =>
  curses.filter((curse) => curse !== twistAt(stage)?.curse);
