// Generates a level from a seed: rot-js digs rooms and hallways, and then dead ends are filled, loops are
// added, rooms are shaped, and the key and the exit are put far apart.
import Digger from 'rot-js/lib/map/digger.js';
import RNG from 'rot-js/lib/rng.js';
import { type Random, randomFor } from '../../../engine/random.ts';
import type { Point, Rect } from '../../../engine/space.ts';
import { Flood } from '../../../grid/flood.ts';
import { contains, isAt, neighbours, pointsIn, step } from '../../../grid/geometry.ts';
import { itemAt } from '../../../util/lists.ts';
import { roomNames } from '../content/room-names.ts';
import { DOOR, FLOOR, HALLWAY, type Level, VOID } from '../rules/level.ts';
import { TileGrid } from './tile-grid.ts';

const LONGEST_SHORTCUT = 9;
/** A tunnel makes a loop worth running round only if it saves this many steps. */
const LEAST_SAVING = 14;

/** Levels grow until the tenth, and only get more crowded after that. */
function sizeAt(depth: number): { width: number; height: number; leastRooms: number; loops: number } {
  const growth = Math.min(depth, 10);
  return {
    width: 26 + 3 * growth,
    height: 17 + 2 * growth,
    leastRooms: 4 + Math.floor(growth / 2),
    loops: 2 + Math.floor(growth / 2),
  };
}

/** The one place that touches rot-js's global generator and its clock. */
function dig(grid: TileGrid, width: number, height: number, random: Random): Rect[] {
  RNG.setSeed(random.int(1, 2 ** 31 - 1));
  const digger = new Digger(width, height, {
    roomWidth: [4, 8],
    roomHeight: [4, 6],
    corridorLength: [2, 6],
    dugPercentage: 0.3,
    timeLimit: Number.POSITIVE_INFINITY,
  });
  digger.create((x, y, solid) => {
    if (!solid) grid.set({ x, y }, HALLWAY);
  });
  return digger.getRooms().map((room) => ({
    x: room.getLeft(),
    y: room.getTop(),
    width: room.getRight() - room.getLeft() + 1,
    height: room.getBottom() - room.getTop() + 1,
  }));
}

const openBeside = (grid: TileGrid, tile: Point): Point[] =>
  neighbours(tile).filter(({ x, y }) => grid.isOpen(x, y));

const touches = (grid: TileGrid, at: Point, tile: string): boolean =>
  neighbours(at).some((next) => grid.at(next) === tile);

function fillDeadEnds(grid: TileGrid): void {
  const pending = grid.openTiles();
  for (const tile of pending) {
    const exits = openBeside(grid, tile);
    if (grid.at(tile) !== HALLWAY || exits.length > 1) continue;
    grid.set(tile, VOID);
    pending.push(...exits);
  }
}

/** The rock between a tile and the next open one east or south, if a tunnel there would touch nothing else. */
function tunnelFrom(
  grid: TileGrid,
  start: Point,
  direction: 'E' | 'S',
): { rock: Point[]; end: Point } | undefined {
  const rock: Point[] = [];
  for (let at = step(start, direction); rock.length <= LONGEST_SHORTCUT; at = step(at, direction)) {
    if (grid.isOpen(at.x, at.y)) return rock.length > 0 ? { rock, end: at } : undefined;
    const [dx, dy] = direction === 'E' ? [0, 1] : [1, 0];
    const isOpenAlongside = grid.isOpen(at.x + dx, at.y + dy) || grid.isOpen(at.x - dx, at.y - dy);
    if (isOpenAlongside) return undefined;
    rock.push(at);
  }
  return undefined;
}

/** The digger makes a tree, in which a chased player has nowhere to run. Returns the loops added. */
function addLoops(grid: TileGrid, loops: number, random: Random): number {
  let left = loops;
  for (const start of random.shuffle(grid.openTiles())) {
    for (const direction of ['E', 'S'] as const) {
      const tunnel = left > 0 && tunnelFrom(grid, start, direction);
      if (!tunnel) continue;
      const limit = tunnel.rock.length + LEAST_SAVING;
      const isAlreadyNear = new Flood([start], grid.isOpen, { until: isAt(tunnel.end), limit }).found;
      if (isAlreadyNear) continue;
      for (const tile of tunnel.rock) grid.set(tile, HALLWAY);
      left--;
    }
  }
  return loops - left;
}

/** Digs until it gets enough rooms and at least one loop, which takes two tries or so. */
function excavate(depth: number, random: Random): { grid: TileGrid; rooms: Rect[] } {
  const { width, height, leastRooms, loops } = sizeAt(depth);
  for (;;) {
    const grid = new TileGrid(width + 1, height + 1);
    const rooms = dig(grid, width, height, random);
    if (rooms.length < leastRooms) continue;
    for (const tile of rooms.flatMap(pointsIn)) grid.set(tile, FLOOR);
    fillDeadEnds(grid);
    if (addLoops(grid, loops, random) > 0) return { grid, rooms };
  }
}

/** Whether a shape leaves rock at a tile, given how far that is from the room's nearer side and nearer end. */
type Shape = (across: number, down: number, room: Rect) => boolean;

const rectangle: Shape = () => false;

const cutCorners: Shape = (across, down, { width, height }) =>
  across + down < (Math.min(width, height) >= 6 ? 2 : 1);

const cross: Shape = (across, down, { width, height }) =>
  across < Math.floor(width / 3) && down < Math.floor(height / 3);

const pillars: Shape = (across, down, { width, height }) => {
  const touchesItsMirrorImage = across * 2 + 2 === width;
  return width >= 5 && height >= 5 && across % 2 === 1 && down === 1 && !touchesItsMirrorImage;
};

const ring: Shape = (across, down, { width, height }) =>
  width >= 6 && height >= 5 && across >= 2 && down >= 2;

const SHAPES: readonly Shape[] = [rectangle, cutCorners, cross, pillars, ring];

const distanceToEdge = (at: number, start: number, length: number): number =>
  Math.min(at - start, start + length - 1 - at);

/** Gives a room a random shape. No door is blocked, and a shape that would cut the room in two is undone. */
function shapeRoom(grid: TileGrid, room: Rect, random: Random): void {
  const shape = itemAt(SHAPES, random.int(0, SHAPES.length - 1));
  const rock = pointsIn(room).filter((tile) => {
    const across = distanceToEdge(tile.x, room.x, room.width);
    const down = distanceToEdge(tile.y, room.y, room.height);
    return shape(across, down, room) && !touches(grid, tile, DOOR);
  });
  for (const tile of rock) grid.set(tile, VOID);

  const floor = pointsIn(room).filter(({ x, y }) => grid.isOpen(x, y));
  const flood = new Flood(floor.slice(0, 1), (x, y) => grid.isOpen(x, y) && contains(room, { x, y }));
  if (floor.every((tile) => flood.reaches(tile))) return;
  for (const tile of rock) grid.set(tile, FLOOR);
}

/** A random tile among the sixth of the floor that is farthest from the sources. */
function farFrom(sources: readonly Point[], floor: readonly Point[], grid: TileGrid, random: Random): Point {
  const flood = new Flood(sources, grid.isOpen);
  const ranked = floor.toSorted((a, b) => flood.distanceTo(b) - flood.distanceTo(a));
  return itemAt(ranked, random.int(0, Math.floor(ranked.length / 6)));
}

/** The level at a depth, and where the party comes down into it. */
export function generateLevel(seed: string, depth: number): { level: Level; entrance: Point } {
  const random = randomFor(seed, 'level', depth);
  const { grid, rooms } = excavate(depth, random);
  for (const tile of grid.openTiles()) {
    if (grid.at(tile) === HALLWAY && touches(grid, tile, FLOOR)) grid.set(tile, DOOR);
  }
  for (const room of rooms) shapeRoom(grid, room, random);

  const floor = grid.openTiles().filter((tile) => grid.at(tile) === FLOOR);
  const entrance = itemAt(floor, random.int(0, floor.length - 1));
  const key = farFrom([entrance], floor, grid, random);
  const exit = farFrom([entrance, key], floor, grid, random);
  const names = roomNames(rooms.length, random);
  const named = rooms.map((room, index) => ({ name: itemAt(names, index), ...room }));
  return { level: { rows: grid.finish(), rooms: named, key, exit }, entrance };
}
