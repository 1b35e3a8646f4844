// The foes. Each is one row, which holds its look, its numbers and at most one function for what only it does.

import { maxBy, minBy } from 'es-toolkit';
import type { Hue, Sprite } from '../../../engine/art.ts';
import { GHOST, HOUND, ZOMBIE } from '../../../grid/sprites.ts';
import type { Board } from '../rules/board.ts';
import {
  FOE_KINDS,
  type Foe,
  type FoeKind,
  isFree,
  isOccupied,
  setTerrain,
  terrainAt,
} from '../rules/board.ts';
import { kill, stun } from '../rules/effects.ts';
import { stepsBetween } from '../rules/steps.ts';
import { gridDistance, neighboursOf, OFFSET, SQUARE, type TileId } from '../rules/tiles.ts';
import type { FoeTraits, WorkingBoard } from '../rules/working-board.ts';
import { ARROW, type Attack, BITE, BREATH, CHARGE, CHILL, POUNCE, POUND, STAMP, SWEEP } from './attacks.ts';
import {
  ARCHER,
  BOMBER,
  BRUTE,
  CHARGER,
  COLOSSUS,
  DRAGON,
  KNIGHT,
  SPIDER,
  SUMMONER,
  THIEF,
} from './foe-sprites.ts';

export interface FoeSpec extends FoeTraits {
  /** Its letter on the map. */
  readonly symbol: string;
  /** Never yellow, which is kept for what the player wants: gold, the key and the exit. */
  readonly hue: Hue;
  readonly sprite: Sprite;
  readonly rule: string;
  /** Tiles that it moves each round. */
  readonly speed: number;
  readonly attack?: Attack;
  /** How far its attack, or its special, goes. */
  readonly reach?: number;
  /** Rounds that it rests after a blow or a special. */
  readonly rest?: number;
  readonly hearts?: number;
  readonly gold?: number;
  /** It comes no nearer than this many steps. */
  readonly keepsDistance?: number;
  /** It takes any move that lines it up with a player, and stops there. */
  readonly linesUp?: boolean;
  /** It makes for gold and pockets it, and with none left, runs away. */
  readonly steals?: boolean;
  /** It walks into spikes and fire. */
  readonly mindless?: boolean;
  /** The first floor that it may be met on, how often it is dealt beside others, and the most on one floor. */
  readonly dealt?: { readonly from: number; readonly weight: number; readonly most: number };
  /** Few runs meet it. */
  readonly rare?: boolean;
  /** It may be one of the keybearers. */
  readonly bearsKeys?: boolean;
  /** What it does after moving, with a player within reach. Returns whether it did. */
  special?(board: WorkingBoard, foe: Foe, target: TileId): boolean;
  /** What it does once its blow has landed. */
  afterBlow?(board: WorkingBoard, foe: Foe): void;
}

/** Runs to the last free tile of its line. A wall at the end stuns it, and a pit kills it. */
function runOn(board: WorkingBoard, foe: Foe): void {
  if (!foe.aim) return;
  const from = foe.at;
  const line = CHARGE.tiles(board, foe, foe.aim);
  const end = line.at(-1) ?? from;
  const beyond = end + OFFSET[foe.aim];
  const wasStopped = line.length < foe.reach;
  const falls = wasStopped && terrainAt(board, beyond).bottomless && !isOccupiedByOther(board, foe, end);
  foe.at = falls ? beyond : (line.findLast((tile) => !isOccupied(board, tile)) ?? from);
  board.log?.push({ kind: 'charged', foe: foe.kind, from, to: foe.at });
  if (falls) kill(board, foe, 'pit');
  else if (wasStopped && foe.at === end && terrainAt(board, beyond).solid) stun(board, foe);
}

const isOccupiedByOther = (board: WorkingBoard, foe: Foe, tile: TileId): boolean =>
  tile !== foe.at && isOccupied(board, tile);

/** The boss, if blows hurt it. Its servants take care not to, so that every wound is a player's work. */
export function bossToSpare(board: Board): Foe | undefined {
  const boss = board.floor.goal === 'boss' ? bossOn(board) : undefined;
  return boss && FOES[boss.kind].boss === 'blows' ? boss : undefined;
}

/** Puts a lit keg on the target's nearest free neighbour, if its blast would miss the thrower and the dragon. */
function throwKeg(board: WorkingBoard, foe: Foe, target: TileId): boolean {
  const spared = [foe.at, bossToSpare(board)?.at];
  const isClear = (tile: TileId): boolean => !SQUARE.some((offset) => spared.includes(tile + offset));
  const spots = neighboursOf(target).filter((tile) => isFree(board, tile) && isClear(tile));
  const to = minBy(spots, (tile) => gridDistance(tile, foe.at));
  if (to === undefined) return false;
  board.kegs.push({ at: to, lit: true });
  board.log?.push({ kind: 'threw', foe: foe.kind, from: foe.at, to });
  return true;
}

/** Webs the way that the target would run. */
function spinWeb(board: WorkingBoard, foe: Foe, target: TileId): boolean {
  // A web under something else would not be seen.
  const covered = [board.key, board.floor.exit, board.floor.plate, ...board.coins];
  const spots = neighboursOf(target).filter(
    (tile) => isFree(board, tile) && terrainAt(board, tile).kind === 'floor' && !covered.includes(tile),
  );
  const to = maxBy(spots, (tile) => gridDistance(tile, foe.at));
  if (to === undefined) return false;
  setTerrain(board, to, 'web');
  board.log?.push({ kind: 'spun', foe: foe.kind, from: foe.at, to });
  return true;
}

/** Announces a zombie, on the target's free neighbour farthest from itself. */
function raiseZombie(board: WorkingBoard, foe: Foe, target: TileId): boolean {
  const spots = neighboursOf(target).filter((tile) => isFree(board, tile) && !terrainAt(board, tile).harmful);
  const at = maxBy(spots, (tile) => stepsBetween(board, foe.at, tile));
  if (at === undefined || board.foes.length >= board.floor.mostFoes) return false;
  board.arrivals = [...board.arrivals, { at, kind: 'zombie' }];
  board.log?.push({ kind: 'summoned', foe: foe.kind, at });
  return true;
}

export const FOES: Readonly<Record<FoeKind, FoeSpec>> = {
  zombie: {
    symbol: 'Z',
    hue: 'green',
    rule: 'Bites the four tiles beside it. Walks into anything.',
    speed: 1,
    attack: BITE,
    mindless: true,
    bearsKeys: true,
    dealt: { from: 1, weight: 4, most: 8 },
    sprite: ZOMBIE,
  },
  archer: {
    symbol: 'A',
    hue: 'pink',
    rule: 'Lines up, then shoots six tiles, through anyone.',
    speed: 1,
    attack: ARROW,
    reach: 6,
    linesUp: true,
    bearsKeys: true,
    dealt: { from: 1, weight: 3, most: 4 },
    sprite: ARCHER,
  },
  charger: {
    symbol: 'C',
    hue: 'orange',
    rule: 'Lines up and charges, even into a wall or a pit.',
    speed: 2,
    attack: CHARGE,
    reach: 6,
    linesUp: true,
    afterBlow: runOn,
    bearsKeys: true,
    dealt: { from: 1, weight: 3, most: 3 },
    sprite: CHARGER,
  },
  hound: {
    symbol: 'H',
    hue: 'red',
    rule: 'Runs two tiles, and bites up to two tiles away.',
    speed: 2,
    attack: POUNCE,
    bearsKeys: true,
    dealt: { from: 2, weight: 3, most: 4 },
    sprite: HOUND,
  },
  bomber: {
    symbol: 'B',
    hue: 'grey',
    rule: 'Throws a lit keg beside you. Shove it back.',
    speed: 1,
    reach: 5,
    rest: 1,
    keepsDistance: 3,
    special: throwKeg,
    dealt: { from: 2, weight: 2, most: 2 },
    sprite: BOMBER,
  },
  ghost: {
    symbol: 'G',
    hue: 'white',
    rule: 'Chills all eight tiles round it, and drifts through walls.',
    speed: 2,
    attack: CHILL,
    mindless: true,
    phases: true,
    dealt: { from: 3, weight: 2, most: 2 },
    sprite: GHOST,
  },
  brute: {
    symbol: 'R',
    hue: 'brown',
    rule: 'Pounds all within two tiles. Too heavy to shove.',
    speed: 1,
    attack: POUND,
    reach: 2,
    rest: 1,
    heavy: true,
    dealt: { from: 4, weight: 2, most: 2 },
    sprite: BRUTE,
  },
  thief: {
    symbol: 'T',
    hue: 'lime',
    rule: 'Pockets the gold and runs. Drops it all if killed.',
    speed: 1,
    steals: true,
    gold: 1,
    rare: true,
    dealt: { from: 2, weight: 0, most: 1 },
    sprite: THIEF,
  },
  spider: {
    symbol: 'S',
    hue: 'teal',
    rule: 'Bites, and webs the way that you would run.',
    speed: 1,
    attack: BITE,
    reach: 4,
    rest: 1,
    special: spinWeb,
    bearsKeys: true,
    dealt: { from: 2, weight: 2, most: 2 },
    sprite: SPIDER,
  },
  knight: {
    symbol: 'N',
    hue: 'blue',
    rule: 'Sweeps 3×2 ahead. Its shield stops a shove from there.',
    speed: 1,
    attack: SWEEP,
    reach: 2,
    shielded: true,
    bearsKeys: true,
    dealt: { from: 3, weight: 2, most: 3 },
    sprite: KNIGHT,
  },
  summoner: {
    symbol: 'U',
    hue: 'violet',
    rule: 'Keeps away, and raises zombies beside you.',
    speed: 1,
    reach: 7,
    rest: 3,
    keepsDistance: 4,
    special: raiseZombie,
    rare: true,
    dealt: { from: 4, weight: 1, most: 1 },
    sprite: SUMMONER,
  },
  dragon: {
    symbol: 'D',
    hue: 'scarlet',
    rule: "Breathes three lines. Only a blast or a foe's blow hurts it.",
    speed: 1,
    attack: BREATH,
    reach: 7,
    rest: 1,
    hearts: 4,
    mindless: true,
    heavy: true,
    boss: 'blows',
    sprite: DRAGON,
  },
  colossus: {
    symbol: 'X',
    hue: 'scarlet',
    rule: 'Stamps its row and column. Only a foe slammed into it hurts it.',
    speed: 1,
    attack: STAMP,
    reach: 6,
    rest: 1,
    hearts: 6,
    mindless: true,
    heavy: true,
    boss: 'slams',
    sprite: COLOSSUS,
  },
};

export function createFoe(kind: FoeKind, at: TileId, asleep: boolean): Foe {
  const { hearts = 1, reach = 1, gold = 0 } = FOES[kind];
  return {
    kind,
    at,
    hearts,
    reach,
    asleep,
    stun: 0,
    aim: null,
    rest: 0,
    gold,
    hasKey: false,
    bruised: false,
  };
}

export const BOSSES = FOE_KINDS.filter((kind) => FOES[kind].boss);

export const bossOn = ({ foes }: Board): Foe | undefined => foes.find(({ kind }) => FOES[kind].boss);
