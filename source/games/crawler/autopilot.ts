import { moveCommand } from '../../core/commands.ts';
import type { Advice } from '../../core/game.ts';
import { DIRECTIONS, type Direction, manhattan, samePoint, step } from '../../core/geometry.ts';
import type { Random } from '../../core/random.ts';
import { evade, type Pursuer } from '../../grid/evasion.ts';
import { findRoute, isAt, type Route, type TileTest, tileKey } from '../../grid/flood.ts';
import { frontier, safeGround } from '../../grid/guidance.ts';
import { findInPack, ITEMS } from './items.ts';
import type { CrawlerKnowledge, KnownFoe } from './knowledge.ts';
import { activePlayers, STEPS_A_TURN } from './state.ts';
import { canStandOn } from './strategies.ts';

/** Adversaries farther off than this cannot matter within the turns that the pilot looks ahead. */
const CONCERN = 8;
/** The most steps it goes out of its way for gear, and for gold. */
const GEAR_DETOUR = 14;
const GOLD_DETOUR = 3;

interface Errand {
  readonly route: Route;
  readonly aim: string;
}

function chooseErrand(knowledge: CrawlerKnowledge): Errand | undefined {
  const { at, objects, unlocked, foes } = knowledge;
  const goal = unlocked ? knowledge.exit : knowledge.key;
  for (const isOpen of foes.length > 0 ? [safeGround(knowledge), knowledge.isOpen] : [knowledge.isOpen]) {
    for (const { kind, at: spot } of objects.toSorted((a, b) => manhattan(a.at, at) - manhattan(b.at, at))) {
      const detour = ITEMS.get(kind)?.worth ? GOLD_DETOUR : GEAR_DETOUR;
      const route =
        foes.length === 0 && manhattan(at, spot) <= detour && findRoute(at, isOpen, isAt(spot), detour);
      if (route) return { route, aim: `the ${kind}` };
    }
    const route = findRoute(at, isOpen, goal ? isAt(goal) : frontier(knowledge));
    if (route) return { route, aim: goal ? `the ${unlocked ? 'exit' : 'key'}` : 'unexplored ground' };
  }
  // The goal is in sight, but the way there is not.
  const route = findRoute(at, knowledge.isOpen, frontier(knowledge));
  return route && { route, aim: 'unexplored ground' };
}

const asPursuer = (knowledge: CrawlerKnowledge, { kind, at, dazzledFor }: KnownFoe): Pursuer => ({
  at,
  canEnter: (x, y) => knowledge.isUnknown(x, y) || canStandOn(kind, knowledge.tileAt(x, y)),
  movesIn: (turns) => turns >= dazzledFor,
});

/** What to do with the pack when the look-ahead finds no way out, or a hound is there to be slain. */
function fight(knowledge: CrawlerKnowledge, cornered: boolean): Advice | undefined {
  const { me, at, foes, steps } = knowledge;
  if (findInPack(me.items, 'slays') >= 0) {
    for (const way of DIRECTIONS) {
      const foe = foes.find((each) => each.inSight && samePoint(each.at, step(at, way)));
      // Zombies can be walked away from, so a blade is saved for what follows.
      if (foe && (cornered || (foe.kind !== 'zombie' && steps === STEPS_A_TURN))) {
        return { command: moveCommand(way), reason: `you can slay the ${foe.kind}` };
      }
    }
  }
  const pressed = foes.some((foe) => foe.inSight && foe.dazzledFor === 0 && manhattan(foe.at, at) <= 2);
  return cornered && pressed && me.items.includes('flare')
    ? { command: 'USE flare', reason: 'you are cornered' }
    : undefined;
}

export function advise(knowledge: CrawlerKnowledge, random: Random): Advice {
  const { at, me, foes, steps } = knowledge;
  const errand = chooseErrand(knowledge);
  if (!errand) return { command: 'WAIT', reason: 'there is nowhere to go' };
  const { route, aim } = errand;
  const near = foes.filter((foe) => manhattan(foe.at, at) <= CONCERN && !samePoint(foe.at, at));
  if (foes.length === 0 && aim === 'unexplored ground' && me.items.includes('map')) {
    return { command: 'USE map', reason: 'it will show the way' };
  }

  const friends = new Set(
    activePlayers(knowledge).flatMap((player) => (player === me ? [] : tileKey(player.at.x, player.at.y))),
  );
  const isOpen: TileTest = (x, y) => knowledge.isOpen(x, y) && !friends.has(tileKey(x, y));
  const free = DIRECTIONS.filter((each) => isOpen(step(at, each).x, step(at, each).y));
  let way: Direction | undefined = route.steps[0] ?? random.pick(free);
  if (near.length > 0) {
    const pursuers = near.map((foe) => asPursuer(knowledge, foe));
    const arrival = aim === 'the exit' ? 'escape' : 'touch';
    const plan = evade(
      {
        ...knowledge,
        from: at,
        stepsLeft: steps,
        stepsPerTurn: STEPS_A_TURN,
        target: route.target,
        arrival,
        pursuers,
        isTaken: (x, y) => friends.has(tileKey(x, y)),
      },
      random,
    );
    const blow = fight(knowledge, plan.cornered);
    if (blow) return blow;
    way = plan.way;
  }
  if (!way) return { command: 'WAIT', reason: 'standing still is safest' };
  if (!free.includes(way)) {
    // Stepping aside now and then untangles two players who each want the other's tile.
    const aside = near.length === 0 && random.int(1, 3) === 1 && random.pick(free);
    return { command: aside ? moveCommand(aside) : 'WAIT', reason: 'a friend is in the way' };
  }
  return {
    command: moveCommand(way),
    reason: way === route.steps[0] ? `it leads to ${aim}` : `it keeps you out of reach on the way to ${aim}`,
  };
}
