// The second part of a round's end: each foe, oldest first, wakes, moves and winds up. Nothing here hurts anyone.
import { minBy } from 'es-toolkit';
import { FOES, type FoeSpec } from '../content/foes.ts';
import { type Board, isOccupied, isStanding, terrainAt } from './board.ts';
import type { Foe } from './state.ts';
import { stepsBetween, stepsFrom, UNREACHABLE } from './steps.ts';
import { gridDistance, isInside, neighboursOf, pointOf, type Tile } from './tiles.ts';

/** How far each tile is from a goal, by the way that a foe goes. With no way there, it gets as near as it can. */
function distancesTo(board: Board, foe: Foe, spec: FoeSpec, goal: Tile): (tile: Tile) => number {
  const steps = stepsFrom(board, goal, !spec.mindless);
  const hasWay = !spec.phases && steps[foe.at] !== UNREACHABLE;
  return hasWay ? (tile) => steps[tile] ?? UNREACHABLE : (tile) => gridDistance(tile, goal);
}

function canEnter(board: Board, spec: FoeSpec, tile: Tile): boolean {
  const { impassable, harmful } = terrainAt(board, tile);
  const isWalkable = spec.phases ? isInside(pointOf(tile)) : !impassable && (spec.mindless || !harmful);
  return Boolean(isWalkable) && !isOccupied(board, tile);
}

function nearestPlayer(board: Board, foe: Foe): Tile | undefined {
  let nearest: Tile | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const player of board.players) {
    // The straight distance breaks ties, and stands in for a ghost that is inside a wall.
    const distance = stepsBetween(board, player.at, foe.at) + gridDistance(player.at, foe.at) / 100;
    if (!isStanding(player) || distance >= least) continue;
    nearest = player.at;
    least = distance;
  }
  return nearest;
}

function stepTowardPlayer(board: Board, foe: Foe, spec: FoeSpec, target: Tile): Tile | undefined {
  const isLinedUp = (tile: Tile): boolean => spec.attack?.aim?.(board, foe, tile, target) !== undefined;
  if (spec.linesUp) {
    if (isLinedUp(foe.at)) return undefined;
    const spot = neighboursOf(foe.at).find((tile) => isLinedUp(tile) && canEnter(board, spec, tile));
    if (spot !== undefined) return spot;
  }
  const distanceOf = distancesTo(board, foe, spec, target);
  const here = distanceOf(foe.at);
  if (here <= (spec.keepsDistance ?? 1)) return undefined;
  return neighboursOf(foe.at).find((tile) => distanceOf(tile) < here && canEnter(board, spec, tile));
}

/** Toward the nearest coin, or with none left, away from the player. */
function stepAsThief(board: Board, foe: Foe, spec: FoeSpec, target: Tile): Tile | undefined {
  const coin = minBy(board.coins, (tile) => stepsBetween(board, tile, foe.at));
  const distanceOf = distancesTo(board, foe, spec, coin ?? target);
  const isBetter = (tile: Tile): boolean =>
    coin === undefined ? distanceOf(tile) > distanceOf(foe.at) : distanceOf(tile) < distanceOf(foe.at);
  return neighboursOf(foe.at).find((tile) => isBetter(tile) && canEnter(board, spec, tile));
}

function move(board: Board, foe: Foe, spec: FoeSpec, target: Tile): void {
  const from = foe.at;
  for (let step = 0; step < spec.speed; step++) {
    const next = (spec.steals ? stepAsThief : stepTowardPlayer)(board, foe, spec, target);
    if (next === undefined) break;
    foe.at = next;
    if (terrainAt(board, next).sticky) break;
  }
  if (foe.at !== from) board.log?.push({ kind: 'foeMoved', foe: foe.kind, from, to: foe.at });
  if (spec.steals && board.coins.includes(foe.at)) {
    board.coins = board.coins.filter((coin) => coin !== foe.at);
    foe.gold++;
    board.log?.push({ kind: 'stole', foe: foe.kind, at: foe.at });
  }
}

function windUp(board: Board, foe: Foe, spec: FoeSpec, target: Tile): void {
  if (foe.rest > 0) {
    foe.rest--;
    return;
  }
  foe.aim = spec.attack?.aim?.(board, foe, foe.at, target) ?? null;
  const canUseSpecial = spec.special && stepsBetween(board, target, foe.at) <= foe.reach;
  if (canUseSpecial && spec.special?.(board, foe, target)) foe.rest = spec.rest ?? 0;
}

function takeTurn(board: Board, foe: Foe): void {
  if (foe.stun > 0) {
    foe.stun--;
    return;
  }
  const target = nearestPlayer(board, foe);
  if (target === undefined) return;
  if (foe.asleep) {
    if (!board.alarmed && stepsBetween(board, target, foe.at) > board.floor.wakeDistance) return;
    foe.asleep = false;
    board.log?.push({ kind: 'woke', foe: foe.kind, at: foe.at });
  }
  const spec = FOES[foe.kind];
  move(board, foe, spec, target);
  windUp(board, foe, spec, target);
}

export function playFoeTurns(board: Board): void {
  for (const foe of board.foes) takeTurn(board, foe);
}
