import { range } from 'es-toolkit';
import type { Random } from '../../engine/random.ts';
import { DIRECTIONS, type Direction, type Point } from '../../engine/space.ts';
import { itemAt } from '../../util/lists.ts';
import { Flood } from '../flood.ts';
import { byDistanceFrom, isAt, manhattan, samePoint, step, type TileTest, tileKey } from '../geometry.ts';
import { tilesAlong } from '../route.ts';
import type { Evasion, EvasionProblem, Pursuer } from './problem.ts';

interface Moment {
  readonly at: Point;
  readonly steps: number;
  readonly turn: number;
  readonly foes: readonly Point[];
  readonly arrived: boolean;
}

const HORIZON = 4;
/** Opponents farther off than this cannot matter within the horizon. */
const CONCERN = 7;
const MOST_PURSUERS = 6;
/** Turns in which the nearest two pursuers are followed down each of their choices, and not just one. */
const CAREFUL_TURNS = 2;
// Costs are in steps of delay.
const CAUGHT = 2000;
const UNKNOWN_GROUND = 4;
/** A saving this small is not worth searching for, past the first step. */
const GOOD_ENOUGH = 2;
const SLAIN: Point = { x: -9, y: -9 };

/** A search a few turns deep for the step that gets to the target soonest without being caught. */
class LookAhead {
  readonly #toTarget: Flood;
  #toStart: Flood | undefined;
  readonly #farthest: number;
  readonly #costs = new Map<number, number>();

  constructor(
    private readonly chase: EvasionProblem,
    private readonly ways: readonly Direction[],
  ) {
    const { from, route, isOpen, extraCost: toll, stepsPerTurn } = chase;
    const { target } = route;
    const reach = HORIZON * stepsPerTurn;
    // Flooding on past the start, by more than any toll, prices the ways round as well.
    let passed = 0;
    const isStart = isAt(from);
    const until: TileTest = (x, y) => (passed > 0 || isStart(x, y)) && ++passed > 8 * reach;
    this.#toTarget = new Flood([target], isOpen, { until, extraCost: toll });
    this.#farthest =
      (this.#toTarget.reaches(from) ? this.#toTarget.distanceTo(from) : manhattan(from, target)) + reach;
  }

  decide(): Evasion {
    const { from, stepsLeft, pursuers } = this.chase;
    const start = { at: from, steps: stepsLeft, turn: 0, foes: pursuers.map(({ at }) => at), arrived: false };
    const { way, cost } = this.#best(start, true);
    return { direction: way, risk: Math.max(0, cost - this.#farthest) / CAUGHT };
  }

  #remaining({ at, arrived }: Moment): number {
    if (arrived) return 0;
    const distance = this.#toTarget.distanceTo(at);
    return Number.isFinite(distance) ? distance : this.#farthest;
  }

  #best(now: Moment, first = false): { way: Direction | undefined; cost: number } {
    const { isOpen, isUnknown, isTaken, extraCost: toll, route, targetTakesTurn, pursuers } = this.chase;
    const { target } = route;
    const { at: here, steps, turn } = now;
    const options: { way: Direction | undefined; next: Moment; cost: number; bound: number }[] = [];
    const offer = (way: Direction | undefined, next: Moment, cost: number): void => {
      // Kept cheapest first. With five at most, this is several times faster than sorting.
      const option = { way, next, cost, bound: cost + this.#remaining(next) };
      let place = options.length;
      for (; place > 0 && itemAt(options, place - 1).bound > option.bound; place--)
        options[place] = itemAt(options, place - 1);
      options[place] = option;
    };
    const stride = now.arrived ? 0 : 1 + (samePoint(here, target) ? 0 : (toll?.(here.x, here.y) ?? 0));
    for (const way of this.ways) {
      const at = step(here, way);
      const open = isOpen(at.x, at.y);
      if (open ? turn === 0 && isTaken?.(at.x, at.y) : first || !isUnknown(at.x, at.y)) continue;
      const met = now.foes.findIndex((foe) => samePoint(foe, at));
      const blow = met < 0 ? 0 : now.foes.includes(SLAIN) ? undefined : pursuers[met]?.slayCost;
      if (blow === undefined) continue;
      const arrived = now.arrived || (!targetTakesTurn && samePoint(at, target));
      const foes = met < 0 ? now.foes : now.foes.with(met, SLAIN);
      offer(way, { at, steps: steps - 1, turn, foes, arrived }, stride + blow + (open ? 0 : UNKNOWN_GROUND));
    }
    const arrived = now.arrived || samePoint(here, target);
    offer(undefined, { at: here, steps: 0, turn, foes: now.foes, arrived }, arrived ? 0 : steps);

    let best: { way: Direction | undefined; cost: number } = {
      way: undefined,
      cost: Number.POSITIVE_INFINITY,
    };
    for (const { way, next, cost, bound } of options) {
      // The bound is never too high, so from here on nothing can do better by much.
      if (bound + (first ? 0 : GOOD_ENOUGH) >= best.cost) break;
      const total = cost + this.#costFrom(next);
      if (total < best.cost) best = { way, cost: total };
    }
    return best;
  }

  #costFrom(now: Moment): number {
    if (now.arrived && this.chase.targetIsExit) return 0;
    // A hash, for speed: a rare collision only makes one line of play look like another.
    let key = ((tileKey(now.at.x, now.at.y) * 4 + now.steps) * 8 + now.turn) * 2 + Number(now.arrived);
    for (const foe of now.foes) key = (Math.imul(key, 0x9e3779b1) + tileKey(foe.x, foe.y)) >> 2;
    let cost = this.#costs.get(key);
    if (cost === undefined) {
      cost = now.steps > 0 ? this.#best(now).cost : this.#afterPursuers(now);
      this.#costs.set(key, cost);
    }
    return cost;
  }

  #afterPursuers(now: Moment): number {
    let futures: Point[][] = [[]];
    for (const [index, foe] of now.foes.entries()) {
      const moves = this.#movesOf(itemAt(this.chase.pursuers, index), foe, now);
      const [likeliest = foe, other] = moves;
      // Being caught later is a little better than sooner: the pursuers may yet slip.
      if (samePoint(likeliest, now.at)) return CAUGHT * (1 - now.turn / (2 * HORIZON)) + this.#remaining(now);
      const branches =
        other && now.turn < CAREFUL_TURNS && index < 2 ? futures.map((future) => [...future, other]) : [];
      for (const future of futures) future.push(likeliest);
      if (branches.length > 0) futures = futures.concat(branches);
    }
    const turn = now.turn + 1;
    if (turn === HORIZON) return this.#remaining(now) + this.#crowding(now.at, itemAt(futures, 0));
    let total = 0;
    for (const foes of futures)
      total += this.#costFrom({
        at: now.at,
        steps: this.chase.stepsPerTurn,
        turn,
        foes,
        arrived: now.arrived,
      });
    return total / futures.length;
  }

  /** The search ends here, so a place with pursuers close on it and no room to step counts as half lost. */
  #crowding(at: Point, foes: readonly Point[]): number {
    if (!foes.some((foe) => manhattan(foe, at) <= 2)) return 0;
    const isSafe = (tile: Point): boolean =>
      (this.chase.isOpen(tile.x, tile.y) || this.chase.isUnknown(tile.x, tile.y)) &&
      foes.every((foe) => manhattan(foe, tile) > 1);
    return DIRECTIONS.some((way) => isSafe(step(at, way))) ? 0 : CAUGHT / 8;
  }

  /** Where a pursuer may step, likeliest first. */
  #movesOf(pursuer: Pursuer, foe: Point, { at: prey, turn }: Moment): Point[] {
    if (foe === SLAIN || !pursuer.movesIn(turn)) return [];
    const [dx, dy] = [prey.x - foe.x, prey.y - foe.y];
    const sign = (pursuer.notices?.(prey.x, prey.y) ?? true) ? 1 : -1;
    const across = dx === 0 ? undefined : { x: foe.x + sign * Math.sign(dx), y: foe.y };
    const down = dy === 0 ? undefined : { x: foe.x, y: foe.y + sign * Math.sign(dy) };
    const moves: Point[] = [];
    for (const tile of Math.abs(dx) >= Math.abs(dy) ? [across, down] : [down, across]) {
      if (tile && pursuer.canEnter(tile.x, tile.y)) moves.push(tile);
    }
    if (sign < 0) return [...moves.slice(0, 1), foe];
    if (moves.length > 0) return moves;
    // With a wall in between it takes the way round, which for a turn or two is the way to where we began.
    this.#toStart ??= new Flood([this.chase.from], this.chase.isOpen, { limit: 10 });
    const toStart = this.#toStart;
    const here = toStart.distanceTo(foe);
    return DIRECTIONS.map((way) => step(foe, way)).filter(
      (tile) => toStart.distanceTo(tile) < here && pursuer.canEnter(tile.x, tile.y),
    );
  }
}

/** Whether the route stays out of every pursuer's reach, walls or no walls. It usually does, and saves the search. */
function isClear({ from, route, stepsLeft, stepsPerTurn, pursuers }: EvasionProblem): boolean {
  const path = tilesAlong(from, route.steps.slice(0, HORIZON * stepsPerTurn));
  return range(HORIZON).every((turn) => {
    const at = itemAt(path, Math.min(path.length - 1, stepsLeft + turn * stepsPerTurn));
    return pursuers.every((pursuer) => manhattan(pursuer.at, at) > turn + 2);
  });
}

/** The opponents that a chase should reckon with, nearest first. */
export function nearestThreats<Foe extends { readonly at: Point }>(from: Point, foes: readonly Foe[]): Foe[] {
  const near = foes.filter(({ at }) => manhattan(at, from) <= CONCERN && !samePoint(at, from));
  return byDistanceFrom(from, near).slice(0, MOST_PURSUERS);
}

export const evade = (chase: EvasionProblem, random: Random): Evasion =>
  isClear(chase)
    ? { direction: chase.route.steps[0], risk: 0 }
    : new LookAhead(chase, random.shuffle(DIRECTIONS)).decide();
