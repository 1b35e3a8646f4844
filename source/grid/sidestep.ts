// How a novice pilot keeps out of trouble: it looks one step ahead, and no farther.
import { moveCommand } from '../engine/commands.ts';
import type { Advice } from '../engine/pilot.ts';
import type { Random } from '../engine/random.ts';
import { DIRECTIONS, type Point } from '../engine/space.ts';
import type { AttackersAt } from './danger.ts';
import { samePoint, step } from './geometry.ts';
import type { Ground } from './guidance.ts';

/** The plan, unless it ends on a foe or a marked tile. Then any step that does not, if there is one. */
export function sidestep(
  { at, isOpen, dangers, attackersAt }: Ground & { readonly attackersAt: AttackersAt },
  plan: Advice,
  random: Random,
): Advice {
  const isSafe = (tile: Point): boolean =>
    isOpen(tile.x, tile.y) && !attackersAt(tile.x, tile.y) && !dangers.some((foe) => samePoint(foe, tile));
  const planned = DIRECTIONS.find((direction) => moveCommand(direction) === plan.command);
  if (isSafe(planned ? step(at, planned) : at)) return plan;
  const aside = random.pick(DIRECTIONS.filter((direction) => isSafe(step(at, direction))));
  return { command: aside ? moveCommand(aside) : 'WAIT', reason: 'a foe is too close' };
}
