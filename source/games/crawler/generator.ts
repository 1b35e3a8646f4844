import Digger from 'rot-js/lib/map/digger.js';
import RNG from 'rot-js/lib/rng.js';
import { type Random, randomFor } from '../../engine/random.ts';
import type { Direction, Point, Rect } from '../../engine/space.ts';
import { Flood } from '../../grid/flood.ts';
import { contains, isAt, neighbours, pointsIn, step } from '../../grid/geometry.ts';
import { itemAt } from '../../util/lists.ts';
import { Draft } from './draft.ts';
import { DOOR, FLOOR, HALLWAY, type Level, VOID } from './level.ts';
import { roomNames } from './room-names.ts';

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
function dig(draft: Draft, width: number, height: number, random: Random): Rect[] {
  RNG.setSeed(random.int(1, 2 ** 31 - 1));
  const digger = new Digger(width, height, {
    roomWidth: [4, 8],
    roomHeight: [4, 6],
    corridorLength: [2, 6],
    dugPercentage: 0.3,
    timeLimit: Number.POSITIVE_INFINITY,
  });
  digger.create((x, y, solid) => {
    if (!solid) draft.set({ x, y }, HALLWAY);
  });
  return digger.getRooms().map((room) => ({
    x: room.getLeft(),
    y: room.getTop(),
    width: room.getRight() - room.getLeft() + 1,
    height: room.getBottom() - room.getTop() + 1,
  }));
}

const openBeside = (draft: Draft, tile: Point): Point[] =>
  neighbours(tile).filter(({ x, y }) => draft.isOpen(x, y));

function fillDeadEnds(draft: Draft): void {
  const pending = draft.openTiles();
  for (const tile of pending) {
    const ways = openBeside(draft, tile);
    if (draft.at(tile) !== HALLWAY || ways.length > 1) continue;
    draft.set(tile, VOID);
    pending.push(...ways);
  }
}

/** The rock between a tile and the next open one that way, if a tunnel there would touch nothing else. */
function tunnelFrom(draft: Draft, start: Point, way: Direction): { rock: Point[]; end: Point } | undefined {
  const rock: Point[] = [];
  for (let at = step(start, way); rock.length <= LONGEST_SHORTCUT; at = step(at, way)) {
    if (draft.isOpen(at.x, at.y)) return rock.length > 0 ? { rock, end: at } : undefined;
    const [dx, dy] = way === 'E' ? [0, 1] : [1, 0];
    if (draft.isOpen(at.x + dx, at.y + dy) || draft.isOpen(at.x - dx, at.y - dy)) return undefined;
    rock.push(at);
  }
  return undefined;
}

/** The digger makes a tree, in which a chased player has nowhere to run. Returns the loops added. */
function addLoops(draft: Draft, loops: number, random: Random): number {
  let left = loops;
  for (const start of random.shuffle(draft.openTiles())) {
    for (const way of ['E', 'S'] as const) {
      const tunnel = left > 0 && tunnelFrom(draft, start, way);
      if (!tunnel) continue;
      const limit = tunnel.rock.length + LEAST_SAVING;
      if (new Flood([start], draft.isOpen, { until: isAt(tunnel.end), limit }).found) continue;
      for (const tile of tunnel.rock) draft.set(tile, HALLWAY);
      left--;
    }
  }
  return loops - left;
}

/** Digs until it gets enough rooms and at least one loop, which takes two tries or so. */
function excavate(depth: number, random: Random): { draft: Draft; rooms: Rect[] } {
  const { width, height, leastRooms, loops } = sizeAt(depth);
  for (;;) {
    const draft = new Draft();
    const rooms = dig(draft, width, height, random);
    if (rooms.length < leastRooms) continue;
    for (const tile of rooms.flatMap(pointsIn)) draft.set(tile, FLOOR);
    fillDeadEnds(draft);
    if (addLoops(draft, loops, random) > 0) return { draft, rooms };
  }
}

/** Whether a shape leaves rock at a tile, given how far that is from the room's nearer side and end. */
type Shape = (across: number, down: number, room: Rect) => boolean;

const SHAPES: readonly Shape[] = [
  () => false,
  (across, down, { width, height }) => across + down < (Math.min(width, height) >= 6 ? 2 : 1),
  (across, down, { width, height }) => across < Math.floor(width / 3) && down < Math.floor(height / 3),
  (across, down, { width, height }) =>
    width >= 5 && height >= 5 && across % 2 === 1 && down === 1 && across * 2 + 2 !== width,
  (across, down, { width, height }) => width >= 6 && height >= 5 && across >= 2 && down >= 2,
];

function shapeRoom(draft: Draft, room: Rect, random: Random): void {
  const shape = itemAt(SHAPES, random.int(0, SHAPES.length - 1));
  const inset = (at: number, from: number, length: number): number =>
    Math.min(at - from, from + length - 1 - at);
  const floor = pointsIn(room);
  const rock = floor.filter(
    (tile) =>
      shape(inset(tile.x, room.x, room.width), inset(tile.y, room.y, room.height), room) &&
      !neighbours(tile).some((next) => draft.at(next) === DOOR),
  );
  for (const tile of rock) draft.set(tile, VOID);
  const left = floor.filter(({ x, y }) => draft.isOpen(x, y));
  const whole = new Flood(left.slice(0, 1), (x, y) => draft.isOpen(x, y) && contains(room, { x, y }));
  if (!left.every((tile) => whole.reaches(tile))) for (const tile of rock) draft.set(tile, FLOOR);
}

/** One of the tiles farthest from the given ones. */
function farFrom(sources: readonly Point[], floor: readonly Point[], draft: Draft, random: Random): Point {
  const flood = new Flood(sources, draft.isOpen);
  const ranked = floor.toSorted((a, b) => flood.distanceTo(b) - flood.distanceTo(a));
  return itemAt(ranked, random.int(0, Math.floor(ranked.length / 6)));
}

/** The level at a depth, and where the party comes down into it. */
export function generateLevel(seed: string, depth: number): { level: Level; entrance: Point } {
  const random = randomFor(seed, 'level', depth);
  const { draft, rooms } = excavate(depth, random);
  for (const tile of draft.openTiles()) {
    if (draft.at(tile) === HALLWAY && neighbours(tile).some((next) => draft.at(next) === FLOOR))
      draft.set(tile, DOOR);
  }
  for (const room of rooms) shapeRoom(draft, room, random);

  const floor = draft.openTiles().filter((tile) => draft.at(tile) === FLOOR);
  const entrance = itemAt(floor, random.int(0, floor.length - 1));
  const key = farFrom([entrance], floor, draft, random);
  const exit = farFrom([entrance, key], floor, draft, random);
  const names = roomNames(rooms.length, random);
  const named = rooms.map((room, index) => ({ name: itemAt(names, index), ...room }));
  return { level: { rows: draft.finish(), rooms: named, key, exit }, entrance };
}
