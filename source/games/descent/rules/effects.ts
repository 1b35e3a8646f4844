// What can be done to the pieces on a board: moving a player, harming, and shoving. Foes and relics are built on these.

import { type Direction, OPPOSITE } from '../../../engine/space.ts';
import {
  type Board,
  type DescentPlayer,
  FOE_KINDS,
  type Foe,
  foeAt,
  type GoalPiece,
  isCursed,
  isFree,
  isOccupied,
  isOpenExit,
  isStanding,
  type Keg,
  kegAt,
  SCORING_ROUNDS,
  seatOf,
  setTerrain,
  terrainAt,
} from './board.ts';
import type { Cause } from './happenings.ts';
import { gridDistance, isInside, OFFSET, pointOf, type TileId } from './tiles.ts';
import { bonusOf, type FoeTraits, type WorkingBoard } from './working-board.ts';

export function gainGold(board: WorkingBoard, player: DescentPlayer, at: TileId, amount: number): void {
  board.gold += amount;
  board.log?.push({ kind: 'tookGold', seat: seatOf(board, player), at, amount });
}

/** The clink of a coin calls the next arrival at once, so that gold costs more than the walk to it. */
export function takeCoins(board: WorkingBoard, player: DescentPlayer): void {
  const reach = bonusOf(board.content, player, 'goldReach');
  for (const at of board.coins) {
    if (gridDistance(at, player.at) > reach) continue;
    board.coins = board.coins.filter((coin) => coin !== at);
    board.nextArrival = board.round;
    gainGold(board, player, at, 1);
  }
}

function leave(board: WorkingBoard, player: DescentPlayer): void {
  board.cleared = true;
  board.log?.push({ kind: 'left', seat: seatOf(board, player), at: player.at });
}

/** Taking the key wakes the whole floor, and calls an arrival at once. A friend waiting on the exit takes it. */
function takeKey(board: WorkingBoard, player: DescentPlayer): void {
  board.key = null;
  board.nextArrival = board.round;
  board.alarmed = true;
  board.log?.push({ kind: 'tookKey', seat: seatOf(board, player), at: player.at });
  const waiting = board.players.find((each) => each.at === board.floor.exit && isStanding(each));
  if (waiting) leave(board, waiting);
}

export function enter(board: WorkingBoard, player: DescentPlayer, tile: TileId): void {
  const seat = seatOf(board, player);
  board.log?.push({ kind: 'stepped', seat, from: player.at, to: tile });
  player.at = tile;
  takeCoins(board, player);
  if (tile === board.key) takeKey(board, player);
  if (isOpenExit(board, tile)) leave(board, player);
  const { sticky, fragile } = terrainAt(board, tile);
  if (!sticky || board.cleared) return;
  player.actions = 0;
  player.refunded = true;
  if (fragile) setTerrain(board, tile, 'floor');
  board.log?.push({ kind: 'stuck', seat, at: tile });
}

// Stunning, killing and hurting. `by` is the player whose action did it, and whose relics may be triggered.

/** This round and the next. */
const STUN_ROUNDS = 2;

export function stun(board: WorkingBoard, foe: Foe): void {
  foe.stun = isCursed(board, 'wakeful') ? 1 : STUN_ROUNDS;
  foe.aim = null;
  foe.asleep = false;
  board.log?.push({ kind: 'stunned', foe: foe.kind, at: foe.at });
}

function countKill(board: Board, cause: Cause): void {
  const { tally, round } = board;
  const isScoring = round <= SCORING_ROUNDS;
  const kills = tally.kills + 1;
  board.tally = {
    ...tally,
    kills,
    bestKills: Math.max(tally.bestKills, isScoring ? kills : 0),
    crossfire: tally.crossfire + Number(isScoring && FOE_KINDS.some((kind) => kind === cause)),
  };
  if (tally.killsLeft) board.tally.killsLeft = tally.killsLeft - 1;
}

/** Takes a heart from a foe, which for all but a boss is the end of it. A wounded boss calls for help at once. */
export function kill(board: WorkingBoard, foe: Foe, cause: Cause, by?: DescentPlayer): void {
  if (foe.hearts === 0) return;
  foe.hearts--;
  board.log?.push({ kind: foe.hearts > 0 ? 'wounded' : 'killed', foe: foe.kind, at: foe.at, cause });
  if (foe.hearts > 0) {
    board.nextArrival = board.round;
    return;
  }
  board.foes = board.foes.filter((other) => other !== foe);
  countKill(board, cause);
  if (foe.hasKey)
    board.log?.push({ kind: 'keyDropped', left: board.foes.filter(({ hasKey }) => hasKey).length });
  if (isCursed(board, 'restless') && foe.kind !== 'zombie' && !terrainAt(board, foe.at).impassable)
    board.arrivals = [...board.arrivals, { at: foe.at, kind: 'zombie' }];
  const finder = foe.gold > 0 && (by ?? board.players.find(({ retired }) => !retired));
  if (finder) gainGold(board, finder, foe.at, foe.gold);
  if (by) for (const id of by.relics) board.content.relics[id].onKill?.(board, by, cause);
}

/** A foe hits something hard: it is stunned, or if it was stunned already, dies. */
export function slam(board: WorkingBoard, foe: Foe, by: DescentPlayer, isAgainstWall = false): void {
  if (board.content.foes[foe.kind].heavy || foe.hearts === 0) return;
  if (isCursed(board, 'stubborn') && !foe.bruised) {
    foe.bruised = true;
    board.log?.push({ kind: 'shrugged', foe: foe.kind, at: foe.at });
    return;
  }
  if (foe.stun > 0) kill(board, foe, 'slam', by);
  else stun(board, foe);
  if (isAgainstWall) for (const id of by.relics) board.content.relics[id].onWallSlam?.(board, by, foe);
}

export function light(board: WorkingBoard, keg: Keg): void {
  if (!keg.lit) board.log?.push({ kind: 'kegLit', at: keg.at });
  keg.lit = true;
}

export function hurt(board: WorkingBoard, player: DescentPlayer, cause: Cause): void {
  if (player.relics.some((id) => board.content.relics[id].blocksHit?.(board, player))) return;
  const hearts = Math.min(player.hearts, isCursed(board, 'brittle') ? 2 : 1);
  player.hearts -= hearts;
  board.tally = { ...board.tally, wasHurt: true };
  board.log?.push({
    hearts,
    kind: player.hearts > 0 ? 'hurt' : 'fell',
    seat: seatOf(board, player),
    at: player.at,
    cause,
  });
  for (const id of player.relics) board.content.relics[id].onHurt?.(board, player);
}

// Shoving, the heart of the game. The player stays put, and the dungeon does the damage.

/** Why a foe will not be shoved this way, if it will not. */
export function resistanceOf(
  { heavy, shielded }: FoeTraits,
  foe: Foe,
  direction: Direction,
): 'weight' | 'shield' | undefined {
  if (heavy) return 'weight';
  return shielded && foe.aim === OPPOSITE[direction] ? 'shield' : undefined;
}

function blocks(board: WorkingBoard, foe: Foe, tile: TileId): boolean {
  const isWall = board.content.foes[foe.kind].phases
    ? !isInside(board.floor, pointOf(tile))
    : terrainAt(board, tile).solid;
  return isWall || isOccupied(board, tile);
}

/**
 * Moves a foe so many tiles, and on across ice. A pit kills it, and water or a web stuns it. If it is blocked,
 * both it and the blocker are slammed.
 */
export function push(
  board: WorkingBoard,
  foe: Foe,
  direction: Direction,
  distance: number,
  by: DescentPlayer,
): void {
  const from = foe.at;
  const isGrounded = !board.content.foes[foe.kind].phases;
  let blocker: TileId | undefined;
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

function collide(board: WorkingBoard, foe: Foe, blocker: TileId, by: DescentPlayer): void {
  const other = foeAt(board, blocker);
  const keg = kegAt(board, blocker);
  // Taken first, as a relic may stun the blocker while the first foe is being slammed.
  const otherStun = other?.stun ?? 0;
  slam(board, foe, by, !other && terrainAt(board, blocker).solid);
  if (other && board.content.foes[other.kind].boss === 'slams') kill(board, other, 'slam', by);
  else if (other && !board.content.foes[other.kind].heavy) {
    other.stun = otherStun;
    slam(board, other, by);
  }
  if (keg) light(board, keg);
}

/** Lights a keg and rolls it until it is blocked, or is lost in a pit. */
export function roll(board: WorkingBoard, keg: Keg, direction: Direction): void {
  const from = keg.at;
  const canRollOnto = (tile: TileId): boolean => !terrainAt(board, tile).solid && !isOccupied(board, tile);
  while (!terrainAt(board, keg.at).bottomless && canRollOnto(keg.at + OFFSET[direction]))
    keg.at += OFFSET[direction];
  keg.lit = true;
  board.log?.push({ kind: 'rolled', from, to: keg.at });
  if (!terrainAt(board, keg.at).bottomless) return;
  board.kegs = board.kegs.filter((other) => other !== keg);
  board.log?.push({ kind: 'kegLost', at: keg.at });
}

/**
 * Slides the idol or the captive one tile. A foe in its way is slammed, and a keg lit. Against anything else it trades
 * places with a player who is beside it, so it can never be trapped in a corner.
 */
function slide(board: WorkingBoard, piece: GoalPiece, direction: Direction, by: DescentPlayer): void {
  const from = piece.at;
  const ahead = from + OFFSET[direction];
  const [foe, keg] = [foeAt(board, ahead), kegAt(board, ahead)];
  const isClear = isFree(board, ahead);
  if (foe && !board.content.foes[foe.kind].heavy) slam(board, foe, by);
  else if (keg && !keg.lit) light(board, keg);
  else if (isClear || gridDistance(by.at, from) === 1) {
    board.goalPiece = { ...piece, at: isClear ? ahead : by.at };
    board.log?.push({ kind: 'slid', piece: piece.kind, from, to: board.goalPiece.at });
    if (!isClear) enter(board, by, from);
  }
}

/** Shoves whatever is on a tile, if it can be shoved. */
export function shove(board: WorkingBoard, tile: TileId, direction: Direction, by: DescentPlayer): void {
  const keg = kegAt(board, tile);
  const foe = foeAt(board, tile);
  if (keg) roll(board, keg, direction);
  else if (board.goalPiece?.at === tile) slide(board, board.goalPiece, direction, by);
  else if (foe && !resistanceOf(board.content.foes[foe.kind], foe, direction))
    push(board, foe, direction, 1 + bonusOf(board.content, by, 'push'), by);
}
