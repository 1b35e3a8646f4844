// How monsters choose their moves. They are given the same observation as a user's bot module.

import { minBy } from 'es-toolkit';
import type { CrawlerObservation, Random } from '../../../bot-api.ts';
import { DIRECTIONS, type Direction, type Point } from '../../../engine/space.ts';
import { Flood } from '../../../grid/flood.ts';
import { directionsTo, manhattan, step, type TileTest } from '../../../grid/geometry.ts';
import { distancesFromPlayers, type LevelRoom, roomAt, tileIn, WAKING_DISTANCE } from '../rules/level.ts';

/** Chooses a step for a monster that can stand on the `walksOn` tiles, or undefined to wait. */
export type MonsterStrategy = (
  observation: CrawlerObservation,
  walksOn: readonly string[],
  random: Random,
) => Direction | undefined;

/** Going through a wall is worth it when the way round is this many steps longer. */
const DETOUR_WORTH_A_WALL = 4;

function openDirections(
  { position, tiles, adversaries }: CrawlerObservation,
  walksOn: readonly string[],
): Direction[] {
  const isOccupied: TileTest = (x, y) => adversaries.some(({ at }) => at.x === x && at.y === y);
  return directionsTo(position, (x, y) => !isOccupied(x, y) && walksOn.includes(tileIn(tiles, x, y)));
}

/** A step nearer to the players. A blocked monster steps at random, or a queue of them would never clear. */
function stepNearer(
  from: Point,
  open: readonly Direction[],
  distances: Flood,
  random: Random,
): Direction | undefined {
  const distance = distances.distanceTo(from);
  const nearer = open.filter((direction) => distances.distanceTo(step(from, direction)) < distance);
  return random.pick(nearer) ?? random.pick(open);
}

/** Takes the shortest way to the nearest player. */
export const pursue: MonsterStrategy = (observation, walksOn, random) => {
  const { position, tiles, players } = observation;
  const open = openDirections(observation, walksOn);
  return stepNearer(position, open, distancesFromPlayers(tiles, players), random);
};

/** Wanders until a player is in its room. If it always chased, it would block the doorway for good. */
export const guardRoom: MonsterStrategy = (observation, walksOn, random) => {
  const { position, tiles, rooms, players } = observation;
  const roomOf = (at: Point): LevelRoom | undefined => roomAt({ rows: tiles, rooms }, at);
  const home = roomOf(position);
  const intruders = players.map(({ at }) => at).filter((at) => roomOf(at) === home);
  const open = openDirections(observation, walksOn);
  if (intruders.length === 0) return random.pick(open);
  const canEnter = (x: number, y: number): boolean => walksOn.includes(tileIn(tiles, x, y));
  return stepNearer(position, open, new Flood(intruders, canEnter, { limit: WAKING_DISTANCE }), random);
};

/** Pursues, but heads straight for the nearest player, walls or not, when the way round is long. */
export const pursueThroughWalls: MonsterStrategy = (observation, walksOn, random) => {
  const { position, players, tiles } = observation;
  const target = minBy(players, ({ at }) => manhattan(at, position))?.at ?? position;
  const detour = distancesFromPlayers(tiles, players).distanceTo(position) - manhattan(target, position);
  if (detour < DETOUR_WORTH_A_WALL) return pursue(observation, walksOn, random);
  return minBy(DIRECTIONS, (direction) => manhattan(step(position, direction), target));
};
