import { range } from 'es-toolkit';
import { moveCommand } from '../../engine/commands.ts';
import type { MapReport } from '../../engine/maps.ts';
import type { Point } from '../../engine/space.ts';
import { OMNISCIENT } from '../../engine/viewer.ts';
import { Flood } from '../../grid/flood.ts';
import { isAt, type TileTest, tileKey } from '../../grid/geometry.ts';
import { findRoute, tilesAlong } from '../../grid/route.ts';
import { withRoute } from '../../grid/route-scene.ts';
import { shortestTour } from '../../grid/tour.ts';
import { itemAt } from '../../util/lists.ts';
import { know } from './knowledge.ts';
import { canWinFrom } from './regions.ts';
import { startClassic } from './start.ts';
import { type ClassicMap, isOpenOn } from './state.ts';
import { sceneOf } from './view.ts';

/** Tiles flooded in measuring the ways between coins, before settling for nearest-first. */
const FLOOD_BUDGET = 4_000_000;

/** The coins to take, in the best order, if that can be proved quickly. */
function bestCoins(map: ClassicMap, start: Point): Point[] | undefined {
  const isOpen = isOpenOn(map);
  const fromStart = new Flood([start], isOpen);
  const region = fromStart.tiles();
  const tilesOf = (tile: string): Point[] => region.filter(({ x, y }) => map.rows[y]?.[x] === tile);
  const coins = tilesOf('G');
  if (map.win > 1 && coins.length * region.length > FLOOD_BUDGET) return undefined;
  const fromExits = new Flood(tilesOf('E'), isOpen);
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

export function survey(map: ClassicMap, seed: string): MapReport {
  const state = startClassic(map, { seed, bots: 0 });
  const walker = state.humans.findIndex(({ at }) => canWinFrom(at, map));
  let { at } = itemAt(state.humans, walker);
  const best = bestCoins(map, at);
  const commands: string[] = [];
  const walked: Point[] = [];
  const taken = new Set<number>();

  function walkTo(isGoal: TileTest, command: string): void {
    const route = findRoute(at, isOpenOn(map), isGoal);
    if (!route) throw new Error('a map that was read as winnable has no route');
    for (const direction of route.steps) commands.push(moveCommand(direction));
    for (const tile of tilesAlong(at, route.steps)) walked.push(tile);
    commands.push(command);
    at = route.target;
  }

  for (const index of range(map.win)) {
    const coin = best?.[index];
    walkTo(coin ? isAt(coin) : (x, y) => map.rows[y]?.[x] === 'G' && !taken.has(tileKey(x, y)), 'PICKUP');
    taken.add(tileKey(at.x, at.y));
  }
  walkTo((x, y) => map.rows[y]?.[x] === 'E', 'QUIT');

  // With several humans, one does the walking and the rest wait.
  const rounds = commands.flatMap((command) =>
    state.humans.map((_, seat) => (seat === walker ? command : 'WAIT')),
  );
  return {
    name: map.name,
    solution: rounds.slice(0, rounds.lastIndexOf('QUIT') + 1),
    optimal: best !== undefined && state.humans.length === 1,
    drawings: () => [{ title: '', scene: withRoute(sceneOf(know(state, OMNISCIENT)), walked) }],
  };
}
