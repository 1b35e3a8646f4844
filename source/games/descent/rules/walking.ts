// What happens when a player comes onto a tile, by a step or by an ability.
import { bonusOf } from '../content/relics.ts';
import { type Board, isStanding, seatOf, setTerrain, terrainAt } from './board.ts';
import type { Player } from './state.ts';
import { gridDistance, type Tile } from './tiles.ts';

export function gainGold(board: Board, player: Player, at: Tile, amount: number): void {
  board.gold += amount;
  board.log?.push({ kind: 'tookGold', seat: seatOf(board, player), at, amount });
}

/** The clink of a coin calls the next arrival at once, so that gold costs more than the walk to it. */
export function takeCoins(board: Board, player: Player): void {
  const reach = bonusOf(player, 'goldReach');
  for (const at of board.coins) {
    if (gridDistance(at, player.at) > reach) continue;
    board.coins = board.coins.filter((coin) => coin !== at);
    board.nextArrival = board.round;
    gainGold(board, player, at, 1);
  }
}

function leave(board: Board, player: Player): void {
  board.cleared = true;
  board.log?.push({ kind: 'left', seat: seatOf(board, player), at: player.at });
}

/** Taking the key wakes the whole floor, and calls an arrival at once. A friend waiting on the exit takes it. */
function takeKey(board: Board, player: Player): void {
  board.key = null;
  board.nextArrival = board.round;
  board.alarmed = true;
  board.log?.push({ kind: 'tookKey', seat: seatOf(board, player), at: player.at });
  const waiting = board.players.find((each) => each.at === board.floor.exit && isStanding(each));
  if (waiting) leave(board, waiting);
}

export function enter(board: Board, player: Player, tile: Tile): void {
  const seat = seatOf(board, player);
  board.log?.push({ kind: 'stepped', seat, from: player.at, to: tile });
  player.at = tile;
  takeCoins(board, player);
  if (tile === board.key) takeKey(board, player);
  if (tile === board.floor.exit && board.key === null) leave(board, player);
  const { sticky, fragile } = terrainAt(board, tile);
  if (!sticky || board.cleared) return;
  player.actions = 0;
  player.refunded = true;
  if (fragile) setTerrain(board, tile, 'floor');
  board.log?.push({ kind: 'stuck', seat, at: tile });
}
