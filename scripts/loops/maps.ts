// Classic maps with loops, which no pilot was written for: mazes with some of their walls knocked through.
import { range } from 'es-toolkit';
import { type Random, randomFor } from '../../source/engine/random.ts';
import { DIRECTIONS, type Point } from '../../source/engine/space.ts';
import { step } from '../../source/grid/geometry.ts';
import { itemAt } from '../../source/util/lists.ts';

type Grid = string[][];

function put(grid: Grid, { x, y }: Point, tile: string): void {
  itemAt(grid, y)[x] = tile;
}

const tilesOf = (grid: Grid): Point[] => grid.flatMap((row, y) => row.map((_, x) => ({ x, y })));

/** A depth-first maze, whose junctions are the tiles with two odd coordinates. */
function carve(grid: Grid, from: Point, random: Random): void {
  put(grid, from, '.');
  for (const direction of random.shuffle(DIRECTIONS)) {
    const between = step(from, direction);
    const to = step(between, direction);
    if (grid[to.y]?.[to.x] !== '#') continue;
    put(grid, between, '.');
    carve(grid, to, random);
  }
}

/** The text of a map file. A maze has one way between any two tiles, so each wall that is opened makes a loop. */
export function mapWithLoops(name: string): string {
  const random = randomFor(name, 'map');
  const [width, height] = [2 * random.int(5, 12) + 1, 2 * random.int(3, 6) + 1];
  const grid = range(height).map(() => range(width).map(() => '#'));
  carve(grid, { x: 1, y: 1 }, random);

  const isFloor = (x: number, y: number): boolean => grid[y]?.[x] === '.';
  const dividing = tilesOf(grid).filter(
    ({ x, y }) =>
      !isFloor(x, y) &&
      ((isFloor(x - 1, y) && isFloor(x + 1, y)) || (isFloor(x, y - 1) && isFloor(x, y + 1))),
  );
  const loops = Math.max(2, Math.round((dividing.length * random.int(10, 35)) / 100));
  for (const wall of random.shuffle(dividing).slice(0, loops)) put(grid, wall, '.');

  const win = random.int(2, 4);
  const floor = random.shuffle(tilesOf(grid).filter(({ x, y }) => isFloor(x, y)));
  for (const [index, tile] of [...`PBE${'G'.repeat(win + random.int(0, 1))}`].entries())
    put(grid, itemAt(floor, index), tile);
  return [`name ${name}`, `win ${win}`, ...grid.map((row) => row.join('')), ''].join('\n');
}
