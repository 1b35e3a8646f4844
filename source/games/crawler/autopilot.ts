import { moveCommand } from '../../engine/commands.ts';
import type { Advice } from '../../engine/pilot.ts';
import type { Random } from '../../engine/random.ts';
import { DIRECTIONS, type Direction } from '../../engine/space.ts';
import { evade, nearestThreats } from '../../grid/evasion/evade.ts';
import type { EvasionProblem, Pursuer } from '../../grid/evasion/problem.ts';
import type { ExtraCost } from '../../grid/flood.ts';
import { isAt, manhattan, samePoint, step, type TileTest } from '../../grid/geometry.ts';
import { frontier } from '../../grid/guidance.ts';
import { findRoute, type Route } from '../../grid/route.ts';
import { DAZZLED_TURNS, findInPack, ITEMS } from './items.ts';
import type { CrawlerKnowledge, KnownFoe } from './knowledge.ts';
import { FLOOR } from './level.ts';
import { activePlayers, STEPS_A_TURN } from './state.ts';
import { canStandOn } from './strategies.ts';

/** The most steps it goes out of its way for gear, and for gold. */
const GEAR_DETOUR = 16;
const GOLD_DETOUR = 2;
/** The steps it would add to a route to avoid a tile so far from an adversary. */
const BERTH = [12, 5, 1];
/** How much safer a flare must make things to be worth burning. */
const FLARE_GAIN = 0.15;

interface Errand {
  readonly route: Route;
  readonly aim: string;
}

/** A zombie keeps to its room, so it is given a berth for good; the others only while the trail is warm. */
function tollOf({ foes, haunts }: CrawlerKnowledge): ExtraCost | undefined {
  const spots = [...foes.map(({ at }) => at), ...haunts];
  if (spots.length === 0) return undefined;
  return (x, y) => {
    let toll = 0;
    for (const spot of spots) {
      const distance = Math.abs(spot.x - x) + Math.abs(spot.y - y);
      if (distance < BERTH.length) toll += BERTH[distance] ?? 0;
    }
    return toll;
  };
}

function chooseErrand(knowledge: CrawlerKnowledge, toll: ExtraCost | undefined): Errand | undefined {
  const { at, objects, unlocked, isOpen } = knowledge;
  for (const [isGold, limit] of [
    [false, GEAR_DETOUR],
    [true, GOLD_DETOUR],
  ] as const) {
    const wanted = objects.filter(
      (object) => Boolean(ITEMS.get(object.kind)?.worth) === isGold && manhattan(object.at, at) <= limit,
    );
    const objectAt = (x: number, y: number): (typeof wanted)[number] | undefined =>
      wanted.find((object) => isAt(object.at)(x, y));
    const route =
      wanted.length > 0 &&
      findRoute(at, isOpen, (x, y) => objectAt(x, y) !== undefined, { extraCost: toll, limit });
    if (route) return { route, aim: `the ${objectAt(route.target.x, route.target.y)?.kind}` };
  }
  const goal = unlocked ? knowledge.exit : knowledge.key;
  const direct = goal && findRoute(at, isOpen, isAt(goal), { extraCost: toll });
  if (direct) return { route: direct, aim: unlocked ? 'the exit' : 'the key' };
  const route = findRoute(at, isOpen, frontier(knowledge), { extraCost: toll });
  return route && { route, aim: 'unexplored ground' };
}

function asPursuer(knowledge: CrawlerKnowledge, { kind, at, dazzledFor, inSight }: KnownFoe): Pursuer {
  const { me, tileAt, roomNameAt } = knowledge;
  const home = roomNameAt(at);
  const armed = inSight && findInPack(me.items, 'slays') >= 0;
  return {
    at,
    canEnter: (x, y) => canStandOn(kind, tileAt(x, y) ?? FLOOR),
    notices:
      kind === 'zombie' ? (x, y) => tileAt(x, y) === undefined || roomNameAt({ x, y }) === home : undefined,
    movesIn: (turns) => turns >= dazzledFor,
    // Zombies can be walked away from, so a blade is saved for what follows.
    slayCost: armed ? (kind === 'zombie' ? 150 : 20) : undefined,
  };
}

function dodge(
  knowledge: CrawlerKnowledge,
  chase: EvasionProblem,
  near: readonly KnownFoe[],
  random: Random,
): Direction | 'flare' | undefined {
  const { direction: way, risk } = evade(chase, random);
  if (risk < FLARE_GAIN || !knowledge.me.items.includes('flare')) return way;
  const pursuers = near.map((foe) =>
    asPursuer(knowledge, { ...foe, dazzledFor: foe.inSight ? DAZZLED_TURNS : 0 }),
  );
  const stepsLeft = Math.max(1, chase.stepsLeft - 1);
  return risk - evade({ ...chase, pursuers, stepsLeft }, random).risk >= FLARE_GAIN ? 'flare' : way;
}

export function advise(knowledge: CrawlerKnowledge, random: Random): Advice {
  const { at, me, foes, isOpen, isUnknown } = knowledge;
  const toll = tollOf(knowledge);
  const errand = chooseErrand(knowledge, toll);
  if (!errand) return { command: 'WAIT', reason: 'there is nowhere to go' };
  const { route, aim } = errand;
  if (foes.length === 0 && aim === 'unexplored ground' && me.items.includes('map')) {
    return { command: 'USE map', reason: 'it will show the way' };
  }

  const friends = activePlayers(knowledge).filter((player) => player !== me);
  const isTaken: TileTest = (x, y) => friends.some((friend) => isAt(friend.at)(x, y));
  const free = DIRECTIONS.filter(
    (each) => isOpen(step(at, each).x, step(at, each).y) && !isTaken(step(at, each).x, step(at, each).y),
  );
  const near = nearestThreats(at, foes);
  const chase: EvasionProblem = {
    from: at,
    stepsLeft: knowledge.steps,
    stepsPerTurn: STEPS_A_TURN,
    isOpen,
    isUnknown,
    isTaken,
    extraCost: toll,
    route,
    targetTakesTurn: false,
    targetIsExit: aim === 'the exit',
    pursuers: near.map((foe) => asPursuer(knowledge, foe)),
  };
  const way = route.steps.length > 0 ? dodge(knowledge, chase, near, random) : random.pick(free);

  if (way === 'flare') return { command: 'USE flare', reason: 'you are cornered' };
  if (!way) return { command: 'WAIT', reason: 'standing still is safest' };
  if (!free.includes(way)) {
    // Stepping aside now and then untangles two players who each want the other's tile.
    const aside = random.int(1, 3) === 1 && random.pick(free);
    return { command: aside ? moveCommand(aside) : 'WAIT', reason: 'a friend is in the way' };
  }
  const victim = near.find((foe) => foe.inSight && samePoint(foe.at, step(at, way)));
  const progress =
    way === route.steps[0] ? `it leads to ${aim}` : `it keeps you out of reach on the way to ${aim}`;
  return { command: moveCommand(way), reason: victim ? `you can slay the ${victim.kind}` : progress };
}
