// Solves a map for `dod check`: the commands that win it with no bots. The solution is the shortest if that can be
// proved quickly, and otherwise takes the nearest gold each time.
import { range } from 'es-toolkit';
import { moveCommand } from '../../../engine/commands.ts';
import type { MapReport } from '../../../engine/maps.ts';
import type { Point } from '../../../engine/space.ts';
import { OMNISCIENT } from '../../../engine/viewer.ts';
import { Flood, findRoute, tilesAlong, withRoute } from '../../../grid/flood.ts';
import { isAt, type TileTest, tileKey } from '../../../grid/geometry.ts';
import { shortestTour } from '../../../grid/tour.ts';
import { itemAt } from '../../../util/lists.ts';
import { start } from '../rules/start.ts';
import { type ClassicMap, EXIT, GOLD, isOpenOn, mapTileAt } from '../rules/state.ts';
import { know } from '../view/knowledge.ts';
import { sceneOf } from '../view/scene.ts';
import { canWinFrom } from './regions.ts';

/** The most tiles that may be flooded to measure the distances between coins. */
const FLOOD_BUDGET = 4_000_000;

/** The coins to take, in the best order, if that can be proved quickly. */
function bestCoins(map: ClassicMap, origin: Point): Point[] | undefined {
  const isOpen = isOpenOn(map);
  const fromStart = new Flood([origin], isOpen);
  const region = fromStart.tiles();
  const tilesOf = (tile: string): Point[] => region.filter(({ x, y }) => mapTileAt(map, x, y) === tile);
  const coins = tilesOf(GOLD);
  if (map.win > 1 && coins.length * region.length > FLOOD_BUDGET) return undefined;
  const fromExits = new Flood(tilesOf(EXIT), isOpen);
  const fromCoin: Flood[] = [];
  const order = shortestTour({
    stops: coins.length,
    visits: map.win,
    distance(from, to) {
      if (from === undefined) return fromStart.distanceTo(itemAt(coins, to));
      fromCoin[from] ??= new Flood([itemAt(coins, from)], isOpen);
      return fromCoin[from].distanceTo(itemAt(coins, to));
    },
    distanceToFinish: (from) => fromExits.distanceTo(itemAt(coins, from)),
  });
  return order?.map((index) => itemAt(coins, index));
}

export function solve(map: ClassicMap, seed: string): MapReport {
  const state = start(map, { seed, bots: 0 });
  const solvingSeat = state.humans.findIndex(({ at }) => canWinFrom(at, map));
  let { at } = itemAt(state.humans, solvingSeat);
  const best = bestCoins(map, at);
  const commands: string[] = [];
  const visited: Point[] = [];
  const taken = new Set<number>();
  const hasGoldLeft: TileTest = (x, y) => mapTileAt(map, x, y) === GOLD && !taken.has(tileKey(x, y));

  /** Goes to the nearest goal, and gives a command there. */
  function goTo(isGoal: TileTest, command: string): void {
    const route = findRoute(at, isOpenOn(map), isGoal);
    if (!route) throw new Error('a map that was read as winnable has no route');
    for (const direction of route.steps) commands.push(moveCommand(direction));
    for (const tile of tilesAlong(at, route.steps)) visited.push(tile);
    commands.push(command);
    at = route.target;
  }

  for (const index of range(map.win)) {
    const coin = best?.[index];
    goTo(coin ? isAt(coin) : hasGoldLeft, 'PICKUP');
    taken.add(tileKey(at.x, at.y));
  }
  goTo((x, y) => mapTileAt(map, x, y) === EXIT, 'QUIT');

  // With several humans, one does it all and the rest wait.
  const turns = commands.flatMap((command) =>
    state.humans.map((_, seat) => (seat === solvingSeat ? command : 'WAIT')),
  );
  return {
    name: map.name,
    solution: turns.slice(0, turns.lastIndexOf('QUIT') + 1),
    optimal: best !== undefined && state.humans.length === 1,
    drawings: () => [{ title: '', scene: withRoute(sceneOf(know(state, OMNISCIENT)), visited) }],
  };
}
