// The last floor: one room, the dragon, and four pads that keep being given kegs.
import { type Random, randomFor } from '../../../engine/random.ts';
import { itemAt } from '../../../util/lists.ts';
import { createFoe, FOES } from '../content/foes.ts';
import { type Difficulty, FLOORS } from '../content/perils.ts';
import { countSteps, UNREACHABLE } from '../rules/steps.ts';
import { columnOf, gridDistance, type TileId, tileOf } from '../rules/tiles.ts';
import { type Deal, drawFoes, planRun, timingOf } from './deal.ts';
import { FloorPlan, INTERIOR } from './floor-plan.ts';

const ROOM = { x: 4, y: 2, width: 18, height: 11 };
const START = tileOf({ x: 4, y: 7 });
const DRAGON = tileOf({ x: 18, y: 7 });
const PADS: readonly TileId[] = [9, 16].flatMap((x) => [4, 10].map((y) => tileOf({ x, y })));
/** The escort starts east of this column. */
const MIDDLE = 12;
const ARRIVAL_KINDS = 4;

function drawRoom(random: Random): FloorPlan {
  for (;;) {
    const plan = new FloorPlan(random);
    plan.fill(INTERIOR, 'wall');
    plan.fill(ROOM, 'floor');
    const clear = plan
      .tilesOf('floor')
      .filter((tile) => [START, DRAGON, ...PADS].some((other) => gridDistance(other, tile) <= 1));
    plan.scatter('wall', 7);
    plan.scatter('pit', 7);
    for (const tile of clear) plan.set(tile, 'floor');
    const steps = countSteps(START, (tile) => plan.at(tile) === 'floor');
    if (plan.tilesOf('floor').every((tile) => steps[tile] !== UNREACHABLE)) return plan;
  }
}

export function generateLair(seed: string, difficulty: Difficulty): Deal {
  const random = randomFor(seed, 'lair');
  const plan = drawRoom(random);
  const kinds = itemAt(planRun(seed), FLOORS - 1).foes.filter((kind) => !FOES[kind].heavy);
  const spots = random.shuffle(
    plan.tilesOf('floor').filter((tile) => columnOf(tile) > MIDDLE && ![DRAGON, ...PADS].includes(tile)),
  );
  const dragon = createFoe('dragon', DRAGON, false);
  dragon.hearts += difficulty.extraDragonHearts;
  const escort = drawFoes([], ['zombie', 'archer'], difficulty.foes, random).map((kind, index) =>
    createFoe(kind, itemAt(spots, index), false),
  );
  return {
    floor: {
      kind: 'lair',
      exit: null,
      ...timingOf(difficulty),
      arrivalKinds: drawFoes([], kinds, ARRIVAL_KINDS, random),
      kegPads: [...PADS],
    },
    tiles: plan.toString(),
    foes: [dragon, ...escort],
    kegs: PADS.map((at) => ({ at, lit: false })),
    coins: [],
    key: null,
    nextArrival: Math.max(1, difficulty.firstArrival),
    start: START,
  };
}
