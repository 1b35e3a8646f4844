import {
  DIRECTIONS,
  type Direction,
  manhattan,
  neighbours,
  type Point,
  samePoint,
  step,
} from '../core/geometry.ts';
import { minBy } from '../core/lists.ts';
import type { Random } from '../core/random.ts';
import { Flood, type TileTest, tileKey } from './flood.ts';

export interface Pursuer {
  readonly at: Point;
  readonly canEnter: TileTest;
  /** Whether it gets to move at the end of the turn so many turns from now. */
  movesIn(turns: number): boolean;
}

export interface Chase {
  readonly from: Point;
  readonly stepsLeft: number;
  readonly stepsPerTurn: number;
  readonly isOpen: TileTest;
  /** Ground that may be open: worth fleeing toward, but never the very next step. */
  readonly isUnknown: TileTest;
  /** Open ground that a friend stands on for now. */
  readonly isTaken?: TileTest;
  readonly target: Point;
  /** The target needs a `touch`, or a `pause` of a turn. `escape` and `leave` are the same, but end the chase. */
  readonly arrival: 'touch' | 'pause' | 'escape' | 'leave';
  readonly pursuers: readonly Pursuer[];
}

interface Moment {
  readonly at: Point;
  readonly steps: number;
  readonly turn: number;
  readonly foes: readonly Point[];
  readonly arrived: boolean;
}

const HORIZON = 5;
// Costs are in steps of delay.
const CAUGHT = 1000;
const UNKNOWN_GROUND = 1.5;

/**
 * Looks a few turns ahead, assuming that every pursuer closes in whenever it can, and returns the step
 * that gets to the target soonest without being caught. No way means stay put; `cornered` means
 * that every choice ends in capture.
 */
export function evade(chase: Chase, random: Random): { way: Direction | undefined; cornered: boolean } {
  const { from, stepsLeft, stepsPerTurn, isOpen, isUnknown, isTaken, target, arrival, pursuers } = chase;
  const instant = arrival === 'touch' || arrival === 'escape';
  const final = arrival === 'escape' || arrival === 'leave';
  const reach = HORIZON * stepsPerTurn;
  const direct = new Flood([target], isOpen, { until: (x, y) => x === from.x && y === from.y }).distanceTo(
    from,
  );
  const walk = Number.isFinite(direct) ? direct : manhattan(from, target);
  const toTarget = new Flood([target], isOpen, { limit: walk + reach });
  const remaining = ({ at, arrived }: Moment): number =>
    arrived ? 0 : Math.min(toTarget.distanceTo(at), walk + reach);
  const ways = random.shuffle(DIRECTIONS);
  const known = new Map<string, number>();

  function choices(now: Moment): { way?: Direction; next: Moment; cost: number }[] {
    const paused = now.arrived || samePoint(now.at, target);
    const options: ReturnType<typeof choices> = [];
    for (const way of ways) {
      const at = step(now.at, way);
      if (now.turn === 0 && isTaken?.(at.x, at.y)) continue;
      const open = isOpen(at.x, at.y);
      if (!(open || (now !== start && isUnknown(at.x, at.y))) || now.foes.some((foe) => samePoint(foe, at)))
        continue;
      const arrived = now.arrived || (instant && samePoint(at, target));
      const cost = (now.arrived ? 0 : 1) + (open ? 0 : UNKNOWN_GROUND);
      options.push({ way, next: { ...now, at, steps: now.steps - 1, arrived }, cost });
    }
    options.push({ next: { ...now, steps: 0, arrived: paused }, cost: paused ? 0 : now.steps });
    return options.sort((a, b) => a.cost + remaining(a.next) - b.cost - remaining(b.next));
  }

  function best(now: Moment): { way?: Direction | undefined; cost: number } {
    let found: ReturnType<typeof best> = { cost: Number.POSITIVE_INFINITY };
    for (const { way, next, cost } of choices(now)) {
      // Choices come cheapest first by a bound that is never too high, so the rest cannot do better.
      if (cost + remaining(next) >= found.cost) break;
      const total = cost + costFrom(next);
      if (total < found.cost) found = { way, cost: total };
    }
    return found;
  }

  function costFrom(now: Moment): number {
    if (now.arrived && final) return 0;
    let key = `${tileKey(now.at.x, now.at.y)} ${now.steps} ${now.turn} ${now.arrived}`;
    for (const foe of now.foes) key += ` ${tileKey(foe.x, foe.y)}`;
    let cost = known.get(key);
    if (cost === undefined) {
      cost = now.steps > 0 ? best(now).cost : afterPursuers(now);
      known.set(key, cost);
    }
    return cost;
  }

  function afterPursuers(now: Moment): number {
    const foes = now.foes.map((foe, index) => {
      const pursuer = pursuers[index];
      return pursuer?.movesIn(now.turn) ? closeIn(foe, now.at, pursuer.canEnter) : foe;
    });
    if (foes.some((foe) => samePoint(foe, now.at))) return CAUGHT * (HORIZON - now.turn) + remaining(now);
    const turn = now.turn + 1;
    return turn === HORIZON ? remaining(now) : costFrom({ ...now, steps: stepsPerTurn, turn, foes });
  }

  const start: Moment = {
    at: from,
    steps: stepsLeft,
    turn: 0,
    foes: pursuers.map(({ at }) => at),
    arrived: false,
  };
  const { way, cost } = best(start);
  return { way, cornered: cost - walk >= CAUGHT / 2 };
}

function closeIn(foe: Point, prey: Point, canEnter: TileTest): Point {
  const open = neighbours(foe).filter(({ x, y }) => canEnter(x, y));
  return minBy([foe, ...open], ({ x, y }) => (x - prey.x) ** 2 + (y - prey.y) ** 2) ?? foe;
}
