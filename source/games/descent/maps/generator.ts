// Generates the floor that a stair promised: its ground, then where the party, the goal, the kegs, the gold and the foes
// start. A floor that does not come out right is thrown away, and the next try goes on with the same stream of chance.

import { difference, pick, range, sortBy, uniq } from 'es-toolkit';
import { type Random, randomFor } from '../../../engine/random.ts';
import { itemAt } from '../../../util/lists.ts';
import { FLOOR_KINDS } from '../content/floor-kinds.ts';
import { createFoe, FOES } from '../content/foes.ts';
import { CAPTIVE } from '../content/goals.ts';
import type { Difficulty } from '../content/perils.ts';
import { CURSE_ROUNDS, PRIZES } from '../content/rewards.ts';
import type { Twist } from '../content/twists.ts';
import type { Deal } from '../play/set-up.ts';
import { FOE_KINDS, type FoeKind, type GoalId } from '../rules/board.ts';
import { countSteps, movesToPlate, UNREACHABLE } from '../rules/steps.ts';
import { TERRAIN, terrainIn } from '../rules/terrain.ts';
import { columnOf, gridDistance, neighboursOf, OFFSETS, type TileId, tilesInside } from '../rules/tiles.ts';
import { FLOOR_SIZE, layGround } from './ground.ts';
import { BASIC_FOES, drawWeighted, type NextFloor, type Stair, suitsGoal } from './stairs.ts';

/** Steps from the start to an exit; and by way of a key, for each leg and in all. */
const ROUTE = { toExit: 12, leastLeg: 7, mostByKey: 18 };
/** The idol starts this near to the party and this far from its plate, and takes so many moves to put there. */
const IDOL = { mostSteps: 4, toPlate: 3, leastMoves: 8, mostMoves: 12 };
const BOSS_STEPS = 7;
/** No foe and no coin starts nearer to the party than this. */
const QUIET_STEPS = 3;
/** Besides zombies and its new foes, a floor has so many of the kinds that have been met, which gives it a character. */
const FAMILIAR_KINDS = 3;
const ARRIVAL_KINDS = 6;
/** The first floor's arrivals begin late, and keep their distance. */
const GENTLE = { firstArrival: 5, arrivalSteps: [3, 5] } as const;
const SAVAGE_ARRIVALS: FoeKind[] = ['hound', 'brute', 'zombie'];

/** The open tiles of a floor, from which each thing takes one of its own. */
class Places {
  #left: readonly TileId[];

  constructor(
    private readonly tiles: string,
    reserved: readonly TileId[],
    random: Random,
  ) {
    const isFirm = (tile: TileId): boolean => ['floor', 'grass', 'ice'].includes(terrainIn(tiles, tile).kind);
    this.#left = random.shuffle(difference(tilesInside(FLOOR_SIZE).filter(isFirm), reserved));
  }

  /** Undefined if no free tile passes the test. */
  take(suits: (tile: TileId) => boolean): TileId | undefined {
    const tile = this.#left.find(suits);
    this.#left = this.#left.filter((each) => each !== tile);
    return tile;
  }

  /** Up to so many. */
  takeSome(count: number, suits: (tile: TileId) => boolean): TileId[] {
    return range(count).flatMap(() => this.take(suits) ?? []);
  }

  stepsFrom(source: TileId): (tile: TileId) => number {
    const steps = countSteps(source, (tile) => !terrainIn(this.tiles, tile).impassable);
    return (tile) => steps[tile] ?? UNREACHABLE;
  }

  readonly isPlain = (tile: TileId): boolean => terrainIn(this.tiles, tile).kind === 'floor';

  /** With at least three sides that can be stood on. */
  readonly isRoomy = (tile: TileId): boolean =>
    neighboursOf(tile).filter(
      (near) => !terrainIn(this.tiles, near).impassable && !terrainIn(this.tiles, near).harmful,
    ).length >= 3;
}

/** The tiles that a goal needs. One that could not be placed is undefined. */
type GoalTiles = Partial<Record<'exit' | 'key' | 'plate' | 'idol' | 'captive' | 'boss', TileId | undefined>>;

function placeGoal(goal: GoalId, places: Places, start: TileId): GoalTiles {
  const fromStart = places.stepsFrom(start);
  const plain = (suits: (tile: TileId) => boolean): TileId | undefined =>
    places.take((tile) => places.isPlain(tile) && suits(tile));
  switch (goal) {
    case 'exit':
      return { exit: plain((tile) => fromStart(tile) >= ROUTE.toExit) };
    case 'key': {
      const key = plain((tile) => fromStart(tile) >= ROUTE.leastLeg);
      const fromKey = places.stepsFrom(key ?? start);
      const isFarEnough = (tile: TileId): boolean =>
        fromKey(tile) >= ROUTE.leastLeg && fromStart(tile) > QUIET_STEPS;
      return {
        key,
        exit: plain((tile) => isFarEnough(tile) && fromKey(start) + fromKey(tile) <= ROUTE.mostByKey),
      };
    }
    case 'idol': {
      const idol = plain(
        (tile) => fromStart(tile) > 1 && fromStart(tile) <= IDOL.mostSteps && places.isRoomy(tile),
      );
      return { idol, plate: plain((tile) => gridDistance(tile, idol ?? start) === IDOL.toPlate) };
    }
    case 'captive':
      return { captive: plain((tile) => fromStart(tile) === 1 && places.isRoomy(tile)) };
    case 'boss':
      return { boss: plain((tile) => fromStart(tile) >= BOSS_STEPS && places.isRoomy(tile)) };
    case 'bearers':
    case 'kill':
      return {};
  }
}

/** Adds foes to a list until it is so long, each kind by its weight and up to its limit. */
function drawFoes(
  start: readonly FoeKind[],
  kinds: readonly FoeKind[],
  count: number,
  random: Random,
): FoeKind[] {
  const drawn = [...start];
  const weightOf = (kind: FoeKind): number => {
    const { weight = 0, most = 0 } = FOES[kind].dealt ?? {};
    return drawn.filter((each) => each === kind).length < most ? weight : 0;
  };
  while (drawn.length < count) drawn.push(drawWeighted(kinds, weightOf, 1, random)[0] ?? 'zombie');
  return drawn;
}

/** What a floor is generated from. */
export interface FloorOrder extends NextFloor {
  readonly stair: Stair;
  readonly difficulty: Difficulty;
  readonly players: number;
  readonly boss: FoeKind;
  readonly twist?: Twist | undefined;
}

const bearersFor = ({ stair, depth, players }: FloorOrder): number =>
  stair.goal === 'bearers' ? (depth <= 3 ? 2 : 3) + players - 1 : 0;

/** The kinds of foe that start on the floor, and those that arrive. */
function castOf(order: FloorOrder, random: Random): { starting: FoeKind[]; arriving: FoeKind[] } {
  const { stair, met, difficulty } = order;
  const known = FOE_KINDS.filter(
    (kind) =>
      FOES[kind].dealt && suitsGoal(kind, stair.goal) && (met.includes(kind) || BASIC_FOES.includes(kind)),
  );
  const kinds = uniq<FoeKind>([
    'zombie',
    ...stair.newFoes,
    ...random.shuffle(known).slice(0, FAMILIAR_KINDS),
  ]);
  const light = kinds.filter((kind) => !FOES[kind].heavy);
  const bearing = kinds.filter((kind) => FOES[kind].bearsKeys);
  // Each new kind is sure to be there, and so are enough foes that can carry a key.
  const sure = [
    ...stair.newFoes.flatMap((kind) => (FOES[kind].dealt?.most === 1 ? [kind] : [kind, kind])),
    ...drawFoes([], bearing, bearersFor(order), random),
  ];
  const hasPiece = stair.goal === 'idol' || stair.goal === 'captive';
  const count = difficulty.foes - Number(hasPiece) + (stair.prize ? PRIZES[stair.prize.kind].guards : 0);
  return {
    starting: drawFoes(sure, stair.goal === 'boss' ? light : kinds, count, random),
    arriving: stair.curses.includes('savage') ? SAVAGE_ARRIVALS : drawFoes([], light, ARRIVAL_KINDS, random),
  };
}

function tryFloor(order: FloorOrder, random: Random): Deal | undefined {
  const { stair, difficulty, depth, players } = order;
  const { newFoes: _, ...terms } = stair;
  const isGentle = depth === 1;
  const { tiles, kegPads } = layGround(stair.kind, isGentle, random);
  const places = new Places(tiles, kegPads, random);
  const isAtEnd = (tile: TileId): boolean => columnOf(tile) <= 2 || columnOf(tile) >= FLOOR_SIZE.width - 3;
  const crossesFloor = stair.goal === 'exit' || stair.goal === 'boss';
  const start = places.take(
    (tile) => places.isPlain(tile) && places.isRoomy(tile) && (!crossesFloor || isAtEnd(tile)),
  );
  if (start === undefined) return undefined;
  const goal = placeGoal(stair.goal, places, start);
  if (Object.values(goal).some((tile) => tile === undefined)) return undefined;

  const fromStart = places.stepsFrom(start);
  const isQuiet = (tile: TileId): boolean => fromStart(tile) >= QUIET_STEPS + Math.sign(players - 1);
  const kegs = [
    ...kegPads,
    ...places.takeSome(
      FLOOR_KINDS[stair.kind].kegs + difficulty.extraKegs,
      (tile) => places.isRoomy(tile) && fromStart(tile) > 1,
    ),
  ];
  const coins = places.takeSome(
    stair.goal === 'captive' ? 0 : difficulty.coins,
    (tile) => isQuiet(tile) && places.isPlain(tile),
  );

  // The first floor opens with a sleeper on the brink of a pit, as something to shove.
  const isOnBrink = (tile: TileId): boolean =>
    OFFSETS.some(
      (offset) => terrainIn(tiles, tile + offset).bottomless && fromStart(tile - offset) < fromStart(tile),
    );
  const sleepers = places.takeSome(
    Number(isGentle),
    (tile) => fromStart(tile) <= QUIET_STEPS && fromStart(tile) > 1 && isOnBrink(tile),
  );
  const { starting, arriving } = castOf(order, random);
  const foes = places
    .takeSome(starting.length, isQuiet)
    .map((at, index) => createFoe(itemAt(starting, index), at, false));
  if (foes.length < starting.length || sleepers.length < Number(isGentle)) return undefined;
  const bearers = sortBy(
    foes.filter(({ kind }) => FOES[kind].bearsKeys),
    [({ at }) => -fromStart(at)],
  );
  for (const foe of bearers.slice(0, bearersFor(order))) foe.hasKey = true;
  const boss = goal.boss === undefined ? undefined : createFoe(order.boss, goal.boss, false);
  if (boss) boss.hearts += difficulty.extraBossHearts;

  const pieceAt = goal.idol ?? goal.captive;
  const collapseAt = Math.min(
    difficulty.collapseAt,
    stair.curses.includes('crumbling') ? CURSE_ROUNDS.crumbling : Infinity,
  );
  const deal: Deal = {
    floor: {
      ...terms,
      ...FLOOR_SIZE,
      ...pick(difficulty, ['arrivalInterval', 'arrivalSize', 'mostFoes']),
      exit: goal.exit ?? null,
      plate: goal.plate ?? null,
      holdUntil: stair.goal === 'captive' ? CAPTIVE.rounds : null,
      collapseAt,
      wakeDistance: 1,
      arrivalKinds: arriving,
      arrivalSteps: isGentle ? [...GENTLE.arrivalSteps] : [2, boss ? 3 : 2],
      bossHearts: boss?.hearts ?? 0,
      kegPads,
    },
    tiles,
    foes: [...(boss ? [boss] : []), ...sleepers.map((at) => createFoe('zombie', at, true)), ...foes],
    kegs: kegs.map((at) => ({ at, lit: false })),
    coins,
    key: goal.key ?? null,
    goalPiece:
      pieceAt === undefined
        ? null
        : { kind: stair.goal === 'idol' ? 'idol' : 'captive', at: pieceAt, hearts: CAPTIVE.hearts },
    nextArrival: isGentle ? GENTLE.firstArrival : 1,
    start,
  };
  if (goal.idol === undefined) return deal;
  const moves = movesToPlate(deal, goal.idol, start);
  return moves >= IDOL.leastMoves && moves <= IDOL.mostMoves ? deal : undefined;
}

/** Walls and pits both bar the way, and ice and grass are both firm, so every route stays as it was dealt. */
function twisted(deal: Deal, { ground, curse, arrivals }: Twist): Deal {
  const { floor } = deal;
  const tiles = [...deal.tiles];
  for (const tile of tilesInside(floor).filter((each) => each !== floor.exit && each !== floor.plate))
    if (ground && terrainIn(deal.tiles, tile).kind === ground.from) tiles[tile] = TERRAIN[ground.to].symbol;
  return {
    ...deal,
    tiles: tiles.join(''),
    floor: {
      ...floor,
      curses: curse ? [curse, ...floor.curses] : floor.curses,
      arrivalKinds: arrivals && !floor.curses.includes('savage') ? [...arrivals] : floor.arrivalKinds,
    },
  };
}

export function generateFloor(order: FloorOrder): Deal {
  const { seed, depth, stair, twist } = order;
  const random = randomFor(seed, 'floor', depth, stair.kind, stair.goal);
  for (;;) {
    const deal = tryFloor(order, random);
    if (deal) return twist ? twisted(deal, twist) : deal;
  }
}
