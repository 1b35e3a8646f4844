// How a game starts, and each level after the first.
import { range } from 'es-toolkit';
import type { Setup } from '../../../engine/options.ts';
import { partyNames } from '../../../engine/party.ts';
import { type Random, randomFor } from '../../../engine/random.ts';
import type { Point } from '../../../engine/space.ts';
import { Flood } from '../../../grid/flood.ts';
import { samePoint } from '../../../grid/geometry.ts';
import { itemAt } from '../../../util/lists.ts';
import { generateLevel } from '../maps/generator.ts';
import { type CrawlerOptions, DEFAULT_LEVELS } from '../options.ts';
import { FLOOR, isOpenIn, type Level, tileIn } from './level.ts';
import { placeContents } from './placement.ts';
import { remember } from './sight.ts';
import { type CrawlerState, type Dungeon, type Player, STEPS_A_TURN } from './state.ts';

/** The part of the state that is kept from one level to the next. */
type CarriedState = Pick<CrawlerState, 'dungeon' | 'seed' | 'levelCount' | 'foeCount' | 'turns'> & {
  readonly players: readonly Omit<Player, 'at' | 'ejected'>[];
};

const isKeyOrExit = ({ key, exit }: Level, tile: Point): boolean =>
  samePoint(tile, key) || samePoint(tile, exit);

const isBareFloor = (level: Level, tile: Point): boolean =>
  tileIn(level.rows, tile.x, tile.y) === FLOOR && !isKeyOrExit(level, tile);

/** A level file names no entrance, so it is any floor from which the key can be reached. */
function randomEntrance(level: Level, random: Random): Point {
  const reachable = new Flood([level.key], isOpenIn(level.rows)).tiles();
  return random.pick(reachable.filter((tile) => isBareFloor(level, tile))) ?? level.key;
}

/** The floor nearest the entrance. A cramped level falls back on doors and hallways, then on sharing tiles. */
function partyStarts(level: Level, entrance: Point, count: number): Point[] {
  const reachable = new Flood([entrance], isOpenIn(level.rows)).tiles();
  let tiles = reachable.filter((tile) => isBareFloor(level, tile));
  if (tiles.length < count) tiles = reachable.filter((tile) => !isKeyOrExit(level, tile));
  if (tiles.length === 0) tiles = [level.exit];
  return range(count).map((index) => itemAt(tiles, index % tiles.length));
}

/** Puts the whole party, ejected players too but not retired ones, on the level at a depth. */
export function startLevel(carried: CarriedState, depth: number): CrawlerState {
  const { dungeon, seed, foeCount } = carried;
  const fromFile = dungeon.levels[depth - 1];
  const { level, entrance } = fromFile
    ? { level: fromFile, entrance: randomEntrance(fromFile, randomFor(seed, 'entrance', depth)) }
    : generateLevel(seed, depth);

  const starts = partyStarts(level, entrance, carried.players.length);
  const players = carried.players.map((player, seat) => ({
    ...player,
    at: itemAt(starts, seat),
    ejected: player.retired ?? false,
  }));

  const fromParty = new Flood(starts, isOpenIn(level.rows));
  const freeTiles = fromParty
    .tiles()
    .filter((tile) => isBareFloor(level, tile) && fromParty.distanceTo(tile) > 0);
  const isGenerated = !fromFile;
  const { objects, foes } = placeContents({
    seed,
    depth,
    level,
    isGenerated,
    foeCount,
    fromParty,
    freeTiles,
  });

  return remember({
    ...carried,
    depth,
    level,
    unlocked: false,
    objects,
    players,
    foes,
    seen: {},
    seat: players.findIndex(({ ejected }) => !ejected),
    steps: STEPS_A_TURN,
    ending: null,
  });
}

export function startGame(dungeon: Dungeon, setup: Setup<CrawlerOptions>): CrawlerState {
  const players = partyNames(setup).map((name) => ({
    name,
    items: [],
    gold: 0,
    keys: 0,
    exits: 0,
    ejections: 0,
  }));
  const levelCount = dungeon.levels.length || (setup.levels ?? DEFAULT_LEVELS);
  const foeCount = setup.bots ?? null;
  return startLevel({ dungeon, seed: setup.seed, levelCount, foeCount, turns: 0, players }, 1);
}
