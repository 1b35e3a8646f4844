// Generates a floor: draws its kind's layout, sets vaults into it, and chooses where everything starts. A floor
// that does not come out right is thrown away, and the next try goes on with the same stream of chance.

import { minBy, pull } from 'es-toolkit';
import { type Random, randomFor } from '../../../engine/random.ts';
import { itemAt } from '../../../util/lists.ts';
import { FLOOR_KINDS } from '../content/floor-kinds.ts';
import { createFoe, FOES } from '../content/foes.ts';
import type { Difficulty } from '../content/perils.ts';
import type { Foe, FoeKind } from '../rules/board.ts';
import { countSteps, type StepCounts, UNREACHABLE } from '../rules/steps.ts';
import { TERRAIN } from '../rules/terrain.ts';
import { columnOf, gridDistance, neighboursOf, OFFSET, type Tile, WIDTH } from '../rules/tiles.ts';
import { fillNooks, hasDeadEnd } from './dead-ends.ts';
import { type Deal, drawFoes, timingOf } from './deal.ts';
import { FloorPlan } from './floor-plan.ts';
import { type FloorOutline, planRun } from './run-plan.ts';
import { stampVaults } from './vault-stamps.ts';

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
  readonly start: Tile;
  readonly key: Tile;
  readonly exit: Tile;
  readonly coins: Tile[];
  readonly kegs: Tile[];
  readonly guards: readonly Tile[];
  /** On the first floor, where a zombie sleeps with its back to a pit: a step and a shove from the start. */
  readonly sitter: Tile | undefined;
  /** Tiles that a foe may start on, in random order. */
  readonly spare: readonly Tile[];
  readonly fromStart: StepCounts;
}

const stepsAt = (steps: StepCounts, tile: Tile): number => steps[tile] ?? UNREACHABLE;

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
  const canStandOn = (tile: Tile): boolean =>
    !TERRAIN[plan.at(tile)].impassable && !TERRAIN[plan.at(tile)].harmful;
  const ground = random
    .shuffle([...plan.tilesOf('floor'), ...plan.tilesOf('grass'), ...plan.tilesOf('ice')])
    .filter((tile) => !vaults.tiles.includes(tile));
  const isRoomy = (tile: Tile): boolean => neighboursOf(tile).every(canStandOn);
  const kegs = [...vaults.kegs, ...ground.filter(isRoomy).slice(0, FLOOR_KINDS[kind].kegs)];
  // There is always a way to the key and the exit that needs no keg moved, and no spikes crossed.
  const stepsFrom = (source: Tile): StepCounts =>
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
  let sitter: Tile | undefined;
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
  const isFarEnough = (tile: Tile): boolean =>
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
  const take = (score: (tile: Tile) => number): Tile[] => {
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
