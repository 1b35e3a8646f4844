// The autopilot, which also gives hints. It heads for the nearest gold until it has enough, and then for an exit,
// exploring while it knows of neither. The search in grid/evasion/ keeps it clear of the bots on the way.
import { partition } from 'es-toolkit';
import { moveCommand } from '../../../engine/commands.ts';
import type { Advice } from '../../../engine/pilot.ts';
import { type Random, randomFor } from '../../../engine/random.ts';
import type { Direction, Point } from '../../../engine/space.ts';
import type { EvasionProblem, Pursuer } from '../../../grid/evasion/problem.ts';
import { evade, nearestThreats } from '../../../grid/evasion/search.ts';
import { Flood, findRoute, type Route, tilesAlong } from '../../../grid/flood.ts';
import { isAt, manhattan, samePoint, step } from '../../../grid/geometry.ts';
import { frontier, safeGround } from '../../../grid/guidance.ts';
import { openExcept } from '../../../grid/standing.ts';
import { sidestep } from '../../../grid/wayfinding.ts';
import { itemAt } from '../../../util/lists.ts';
import { activeHumans, GOLD, WALL } from '../rules/state.ts';
import {
  type ClassicKnowledge,
  canEscape,
  isLandmark,
  isRecent,
  isSoundAsleep,
  type Landmark,
  nextLandmark,
  underfoot,
} from '../view/knowledge.ts';

/** What the autopilot is heading for. */
interface Goal {
  readonly kind: Landmark | 'unexplored';
  readonly route: Route;
}

const GOAL_NAMES: Readonly<Record<Goal['kind'], string>> = {
  gold: 'the nearest gold',
  exit: 'the exit',
  unexplored: 'unexplored ground',
};

function headForGoal(knowledge: ClassicKnowledge, random: Random): Advice {
  if (canEscape(knowledge)) return { command: 'QUIT', reason: 'you are on an exit with enough gold' };
  if (mustLook(knowledge)) return { command: 'LOOK', reason: 'the ground ahead is unseen' };

  const { isOpen, dangers, posts } = knowledge;
  const roundPosts = { ...knowledge, isOpen: openExcept(isOpen, posts), dangers: [...dangers, ...posts] };
  const clearGoal = chooseGoal(roundPosts);
  const goal = clearGoal ?? chooseGoal(knowledge);
  if (!goal) {
    const hasAllies = activeHumans(knowledge).length > 1;
    return hasAllies
      ? { command: 'WAIT', reason: 'there is nothing left within your reach' }
      : { command: 'QUIT', reason: 'there is no way to win from here' };
  }

  // A bot on its post is an obstacle, and no pursuer. A villain who stands still may only be lying in wait.
  const awake = knowledge.bots.filter((bot) => !isSoundAsleep(bot, knowledge.turns));
  const [standing, bots] = partition(awake, ({ isOnPost, isVillain }) => isOnPost && !isVillain);
  const problem = evasionProblem({ ...(clearGoal ? roundPosts : knowledge), bots }, goal);
  const { direction } = evade(problem, random);
  if (direction && standing.some(({ at }) => samePoint(at, step(knowledge.at, direction))))
    return { command: 'WAIT', reason: 'a bot stands in the only way' };
  if (direction) return { command: moveCommand(direction), reason: reasonForStep(direction, goal) };
  if (underfoot(knowledge) === GOLD) return { command: 'PICKUP', reason: 'you are standing on gold' };
  return { command: 'WAIT', reason: 'every step is more dangerous than standing still' };
}

/** Plans as if there were no bots, and dodges only at the last moment. This is all that the novice does. */
export function pressAhead(knowledge: ClassicKnowledge, random: Random): Advice {
  const plan = headForGoal({ ...knowledge, bots: [], dangers: [] }, random);
  return canEscape(knowledge) ? plan : sidestep(knowledge, plan, random);
}

// A bot that lingers by the way can keep the search dodging for ever, as getting past it takes more turns than the
// search looks ahead. So in a long game the autopilot tries each of these in rotation. It has no memory, and the
// number of the turn says which is due.
const TACTICS = [lureAway, headForGoal, pressAhead];
const TURNS_A_TACTIC = 20;
/** A game is long after this many turns, or on a large map, after one for every four tiles. */
const LONG_GAME_TURNS = 100;
/** A bot is in the way if it is this near to the route. */
const GUARDED_STEPS = 2;
/** How far from its place a bot is led. */
const LURE_STEPS = { least: 4, most: 12 };

/** Where a bot that is in the way was seen, now or lately. */
function guardOfRoute(knowledge: ClassicKnowledge): Point | undefined {
  const { at, bots, sightings, turns } = knowledge;
  const goal = chooseGoal({ ...knowledge, dangers: [] });
  const way = goal ? tilesAlong(at, goal.route.steps) : [];
  return [...bots, ...sightings.filter(({ turn }) => turns - turn <= TURNS_A_TACTIC)]
    .map((bot) => bot.at)
    .find((bot) => way.some((tile) => manhattan(tile, bot) <= GUARDED_STEPS));
}

/** Walks off, so that the bot either follows or loses sight of the player and wanders. */
function lureAway(knowledge: ClassicKnowledge, random: Random, guard: Point): Advice {
  const { at, isOpen, turns } = knowledge;
  const places = new Flood([guard], isOpen, { limit: LURE_STEPS.most })
    .tiles()
    .filter((tile) => manhattan(tile, guard) >= LURE_STEPS.least);
  // The choice must be the same from one turn to the next, which the turn's own chance would not be.
  const place = randomFor('lure', Math.floor(turns / TURNS_A_TACTIC)).pick(places);
  const route = place && findRoute(at, isOpen, isAt(place));
  if (!route) return headForGoal(knowledge, random);
  const { direction } = evade(evasionProblem(knowledge, { kind: 'unexplored', route }), random);
  return {
    command: direction ? moveCommand(direction) : 'WAIT',
    reason: 'it may draw the bot out of your way',
  };
}

export function advise(knowledge: ClassicKnowledge, random: Random): Advice {
  const { turns, width, height } = knowledge;
  const isLong = turns >= Math.max(LONG_GAME_TURNS, (width * height) / 4);
  const hasBusinessHere = canEscape(knowledge) || mustLook(knowledge) || underfoot(knowledge) === GOLD;
  const guard = isLong && !hasBusinessHere && guardOfRoute(knowledge);
  if (!guard) return headForGoal(knowledge, random);
  const due = Math.floor((turns - LONG_GAME_TURNS) / TURNS_A_TACTIC) % TACTICS.length;
  return itemAt(TACTICS, due)(knowledge, random, guard);
}

/** With `--sight look`, new ground must be looked at before it is stepped on. */
export function mustLook(knowledge: ClassicKnowledge): boolean {
  const { x, y } = knowledge.at;
  return knowledge.sight === 'look' && (knowledge.isUnknown(x, y) || frontier(knowledge)(x, y));
}

/** Even exploring safely is preferred to a route that passes a bot. */
function chooseGoal(knowledge: ClassicKnowledge): Goal | undefined {
  const wanted = nextLandmark(knowledge);
  for (const isOpen of [safeGround(knowledge), knowledge.isOpen]) {
    const toWanted = findRoute(knowledge.at, isOpen, isLandmark(knowledge, wanted));
    if (toWanted) return { kind: wanted, route: toWanted };
    const toUnexplored = findRoute(knowledge.at, isOpen, frontier(knowledge));
    if (toUnexplored) return { kind: 'unexplored', route: toUnexplored };
  }
  return undefined;
}

export function evasionProblem(knowledge: ClassicKnowledge, goal: Goal): EvasionProblem {
  const pursuers = nearestThreats(knowledge.at, knowledge.bots.filter(isRecent)).map(
    ({ at }): Pursuer => ({
      at,
      canEnter: (x, y) => knowledge.tileAt(x, y) !== WALL,
      movesIn: (turns) => !knowledge.botsRestIn(turns),
    }),
  );
  return {
    from: knowledge.at,
    stepsLeft: 1,
    stepsPerTurn: 1,
    isOpen: knowledge.isOpen,
    isUnknown: knowledge.isUnknown,
    route: goal.route,
    // PICKUP and QUIT each take a turn.
    targetTakesTurn: goal.kind !== 'unexplored',
    targetIsExit: goal.kind === 'exit',
    pursuers,
  };
}

function reasonForStep(direction: Direction, { kind, route }: Goal): string {
  const followsRoute = direction === route.steps[0];
  return followsRoute
    ? `it leads to ${GOAL_NAMES[kind]}`
    : `it keeps you clear of the bot on the way to ${GOAL_NAMES[kind]}`;
}
