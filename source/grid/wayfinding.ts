// The walks `onward` and `goto`, for any game on tiles. Unlike those in guidance.ts they go on while foes are about:
// they go round the tiles that a foe can attack, never end a turn on one, and wait for a blocked way to clear.

import { moveCommand } from '../engine/commands.ts';
import type { Place } from '../engine/events.ts';
import type { Advice, WalkStep } from '../engine/pilot.ts';
import type { Random } from '../engine/random.ts';
import { DIRECTIONS, type Point } from '../engine/space.ts';
import type { AttackersAt } from './danger.ts';
import type { EvasionProblem } from './evasion/problem.ts';
import { evade } from './evasion/search.ts';
import { type ExtraCost, findRoute, type Route, tilesAlong } from './flood.ts';
import { bearing, directionsTo, isAnyOf, isAt, step, type TileTest } from './geometry.ts';
import { type KnownGround, stepsToTrust } from './guidance.ts';

/** A foe that can walk to the player, and in how many steps. */
export interface Threat {
  readonly kind: string;
  readonly at: Point;
  readonly steps: number;
}

/** The ground, and who is on it, as a player knows them on their turn. */
export interface Surroundings extends KnownGround {
  readonly stepsLeft: number;
  /** The foes that are only a few steps away, nearest first. */
  readonly threats: readonly Threat[];
  readonly attackersAt: AttackersAt;
  /** Whether someone stands here who must not be stepped on. */
  readonly isOccupied: TileTest;
}

/** The longest detour that is taken to avoid one attacked or occupied tile. */
const DETOUR_STEPS = 20;
/** With a threat about, a route must be free of others for this many steps. */
const NEAR_STEPS = 5;

/** The best route to the nearest goal. It crosses attacked or occupied tiles only if the way round is too long. */
export function findWay(around: Surroundings, isGoal: TileTest): Route | undefined {
  const { at, isOpen, attackersAt, isOccupied } = around;
  const extraCost: ExtraCost = (x, y) => (attackersAt(x, y) || isOccupied(x, y) ? DETOUR_STEPS : 0);
  return findRoute(at, isOpen, isGoal, { extraCost });
}

const describe = (from: Point, { kind, at }: Threat): string => `a ${kind} (${bearing(from, at)})`;

/** Stops a walk that has no safe step. */
export function giveWay({ at, threats: [threat] }: Surroundings): WalkStep {
  return { stop: `${threat ? describe(at, threat) : 'a foe'} is too near; move by hand, or ask for a hint` };
}

/** Whether this turn can still end on a safe tile after the first step to the tiles `ahead`. */
function isSafeThisTurn(around: Surroundings, ahead: readonly Point[]): boolean {
  const { at, stepsLeft, attackersAt, isOccupied, threats } = around;
  // With a threat about, walking up to whoever bars the way could leave the player cornered.
  const mustBeFree = threats.length > 0 ? ahead.slice(0, NEAR_STEPS) : ahead.slice(0, 1);
  if (mustBeFree.some(({ x, y }) => isOccupied(x, y))) return false;

  const isRefuge = ({ x, y }: Point): boolean => !attackersAt(x, y) && !isOccupied(x, y);
  // An attacked tile may be crossed with a step in hand: on along the route, or back if it ends there.
  const lastTile = ahead[stepsLeft - 1] ?? at;
  const [next = at] = ahead;
  return isRefuge(next) || isRefuge(lastTile);
}

const situationOn = ({ at }: Surroundings, { target }: Route): string => JSON.stringify([at, target]);

/** The next command along a route that has at least one step. */
function followWay(around: Surroundings, route: Route): WalkStep {
  const { at, threats, attackersAt } = around;
  const situation = situationOn(around, route);
  const [command, ...following] = route.steps.slice(0, stepsToTrust(around, route)).map(moveCommand);
  const ahead = tilesAlong(at, route.steps.slice(0, NEAR_STEPS)).slice(1);
  if (command && isSafeThisTurn(around, ahead)) return { command, following, situation };
  const canWait = threats.length === 0 && !attackersAt(at.x, at.y);
  return canWait ? { command: 'WAIT', situation } : giveWay(around);
}

/** A sidestep is left to the player if even the best one runs this risk of being caught. */
const MOST_RISK = 0.05;

/** Like `followWay`, but with a threat about it looks ahead as the autopilot does, and may leave the route. */
export function pressOn(around: Surroundings, problem: EvasionProblem, random: Random): WalkStep {
  const { at, stepsLeft, threats, attackersAt, isOccupied } = around;
  if (threats.length === 0) return followWay(around, problem.route);
  const situation = situationOn(around, problem.route);
  const { direction, risk } = evade(problem, random);
  const { x, y } = direction ? step(at, direction) : at;
  const endsTurn = !direction || stepsLeft === 1;
  const isUnsafe = (direction && isOccupied(x, y)) || (endsTurn && attackersAt(x, y));
  if (isUnsafe || risk >= MOST_RISK) return giveWay(around);
  return { command: direction ? moveCommand(direction) : 'WAIT', situation };
}

function wayTo(around: Surroundings, place: Place): Route | undefined {
  return 'x' in place && around.isOpen(place.x, place.y) ? findWay(around, isAt(place)) : undefined;
}

/** The tiles that `goto` would pass. */
export function tilesTo(around: Surroundings, place: Place): Point[] {
  return tilesAlong(around.at, wayTo(around, place)?.steps ?? []).slice(1);
}

/** The next step of `goto`. */
export function stepTo(around: Surroundings, place: Place): WalkStep {
  if ('room' in place) return { stop: 'say which tile: goto X Y' };
  const route = wayTo(around, place);
  if (!route) return { stop: 'you know no way there' };
  return route.steps.length === 0 ? { stop: 'you are there' } : followWay(around, route);
}

/** A threat is news when it is a new one, and again when it closes to one step away. Passing it mid-turn is not. */
export function threatNews(
  at: Point,
  before: readonly Threat[],
  after: readonly Threat[],
  isMidTurn = false,
): string | undefined {
  const [nearest] = after;
  if (!nearest) return undefined;
  const isBeside = ({ steps }: Threat): boolean => steps <= 1;
  if (!isMidTurn && isBeside(nearest) && !before.some(isBeside))
    return `${describe(at, nearest)} is beside you`;
  return after.length > before.length ? `${describe(at, nearest)} can reach you` : undefined;
}

// How a novice pilot keeps out of trouble: it looks one step ahead, and no farther.

/** The plan, unless it ends on a foe or a marked tile. Then any step that does not, if there is one. */
export function sidestep(
  { at, isOpen, dangers, attackersAt }: KnownGround & { readonly attackersAt: AttackersAt },
  plan: Advice,
  random: Random,
): Advice {
  const hasFoe = isAnyOf(dangers);
  const isSafe: TileTest = (x, y) => isOpen(x, y) && !attackersAt(x, y) && !hasFoe(x, y);
  const planned = DIRECTIONS.find((direction) => moveCommand(direction) === plan.command);
  const { x, y } = planned ? step(at, planned) : at;
  if (isSafe(x, y)) return plan;
  const aside = random.pick(directionsTo(at, isSafe));
  return { command: aside ? moveCommand(aside) : 'WAIT', reason: 'a foe is too close' };
}
