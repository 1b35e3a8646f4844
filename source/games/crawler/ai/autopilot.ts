// The autopilot: it chooses a goal, then the next step toward it that keeps clear of the monsters nearby.

import { partition } from 'es-toolkit';
import { moveCommand } from '../../../engine/commands.ts';
import type { Advice } from '../../../engine/pilot.ts';
import type { Random } from '../../../engine/random.ts';
import { DIRECTIONS, type Direction } from '../../../engine/space.ts';
import type { EvasionProblem, Pursuer } from '../../../grid/evasion/problem.ts';
import { evade, nearestThreats } from '../../../grid/evasion/search.ts';
import { type ExtraCost, findRoute, type Route } from '../../../grid/flood.ts';
import { isAnyOf, isAt, manhattan, samePoint, step, type TileTest } from '../../../grid/geometry.ts';
import { frontier } from '../../../grid/guidance.ts';
import { openExcept } from '../../../grid/standing.ts';
import { findItem, ITEMS } from '../content/items.ts';
import { MONSTERS } from '../content/monsters.ts';
import { FLOOR } from '../rules/level.ts';
import { activePlayers, type FloorItem, STEPS_A_TURN } from '../rules/state.ts';
import { type CrawlerKnowledge, freeDirections, friendsOf, type KnownMonster } from '../view/knowledge.ts';

/** The most steps that it goes out of its way for gear, and for gold. */
const GEAR_DETOUR = 16;
const GOLD_DETOUR = 2;
/** The steps that it would add to a route to avoid a tile 0, 1 or 2 steps from a monster. */
const COST_BY_DISTANCE = [12, 5, 1];

/** Somewhere to go, and the way there. */
interface Goal {
  /** As a hint puts it: "the sword", or "unexplored ground". */
  readonly name: string;
  readonly kind: 'item' | 'key' | 'exit' | 'unexplored';
  readonly route: Route;
}

/** The extra cost of passing near where a monster is, or is likely to be. */
function dangerCost({ dangers, oldSightings }: CrawlerKnowledge): ExtraCost | undefined {
  const spots = [...dangers, ...oldSightings];
  if (spots.length === 0) return undefined;
  return (x, y) => {
    let cost = 0;
    for (const spot of spots) {
      const distance = Math.abs(spot.x - x) + Math.abs(spot.y - y);
      if (distance < COST_BY_DISTANCE.length) cost += COST_BY_DISTANCE[distance] ?? 0;
    }
    return cost;
  };
}

/** A nearby item, else the key or the exit, else unexplored ground. */
function chooseGoal(knowledge: CrawlerKnowledge, extraCost: ExtraCost | undefined): Goal | undefined {
  const { at, objects, unlocked, isOpen } = knowledge;

  function nearestItem(items: readonly FloorItem[], limit: number): Goal | undefined {
    const near = items.filter((item) => manhattan(item.at, at) <= limit);
    if (near.length === 0) return undefined;
    const route = findRoute(at, isOpen, isAnyOf(near.map((item) => item.at)), { extraCost, limit });
    const item = route && near.find((each) => samePoint(each.at, route.target));
    return item && { kind: 'item', name: `the ${item.kind}`, route };
  }

  function keyOrExit(): Goal | undefined {
    const kind = unlocked ? 'exit' : 'key';
    const target = knowledge[kind];
    const route = target && findRoute(at, isOpen, isAt(target), { extraCost });
    return route && { kind, name: `the ${kind}`, route };
  }

  function unexplored(): Goal | undefined {
    const route = findRoute(at, isOpen, frontier(knowledge), { extraCost });
    return route && { kind: 'unexplored', name: 'unexplored ground', route };
  }

  const [gold, gear] = partition(objects, ({ kind }) => Boolean(ITEMS.get(kind)?.worth));
  return nearestItem(gear, GEAR_DETOUR) ?? nearestItem(gold, GOLD_DETOUR) ?? keyOrExit() ?? unexplored();
}

/** How much an item that dazzles must lower the risk of being caught, to be worth using up. */
const LEAST_RISK_SAVED = 0.15;

/** How many turns it waits for a monster to leave the only way on, before it gives up. */
const PATIENCE = 30;

const useCommand = (item: string): string => `USE ${item}`;

/** A monster as the look-ahead models it. Unseen ground is taken to be the floor of its own room. */
export function asPursuer(
  knowledge: CrawlerKnowledge,
  { kind, at, dazzledFor, inSight }: KnownMonster,
): Pursuer {
  const { me, tileAt, roomNameAt } = knowledge;
  const { walksOn, keepsToRoom, slayCost } = MONSTERS[kind];
  const home = roomNameAt(at);
  const mayBeHome: TileTest = (x, y) => tileAt(x, y) === undefined || roomNameAt({ x, y }) === home;
  const canBeSlain = inSight && findItem(me.items, 'slays') !== undefined;
  return {
    at,
    canEnter: (x, y) => walksOn.includes(tileAt(x, y) ?? FLOOR),
    notices: keepsToRoom ? mayBeHome : undefined,
    movesIn: (turns) => turns >= dazzledFor,
    slayCost: canBeSlain ? slayCost : undefined,
  };
}

/** The item to dazzle the threats with, if the player has one and it would lower this risk enough. */
function itemWorthDazzlingWith(
  knowledge: CrawlerKnowledge,
  problem: EvasionProblem,
  threats: readonly KnownMonster[],
  risk: number,
  random: Random,
): string | undefined {
  const item = findItem(knowledge.me.items, 'dazzles');
  if (!item || risk < LEAST_RISK_SAVED) return undefined;
  const turns = ITEMS.get(item)?.dazzles ?? 0;
  const pursuers = threats.map((monster) =>
    asPursuer(knowledge, { ...monster, dazzledFor: monster.inSight ? turns : 0 }),
  );
  const stepsLeft = Math.max(1, problem.stepsLeft - 1);
  const riskAfter = evade({ ...problem, pursuers, stepsLeft }, random).risk;
  return risk - riskAfter >= LEAST_RISK_SAVED ? item : undefined;
}

/** The problem of following a route past some pursuers, as the player stands now. */
export const evasionProblem = (
  knowledge: CrawlerKnowledge,
  route: Route,
  targetIsExit: boolean,
  pursuers: readonly Pursuer[],
): EvasionProblem => ({
  from: knowledge.at,
  stepsLeft: knowledge.steps,
  stepsPerTurn: STEPS_A_TURN,
  isOpen: knowledge.isOpen,
  isUnknown: knowledge.isUnknown,
  isTaken: isAnyOf(friendsOf(knowledge)),
  route,
  targetTakesTurn: false,
  targetIsExit,
  pursuers,
});

function reasonFor({ at, monsters }: CrawlerKnowledge, goal: Goal, direction: Direction): string {
  const victim = monsters.find((monster) => monster.inSight && samePoint(monster.at, step(at, direction)));
  if (victim) return `you can slay the ${victim.kind}`;
  return direction === goal.route.steps[0]
    ? `it leads to ${goal.name}`
    : `it keeps you out of reach on the way to ${goal.name}`;
}

/** Advice to step this way, or to wait if there is no direction or a friend is standing there. */
function adviseStep(
  knowledge: CrawlerKnowledge,
  goal: Goal,
  direction: Direction | undefined,
  random: Random,
): Advice {
  if (!direction) return { command: 'WAIT', reason: 'standing still is safest' };
  const free = freeDirections(knowledge);
  if (free.includes(direction)) {
    return { command: moveCommand(direction), reason: reasonFor(knowledge, goal, direction) };
  }
  // Stepping aside now and then untangles two players who each want the other's tile.
  const aside = random.int(1, 3) === 1 ? random.pick(free) : undefined;
  return { command: aside ? moveCommand(aside) : 'WAIT', reason: 'a friend is in the way' };
}

/** The next step toward a goal, past the monsters that give chase. */
function headFor(
  knowledge: CrawlerKnowledge,
  goal: Goal,
  extraCost: ExtraCost | undefined,
  random: Random,
): Advice {
  const { at, me, monsters } = knowledge;
  const revealer = findItem(me.items, 'reveals');
  if (revealer && goal.kind === 'unexplored' && monsters.length === 0) {
    return { command: useCommand(revealer), reason: 'it will show the way' };
  }
  // A goal counts only when it is stepped onto, so a player who is already on it steps off.
  if (goal.route.steps.length === 0) {
    return adviseStep(knowledge, goal, random.pick(freeDirections(knowledge)), random);
  }

  const threats = nearestThreats(at, monsters);
  const pursuers = threats.map((monster) => asPursuer(knowledge, monster));
  const problem = { ...evasionProblem(knowledge, goal.route, goal.kind === 'exit', pursuers), extraCost };
  const { direction, risk } = evade(problem, random);
  const dazzler = itemWorthDazzlingWith(knowledge, problem, threats, risk, random);
  if (dazzler) return { command: useCommand(dazzler), reason: 'you are cornered' };
  return adviseStep(knowledge, goal, direction, random);
}

/** What to do when the only way on is the next tile, and a monster holds it. */
function confront(
  knowledge: CrawlerKnowledge,
  { kind, onPostFor = 0 }: KnownMonster,
  way: Direction,
): Advice {
  if (findItem(knowledge.me.items, 'slays'))
    return { command: moveCommand(way), reason: `you can slay the ${kind}` };
  const givesUp = onPostFor >= PATIENCE && activePlayers(knowledge).length === 1;
  return { command: givesUp ? 'QUIT' : 'WAIT', reason: `the ${kind} holds the only way on` };
}

export function advise(known: CrawlerKnowledge, random: Random): Advice {
  // A monster on its post is an obstacle, and no pursuer.
  const [monsters, standing] = partition(known.monsters, ({ onPostFor }) => onPostFor === undefined);
  const knowledge = { ...known, monsters };
  const roundPosts = { ...knowledge, isOpen: openExcept(known.isOpen, known.posts) };
  const extraCost = dangerCost({ ...known, dangers: monsters.map(({ at }) => at) });
  const clearGoal = chooseGoal(roundPosts, extraCost);
  if (clearGoal) return headFor(roundPosts, clearGoal, extraCost, random);

  // Every way passes a post, which may have been left by now.
  const goal = chooseGoal(knowledge, undefined);
  if (!goal) return { command: 'WAIT', reason: 'there is nowhere to go' };
  const advice = headFor(knowledge, goal, undefined, random);
  const way = DIRECTIONS.find((direction) => moveCommand(direction) === advice.command);
  const holder = way && standing.find(({ at, inSight }) => inSight && samePoint(at, step(known.at, way)));
  return holder ? confront(known, holder, way) : advice;
}
