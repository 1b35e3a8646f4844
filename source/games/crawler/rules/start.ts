// How a game starts, and each level after the first.

import { range, sortBy, sumBy } from 'es-toolkit';
import { LIMITS } from '../../../engine/limits.ts';
import type { Setup } from '../../../engine/options.ts';
import { partyNames } from '../../../engine/party.ts';
import { type Random, randomFor } from '../../../engine/random.ts';
import type { Point } from '../../../engine/space.ts';
import { Flood } from '../../../grid/flood.ts';
import { isAnyOf, pointOfKey, type TileTest, tileKey, xOfKey, yOfKey } from '../../../grid/geometry.ts';
import { FAIR_DISTANCE, fairStarts } from '../../../grid/starts.ts';
import { itemAt } from '../../../util/lists.ts';
import { plural } from '../../../util/text.ts';
import { ITEMS } from '../content/items.ts';
import { MONSTERS, type MonsterKind, monsterKinds } from '../content/monsters.ts';
import { generateLevel } from '../maps/generator.ts';
import { type CrawlerOptions, DEFAULT_LEVELS } from '../options.ts';
import { distancesFromKey, FLOOR, isOpenIn, type Level, type LevelRoom, roomAt, tileIn } from './level.ts';
import { remember } from './sight.ts';
import { type CrawlerPlayer, type CrawlerState, type Dungeon, type Placed, STEPS_A_TURN } from './state.ts';

/** A level that has its party, and nothing else yet. */
interface EmptyLevel {
  readonly seed: string;
  readonly depth: number;
  readonly level: Level;
  /** False for a level from a file, which gets only the items that the file places. */
  readonly isGenerated: boolean;
  /** The number of monsters that `--bots` asked for. */
  readonly foeCount: number | null;
  readonly fromParty: Flood;
  /** Floor that the party can reach, with nothing on it. They are keys, as a million points would be slow. */
  readonly freeTiles: readonly number[];
}

/** Ranking every tile of a vast level would be slow, and this many are plenty. */
const MOST_STARTS_RANKED = 10 * LIMITS.bots;

/** Puts each kind on the next tile, for as long as both last. */
const placeOn = <Kind>(tiles: readonly Point[], kinds: readonly Kind[]): { kind: Kind; at: Point }[] =>
  tiles.slice(0, kinds.length).map((at, index) => ({ kind: itemAt(kinds, index), at }));

/** The kind of each of a level's monsters. Kinds alternate, so that any `total` keeps the mix. */
export function chooseMonsters(
  depth: number,
  generatedRooms: number | undefined,
  total: number | null,
): MonsterKind[] {
  const usual = range(LIMITS.bots).flatMap((round) =>
    monsterKinds().filter((kind) => round < MONSTERS[kind].count(depth, generatedRooms)),
  );
  const count = total ?? Math.min(usual.length, LIMITS.bots);
  return range(count).map((index) => itemAt(usual, index % usual.length));
}

/** How many monsters a level from a file gets, if it has room. */
function monstersWanted(depth: number, foeCount: number | null, { foes }: Placed): number {
  const usual = sumBy(monsterKinds(), (kind) => MONSTERS[kind].count(depth, undefined));
  return foeCount ?? foes?.length ?? Math.min(usual, LIMITS.bots);
}

/**
 * Starts for monsters, best first. Every room gets one before any gets a second, since several monsters in a
 * small room would make it impassable. Tiles close to the party come last.
 */
function monsterStarts({ level, fromParty }: EmptyLevel, tiles: readonly number[], random: Random): Point[] {
  const starts = fairStarts(tiles, (key) => fromParty.distanceAt(xOfKey(key), yOfKey(key)), random);
  const countByRoom = new Map<LevelRoom | undefined, number>();
  const ranked = starts.slice(0, MOST_STARTS_RANKED).map((key) => {
    const at = pointOfKey(key);
    const room = roomAt(level, at);
    const earlierInRoom = countByRoom.get(room) ?? 0;
    countByRoom.set(room, earlierInRoom + 1);
    const isFair = fromParty.distanceTo(at) >= FAIR_DISTANCE;
    return { at, rank: isFair ? earlierInRoom : starts.length };
  });
  return sortBy(ranked, ['rank']).map(({ at }) => at);
}

/**
 * A file's own monsters stand in for the usual ones. `--bots` keeps the first of them, or adds to them. The kinds share
 * their random streams, so a change to either table of content changes what every seed deals.
 */
function placeContents(empty: EmptyLevel, placed: Placed): Pick<CrawlerState, 'objects' | 'foes'> {
  const { seed, depth, level, isGenerated, foeCount, freeTiles } = empty;
  const random = randomFor(seed, 'objects', depth);
  const items = isGenerated
    ? [...ITEMS].flatMap(([kind, { count }]) => range(count(depth, random)).map(() => kind))
    : [];
  const tiles = random.shuffle(freeTiles);
  const objects = placeOn(tiles.slice(0, items.length).map(pointOfKey), items);

  const wanted = foeCount ?? placed.foes?.length;
  const own = placed.foes?.slice(0, wanted) ?? [];
  const toAdd = wanted === undefined ? null : wanted - own.length;
  const added = chooseMonsters(depth, isGenerated ? level.rooms.length : undefined, toAdd);
  const starts = monsterStarts(empty, tiles.slice(objects.length), randomFor(seed, 'foes', depth));
  return {
    objects: [...(placed.objects ?? []), ...objects],
    foes: [...own, ...placeOn(starts, added)].map(({ kind, at }) => ({
      kind,
      at,
      wakes: 0,
      memory: null,
      lastSeen: null,
    })),
  };
}

/** The part of the state that is kept from one level to the next. */
type CarriedState = Pick<CrawlerState, 'dungeon' | 'seed' | 'levelCount' | 'foeCount' | 'turns'> & {
  readonly players: readonly Omit<CrawlerPlayer, 'at' | 'ejected'>[];
};

/** The test for tiles that hold the key, the exit or something else that a file placed. */
const takenTiles = ({ key, exit }: Level, { objects = [], foes = [] }: Placed): TileTest =>
  isAnyOf([key, exit, ...[...objects, ...foes].map(({ at }) => at)]);

const bareFloorOf =
  ({ rows }: Level, isTaken: TileTest): TileTest =>
  (x, y) =>
    tileIn(rows, x, y) === FLOOR && !isTaken(x, y);

/** The nearest so many tiles that are wanted and can be reached. The search goes no farther than it must. */
function nearestTiles(level: Level, from: Point, isWanted: TileTest, count: number): Point[] {
  const tiles: Point[] = [];
  new Flood([from], isOpenIn(level.rows), {
    until: (x, y) => isWanted(x, y) && tiles.push({ x, y }) >= count,
  });
  return tiles;
}

/** For a file that names no start: any floor from which the key can be reached, away from its monsters. */
function randomEntrance(level: Level, placed: Placed, random: Random): Point {
  const isOpen = isOpenIn(level.rows);
  const isBareFloor = bareFloorOf(level, takenTiles(level, placed));
  const fromFoes = new Flood(placed.foes?.map(({ at }) => at) ?? [], isOpen, { limit: FAIR_DISTANCE });
  // Keys and not points, as there may be a million and only one is kept.
  const fair: number[] = [];
  const near: number[] = [];
  distancesFromKey(level).eachTile((x, y) => {
    if (isBareFloor(x, y)) (fromFoes.distanceAt(x, y) >= FAIR_DISTANCE ? fair : near).push(tileKey(x, y));
  });
  const key = random.pick(fair.length > 0 ? fair : near);
  return key === undefined ? level.key : pointOfKey(key);
}

/** The floor nearest the entrance. A cramped level falls back on doors and hallways, then on sharing tiles. */
function partyStarts(level: Level, isTaken: TileTest, entrance: Point, count: number): Point[] {
  let tiles = nearestTiles(level, entrance, bareFloorOf(level, isTaken), count);
  if (tiles.length < count) tiles = nearestTiles(level, entrance, (x, y) => !isTaken(x, y), count);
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

  const isGenerated = !fromFile;
  // A vast level is slow to search, and there is no need if its file places all that it will hold.
  const needsTiles = isGenerated || monstersWanted(depth, foeCount, placed) > (placed.foes?.length ?? 0);
  const fromParty = new Flood(needsTiles ? starts : [], isOpenIn(level.rows));
  const isBareFloor = bareFloorOf(level, isTaken);
  const freeTiles: number[] = [];
  fromParty.eachTile((x, y) => {
    if (isBareFloor(x, y) && fromParty.distanceAt(x, y) > 0) freeTiles.push(tileKey(x, y));
  });
  const empty = { seed, depth, level, isGenerated, foeCount, fromParty, freeTiles };
  const { objects, foes } = placeContents(empty, placed);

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

/** Generated levels always have room for their usual monsters, but not for any number. */
export function missingBots(
  { dungeon, depth, foeCount, foes }: CrawlerState,
  before: CrawlerState | undefined,
): string | undefined {
  if (before && before.depth >= depth) return undefined;
  const isGenerated = dungeon.levels.length === 0;
  const wanted = isGenerated
    ? (foeCount ?? 0)
    : monstersWanted(depth, foeCount, dungeon.placed?.[depth - 1] ?? {});
  if (foes.length >= wanted) return undefined;
  return `Level ${depth} has room for ${plural(foes.length, 'monster')}, not ${wanted}`;
}
