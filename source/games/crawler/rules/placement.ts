// Places a level's items and monsters.
//
// A seed must give the same level in every release. The original kinds share their random streams, so one more
// among them would move all the rest. Each kind added since has a stream of its own, and takes tiles left empty.
import { difference, range, sortBy, sumBy } from 'es-toolkit';
import { LIMITS } from '../../../engine/limits.ts';
import { type Random, randomFor } from '../../../engine/random.ts';
import type { Point } from '../../../engine/space.ts';
import type { Flood } from '../../../grid/flood.ts';
import { FAIR_DISTANCE, fairStarts } from '../../../grid/starts.ts';
import { itemAt } from '../../../util/lists.ts';
import { ITEMS, ORIGINAL_ITEMS } from '../content/items.ts';
import { MONSTERS, type MonsterKind, monsterKinds, ORIGINAL_MONSTERS } from '../content/monsters.ts';
import { type Level, type Room, roomAt } from './level.ts';
import type { FloorItem, Monster, Placed } from './state.ts';

/** A level that has its party, and nothing else yet. */
export interface EmptyLevel {
  readonly seed: string;
  readonly depth: number;
  readonly level: Level;
  /** False for a level from a file, which gets only the items that the file places. */
  readonly isGenerated: boolean;
  /** The number of monsters that `--bots` asked for. They are all of the original kinds. */
  readonly foeCount: number | null;
  readonly fromParty: Flood;
  /** Floor that the party can reach, with nothing on it. */
  readonly freeTiles: readonly Point[];
}

/** What lies and stands on a level, under the state's names. */
interface Contents {
  readonly objects: readonly FloorItem[];
  readonly foes: readonly Monster[];
}

/** Ranking every tile of a vast level would be slow, and this many are plenty. */
const MOST_STARTS_RANKED = 10 * LIMITS.bots;

const repeat = <Kind>(kind: Kind, count: number): Kind[] => range(count).map(() => kind);

/** Puts each kind on the next tile, for as long as both last. */
const placeOn = <Kind>(tiles: readonly Point[], kinds: readonly Kind[]): { kind: Kind; at: Point }[] =>
  tiles.slice(0, kinds.length).map((at, index) => ({ kind: itemAt(kinds, index), at }));

const newMonster = ({ kind, at }: Pick<Monster, 'kind' | 'at'>): Monster => ({
  kind,
  at,
  wakes: 0,
  memory: null,
  lastSeen: null,
});

const itemsOfKind = (kind: string, depth: number, random: Random): string[] =>
  repeat(kind, ITEMS.get(kind)?.count(depth, random) ?? 0);

const roomsGenerated = ({ isGenerated, level }: EmptyLevel): number | undefined =>
  isGenerated ? level.rooms.length : undefined;

/** The kind of each of a level's original monsters. Kinds alternate, so that any `total` keeps the mix. */
export function chooseMonsters(
  depth: number,
  generatedRooms: number | undefined,
  total: number | null,
): MonsterKind[] {
  const usual = range(LIMITS.bots).flatMap((round) =>
    ORIGINAL_MONSTERS.filter((kind) => round < MONSTERS[kind].count(depth, generatedRooms)),
  );
  const count = total ?? Math.min(usual.length, LIMITS.bots);
  return range(count).map((index) => itemAt(usual, index % usual.length));
}

/** How many monsters a level from a file gets, if it has room. */
export function monstersWanted(depth: number, foeCount: number | null, { foes }: Placed): number {
  const usual = sumBy(monsterKinds(), (kind) => MONSTERS[kind].count(depth, undefined));
  return foeCount ?? foes?.length ?? Math.min(usual, LIMITS.bots);
}

/**
 * Starts for monsters, best first. Every room gets one before any gets a second, since several monsters in a
 * small room would make it impassable. Tiles close to the party come last.
 */
function monsterStarts({ level, fromParty }: EmptyLevel, tiles: readonly Point[], random: Random): Point[] {
  const starts = fairStarts(tiles, fromParty, random);
  const countByRoom = new Map<Room | undefined, number>();
  const ranked = starts.slice(0, MOST_STARTS_RANKED).map((at) => {
    const room = roomAt(level, at);
    const earlierInRoom = countByRoom.get(room) ?? 0;
    countByRoom.set(room, earlierInRoom + 1);
    const isFair = fromParty.distanceTo(at) >= FAIR_DISTANCE;
    return { at, rank: isFair ? earlierInRoom : starts.length };
  });
  return sortBy(ranked, ['rank']).map(({ at }) => at);
}

function placeOriginalKinds(empty: EmptyLevel): Contents {
  const { seed, depth, isGenerated, foeCount, freeTiles } = empty;
  const random = randomFor(seed, 'objects', depth);
  const items = isGenerated ? ORIGINAL_ITEMS.flatMap((kind) => itemsOfKind(kind, depth, random)) : [];
  const tiles = random.shuffle(freeTiles);
  const objects = placeOn(tiles, items);

  const starts = monsterStarts(empty, tiles.slice(objects.length), randomFor(seed, 'foes', depth));
  const monsters = chooseMonsters(depth, roomsGenerated(empty), foeCount);
  return { objects, foes: placeOn(starts, monsters).map(newMonster) };
}

/** Compares by identity, since everything is placed on one of the `freeTiles` itself. */
function untaken(tiles: readonly Point[], { objects, foes }: Contents): Point[] {
  const taken = [...objects, ...foes].map(({ at }) => at);
  return difference(tiles, taken);
}

function addMonsters(empty: EmptyLevel, contents: Contents, kind: MonsterKind): Contents {
  const { seed, depth, freeTiles } = empty;
  const count = MONSTERS[kind].count(depth, roomsGenerated(empty));
  if (count === 0) return contents;
  const starts = monsterStarts(empty, freeTiles, randomFor(seed, 'monster', kind, depth));
  const added = placeOn(untaken(starts, contents), repeat(kind, count)).map(newMonster);
  return { ...contents, foes: [...contents.foes, ...added].slice(0, LIMITS.bots) };
}

function addItems({ seed, depth, freeTiles }: EmptyLevel, contents: Contents, kind: string): Contents {
  const random = randomFor(seed, 'item', kind, depth);
  const items = itemsOfKind(kind, depth, random);
  // Shuffled before the taken tiles are left out, so that the order does not depend on any other kind.
  const added = placeOn(untaken(random.shuffle(freeTiles), contents), items);
  return { ...contents, objects: [...contents.objects, ...added] };
}

function dealContents(empty: EmptyLevel): Contents {
  const laterMonsters = empty.foeCount === null ? difference(monsterKinds(), ORIGINAL_MONSTERS) : [];
  const laterItems = empty.isGenerated ? difference([...ITEMS.keys()], ORIGINAL_ITEMS) : [];
  let contents = placeOriginalKinds(empty);
  for (const kind of laterMonsters) contents = addMonsters(empty, contents, kind);
  for (const kind of laterItems) contents = addItems(empty, contents, kind);
  return contents;
}

/** A file's own monsters stand in for the usual ones. `--bots` keeps the first of them, or adds to them. */
export function placeContents(empty: EmptyLevel, { objects = [], foes }: Placed): Contents {
  const wanted = empty.foeCount ?? foes?.length;
  const own = foes?.slice(0, wanted).map(newMonster) ?? [];
  const dealt = dealContents({ ...empty, foeCount: wanted === undefined ? null : wanted - own.length });
  return { objects: [...objects, ...dealt.objects], foes: [...own, ...dealt.foes] };
}
