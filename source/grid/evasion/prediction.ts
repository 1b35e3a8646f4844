// Guesses at what the pursuers will do. The search does not know their real strategies, so it assumes that each
// heads straight for the player.
import { DIRECTIONS, type Point } from '../../engine/space.ts';
import { itemAt } from '../../util/lists.ts';
import { Flood } from '../flood.ts';
import { samePoint, step } from '../geometry.ts';
import type { Position, Whereabouts } from './position.ts';
import type { EvasionProblem, Pursuer } from './problem.ts';

// Every second choice that is followed doubles the search, so only the nearest pursuers' next few are.
const BRANCHING_PURSUERS = 2;
const BRANCHING_TURNS = 2;
/** The longest way round a wall that a pursuer is expected to take. */
const DETOUR_LIMIT = 10;

/** The tiles one step toward or away from the player that a pursuer can enter, the longer axis first. */
function directSteps(pursuer: Pursuer, at: Point, player: Point, heading: 'toward' | 'away'): Point[] {
  const sign = heading === 'toward' ? 1 : -1;
  const dx = player.x - at.x;
  const dy = player.y - at.y;
  const horizontal = dx === 0 ? undefined : { x: at.x + sign * Math.sign(dx), y: at.y };
  const vertical = dy === 0 ? undefined : { x: at.x, y: at.y + sign * Math.sign(dy) };
  const steps: Point[] = [];
  for (const tile of Math.abs(dx) >= Math.abs(dy) ? [horizontal, vertical] : [vertical, horizontal]) {
    if (tile && pursuer.canEnter(tile.x, tile.y)) steps.push(tile);
  }
  return steps;
}

/** Predicts the pursuers of one problem. */
export class Predictor {
  /** Distances to where the player began. Few searches need them, so they are measured on first use. */
  #toStart: Flood | undefined;

  constructor(private readonly problem: EvasionProblem) {}

  /** The ways that the pursuers may stand after their turn, likeliest first; or that one takes the player. */
  outcomes(position: Position): Whereabouts[][] | 'caught' {
    let outcomes: Whereabouts[][] = [[]];
    for (const [index, at] of position.pursuers.entries()) {
      const pursuer = itemAt(this.problem.pursuers, index);
      const canMove = at !== 'slain' && pursuer.movesIn(position.turn);
      const moves = canMove ? this.#likelyMoves(pursuer, at, position.player) : [];
      const likeliest = moves[0] ?? at;
      if (likeliest !== 'slain' && samePoint(likeliest, position.player)) return 'caught';

      const mayBranch = index < BRANCHING_PURSUERS && position.turn < BRANCHING_TURNS;
      const secondChoice = mayBranch ? moves[1] : undefined;
      const branches = secondChoice && outcomes.map((outcome) => [...outcome, secondChoice]);
      for (const outcome of outcomes) outcome.push(likeliest);
      if (branches) outcomes = outcomes.concat(branches);
    }
    return outcomes;
  }

  /** Where a pursuer may be after its move, likeliest first. */
  #likelyMoves(pursuer: Pursuer, at: Point, player: Point): Point[] {
    const isChasing = pursuer.notices?.(player.x, player.y) ?? true;
    if (!isChasing) return [...directSteps(pursuer, at, player, 'away').slice(0, 1), at];
    const direct = directSteps(pursuer, at, player, 'toward');
    return direct.length > 0 ? direct : this.#stepsRoundWall(pursuer, at);
  }

  /** For a turn or two, the way round to the player is much the same as the way to where the player began. */
  #stepsRoundWall(pursuer: Pursuer, at: Point): Point[] {
    this.#toStart ??= new Flood([this.problem.from], this.problem.isOpen, { limit: DETOUR_LIMIT });
    const toStart = this.#toStart;
    const distance = toStart.distanceTo(at);
    return DIRECTIONS.map((direction) => step(at, direction)).filter(
      (tile) => toStart.distanceTo(tile) < distance && pursuer.canEnter(tile.x, tile.y),
    );
  }
}
