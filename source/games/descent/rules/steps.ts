// "Steps" are walking distance round walls and pits, ignoring creatures and kegs. Walls and pits never change
// during a floor, so the steps from a tile are worked out once. A floor fits in one small array, so this does
// not use grid/flood.ts, which is made for vast maps.

import type { Board, Floor } from './board.ts';
import { terrainIn } from './terrain.ts';
import { OFFSETS, TILE_COUNT, type TileId, tilesInside } from './tiles.ts';

export const UNREACHABLE = 255;

/** The steps from one tile to every other. */
export type StepCounts = Readonly<Uint8Array>;

export function countSteps(source: TileId, canEnter: (tile: TileId) => boolean): StepCounts {
  const steps = new Uint8Array(TILE_COUNT).fill(UNREACHABLE);
  steps[source] = 0;
  const queue = [source];
  for (const tile of queue) {
    for (const offset of OFFSETS) {
      const next = tile + offset;
      if (steps[next] !== UNREACHABLE || !canEnter(next)) continue;
      steps[next] = (steps[tile] ?? 0) + 1;
      queue.push(next);
    }
  }
  return steps;
}

const caches = new WeakMap<Floor, Map<number, StepCounts>>();

export function stepsFrom({ floor, tiles }: Board, source: TileId, avoidsSpikes = false): StepCounts {
  let cache = caches.get(floor);
  if (!cache) {
    cache = new Map();
    caches.set(floor, cache);
  }
  const key = avoidsSpikes ? source + TILE_COUNT : source;
  let steps = cache.get(key);
  if (!steps) {
    steps = countSteps(source, (tile) => {
      const { impassable, kind } = terrainIn(tiles, tile);
      return !impassable && !(avoidsSpikes && kind === 'spikes');
    });
    cache.set(key, steps);
  }
  return steps;
}

export const stepsBetween = (board: Board, from: TileId, to: TileId): number =>
  stepsFrom(board, from)[to] ?? UNREACHABLE;

/** For each pair of the idol's tile and the player's, the fewest moves that put the idol on the plate. */
function countIdolMoves({ floor, tiles }: Pick<Board, 'floor' | 'tiles'>): Uint8Array {
  const moves = new Uint8Array(tiles.length * tiles.length).fill(UNREACHABLE);
  const isOpen = (tile: TileId): boolean => !terrainIn(tiles, tile).impassable;
  const queue: [idol: TileId, player: TileId][] = [];
  function reach(idol: TileId, player: TileId, count: number): void {
    if (idol === player || !isOpen(player) || moves[idol * tiles.length + player] !== UNREACHABLE) return;
    moves[idol * tiles.length + player] = count;
    queue.push([idol, player]);
  }

  // The search runs backward, from every position in which the idol is home.
  for (const player of tilesInside(floor)) if (floor.plate !== null) reach(floor.plate, player, 0);
  for (const [idol, player] of queue) {
    const count = (moves[idol * tiles.length + player] ?? 0) + 1;
    for (const offset of OFFSETS) {
      reach(idol, player + offset, count);
      // The player stays put when shoving, so an idol that has just slid is two tiles away.
      if (idol === player + 2 * offset && isOpen(player + offset)) reach(player + offset, player, count);
      if (player === idol + offset && !isOpen(player + offset)) reach(player, idol, count);
    }
  }
  return moves;
}

const idolMoves = new WeakMap<Floor, Uint8Array>();

/** The fewest steps and shoves that put the idol on its plate, if nothing else moves or is in the way. */
export function movesToPlate(board: Pick<Board, 'floor' | 'tiles'>, idol: TileId, player: TileId): number {
  const moves = idolMoves.get(board.floor) ?? countIdolMoves(board);
  idolMoves.set(board.floor, moves);
  return moves[idol * board.tiles.length + player] ?? UNREACHABLE;
}
