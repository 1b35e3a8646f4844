// Lays out a floor's ground: one of its kind's plans, turned over at random, with single walls and pits scattered on it.

import { range } from 'es-toolkit';
import type { Random } from '../../../bot-api.ts';
import { itemAt } from '../../../util/lists.ts';
import { FLOOR_KINDS } from '../content/floor-kinds.ts';
import type { FloorKindId } from '../rules/board.ts';
import { countSteps, UNREACHABLE } from '../rules/steps.ts';
import { KEG, TERRAIN, terrainIn } from '../rules/terrain.ts';
import type { FloorSize, TileId } from '../rules/tiles.ts';
import { gridDistance, neighboursOf, tilesInside, WIDTH } from '../rules/tiles.ts';
import { tilesOfRows } from './drawn.ts';

/** A generated floor, with its outer wall. It fits 80×24 whole, in tiles of 4×2 cells. */
export const FLOOR_SIZE: FloorSize = { width: 14, height: 9 };

const PLAN_ROWS = FLOOR_SIZE.height - 2;
/** The eight tiles around one, clockwise. */
const RING = [-WIDTH, 1 - WIDTH, 1, 1 + WIDTH, WIDTH, WIDTH - 1, -1, -1 - WIDTH];

const isOpenIn = (tiles: string, tile: TileId): boolean =>
  tiles[tile] === KEG.symbol || !terrainIn(tiles, tile).impassable;

/** A kind's plans, each as rows. */
export function plansOf(kind: FloorKindId): string[][] {
  const rows = FLOOR_KINDS[kind].plans.trim().split(/\s+/);
  const count = rows.length / PLAN_ROWS;
  return range(count).map((plan) => rows.filter((_, index) => index % count === plan));
}

/** The tiles of a plan, inside an outer wall. */
export function walledIn(plan: readonly string[]): string {
  const wall = TERRAIN.wall.symbol;
  return tilesOfRows([wall, ...plan.map((row) => wall + row), wall]);
}

/** Whether there are two ways between any two open tiles. Otherwise one foe could wall a player in, which is a dull death. */
export function hasNoDeadEnd(tiles: string): boolean {
  // Each tile is asked about dozens of times.
  const isOpenByTile = Array.from(tiles, (_, tile) => isOpenIn(tiles, tile));
  const isOpen = (tile: TileId): boolean => isOpenByTile[tile] ?? false;
  const open = tilesInside(FLOOR_SIZE).filter(isOpen);
  function isWhole(blocked?: TileId): boolean {
    const steps = countSteps(
      itemAt(open, open[0] === blocked ? 1 : 0),
      (tile) => tile !== blocked && isOpen(tile),
    );
    return open.every((tile) => tile === blocked || steps[tile] !== UNREACHABLE);
  }
  // Only a tile with open ground on two separate sides can cut the floor in two.
  function isGap(tile: TileId): boolean {
    const around = RING.map((offset) => isOpen(tile + offset));
    return around.filter((each, index) => each && !around.at(index - 1)).length >= 2;
  }
  const isNook = (tile: TileId): boolean => neighboursOf(tile).filter(isOpen).length < 2;
  return !open.some(isNook) && isWhole() && open.filter(isGap).every(isWhole);
}

/** Whether what was just put on a tile leaves two narrow places in a row. Foes would only queue in such a passage. */
function lengthensPassage(tiles: string, placed: TileId): boolean {
  const waysFrom = (tile: TileId): TileId[] => neighboursOf(tile).filter((near) => isOpenIn(tiles, near));
  const isNarrow = (tile: TileId): boolean => waysFrom(tile).length <= 2;
  return waysFrom(placed).some((near) => isNarrow(near) && waysFrom(near).some(isNarrow));
}

const withTile = (tiles: string, tile: TileId, symbol: string): string =>
  tiles.slice(0, tile) + symbol + tiles.slice(tile + 1);

/** The floor's tiles, and its pads for kegs. A `gentle` floor has no more walls than its plan. */
export function layGround(
  kind: FloorKindId,
  isGentle: boolean,
  random: Random,
): { tiles: string; kegPads: TileId[] } {
  let plan = random.pick(plansOf(kind)) ?? [];
  if (random.int(0, 1)) plan = plan.toReversed();
  if (random.int(0, 1)) plan = plan.map((row) => [...row].reverse().join(''));
  let tiles = walledIn(plan);
  const inside = tilesInside(FLOOR_SIZE);
  const kegPads = inside.filter((tile) => tiles[tile] === KEG.symbol);
  const { walls, pits } = FLOOR_KINDS[kind];
  const countOf = (symbol: string): number => inside.filter((tile) => tiles[tile] === symbol).length;
  const isClearOfPads = (tile: TileId): boolean => kegPads.every((pad) => gridDistance(pad, tile) > 1);

  for (const [{ symbol }, wanted] of [
    [TERRAIN.pit, pits],
    [TERRAIN.wall, isGentle ? 0 : walls],
  ] as const) {
    const bare = inside.filter((each) => tiles[each] === TERRAIN.floor.symbol && isClearOfPads(each));
    for (const tile of random.shuffle(bare)) {
      if (countOf(symbol) >= wanted) break;
      const tried = withTile(tiles, tile, symbol);
      if (!lengthensPassage(tried, tile) && hasNoDeadEnd(tried)) tiles = tried;
    }
  }
  return { tiles: tiles.replaceAll(KEG.symbol, TERRAIN.floor.symbol), kegPads };
}
