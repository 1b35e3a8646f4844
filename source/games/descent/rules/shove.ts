// Shoving, the heart of the game. The player stays put, and the dungeon does the damage.
import { type Direction, OPPOSITE } from '../../../engine/space.ts';
import { FOES } from '../content/foes.ts';
import { bonusOf } from '../content/relics.ts';
import { type Board, foeAt, isOccupied, kegAt, setTerrain, terrainAt } from './board.ts';
import { kill, light, slam, stun } from './harm.ts';
import type { Foe, Keg, Player } from './state.ts';
import { isInside, OFFSET, pointOf, type Tile } from './tiles.ts';

/** Why a foe will not be shoved this way, if it will not. */
export function resistanceOf(foe: Foe, direction: Direction): 'weight' | 'shield' | undefined {
  const { heavy, shielded } = FOES[foe.kind];
  if (heavy) return 'weight';
  return shielded && foe.aim === OPPOSITE[direction] ? 'shield' : undefined;
}

function blocks(board: Board, foe: Foe, tile: Tile): boolean {
  const isWall = FOES[foe.kind].phases ? !isInside(pointOf(tile)) : terrainAt(board, tile).solid;
  return isWall || isOccupied(board, tile);
}

/**
 * Moves a foe so many tiles, and on across ice. A pit kills it, and water or a web stuns it. If it is blocked,
 * both it and the blocker are slammed.
 */
export function push(board: Board, foe: Foe, direction: Direction, distance: number, by: Player): void {
  const from = foe.at;
  const isGrounded = !FOES[foe.kind].phases;
  let blocker: Tile | undefined;
  for (let moved = 0; moved < distance || (isGrounded && terrainAt(board, foe.at).slippery); moved++) {
    const next = foe.at + OFFSET[direction];
    if (blocks(board, foe, next)) {
      blocker = next;
      break;
    }
    foe.at = next;
    const { bottomless, sticky } = terrainAt(board, next);
    if (isGrounded && (bottomless || sticky)) break;
  }
  foe.asleep = false;
  board.log?.push({ kind: 'pushed', foe: foe.kind, from, to: foe.at });

  const ground = terrainAt(board, foe.at);
  if (blocker !== undefined) collide(board, foe, blocker, by);
  else if (isGrounded && ground.bottomless) kill(board, foe, 'pit', by);
  else if (isGrounded && ground.sticky) {
    stun(board, foe);
    if (ground.fragile) setTerrain(board, foe.at, 'floor');
  }
}

function collide(board: Board, foe: Foe, blocker: Tile, by: Player): void {
  const other = foeAt(board, blocker);
  const keg = kegAt(board, blocker);
  // Taken first, as a relic may stun the blocker while the first foe is being slammed.
  const otherStun = other?.stun ?? 0;
  slam(board, foe, by);
  if (other && !FOES[other.kind].heavy) {
    other.stun = otherStun;
    slam(board, other, by);
  }
  if (keg) light(board, keg);
}

/** Lights a keg and rolls it until it is blocked, or is lost in a pit. */
export function roll(board: Board, keg: Keg, direction: Direction): void {
  const from = keg.at;
  const canRollOnto = (tile: Tile): boolean => !terrainAt(board, tile).solid && !isOccupied(board, tile);
  while (!terrainAt(board, keg.at).bottomless && canRollOnto(keg.at + OFFSET[direction]))
    keg.at += OFFSET[direction];
  keg.lit = true;
  board.log?.push({ kind: 'rolled', from, to: keg.at });
  if (!terrainAt(board, keg.at).bottomless) return;
  board.kegs = board.kegs.filter((other) => other !== keg);
  board.log?.push({ kind: 'kegLost', at: keg.at });
}

/** Shoves whatever is on a tile, if it can be shoved. */
export function shove(board: Board, tile: Tile, direction: Direction, by: Player): void {
  const foe = foeAt(board, tile);
  const keg = kegAt(board, tile);
  if (keg) roll(board, keg, direction);
  else if (foe && !resistanceOf(foe, direction)) push(board, foe, direction, 1 + bonusOf(by, 'push'), by);
}
