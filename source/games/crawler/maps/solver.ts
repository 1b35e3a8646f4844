// The shortest way through a dungeon with no monsters, for `dod check`: on each level, the key and then the exit.
import { range } from 'es-toolkit';
import { moveCommand } from '../../../engine/commands.ts';
import type { MapReport } from '../../../engine/maps.ts';
import type { Direction, Point } from '../../../engine/space.ts';
import { OMNISCIENT } from '../../../engine/viewer.ts';
import { isAt } from '../../../grid/geometry.ts';
import { findRoute, tilesAlong } from '../../../grid/route.ts';
import { withRoute } from '../../../grid/route-scene.ts';
import { itemAt } from '../../../util/lists.ts';
import { isOpenIn, type Level } from '../rules/level.ts';
import { startGame, startLevel } from '../rules/start.ts';
import type { Dungeon } from '../rules/state.ts';
import { know } from '../view/knowledge.ts';
import { sceneOf } from '../view/view.ts';

function routeThrough({ rows, key, exit }: Level, start: Point): Direction[] {
  const isOpen = isOpenIn(rows);
  const between = (from: Point, to: Point): readonly Direction[] =>
    findRoute(from, isOpen, isAt(to))?.steps ?? [];
  return [...between(start, key), ...between(key, exit)];
}

export function solve(dungeon: Dungeon, seed: string): MapReport {
  const first = startGame(dungeon, { seed, bots: 0 });
  const levels = range(first.levelCount).map((index) => {
    const state = index === 0 ? first : startLevel(first, index + 1);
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
  };
}
