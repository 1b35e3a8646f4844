// The rules change a working copy of the board in place, which is far simpler to read than rebuilding it at each
// step. The copy carries the tables of foes and relics, so content/ can call the rules and they need not import it.

import type { Board, DescentPlayer, Foe, FoeKind, RelicId } from './board.ts';
import type { Cause, Happening } from './happenings.ts';

/** How a kind of foe takes being shoved or killed. */
export interface FoeTraits {
  /** It passes through inner walls, over pits and across spikes, unharmed. */
  readonly phases?: boolean;
  /** Shoves and slams do nothing to it. */
  readonly heavy?: boolean;
  /** It cannot be shoved from the side that it is aiming at. */
  readonly shielded?: boolean;
  /** Killing it wins the run. No ability can target it. It is hurt only by blows, or only by foes slammed into it. */
  readonly boss?: 'blows' | 'slams';
}

/** The numbers that a relic may add to. */
interface Bonuses {
  /** Tiles that a shove pushes. */
  readonly push?: number;
  /** Rounds taken off every cooldown. */
  readonly haste?: number;
  readonly maxHearts?: number;
  /** How far away gold is picked up from. */
  readonly goldReach?: number;
}

/** What a relic does by itself, when the rules call on it. */
export interface RelicPowers extends Bonuses {
  /** What marks a tile to no effect on this player. */
  readonly immuneTo?: readonly Cause[];
  /** When the player's own action kills. */
  onKill?(board: WorkingBoard, player: DescentPlayer, cause: Cause): void;
  /** Just after the player has slammed a foe against a wall. It may be dead. */
  onWallSlam?(board: WorkingBoard, player: DescentPlayer, foe: Foe): void;
  /** Returns true if the player is not hurt after all. */
  blocksHit?(board: WorkingBoard, player: DescentPlayer): boolean;
  onHurt?(board: WorkingBoard, player: DescentPlayer): void;
}

export interface Content {
  readonly foes: Readonly<Record<FoeKind, FoeTraits>>;
  readonly relics: Readonly<Record<RelicId, RelicPowers>>;
}

export interface WorkingBoard extends Board {
  readonly content: Content;
  /** Left out by the pilots, who want only the result. */
  readonly log?: Happening[] | undefined;
}

/** What all of a player's relics add to one number. */
export function bonusOf({ relics }: Content, player: DescentPlayer, bonus: keyof Bonuses): number {
  let total = 0;
  for (const id of player.relics) total += relics[id][bonus] ?? 0;
  return total;
}
