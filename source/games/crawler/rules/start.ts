// How a game starts, and each level after the first.
import { range } from 'es-toolkit';
import type { Setup } from '../../../engine/options.ts';
import { partyNames } from '../../../engine/party.ts';
import { type Random, randomFor } from '../../../engine/random.ts';
import type { Point } from '../../../engine/space.ts';
import { Flood } from '../../../grid/flood.ts';
import { tileKey } from '../../../grid/geometry.ts';
import { FAIR_DISTANCE } from '../../../grid/starts.ts';
import { itemAt } from '../../../util/lists.ts';
import { generateLevel } from '../maps/generator.ts';
import { type CrawlerOptions, DEFAULT_LEVELS } from '../options.ts';
import { FLOOR, isOpenIn, type Level, tileIn } from './level.ts';
import { placeContents } from './placement.ts';
import { remember } from './sight.ts';
import { type CrawlerState, type Dungeon, type Placed, type Player, STEPS_A_TURN } from './state.ts';

/** The part of the state that is kept from one level to the next. */
type CarriedState = Pick<CrawlerState, 'dungeon' | 'seed' | 'levelCount' | 'foeCount' | 'turns'> & {
  readonly players: readonly Omit<Player, 'at' | 'ejected'>[];
};

type IsTaken = (tile: Point) => boolean;

/** The test for tiles that hold the key, the exit or something else that a file placed. */
function takenTiles({ key, exit }: Level, { objects = [], foes = [] }: Placed): IsTaken {
  const tiles = [key, exit, ...[...objects, ...foes].map(({ at }) => at)];
  const keys = new Set(tiles.map(({ x, y }) => tileKey(x, y)));
  return ({ x, y }) => keys.has(tileKey(x, y));
}

const isBareFloor = (level: Level, isTaken: IsTaken, tile: Point): boolean =>
  tileIn(level.rows, tile.x, tile.y) === FLOOR && !isTaken(tile);

/** For a file that names no start: any floor from which the key can be reached, away from its monsters. */
function randomEntrance(level: Level, placed: Placed, random: Random): Point {
  const isOpen = isOpenIn(level.rows);
  const isTaken = takenTiles(level, placed);
  const floor = new Flood([level.key], isOpen).tiles().filter((tile) => isBareFloor(level, isTaken, tile));
  const fromFoes = new Flood(placed.foes?.map(({ at }) => at) ?? [], isOpen);
  const fair = floor.filter((tile) => fromFoes.distanceTo(tile) >= FAIR_DISTANCE);
  return random.pick(fair.length > 0 ? fair : floor) ?? level.key;
}

/** The floor nearest the entrance. A cramped level falls back on doors and hallways, then on sharing tiles. */
function partyStarts(level: Level, isTaken: IsTaken, entrance: Point, count: number): Point[] {
  const reachable = new Flood([entrance], isOpenIn(level.rows)).tiles();
  let tiles = reachable.filter((tile) => isBareFloor(level, isTaken, tile));
  if (tiles.length < count) tiles = reachable.filter((tile) => !isTaken(tile));
  if (tiles.length === 0) tiles = [level.exit];
  return range(count).map((index) => itemAt(tiles, index % tiles.length));
}

/** Puts the whole party, ejected players too but not retired ones, on the level at a depth. */
export function startLevel(carried: CarriedState, depth: number): CrawlerState {
  const { dungeon, seed, foeCount } = carried;
  const fromFile = dungeon.levels[depth - 1];
  const placed = dungeon.placed?.[depth - 1] ?? {};
  const { level, entrance } = fromFile
    ? {
        level: fromFile,
        entrance: placed.start ?? randomEntrance(fromFile, placed, randomFor(seed, 'entrance', depth)),
      }
    : generateLevel(seed, depth);

  const isTaken = takenTiles(level, placed);
  const starts = partyStarts(level, isTaken, entrance, carried.players.length);
  const players = carried.players.map((player, seat) => ({
    ...player,
    at: itemAt(starts, seat),
    ejected: player.retired ?? false,
  }));

  const fromParty = new Flood(starts, isOpenIn(level.rows));
  const freeTiles = fromParty
    .tiles()
    .filter((tile) => isBareFloor(level, isTaken, tile) && fromParty.distanceTo(tile) > 0);
  const isGenerated = !fromFile;
  const { objects, foes } = placeContents(
    { seed, depth, level, isGenerated, foeCount, fromParty, freeTiles },
    placed,
  );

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
