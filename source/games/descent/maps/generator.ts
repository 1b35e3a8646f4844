// Generates a floor: draws its kind's layout, sets vaults into it, and chooses where everything starts. A floor
// that does not come out right is thrown away, and the next try goes on with the same stream of chance.
import { minBy, pull, range } from 'es-toolkit';
import { type Random, randomFor } from '../../../engine/random.ts';
import type { Rect } from '../../../engine/space.ts';
import { pointsIn } from '../../../grid/geometry.ts';
import { itemAt } from '../../../util/lists.ts';
import { FLOOR_KINDS } from '../content/floor-kinds.ts';
import { createFoe, FOES } from '../content/foes.ts';
import type { Difficulty } from '../content/perils.ts';
import { VAULTS } from '../content/vaults.ts';
import type { Foe, FoeKind } from '../rules/board.ts';
import { countSteps, type StepCounts, UNREACHABLE } from '../rules/steps.ts';
import { KEG, TERRAIN, type TerrainKind } from '../rules/terrain.ts';
import {
  columnOf,
  gridDistance,
  HEIGHT,
  neighboursOf,
  OFFSET,
  TILE_COUNT,
  type TileId,
  tileOf,
  WIDTH,
} from '../rules/tiles.ts';
import { type Deal, drawFoes, type FloorOutline, planRun, timingOf } from './deal.ts';
import { FloorPlan } from './floor-plan.ts';

// Finds places where one foe could wall a player in. A queue of foes there would be a slow, dull death.

/** A dead end of no more tiles than this is only a nook. */
const NOOK_TILES = 2;
/** The eight tiles around one, clockwise. */
const RING = [-WIDTH, 1 - WIDTH, 1, 1 + WIDTH, WIDTH, WIDTH - 1, -1, -1 - WIDTH];

/** Fills every tile that has only one way in, unless it holds something. A coin in a nook is a fair risk. */
export function fillNooks(plan: FloorPlan, kept: readonly TileId[]): void {
  const isWalkable = (tile: TileId): boolean => !TERRAIN[plan.at(tile)].impassable;
  const queue = range(TILE_COUNT);
  for (const tile of queue) {
    if (!isWalkable(tile) || kept.includes(tile)) continue;
    const around = neighboursOf(tile);
    const ways = around.filter(isWalkable);
    if (ways.length > 1) continue;
    plan.set(tile, around.some((near) => plan.at(near) === 'wall') ? 'wall' : 'pit');
    queue.push(...ways);
  }
}

function hasDeadEnd(plan: FloorPlan, start: TileId): boolean {
  const walkable = range(TILE_COUNT).map((tile) => !TERRAIN[plan.at(tile)].impassable);
  function countReached(blocked?: TileId): number {
    let count = 0;
    for (const steps of countSteps(start, (tile) => tile !== blocked && walkable[tile] === true))
      if (steps !== UNREACHABLE) count++;
    return count;
  }
  // Only a tile with open ground on two separate sides can cut the floor in two.
  function isGap(tile: TileId): boolean {
    const around = RING.map((offset) => walkable[tile + offset]);
    return around.filter((isOpen, index) => isOpen && !around.at(index - 1)).length >= 2;
  }
  const all = countReached();
  return walkable.some((isOpen, tile) => isOpen && isGap(tile) && all - countReached(tile) > NOOK_TILES + 1);
}

// Sets vaults into a floor.

type Drawing = readonly string[];

/** What vaults put on their tiles. */
interface VaultContents {
  readonly coins: TileId[];
  readonly guards: TileId[];
  readonly kegs: TileId[];
  /** Every tile that they cover. */
  readonly tiles: TileId[];
}

const PLACING_TRIES = 30;

const KIND_BY_SYMBOL = new Map(Object.values(TERRAIN).map(({ symbol, kind }) => [symbol, kind]));
const terrainOf = (symbol: string): TerrainKind => KIND_BY_SYMBOL.get(symbol) ?? 'floor';

function turnAndMirror(drawing: Drawing, random: Random): Drawing {
  let rows = drawing;
  if (random.int(0, 1))
    rows = [...(rows[0] ?? '')].map((_, x) => drawing.map((row) => row.charAt(x)).join(''));
  if (random.int(0, 1)) rows = rows.toReversed();
  return random.int(0, 1) ? rows.map((row) => [...row].reverse().join('')) : rows;
}

/** Somewhere clear of the other vaults, that spoils as few of the floor's walls and pits as it can. */
function placeFor(plan: FloorPlan, rows: Drawing, taken: readonly TileId[]): Rect | undefined {
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  let best: { rect: Rect; spoilt: number } | undefined;
  for (let attempt = 0; attempt < PLACING_TRIES; attempt++) {
    const rect = {
      x: plan.random.int(1, WIDTH - 1 - width),
      y: plan.random.int(1, HEIGHT - 1 - height),
      width,
      height,
    };
    const tiles = pointsIn(rect).map(tileOf);
    const spoilt = tiles.filter((tile) => TERRAIN[plan.at(tile)].impassable).length;
    if (!tiles.some((tile) => taken.includes(tile)) && (!best || spoilt < best.spoilt))
      best = { rect, spoilt };
  }
  return best?.rect;
}

function stampVaults(plan: FloorPlan, count: number, known: readonly TerrainKind[]): VaultContents {
  const contents: VaultContents = { coins: [], guards: [], kegs: [], tiles: [] };
  const usable = Object.values(VAULTS).filter((rows) =>
    [...rows.join('')].every((symbol) => known.includes(terrainOf(symbol))),
  );
  for (const drawing of plan.random.shuffle(usable).slice(0, count)) {
    const rows = turnAndMirror(drawing, plan.random);
    const rect = placeFor(plan, rows, contents.tiles);
    if (!rect) continue;
    for (const point of pointsIn(rect)) {
      const symbol = rows[point.y - rect.y]?.charAt(point.x - rect.x) ?? '';
      const tile = tileOf(point);
      plan.set(tile, terrainOf(symbol));
      contents.tiles.push(tile);
      if (symbol === '$') contents.coins.push(tile);
      if (symbol === 'f') contents.guards.push(tile);
      if (symbol === KEG.symbol) contents.kegs.push(tile);
    }
  }
  return contents;
}

const VAULTS_A_FLOOR = 2;
/** Steps from the start to the key, and on to the exit. */
const ROUTE = { leastLeg: 14, least: 32, most: 44 };
/** Steps from the start within which there is no foe and no gold. */
const QUIET_STEPS = { foes: 5, gold: 8 };
/** The least distance between the start, the exit and loose coins. */
const SPACING = 6;
/** A floor opens with this many foes already awake and near, so that its first rounds are not plain walking. */
const GREETERS = 2;
const KEY_GUARDS = 2;
const ARRIVAL_KINDS = 6;

interface Layout {
  readonly plan: FloorPlan;
  readonly start: TileId;
  readonly key: TileId;
  readonly exit: TileId;
  readonly coins: TileId[];
  readonly kegs: TileId[];
  readonly guards: readonly TileId[];
  /** On the first floor, where a zombie sleeps with its back to a pit: a step and a shove from the start. */
  readonly sitter: TileId | undefined;
  /** Tiles that a foe may start on, in random order. */
  readonly spare: readonly TileId[];
  readonly fromStart: StepCounts;
}

const stepsAt = (steps: StepCounts, tile: TileId): number => steps[tile] ?? UNREACHABLE;

function tryLayout(
  { kind, terrain }: FloorOutline,
  coinCount: number,
  isFirst: boolean,
  random: Random,
): Layout | undefined {
  const plan = new FloorPlan(random);
  FLOOR_KINDS[kind].draw?.(plan);
  const vaults = stampVaults(plan, VAULTS_A_FLOOR, terrain);
  fillNooks(plan, [...vaults.coins, ...vaults.guards, ...vaults.kegs]);
  const canStandOn = (tile: TileId): boolean =>
    !TERRAIN[plan.at(tile)].impassable && !TERRAIN[plan.at(tile)].harmful;
  const ground = random
    .shuffle([...plan.tilesOf('floor'), ...plan.tilesOf('grass'), ...plan.tilesOf('ice')])
    .filter((tile) => !vaults.tiles.includes(tile));
  const isRoomy = (tile: TileId): boolean => neighboursOf(tile).every(canStandOn);
  const kegs = [...vaults.kegs, ...ground.filter(isRoomy).slice(0, FLOOR_KINDS[kind].kegs)];
  // There is always a way to the key and the exit that needs no keg moved, and no spikes crossed.
  const stepsFrom = (source: TileId): StepCounts =>
    countSteps(source, (tile) => canStandOn(tile) && !kegs.includes(tile));
  const open = ground.filter((tile) => !kegs.includes(tile));
  const plain = open.filter((tile) => plan.at(tile) === 'floor');

  const start = plain.find(
    (tile) =>
      (columnOf(tile) < 5 || columnOf(tile) >= WIDTH - 5) &&
      isRoomy(tile) &&
      vaults.coins.every((coin) => gridDistance(coin, tile) >= QUIET_STEPS.gold),
  );
  if (start === undefined) return undefined;
  let sitter: TileId | undefined;
  if (isFirst) {
    const inward = columnOf(start) < WIDTH / 2 ? OFFSET.E : OFFSET.W;
    const [step, brink, pit] = [start + inward, start + 2 * inward, start + 3 * inward];
    if (![step, brink, pit].every((tile) => plain.includes(tile))) return undefined;
    plan.set(pit, 'pit');
    for (const tiles of [open, plain]) pull(tiles, [step, brink, pit]);
    sitter = brink;
  }
  const fromStart = stepsFrom(start);
  const byAnyWay = countSteps(start, (tile) => !TERRAIN[plan.at(tile)].impassable);
  if (open.some((tile) => stepsAt(fromStart, tile) === UNREACHABLE)) return undefined;
  if (vaults.coins.some((coin) => stepsAt(byAnyWay, coin) === UNREACHABLE)) return undefined;

  const key = plain.find((tile) => stepsAt(fromStart, tile) >= ROUTE.leastLeg);
  if (key === undefined) return undefined;
  const fromKey = stepsFrom(key);
  const exit = plain.find((tile) => {
    const route = stepsAt(fromStart, key) + stepsAt(fromKey, tile);
    return (
      stepsAt(fromKey, tile) >= ROUTE.leastLeg &&
      route >= ROUTE.least &&
      route <= ROUTE.most &&
      gridDistance(tile, start) >= SPACING
    );
  });
  if (exit === undefined) return undefined;

  const coins = [...vaults.coins];
  for (const tile of plain) {
    const isApart = [start, key, exit, ...coins].every((other) => gridDistance(other, tile) >= SPACING);
    if (coins.length < coinCount && isApart) coins.push(tile);
  }
  if (coins.length < coinCount || hasDeadEnd(plan, start)) return undefined;
  const isFarEnough = (tile: TileId): boolean =>
    stepsAt(fromStart, tile) >= QUIET_STEPS.foes && gridDistance(tile, start) > 2;
  const spare = open.filter((tile) => isFarEnough(tile) && ![key, exit, ...coins].includes(tile));
  return {
    plan,
    start,
    key,
    exit,
    coins,
    kegs,
    guards: vaults.guards.filter(isFarEnough),
    sitter,
    spare,
    fromStart,
  };
}

/** The first are the greeters. Then come guards for the key and the vaults, and the rest go anywhere. */
function placeFoes(kinds: readonly FoeKind[], { key, guards, spare, fromStart }: Layout): Foe[] {
  let left = spare;
  const take = (score: (tile: TileId) => number): TileId[] => {
    const tile = minBy(left, score);
    left = left.filter((each) => each !== tile);
    return tile === undefined ? [] : [tile];
  };
  const tiles = [
    ...Array.from({ length: GREETERS }, () =>
      take((tile) => Math.abs(stepsAt(fromStart, tile) - QUIET_STEPS.foes - 1)),
    ).flat(),
    ...Array.from({ length: KEY_GUARDS }, () => take((tile) => Math.max(2, gridDistance(tile, key)))).flat(),
    ...guards,
    ...left,
  ];
  return kinds
    .slice(0, tiles.length)
    .map((kind, index) => createFoe(kind, itemAt(tiles, index), index >= GREETERS));
}

export function generateFloor(seed: string, depth: number, difficulty: Difficulty): Deal {
  const outline = itemAt(planRun(seed), depth - 1);
  const random = randomFor(seed, 'floor', depth);
  let layout: Layout | undefined;
  while (!layout) layout = tryLayout(outline, difficulty.coins, depth === 1, random);

  // A zombie comes first, as something to shove. Each new kind is sure to be there, and one of them greets you.
  const newcomers = outline.newFoes.flatMap((kind) => (FOES[kind].dealt?.most === 1 ? [kind] : [kind, kind]));
  const drawn = drawFoes(['zombie', ...newcomers], outline.foes, difficulty.foes, random);
  const kinds = [...drawn.slice(0, GREETERS), ...random.shuffle(drawn.slice(GREETERS))];
  const mobile = outline.foes.filter((kind) => !FOES[kind].heavy);
  const { plan, start, key, exit, coins, kegs, sitter } = layout;
  return {
    floor: {
      kind: outline.kind,
      exit,
      ...timingOf(difficulty),
      arrivalKinds: drawFoes([], mobile, ARRIVAL_KINDS, random),
      kegPads: [],
    },
    tiles: plan.toString(),
    foes: [...(sitter === undefined ? [] : [createFoe('zombie', sitter, true)]), ...placeFoes(kinds, layout)],
    kegs: kegs.map((at) => ({ at, lit: false })),
    coins,
    key,
    nextArrival: Math.max(1, difficulty.firstArrival),
    start,
  };
}
