import type { MapReport } from '../../engine/maps.ts';
import { OMNISCIENT } from '../../engine/viewer.ts';
import { itemAt } from '../../util/lists.ts';
import { drawAutomap } from './automap/scene.ts';
import { getCommand, goCommand } from './commands.ts';
import { know } from './knowledge.ts';
import { whyUnwinnable } from './reading/validation.ts';
import { distanceIn, winningOrder } from './routes.ts';
import { startAdventure } from './rules.ts';
import type { Room, World } from './world.ts';

type Move = Room['exits'][number] & { readonly from: number };

function movesBetween(world: World, arrivals: readonly Move[][], start: number, goal: number): Move[] {
  const distance = distanceIn(world);
  const moves: Move[] = [];
  for (let at = goal; at !== start; ) {
    const move = arrivals[at]?.find(
      ({ from }) => from !== world.villain.room && distance(start, from) === distance(start, at) - 1,
    );
    if (!move) throw new Error('a world that was read as winnable has no route');
    moves.push(move);
    at = move.from;
  }
  return moves.reverse();
}

function solve(world: World): { solution: string[]; optimal: boolean; moves: Move[] } {
  const arrivals = world.rooms.map((): Move[] => []);
  for (const [from, { exits }] of world.rooms.entries())
    for (const exit of exits) arrivals[exit.to]?.push({ ...exit, from });
  const { stops, optimal } = winningOrder(world);
  const solution: string[] = [];
  const moves: Move[] = [];
  const emptied = new Set<number>();
  const gather = (room: number): void => {
    if (emptied.has(room)) return;
    emptied.add(room);
    for (const item of itemAt(world.rooms, room).items) solution.push(getCommand(item));
  };
  gather(world.start);
  for (const stop of stops) {
    if (emptied.has(stop)) continue;
    for (const move of movesBetween(world, arrivals, moves.at(-1)?.to ?? world.start, stop)) {
      moves.push(move);
      solution.push(goCommand(move.way));
      gather(move.to);
    }
  }
  return { solution, optimal, moves };
}

export function survey(world: World): MapReport {
  const { solution, optimal, moves } =
    whyUnwinnable(world).length > 0 ? { solution: [], optimal: false, moves: [] } : solve(world);
  const walked = new Set(moves.flatMap(({ from, to }) => [`${from} ${to}`, `${to} ${from}`]));
  return {
    name: world.title,
    solution,
    optimal,
    drawings: () => [
      {
        title: '',
        scene: drawAutomap(know(startAdventure(world), OMNISCIENT), (a, b) => walked.has(`${a} ${b}`)),
      },
    ],
    facts: {
      start: itemAt(world.rooms, world.start).name,
      villain: itemAt(world.rooms, world.villain.room).name,
      items: world.rooms.flatMap(({ items }) => items),
    },
  };
}
