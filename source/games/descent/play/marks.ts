// Marks are the tiles that will be hit when the round ends. The screen and the strike both get them from here,
// and nothing else hurts, so an unmarked tile is always safe.

import type { MotionKind } from '../../../engine/events.ts';
import { FOES } from '../content/foes.ts';
import { RELICS } from '../content/relics.ts';
import { CURSE_ROUNDS } from '../content/rewards.ts';
import { type Board, type DescentPlayer, isCollapsing, isCursed, terrainAt } from '../rules/board.ts';
import type { Cause } from '../rules/happenings.ts';
import { isInside, neighboursOf, pointOf, SQUARE, type TileId } from '../rules/tiles.ts';

/** The tiles that one foe, keg or arrival marks. A bite hurts only players, and a blow hurts foes too. */
export interface Marking {
  readonly kind: 'bite' | 'blow';
  readonly cause: Cause;
  /** Where its owner stands. */
  readonly at: TileId;
  readonly tiles: readonly TileId[];
  readonly burns: boolean;
  readonly motion: MotionKind | undefined;
}

export function threatsOn(board: Board): Marking[] {
  const threats: Marking[] = [];
  for (const foe of board.foes) {
    const { attack } = FOES[foe.kind];
    if (!attack || foe.asleep || foe.stun > 0 || (attack.kind === 'blow' && !foe.aim)) continue;
    const tiles = attack.tiles(board, foe, foe.aim ?? 'N');
    const { kind, burns = false, motion } = attack;
    threats.push({ kind, cause: foe.kind, at: foe.at, tiles, burns, motion });
  }
  for (const { at, lit } of board.kegs) {
    if (lit)
      threats.push({
        kind: 'blow',
        cause: 'keg',
        at,
        tiles: SQUARE.map((offset) => at + offset),
        burns: true,
        motion: 'blast',
      });
  }
  for (const { at } of board.arrivals)
    threats.push({ kind: 'bite', cause: 'arrival', at, tiles: [at], burns: false, motion: undefined });
  return threats;
}

/** The harm that the ground itself does on a tile. */
export function groundHarmAt(board: Board, tile: TileId): Cause | undefined {
  const { harmful, kind } = terrainAt(board, tile);
  if (!harmful) return undefined;
  return kind === 'fire' ? 'fire' : 'spikes';
}

/** Whether the roof is coming down on a tile. In the end it does on all. The Closing curse takes the outer ring first. */
export function isCavingIn(board: Board, tile: TileId): boolean {
  if (isCollapsing(board)) return true;
  if (!isCursed(board, 'closing') || board.round < CURSE_ROUNDS.closing) return false;
  return neighboursOf(tile).some((near) => !isInside(board.floor, pointOf(near)));
}

/** What would hurt a player who ended the round on a tile. Undefined if it is unmarked. */
export function harmAt(
  board: Board,
  tile: TileId,
  threats: readonly Marking[] = threatsOn(board),
): Cause | undefined {
  if (isCavingIn(board, tile)) return 'collapse';
  for (const threat of threats) if (threat.tiles.includes(tile)) return threat.cause;
  return groundHarmAt(board, tile);
}

export const isImmune = ({ relics }: DescentPlayer, cause: string | undefined): boolean =>
  relics.some((id) => RELICS[id].immuneTo?.some((each) => each === cause));

/** What would hurt a player where they stand, or on another tile, leaving out what their relics make harmless. */
export function harmToPlayer(
  board: Board,
  player: DescentPlayer,
  threats: readonly Marking[] = threatsOn(board),
  tile: TileId = player.at,
): Cause | undefined {
  // The pilots ask this for every line that they weigh, and few players are immune to anything.
  const first = harmAt(board, tile, threats);
  if (!isImmune(player, first)) return first;
  const harmful = threats.filter(({ cause }) => !isImmune(player, cause));
  const cause = harmAt(board, tile, harmful);
  return isImmune(player, cause) ? undefined : cause;
}
