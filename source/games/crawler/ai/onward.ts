// `onward`: collect what is known and safe, explore until the key and the exit are found, and go down.
// `goto` shares its view of danger.

import { sortBy } from 'es-toolkit';
import type { Place } from '../../../engine/events.ts';
import type { WalkStep } from '../../../engine/pilot.ts';
import type { Random } from '../../../engine/random.ts';
import type { Point } from '../../../engine/space.ts';
import { nearestThreats } from '../../../grid/evasion/search.ts';
import { findRoute } from '../../../grid/flood.ts';
import { isAnyOf, isAt, samePoint, type TileTest } from '../../../grid/geometry.ts';
import { frontier } from '../../../grid/guidance.ts';
import { openExcept } from '../../../grid/standing.ts';
import { findWay, pressOn, type Surroundings, type Threat, threatNews } from '../../../grid/wayfinding.ts';
import { findItem } from '../content/items.ts';
import { MONSTERS } from '../content/monsters.ts';
import { VOID } from '../rules/level.ts';
import { STEPS_A_TURN } from '../rules/state.ts';
import { type CrawlerKnowledge, friendsOf, type KnownMonster, monstersInSight } from '../view/knowledge.ts';
import { asPursuer, evasionProblem } from './autopilot.ts';

/** A monster that could be on the player in this many turns is a threat. */
const THREAT_TURNS = 4;
/** A monster this near counts as chasing the player. A walk stops for that only the first time. */
const PURSUIT_TURNS = 12;
/** The most steps taken for an item once the player is hunted. */
const HUNTED_DETOUR = 4;

/** The known monsters that could walk to the player in so many turns, each on its own kind of ground. */
function threatsTo(knowledge: CrawlerKnowledge, monsters: readonly KnownMonster[], turns: number): Threat[] {
  const threats = monsters.flatMap(({ kind, at, dazzledFor }) => {
    if (dazzledFor > 0) return [];
    const canEnter: TileTest = (x, y) => MONSTERS[kind].walksOn.includes(knowledge.tileAt(x, y) ?? VOID);
    const route = findRoute(at, canEnter, isAt(knowledge.at), { limit: turns });
    return route ? { kind, at, steps: route.steps.length } : [];
  });
  return sortBy(threats, ['steps']);
}

/** Crossing the open exit would end the level, so it is closed to every walk but one whose `destination` it is. */
function openGround({ exit, unlocked, isOpen }: CrawlerKnowledge, destination?: Place): TileTest {
  const isLeaving = exit && destination && 'x' in destination && samePoint(destination, exit);
  return exit && unlocked && !isLeaving ? openExcept(isOpen, [exit]) : isOpen;
}

export function surroundings(knowledge: CrawlerKnowledge, destination?: Place): Surroundings {
  const inSight = monstersInSight(knowledge);
  return {
    ...knowledge,
    stepsLeft: knowledge.steps,
    threats: threatsTo(knowledge, inSight, THREAT_TURNS),
    isOpen: openGround(knowledge, destination),
    isOccupied: isAnyOf([...friendsOf(knowledge), ...inSight.map(({ at }) => at)]),
  };
}

/** The tiles of the items in rooms where no monster has been seen to stand guard. */
function unguardedItems({ objects, monsters, oldSightings, roomNameAt }: CrawlerKnowledge): Point[] {
  const guards = monsters.filter(({ kind }) => MONSTERS[kind].keepsToRoom).map(({ at }) => at);
  const guardedRooms = [...guards, ...oldSightings].flatMap((guard) => roomNameAt(guard) ?? []);
  return objects.map(({ at }) => at).filter((item) => !guardedRooms.includes(roomNameAt(item) ?? ''));
}

/**
 * Where to head for. It does not depend on where the monsters stand, or else one that came in and out of sight would
 * send the player back and forth between two goals.
 */
function chooseTarget(knowledge: CrawlerKnowledge): Point | undefined {
  const { at, key, exit, unlocked, isHunted } = knowledge;
  const isOpen = openGround(knowledge);
  const nearest = (tiles: readonly Point[], limit?: number): Point | undefined =>
    tiles.length > 0 ? findRoute(at, isOpen, isAnyOf(tiles), { limit })?.target : undefined;
  const wayDown = (): Point | undefined =>
    exit && unlocked ? findRoute(at, knowledge.isOpen, isAt(exit))?.target : undefined;
  return (
    nearest(unguardedItems(knowledge), isHunted ? HUNTED_DETOUR : undefined) ??
    nearest(key ? [key] : []) ??
    wayDown() ??
    findRoute(at, isOpen, frontier(knowledge))?.target
  );
}

export function onward(knowledge: CrawlerKnowledge, random: Random): WalkStep {
  const target = chooseTarget(knowledge);
  const around = surroundings(knowledge, target);
  // A goal counts only when it is stepped onto, so a player who is already on it steps off.
  const isElsewhere: TileTest = (x, y) => !isAt(around.at)(x, y);
  const route = target && findWay(around, samePoint(target, around.at) ? isElsewhere : isAt(target));
  if (!route) return { stop: 'you know no way on from here' };
  const { at, monsters, exit, unlocked } = knowledge;
  // A walk never fights, so it plans as if unarmed.
  const pursuers = nearestThreats(at, monsters).map((monster) => ({
    ...asPursuer(knowledge, monster),
    slayCost: undefined,
  }));
  const isLeaving = unlocked && exit !== undefined && samePoint(route.target, exit);
  const problem = evasionProblem({ ...knowledge, isOpen: around.isOpen }, route, isLeaving, pursuers);
  return pressOn(around, problem, random);
}

const knowsWayDown = ({ unlocked, exit }: CrawlerKnowledge): boolean => unlocked && exit !== undefined;

export function news(before: CrawlerKnowledge, after: CrawlerKnowledge): string | undefined {
  if (after.depth !== before.depth) return `you are on level ${after.depth}`;
  if (after.me.ejected) return 'you were caught';
  const threat = threatNews(
    after.at,
    threatsTo(before, before.monsters, PURSUIT_TURNS),
    threatsTo(after, monstersInSight(after), PURSUIT_TURNS),
    after.steps < STEPS_A_TURN,
  );
  if (threat) return threat;
  // The last chance to look round the level.
  if (knowsWayDown(after))
    return knowsWayDown(before) ? undefined : 'the exit is open, and you know where it is';
  const revealer = findItem(after.me.items, 'reveals');
  const isNew = revealer !== undefined && !before.me.items.includes(revealer);
  return isNew ? `you have a ${revealer}, which would show the way` : undefined;
}
