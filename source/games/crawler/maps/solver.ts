// The shortest way through a dungeon with no monsters, for `dod check`: on each level, the key and then the exit.
import { range } from 'es-toolkit';
import { moveCommand } from '../../../engine/commands.ts';
import type { MapReport } from '../../../engine/maps.ts';
import type { Direction, Point } from '../../../engine/space.ts';
import { OMNISCIENT } from '../../../engine/viewer.ts';
import { findRoute, tilesAlong, withRoute } from '../../../grid/flood.ts';
import { isAt, manhattan, type TileTest } from '../../../grid/geometry.ts';
import { countEach, itemAt } from '../../../util/lists.ts';
import { distancesFromKey, type Level } from '../rules/level.ts';
import { startGame, startLevel } from '../rules/start.ts';
import type { Dungeon, Placed } from '../rules/state.ts';
import { know } from '../view/knowledge.ts';
import { sceneOf } from '../view/view.ts';

function routeThrough(level: Level, start: Point): Direction[] {
  const fromKey = distancesFromKey(level);
  const stepsToKey = fromKey.distanceTo(start);
  // No shortest way crosses a tile that fails this, so the search is spared most of a large level.
  const mayBeOnTheWay: TileTest = (x, y) =>
    manhattan(start, { x, y }) + fromKey.distanceAt(x, y) <= stepsToKey;
  const toKey = findRoute(start, mayBeOnTheWay, isAt(level.key))?.steps ?? [];
  return [...toKey, ...fromKey.stepsTo(level.exit)];
}

/** "gold x3", "zombie": all that the file places, by kind. */
function describePlaced(levels: readonly Placed[]): string[] {
  const kinds = levels.flatMap(({ start, objects = [], foes = [] }) => [
    ...(start ? ['start'] : []),
    ...[...objects, ...foes].map(({ kind }) => kind),
  ]);
  if (kinds.length === 0) return ['nothing'];
  return [...countEach(kinds)].map(([kind, count]) => (count > 1 ? `${kind} x${count}` : kind));
}

export function solve(dungeon: Dungeon, seed: string): MapReport {
  const first = startGame(dungeon, { seed, bots: 0 });
  const levels = range(first.levelCount).map((index) => {
    // The drawing shows the monsters that the file places, and none that the seed would add.
    const foeCount = dungeon.placed?.[index]?.foes?.length ?? 0;
    const state = index === 0 && foeCount === 0 ? first : startLevel({ ...first, foeCount }, index + 1);
    const start = itemAt(state.players, 0).at;
    const route = routeThrough(state.level, start);
    return { state, start, route };
  });
  return {
    name: dungeon.name,
    solution: levels.flatMap(({ route }) => route.map(moveCommand)),
    optimal: true,
    drawings: () =>
      levels.map(({ state, start, route }) => ({
        title: `Level ${state.depth}`,
        scene: withRoute(sceneOf(know(state, OMNISCIENT)), tilesAlong(start, route)),
      })),
    ...(dungeon.placed && { facts: { placed: describePlaced(dungeon.placed) } }),
  };
}
