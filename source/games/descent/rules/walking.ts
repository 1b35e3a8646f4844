// What happens when a player comes onto a tile, by a step or by an ability.
import { bonusOf } from '../content/relics.ts';
import { type Board, seatOf, setTerrain, terrainAt } from './board.ts';
import type { Player } from './state.ts';
import { gridDistance, type Tile } from './tiles.ts';

function takeCoins(board: Board, player: Player): void {
  const reach = bonusOf(player, 'goldReach');
  for (const at of board.coins) {
    if (gridDistance(at, player.at) > reach) continue;
    board.coins = board.coins.filter((coin) => coin !== at);
    board.gold++;
    board.log?.push({ kind: 'tookGold', seat: seatOf(board, player), at, amount: 1 });
  }
}

/** Taking the key wakes the whole floor, and calls an arrival at once. */
function takeKey(board: Board, player: Player): void {
  board.key = null;
  board.nextArrival = board.round;
  board.alarmed = true;

  board.log?.push({ kind: 'tookKey', seat: seatOf(board, player), at: player.at });
}

export function enter(board: Board, player: Player, tile: Tile): void {
  const seat = seatOf(board, player);
  board.log?.push({ kind: 'stepped', seat, from: player.at, to: tile });
  player.at = tile;
  takeCoins(board, player);
  if (tile === board.key) takeKey(board, player);
  if (tile === board.floor.exit && board.key === null) {
    board.cleared = true;
    board.log?.push({ kind: 'left', seat, at: tile });
  }
  const { sticky, fragile } = terrainAt(board, tile);
  if (!sticky) return;
  player.actions = 0;
  if (fragile) setTerrain(board, tile, 'floor');
  board.log?.push({ kind: 'stuck', seat, at: tile });
}
