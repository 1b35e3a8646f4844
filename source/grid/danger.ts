// Which tiles are dangerous to end a turn on, for any game on tiles. Each game says what its foes can reach.
import { once, uniq } from 'es-toolkit';
import type { Point } from '../engine/space.ts';
import type { Attacker } from '../engine/view.ts';
import { appendTo } from '../util/lists.ts';
import { bearing, samePoint, tileKey } from './geometry.ts';

/** A foe, and the tiles that it can reach before the viewer's next turn. */
export interface Reach {
  readonly attacker: Attacker;
  readonly tiles: readonly Point[];
}

/** Who can strike a tile before the viewer's next turn. Undefined if no known foe can. */
export type AttackersAt = (x: number, y: number) => readonly Attacker[] | undefined;

/** Nothing is worked out until the first tile is asked about, since a match with no screen may never ask. */
export function indexAttackers(findReaches: () => readonly Reach[]): AttackersAt {
  const index = once(() => {
    const byTile = new Map<number, Attacker[]>();
    for (const { attacker, tiles } of findReaches()) {
      for (const { x, y } of tiles) appendTo(byTile, tileKey(x, y), attacker);
    }
    return byTile;
  });
  return (x, y) => index().get(tileKey(x, y));
}

/** "The hound (2 east) can reach you there.", for a player at `from` who would end the turn at `to`. */
export function describeAttack(attackers: readonly Attacker[], from: Point, to: Point): string {
  const where = samePoint(from, to) ? 'here' : 'there';
  const [first] = attackers;
  if (first && attackers.length === 1) {
    return `The ${first.name} (${bearing(from, first.at)}) can reach you ${where}.`;
  }
  const kinds = uniq(attackers.map(({ name }) => name)).join(', ');
  return `${attackers.length} foes (${kinds}) can reach you ${where}.`;
}
