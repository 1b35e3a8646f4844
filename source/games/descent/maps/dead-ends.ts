// Finds places where one foe could wall a player in. A queue of foes there would be a slow, dull death.
import { range } from 'es-toolkit';
import { countSteps, UNREACHABLE } from '../rules/steps.ts';
import { TERRAIN } from '../rules/terrain.ts';
import { neighboursOf, TILE_COUNT, type Tile, WIDTH } from '../rules/tiles.ts';
import type { FloorPlan } from './floor-plan.ts';

/** A dead end of no more tiles than this is only a nook. */
const NOOK_TILES = 2;
/** The eight tiles around one, clockwise. */
const RING = [-WIDTH, 1 - WIDTH, 1, 1 + WIDTH, WIDTH, WIDTH - 1, -1, -1 - WIDTH];

/** Fills every tile that has only one way in, unless it holds something. A coin in a nook is a fair risk. */
export function fillNooks(plan: FloorPlan, kept: readonly Tile[]): void {
  const isWalkable = (tile: Tile): boolean => !TERRAIN[plan.at(tile)].impassable;
  const queue = range(TILE_COUNT);
  for (const tile of queue) {
    if (!isWalkable(tile) || kept.includes(tile)) continue;
    const around = neighboursOf(tile);
    const ways = around.filter(isWalkable);
    if (ways.length > 1) continue;
    plan.set(tile, around.some((near) => plan.at(near) === 'wall') ? 'wall' : 'pit');
    queue.push(...ways);
  }
}

export function hasDeadEnd(plan: FloorPlan, start: Tile): boolean {
  const walkable = range(TILE_COUNT).map((tile) => !TERRAIN[plan.at(tile)].impassable);
  function countReached(blocked?: Tile): number {
    let count = 0;
    for (const steps of countSteps(start, (tile) => tile !== blocked && walkable[tile] === true))
      if (steps !== UNREACHABLE) count++;
    return count;
  }
  // Only a tile with open ground on two separate sides can cut the floor in two.
  function isGap(tile: Tile): boolean {
    const around = RING.map((offset) => walkable[tile + offset]);
    return around.filter((isOpen, index) => isOpen && !around.at(index - 1)).length >= 2;
  }
  const all = countReached();
  return walkable.some((isOpen, tile) => isOpen && isGap(tile) && all - countReached(tile) > NOOK_TILES + 1);
}
