// An expectimax search, a few turns deep, for the step that reaches the target soonest without being caught.
//
// The tree has two kinds of node. While the player has steps left, they take the cheapest of their moves. Then the
// pursuers move, and as their choice is not certain, the cost is the average over their likely moves. At the
// horizon, the cost is the distance still to go. Costs are in steps of delay, and being caught is a huge delay.
//
// Two things keep it fast. Memoising: many orders of moves lead to one position, which is costed once. Pruning:
// moves are tried in order of the least that they could cost, and the rest are skipped once they cannot do better.
import { range } from 'es-toolkit';
import type { Random } from '../../engine/random.ts';
import { DIRECTIONS, type Direction, type Point } from '../../engine/space.ts';
import { itemAt } from '../../util/lists.ts';
import { Flood, tilesAlong } from '../flood.ts';
import { byDistanceFrom, isAt, manhattan, neighbours, samePoint, step, type TileTest } from '../geometry.ts';
import {
  type ChaseState,
  type Evasion,
  type EvasionProblem,
  HORIZON,
  hashOf,
  Predictor,
  type Whereabouts,
} from './problem.ts';

const CAUGHT_COST = 2000;
/** For having no safe step at the horizon, where the search cannot see whether that is fatal. */
const CORNERED_COST = CAUGHT_COST / 8;
/** For a step onto ground that may turn out to be wall. */
const UNKNOWN_GROUND_COST = 4;
/** Below the root, a move is pruned unless it could save more than this. */
const PRUNING_MARGIN = 2;
/** How many more tiles are measured, for each step within the horizon, once the player's own has been. */
const EXTRA_TILES_PER_STEP = 8;

/** A step, or with no direction, staying put for the rest of the turn. */
interface Move {
  readonly direction: Direction | undefined;
  readonly next: ChaseState;
  /** Of this move alone. */
  readonly cost: number;
  /** What this move and the rest of the way would cost with no pursuers. The true cost is never less. */
  readonly lowerBound: number;
}

/** A move, with the expected cost of it and all that follows. */
type Choice = Pick<Move, 'direction' | 'cost'>;

/** Keeps moves in order of lower bound, ties as they came. With five at most, this is far faster than sorting. */
function insertInOrder(moves: Move[], move: Move): void {
  let index = moves.length;
  for (; index > 0 && itemAt(moves, index - 1).lowerBound > move.lowerBound; index--) {
    moves[index] = itemAt(moves, index - 1);
  }
  moves[index] = move;
}

const isWithin = (steps: number, tile: Point, pursuers: readonly Whereabouts[]): boolean =>
  pursuers.some((at) => at !== 'slain' && manhattan(at, tile) <= steps);

/** Distances to the target, measured somewhat past the player so that the ways round have theirs too. */
function floodFromTarget({ from, route, isOpen, extraCost }: EvasionProblem, extraTiles: number): Flood {
  const isPlayer = isAt(from);
  let tilesSincePlayer = 0;
  const until: TileTest = (x, y) => {
    if (tilesSincePlayer > 0 || isPlayer(x, y)) tilesSincePlayer++;
    return tilesSincePlayer > extraTiles;
  };
  return new Flood([route.target], isOpen, { until, extraCost });
}

class Search {
  readonly #predictor: Predictor;
  readonly #toTarget: Flood;
  /** As far from the target as the player could get within the horizon. */
  readonly #worstDistance: number;
  readonly #memo = new Map<number, number>();

  /** Of moves that are equally good, the first in `directions` is taken. */
  constructor(
    private readonly problem: EvasionProblem,
    private readonly directions: readonly Direction[],
  ) {
    const { from, route, stepsPerTurn } = problem;
    const reach = HORIZON * stepsPerTurn;
    this.#predictor = new Predictor(problem);
    this.#toTarget = floodFromTarget(problem, EXTRA_TILES_PER_STEP * reach);
    const distance = this.#toTarget.reaches(from)
      ? this.#toTarget.distanceTo(from)
      : manhattan(from, route.target);
    this.#worstDistance = distance + reach;
  }

  run(): Evasion {
    const { from, stepsLeft } = this.problem;
    const pursuers = this.problem.pursuers.map(({ at }) => at);
    const root = { player: from, stepsLeft, turn: 0, pursuers, arrived: false };
    const { direction, cost } = this.#bestMove(root, true);
    // Whatever cost mere distance cannot account for comes from the lines of play that end in capture.
    return { direction, risk: Math.max(0, cost - this.#worstDistance) / CAUGHT_COST };
  }

  /** The expected cost from a position on, if the player plays well. */
  #costOf(position: ChaseState): number {
    if (position.arrived && this.problem.targetIsExit) return 0;
    const hash = hashOf(position);
    let cost = this.#memo.get(hash);
    if (cost === undefined) {
      cost = position.stepsLeft > 0 ? this.#bestMove(position, false).cost : this.#averageCost(position);
      this.#memo.set(hash, cost);
    }
    return cost;
  }

  /** The player's node. */
  #bestMove(position: ChaseState, isRoot: boolean): Choice {
    const margin = isRoot ? 0 : PRUNING_MARGIN;
    let best: Choice = { direction: undefined, cost: Number.POSITIVE_INFINITY };
    for (const move of this.#movesFrom(position, isRoot)) {
      if (move.lowerBound + margin >= best.cost) break;
      const cost = move.cost + this.#costOf(move.next);
      if (cost < best.cost) best = { direction: move.direction, cost };
    }
    return best;
  }

  /** The pursuers' node. */
  #averageCost(position: ChaseState): number {
    const { player, arrived } = position;
    const outcomes = this.#predictor.outcomes(position);
    if (outcomes === 'caught') {
      // Being caught later is a little better than sooner, as the pursuers may yet go wrong.
      const discount = 1 - position.turn / (2 * HORIZON);
      return CAUGHT_COST * discount + this.#distanceLeft(position);
    }
    const turn = position.turn + 1;
    if (turn === HORIZON) {
      const isCornered = this.#isCornered(player, itemAt(outcomes, 0));
      return this.#distanceLeft(position) + (isCornered ? CORNERED_COST : 0);
    }
    const stepsLeft = this.problem.stepsPerTurn;
    let total = 0;
    for (const pursuers of outcomes) total += this.#costOf({ player, stepsLeft, turn, pursuers, arrived });
    return total / outcomes.length;
  }

  /** The player's moves, the most promising first. */
  #movesFrom(position: ChaseState, isRoot: boolean): Move[] {
    const { player, stepsLeft, turn, pursuers } = position;
    const onTarget = samePoint(player, this.problem.route.target);
    // Extra costs are paid on leaving a tile, to match distances that were measured outward from the target.
    const extraCost = onTarget ? 0 : (this.problem.extraCost?.(player.x, player.y) ?? 0);
    const stepCost = position.arrived ? 0 : 1 + extraCost;

    const moves: Move[] = [];
    for (const direction of this.directions) {
      const move = this.#tryStep(position, direction, stepCost, isRoot);
      if (move) insertInOrder(moves, move);
    }
    const arrived = position.arrived || onTarget;
    const waited = { player, stepsLeft: 0, turn, pursuers, arrived };
    insertInOrder(moves, this.#makeMove(undefined, waited, arrived ? 0 : stepsLeft));
    return moves;
  }

  /** Undefined if the player cannot step that way. */
  #tryStep(position: ChaseState, direction: Direction, stepCost: number, isRoot: boolean): Move | undefined {
    const { isOpen, isUnknown, isTaken, route, targetTakesTurn } = this.problem;
    const { stepsLeft, turn } = position;
    const to = step(position.player, direction);
    let cost = stepCost;
    if (isOpen(to.x, to.y)) {
      // By the next turn, an ally will probably have moved on.
      const blockedByAlly = turn === 0 && isTaken?.(to.x, to.y);
      if (blockedByAlly) return undefined;
    } else {
      const mayTryUnseen = !isRoot && isUnknown(to.x, to.y);
      if (!mayTryUnseen) return undefined;
      cost += UNKNOWN_GROUND_COST;
    }

    let { pursuers } = position;
    const victim = pursuers.findIndex((at) => at !== 'slain' && samePoint(at, to));
    if (victim >= 0) {
      const { slayCost } = itemAt(this.problem.pursuers, victim);
      const weaponIsSpent = pursuers.includes('slain');
      if (slayCost === undefined || weaponIsSpent) return undefined;
      cost += slayCost;
      pursuers = pursuers.with(victim, 'slain');
    }

    const arrived = position.arrived || (!targetTakesTurn && samePoint(to, route.target));
    return this.#makeMove(direction, { player: to, stepsLeft: stepsLeft - 1, turn, pursuers, arrived }, cost);
  }

  #makeMove(direction: Direction | undefined, next: ChaseState, cost: number): Move {
    return { direction, next, cost, lowerBound: cost + this.#distanceLeft(next) };
  }

  #distanceLeft({ player, arrived }: ChaseState): number {
    if (arrived) return 0;
    const distance = this.#toTarget.distanceTo(player);
    return Number.isFinite(distance) ? distance : this.#worstDistance;
  }

  /** Whether a pursuer is close, and every step is either blocked or within a pursuer's reach. */
  #isCornered(player: Point, pursuers: readonly Whereabouts[]): boolean {
    const { isOpen, isUnknown } = this.problem;
    const isSafe = (tile: Point): boolean =>
      (isOpen(tile.x, tile.y) || isUnknown(tile.x, tile.y)) && !isWithin(1, tile, pursuers);
    return isWithin(2, player, pursuers) && !neighbours(player).some(isSafe);
  }
}

// What the autopilots call, to follow a route without being caught.

/** Opponents farther off than this are unlikely to matter within the horizon. */
const THREAT_DISTANCE = 7;
const MAX_THREATS = 6;

/** The opponents worth searching against, nearest first. */
export function nearestThreats<Foe extends { readonly at: Point }>(from: Point, foes: readonly Foe[]): Foe[] {
  const near = foes.filter(({ at }) => manhattan(at, from) <= THREAT_DISTANCE && !samePoint(at, from));
  return byDistanceFrom(from, near).slice(0, MAX_THREATS);
}

/** Whether the route stays out of every pursuer's reach up to the horizon, even if no wall held them back. */
function isRouteSafe({ from, route, stepsLeft, stepsPerTurn, pursuers }: EvasionProblem): boolean {
  const tiles = tilesAlong(from, route.steps.slice(0, HORIZON * stepsPerTurn));
  return range(HORIZON).every((turn) => {
    const player = itemAt(tiles, Math.min(tiles.length - 1, stepsLeft + turn * stepsPerTurn));
    // A pursuer has made `turn + 1` steps by the end of this turn. One more is a margin.
    const reach = turn + 2;
    return pursuers.every((pursuer) => manhattan(pursuer.at, player) > reach);
  });
}

/** The best next step. The route is usually safe, which saves the search. */
export function evade(problem: EvasionProblem, random: Random): Evasion {
  if (isRouteSafe(problem)) return { direction: problem.route.steps[0], risk: 0 };
  // Breaking ties at random keeps the player and a pursuer from repeating the same few moves for ever.
  return new Search(problem, random.shuffle(DIRECTIONS)).run();
}
