// The nodes of the evasion search's game tree.
import type { Point } from '../../engine/space.ts';
import { tileKey } from '../geometry.ts';

/** How many turns ahead the search looks. */
export const HORIZON = 4;

/** Where a pursuer is, unless the player has slain it earlier in this line of play. */
export type Whereabouts = Point | 'slain';

/** How things stand at one point in an imagined line of play. */
export interface Position {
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
export function hashOf({ player, stepsLeft, turn, pursuers, arrived }: Position): number {
  // Room is left for up to 3 steps and 7 turns.
  let hash = ((tileKey(player.x, player.y) * 4 + stepsLeft) * 8 + turn) * 2 + Number(arrived);
  for (const at of pursuers) {
    const key = at === 'slain' ? SLAIN_KEY : tileKey(at.x, at.y);
    hash = (Math.imul(hash, HASH_MULTIPLIER) + key) >> 2;
  }
  return hash;
}
