// What a game tells the evasion search, what it gets back, and how the search expects pursuers to move. All costs are
// in steps of delay.

import type { Direction, Point } from '../../engine/space.ts';
import { itemAt } from '../../util/lists.ts';
import { type ExtraCost, Flood, type Route } from '../flood.ts';
import { neighbours, samePoint, type TileTest, tileKey } from '../geometry.ts';

/** An opponent, as far as the player can predict it. It takes one step a turn. */
export interface Pursuer {
  readonly at: Point;
  readonly canEnter: TileTest;
  /** Whether it comes after a player who stands there. If not, it moves away. Left out if it always comes. */
  readonly notices?: TileTest | undefined;
  /** Whether it gets to move at the end of the turn so many turns from now. */
  movesIn(turns: number): boolean;
  /** The cost of using up a weapon on it. Left out if the player has no weapon. */
  readonly slayCost?: number | undefined;
}

/** A player who wants to reach a target without being caught. */
export interface EvasionProblem {
  readonly from: Point;
  /** The player's steps before the pursuers next move. */
  readonly stepsLeft: number;
  readonly stepsPerTurn: number;
  readonly isOpen: TileTest;
  /** Ground that may be open: worth fleeing toward, but never the very next step. */
  readonly isUnknown: TileTest;
  /** Open ground that an ally stands on for now. */
  readonly isTaken?: TileTest;
  readonly extraCost?: ExtraCost | undefined;
  /** The route to the target if there were no pursuers. */
  readonly route: Route;
  /** Whether a turn must be spent on the target, as to pick something up. If not, stepping on it is enough. */
  readonly targetTakesTurn: boolean;
  /** Whether the target is a way out, so that pursuers no longer matter once it is reached. */
  readonly targetIsExit: boolean;
  /** Nearest first. */
  readonly pursuers: readonly Pursuer[];
}

/** The best next step. */
export interface Evasion {
  /** Undefined to stay put. */
  readonly direction: Direction | undefined;
  /** Roughly the chance of being caught even so, from 0 to 1. */
  readonly risk: number;
}

/** How many turns ahead the search looks. */
export const HORIZON = 4;

/** Where a pursuer is, unless the player has slain it earlier in this line of play. */
export type Whereabouts = Point | 'slain';

/** How things stand at one point in an imagined line of play. */
export interface ChaseState {
  readonly player: Point;
  /** The player's steps left in this turn. At 0, the pursuers move. */
  readonly stepsLeft: number;
  /** Turns from now. */
  readonly turn: number;
  /** In the order of the problem's `pursuers`. */
  readonly pursuers: readonly Whereabouts[];
  /** Whether the player has done what they came for. They must still survive, unless the target was an exit. */
  readonly arrived: boolean;
}

/** 2³² divided by the golden ratio: the usual multiplier for scattering the bits of a hash. */
const HASH_MULTIPLIER = 0x9e3779b1;
/** Far from the key of any real tile. */
const SLAIN_KEY = tileKey(-9, -9);

/**
 * The key under which a position's cost is memoised. It is approximate: the shift, which keeps it a small integer
 * and the map fast, drops the lowest two bits, so positions that differ only by a pursuer standing up to three
 * tiles along a row often share a cost. Changing it therefore changes the autopilot's moves.
 */
export function hashOf({ player, stepsLeft, turn, pursuers, arrived }: ChaseState): number {
  // Room is left for up to 3 steps and 7 turns.
  let hash = ((tileKey(player.x, player.y) * 4 + stepsLeft) * 8 + turn) * 2 + Number(arrived);
  for (const at of pursuers) {
    const key = at === 'slain' ? SLAIN_KEY : tileKey(at.x, at.y);
    hash = (Math.imul(hash, HASH_MULTIPLIER) + key) >> 2;
  }
  return hash;
}

// Guesses at what the pursuers will do. The search does not know their real strategies, so it assumes that each
// heads straight for the player.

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

export class Predictor {
  /** Distances to where the player began. Few searches need them, so they are measured on first use. */
  #toStart: Flood | undefined;

  constructor(private readonly problem: EvasionProblem) {}

  /** The ways that the pursuers may stand after their turn, likeliest first; or that one takes the player. */
  outcomes(position: ChaseState): Whereabouts[][] | 'caught' {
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
    return neighbours(at).filter(
      (tile) => toStart.distanceTo(tile) < distance && pursuer.canEnter(tile.x, tile.y),
    );
  }
}
