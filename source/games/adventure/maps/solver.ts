// Solves a world for `dod check`. For a plain world, routes.ts orders the rooms to visit, and this turns that into
// commands. A world with puzzles is solved in proof/.

import type { MapReport } from '../../../engine/maps.ts';
import type { Scene } from '../../../engine/view.ts';
import { OMNISCIENT } from '../../../engine/viewer.ts';
import { itemAt } from '../../../util/lists.ts';
import { getCommand, goCommand } from '../rules/commands.ts';
import { startAdventure } from '../rules/state.ts';
import { hasPuzzles, type World } from '../rules/world.ts';
import { drawAutomap } from '../view/automap/scene.ts';
import { know } from '../view/knowledge.ts';
import { type ExitRef, exitAt, passagesInto } from './proof/passages.ts';
import { verdictOn, walkThrough } from './proof/search.ts';
import { whyUnwinnable } from './reading/validation.ts';
import { distanceIn, winningOrder } from './routes.ts';

interface Solution {
  readonly commands: readonly string[];
  readonly passages: readonly ExitRef[];
  /** Whether it is proved to be the shortest. */
  readonly optimal: boolean;
}

const NO_SOLUTION: Solution = { commands: [], passages: [], optimal: false };

/** A shortest route, traced back from the goal through rooms that are each one move nearer the start. */
function routeBetween(world: World, start: number, goal: number): ExitRef[] {
  const distance = distanceIn(world);
  const into = passagesInto(world);
  const route: ExitRef[] = [];
  let room = goal;
  while (room !== start) {
    const oneNearer = distance(start, room) - 1;
    const passage = into[room]?.find((each) => distance(start, each.room) === oneNearer);
    if (!passage) throw new Error('a world that was read as winnable has no route');
    route.push(passage);
    room = passage.room;
  }
  return route.reverse();
}

function solvePlain(world: World): Solution {
  const { stops, optimal } = winningOrder(world);
  const commands: string[] = [];
  const passages: ExitRef[] = [];
  const emptied = new Set<number>();
  const takeItems = (room: number): void => {
    if (emptied.has(room)) return;
    emptied.add(room);
    commands.push(...itemAt(world.rooms, room).items.map(getCommand));
  };

  takeItems(world.start);
  for (const stop of stops) {
    // The route to an earlier stop may have passed through this one.
    if (emptied.has(stop)) continue;
    const here = passages.at(-1)?.to ?? world.start;
    for (const passage of routeBetween(world, here, stop)) {
      passages.push(passage);
      commands.push(goCommand(exitAt(world, passage).way));
      takeItems(passage.to);
    }
  }
  return { commands, passages, optimal };
}

function solvePuzzles(world: World): Solution {
  const verdict = verdictOn(world);
  const walk = verdict?.kind === 'won' ? walkThrough(startAdventure(world), verdict.choices) : undefined;
  return walk ? { commands: walk.commands, passages: walk.passages, optimal: false } : NO_SOLUTION;
}

/** The whole map, with the corridors that these passages use marked. */
function drawRoute(world: World, passages: readonly ExitRef[]): Scene {
  const corridorKey = (a: number, b: number): string => `${Math.min(a, b)} ${Math.max(a, b)}`;
  const used = new Set(passages.map(({ room, to }) => corridorKey(room, to)));
  return drawAutomap(know(startAdventure(world), OMNISCIENT), (a, b) => used.has(corridorKey(a, b)));
}

export function reportOn(world: World): MapReport {
  const isWinnable = whyUnwinnable(world).length === 0;
  const solve = hasPuzzles(world) ? solvePuzzles : solvePlain;
  const { commands, passages, optimal } = isWinnable ? solve(world) : NO_SOLUTION;
  return {
    name: world.title,
    solution: commands,
    optimal,
    drawings: () => [{ title: '', scene: drawRoute(world, passages) }],
    facts: {
      start: itemAt(world.rooms, world.start).name,
      ...(world.villain && { villain: itemAt(world.rooms, world.villain.room).name }),
      ...(world.goal !== undefined && { goal: itemAt(world.rooms, world.goal).name }),
      items: world.rooms.flatMap(({ items }) => items),
    },
    details: { win: world.win },
  };
}
