// "Steps" are walking distance round walls and pits, ignoring creatures and kegs. Walls and pits never change
// during a floor, so the steps from a tile are worked out once. A floor fits in one small array, so this does
// not use grid/flood.ts, which is made for vast maps.
import type { Board, Floor } from './board.ts';
import { terrainIn } from './terrain.ts';
import { OFFSETS, TILE_COUNT, type TileId } from './tiles.ts';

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
