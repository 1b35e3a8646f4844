// Solves a world for `dod check`. For a plain world, routes.ts orders the rooms to visit, and this turns that into
// commands. A world with puzzles is solved in proof/.
import type { MapReport } from '../../../engine/maps.ts';
import type { Scene } from '../../../engine/view.ts';
import { OMNISCIENT } from '../../../engine/viewer.ts';
import { itemAt, memoizeWeak } from '../../../util/lists.ts';
import { getCommand, goCommand } from '../rules/commands.ts';
import { startAdventure } from '../rules/state.ts';
import { hasPuzzles, type Room, type World } from '../rules/world.ts';
import { drawAutomap } from '../view/automap/scene.ts';
import { know } from '../view/knowledge.ts';
import { verdictOn, walkThrough } from './proof/search.ts';
import { whyUnwinnable } from './reading/validation.ts';
import { distanceIn, winningOrder } from './routes.ts';

/** A step through one exit. */
type Move = Room['exits'][number] & { readonly from: number };

interface Solution {
  readonly commands: readonly string[];
  readonly moves: readonly Pick<Move, 'from' | 'to'>[];
  /** Whether it is proved to be the shortest. */
  readonly optimal: boolean;
}

const NO_SOLUTION: Solution = { commands: [], moves: [], optimal: false };

/** For each room, the moves that end in it. */
const movesInto = memoizeWeak((world: World): readonly Move[][] => {
  const moves = world.rooms.map((): Move[] => []);
  for (const [from, { exits }] of world.rooms.entries()) {
    for (const exit of exits) moves[exit.to]?.push({ ...exit, from });
  }
  return moves;
});

/** A shortest route, traced back from the goal through rooms that are each one move nearer the start. */
function routeBetween(world: World, start: number, goal: number): Move[] {
  const distance = distanceIn(world);
  const route: Move[] = [];
  let room = goal;
  while (room !== start) {
    const oneNearer = distance(start, room) - 1;
    const move = itemAt(movesInto(world), room).find(
      ({ from }) => from !== world.villain?.room && distance(start, from) === oneNearer,
    );
    if (!move) throw new Error('a world that was read as winnable has no route');
    route.push(move);
    room = move.from;
  }
  return route.reverse();
}

function solvePlain(world: World): Solution {
  const { stops, optimal } = winningOrder(world);
  const commands: string[] = [];
  const moves: Move[] = [];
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
    const here = moves.at(-1)?.to ?? world.start;
    for (const move of routeBetween(world, here, stop)) {
      moves.push(move);
      commands.push(goCommand(move.way));
      takeItems(move.to);
    }
  }
  return { commands, moves, optimal };
}

function solvePuzzles(world: World): Solution {
  const verdict = verdictOn(world);
  const walk = verdict?.kind === 'won' ? walkThrough(world, verdict.choices) : undefined;
  if (!walk) return NO_SOLUTION;
  const moves = walk.passages.map(({ room, to }) => ({ from: room, to }));
  return { commands: walk.commands, moves, optimal: false };
}

/** The whole map, with the corridors that these moves use marked. */
function drawRoute(world: World, moves: Solution['moves']): Scene {
  const corridorKey = (a: number, b: number): string => `${Math.min(a, b)} ${Math.max(a, b)}`;
  const used = new Set(moves.map(({ from, to }) => corridorKey(from, to)));
  return drawAutomap(know(startAdventure(world), OMNISCIENT), (a, b) => used.has(corridorKey(a, b)));
}

export function reportOn(world: World): MapReport {
  const isWinnable = whyUnwinnable(world).length === 0;
  const solve = hasPuzzles(world) ? solvePuzzles : solvePlain;
  const { commands, moves, optimal } = isWinnable ? solve(world) : NO_SOLUTION;
  return {
    name: world.title,
    solution: commands,
    optimal,
    drawings: () => [{ title: '', scene: drawRoute(world, moves) }],
    facts: {
      start: itemAt(world.rooms, world.start).name,
      ...(world.villain && { villain: itemAt(world.rooms, world.villain.room).name }),
      ...(world.goal !== undefined && { goal: itemAt(world.rooms, world.goal).name }),
      items: world.rooms.flatMap(({ items }) => items),
    },
    details: { win: world.win },
  };
}
