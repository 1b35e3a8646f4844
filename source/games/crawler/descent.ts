import { range } from 'es-toolkit';
import type { AdversaryKind } from '../../bot-api.ts';
import { LIMITS } from '../../engine/limits.ts';
import type { Setup } from '../../engine/options.ts';
import { partyNames } from '../../engine/party.ts';
import { type Random, randomFor } from '../../engine/random.ts';
import type { Point } from '../../engine/space.ts';
import { Flood } from '../../grid/flood.ts';
import { samePoint } from '../../grid/geometry.ts';
import { FAIR_DISTANCE, fairStarts } from '../../grid/starts.ts';
import { itemAt } from '../../util/lists.ts';
import { generateLevel } from './generator.ts';
import { ITEMS } from './items.ts';
import { FLOOR, isOpenIn, type Level, type Room, roomAt, tileIn } from './level.ts';
import { type CrawlerOptions, DEFAULT_LEVELS } from './options.ts';
import { remember } from './sight.ts';
import { type CrawlerState, type Dungeon, type Foe, type Player, STEPS_A_TURN } from './state.ts';

const ROOMS_PER_ZOMBIE = 4;
const HOUNDS_BY_DEPTH = [0, 1, 1, 2, 3];

/** What carries over from one level to the next. */
type Expedition = Pick<CrawlerState, 'dungeon' | 'seed' | 'levelCount' | 'foeCount' | 'turns'> & {
  readonly players: readonly Omit<Player, 'at' | 'ejected'>[];
};

const isFloorOn =
  ({ rows }: Level) =>
  ({ x, y }: Point): boolean =>
    tileIn(rows, x, y) === FLOOR;

const isClearOn =
  ({ key, exit }: Level) =>
  (tile: Point): boolean =>
    !samePoint(tile, key) && !samePoint(tile, exit);

/** The adversaries of a level. Kinds alternate, so that a shorter list keeps the mix. */
export function roster(
  depth: number,
  generatedRooms: number | undefined,
  total: number | null,
): AdversaryKind[] {
  const extra = generatedRooms !== undefined;
  const counts: [AdversaryKind, number][] = [
    ['zombie', Math.floor(depth / 2) + 1 + Math.round((generatedRooms ?? 0) / ROOMS_PER_ZOMBIE)],
    ['hound', extra ? (HOUNDS_BY_DEPTH[depth - 1] ?? depth - 2) : 0],
    ['ghost', Math.floor((depth - 1) / 2)],
  ];
  const usual = range(LIMITS.bots).flatMap((round) =>
    counts.flatMap(([kind, count]) => (round < count ? [kind] : [])),
  );
  return range(total ?? Math.min(usual.length, LIMITS.bots)).map((index) =>
    itemAt(usual, index % usual.length),
  );
}

/** Free floor nearest the entrance; a cramped level falls back on doors and hallways, then on sharing. */
function partyTiles(level: Level, entrance: Point, count: number): Point[] {
  const clear = new Flood([entrance], isOpenIn(level.rows)).tiles().filter(isClearOn(level));
  const floor = clear.filter(isFloorOn(level));
  const tiles = floor.length >= count ? floor : clear.length > 0 ? clear : [level.exit];
  return range(count).map((index) => itemAt(tiles, index % tiles.length));
}

function entranceTo(level: Level, random: Random): Point {
  const floor = new Flood([level.key], isOpenIn(level.rows)).tiles().filter(isFloorOn(level));
  return random.pick(floor.filter(isClearOn(level))) ?? level.key;
}

/** Fair starts, dealt round the rooms: a pack of zombies in one small room would make it impassable. */
function oneToARoom(starts: readonly Point[], level: Level, fromParty: Flood): Point[] {
  const dealt = new Map<Room | undefined, number>();
  const ranked = starts.slice(0, 10 * LIMITS.bots).map((at) => {
    const room = roomAt(level, at);
    const round = dealt.get(room) ?? 0;
    dealt.set(room, round + 1);
    return { at, round: fromParty.distanceTo(at) >= FAIR_DISTANCE ? round : starts.length };
  });
  return ranked.sort((a, b) => a.round - b.round).map(({ at }) => at);
}

/** Puts the whole party, ejected players too, on a level. */
export function descend(expedition: Expedition, depth: number): CrawlerState {
  const { dungeon, seed, foeCount } = expedition;
  const drawn = dungeon.levels[depth - 1];
  const { level, entrance } = drawn
    ? { level: drawn, entrance: entranceTo(drawn, randomFor(seed, 'entrance', depth)) }
    : generateLevel(seed, depth);
  const starts = partyTiles(level, entrance, expedition.players.length);
  const fromParty = new Flood(starts, isOpenIn(level.rows));
  const free = fromParty.tiles().filter(isFloorOn(level)).filter(isClearOn(level));

  const chance = randomFor(seed, 'objects', depth);
  const kinds = drawn
    ? []
    : [...ITEMS].flatMap(([kind, item]) => range(item.count(depth, chance)).map(() => kind));
  const spots = chance.shuffle(free.filter((tile) => fromParty.distanceTo(tile) > 0));
  const objects = spots.slice(0, kinds.length).map((at, index) => ({ kind: itemAt(kinds, index), at }));

  const hunters = roster(depth, drawn ? undefined : level.rooms.length, foeCount);
  const lairs = fairStarts(spots.slice(objects.length), fromParty, randomFor(seed, 'foes', depth));
  const foes = oneToARoom(lairs, level, fromParty)
    .slice(0, hunters.length)
    .map((at, index): Foe => ({ kind: itemAt(hunters, index), at, wakes: 0, memory: null, lastSeen: null }));

  return remember({
    ...expedition,
    depth,
    level,
    unlocked: false,
    objects,
    players: expedition.players.map((player, index) => ({
      ...player,
      at: itemAt(starts, index),
      ejected: false,
    })),
    foes,
    seen: {},
    seat: 0,
    steps: STEPS_A_TURN,
    ending: null,
  });
}

export function startCrawler(dungeon: Dungeon, setup: Setup<CrawlerOptions>): CrawlerState {
  const players = partyNames(setup).map((name) => ({
    name,
    items: [],
    gold: 0,
    keys: 0,
    exits: 0,
    ejections: 0,
  }));
  const levelCount = dungeon.levels.length || (setup.levels ?? DEFAULT_LEVELS);
  return descend(
    { dungeon, seed: setup.seed, levelCount, foeCount: setup.bots ?? null, turns: 0, players },
    1,
  );
}
