// The end of a round, once every player has finished: the strike, the foes' turns, then arrivals.

import { minBy, partition } from 'es-toolkit';
import type { Random } from '../../../engine/random.ts';
import type { Direction } from '../../../engine/space.ts';
import { itemAt } from '../../../util/lists.ts';
import { bossToSpare, createFoe, FOES, type FoeSpec } from '../content/foes.ts';
import { goalOf } from '../content/goals.ts';
import { CURSE_ROUNDS } from '../content/rewards.ts';
import {
  ACTIONS_A_TURN,
  type Board,
  type Foe,
  isCursed,
  isFree,
  isOccupied,
  isStanding,
  setTerrain,
  terrainAt,
} from '../rules/board.ts';
import { hurt, kill, light } from '../rules/effects.ts';
import type { Cause } from '../rules/happenings.ts';
import { countSteps, stepsBetween, stepsFrom, UNREACHABLE } from '../rules/steps.ts';
import { TERRAIN } from '../rules/terrain.ts';
import {
  gridDistance,
  isInside,
  neighboursOf,
  OFFSETS,
  pointOf,
  type TileId,
  tilesInside,
} from '../rules/tiles.ts';
import type { WorkingBoard } from '../rules/working-board.ts';
import { groundHarmAt, harmAt, harmToPlayer, type Marking, threatsOn } from './marks.ts';

// The first part of a round's end: every mark lands, all at the same moment.

function blowAt(board: Board, tile: TileId, blows: readonly Marking[]): Cause | undefined {
  for (const blow of blows) if (blow.tiles.includes(tile)) return blow.cause;
  return groundHarmAt(board, tile);
}

function harmToFoe(board: Board, foe: Foe, blows: readonly Marking[]): Cause | undefined {
  const cause = blowAt(board, foe.at, blows);
  const { phases, boss } = FOES[foe.kind];
  const isImmune =
    (cause === 'spikes' && phases) || boss === 'slams' || (boss && (cause === 'fire' || cause === 'spikes'));
  return isImmune ? undefined : cause;
}

function hurtCaptive(board: WorkingBoard, threats: readonly Marking[]): void {
  const captive = board.goalPiece;
  const cause = captive?.kind === 'captive' && harmAt(board, captive.at, threats);
  if (!cause) return;
  const left = captive.hearts - 1;
  board.goalPiece = left > 0 ? { ...captive, hearts: left } : null;
  board.log?.push({ kind: 'captiveHurt', at: captive.at, cause, left });
}

/** Fires go out, and whatever will burn catches from them and from blasts. */
function spreadFire(board: Board, blows: readonly Marking[]): void {
  const heated: TileId[] = [];
  for (const { burns, tiles } of blows) if (burns) heated.push(...tiles);
  const fire = TERRAIN.fire.symbol;
  for (let tile = board.tiles.indexOf(fire); tile >= 0; tile = board.tiles.indexOf(fire, tile + 1)) {
    heated.push(...neighboursOf(tile));
    setTerrain(board, tile, 'floor');
  }
  for (const tile of heated) if (terrainAt(board, tile).flammable) setTerrain(board, tile, 'fire');
}

export function strike(board: WorkingBoard): void {
  const threats = threatsOn(board);
  const blows = threats.filter(({ kind }) => kind === 'blow');
  for (const { cause, at, tiles, motion } of blows)
    board.log?.push({ kind: 'struck', cause, at, tiles, motion });

  // Nobody moves until the blows are over, so the marks of a foe that dies here still land.
  for (const foe of board.foes) {
    const cause = harmToFoe(board, foe, blows);
    if (cause) kill(board, foe, cause);
  }
  for (const player of board.players) {
    const cause = isStanding(player) && player.exposed && harmToPlayer(board, player, threats);
    if (cause) hurt(board, player, cause);
  }
  hurtCaptive(board, threats);
  board.kegs = board.kegs.filter(({ lit }) => !lit);
  // In the dragon's lair only a player lights a keg, or the dragon would blow itself up.
  if (!bossToSpare(board)) for (const keg of board.kegs) if (blowAt(board, keg.at, blows)) light(board, keg);
  spreadFire(board, blows);

  for (const foe of board.foes) {
    if (!foe.aim) continue;
    const { afterBlow, rest = 0 } = FOES[foe.kind];
    afterBlow?.(board, foe);
    foe.aim = null;
    foe.rest = rest;
  }
  board.cleared ||= goalOf(board).done(board, true) && (board.floor.goal !== 'captive' || !isLost(board));
}

// The second part of a round's end: each foe, oldest first, wakes, moves and winds up. Nothing here hurts anyone.

/** How far each tile is from a goal, by the way that a foe goes. With no way there, it gets as near as it can. */
function distancesTo(board: Board, foe: Foe, spec: FoeSpec, goal: TileId): (tile: TileId) => number {
  const steps = stepsFrom(board, goal, !spec.mindless);
  const hasWay = !spec.phases && steps[foe.at] !== UNREACHABLE;
  return hasWay ? (tile) => steps[tile] ?? UNREACHABLE : (tile) => gridDistance(tile, goal);
}

function canEnter(board: Board, spec: FoeSpec, tile: TileId): boolean {
  const { impassable, harmful } = terrainAt(board, tile);
  const isWalkable = spec.phases
    ? isInside(board.floor, pointOf(tile))
    : !impassable && (spec.mindless || !harmful);
  return Boolean(isWalkable) && !isOccupied(board, tile);
}

/** The nearest standing player, or the captive if they are nearer still. */
function nearestPrey(board: Board, foe: Foe): TileId | undefined {
  let nearest: TileId | undefined;
  let least = Number.POSITIVE_INFINITY;
  const { players, goalPiece } = board;
  for (const { at, hearts } of goalPiece?.kind === 'captive' ? [...players, goalPiece] : players) {
    // The straight distance breaks ties, and stands in for a ghost that is inside a wall.
    const distance = stepsBetween(board, at, foe.at) + gridDistance(at, foe.at) / 100;
    if (hearts === 0 || distance >= least) continue;
    nearest = at;
    least = distance;
  }
  return nearest;
}

/** The way that a foe on some tile would wind up, unless its blow would cover the dragon. */
function aimFrom(board: Board, foe: Foe, from: TileId, target: TileId): Direction | null {
  const { attack } = FOES[foe.kind];
  const aim = attack?.aim?.(board, foe, from, target);
  if (!attack || !aim) return null;
  const boss = bossToSpare(board);
  return boss && attack.tiles(board, { ...foe, at: from }, aim).includes(boss.at) ? null : aim;
}

function stepTowardPlayer(board: Board, foe: Foe, spec: FoeSpec, target: TileId): TileId | undefined {
  const isLinedUp = (tile: TileId): boolean => aimFrom(board, foe, tile, target) !== null;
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
function stepAsThief(board: Board, foe: Foe, spec: FoeSpec, target: TileId): TileId | undefined {
  const coin = minBy(board.coins, (tile) => stepsBetween(board, tile, foe.at));
  const distanceOf = distancesTo(board, foe, spec, coin ?? target);
  const isBetter = (tile: TileId): boolean =>
    coin === undefined ? distanceOf(tile) > distanceOf(foe.at) : distanceOf(tile) < distanceOf(foe.at);
  return neighboursOf(foe.at).find((tile) => isBetter(tile) && canEnter(board, spec, tile));
}

function move(board: WorkingBoard, foe: Foe, spec: FoeSpec, target: TileId): void {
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

function windUp(board: WorkingBoard, foe: Foe, spec: FoeSpec, target: TileId): void {
  if (foe.rest > 0) {
    foe.rest--;
    return;
  }
  foe.aim = aimFrom(board, foe, foe.at, target);
  const canUseSpecial = spec.special && stepsBetween(board, target, foe.at) <= foe.reach;
  if (canUseSpecial && spec.special?.(board, foe, target)) foe.rest = spec.rest ?? 0;
}

function takeTurn(board: WorkingBoard, foe: Foe): void {
  if (foe.stun > 0) {
    foe.stun--;
    return;
  }
  const target = nearestPrey(board, foe);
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

/** A floor opens with its foes already aiming, so that the first round is no free walk. */
export function windUpAll(board: Board): void {
  for (const foe of board.foes) {
    const target = foe.asleep ? undefined : nearestPrey(board, foe);
    if (target === undefined) continue;
    foe.aim = aimFrom(board, foe, foe.at, target);
    // One turn may be too little to save a captive, who should not be hurt before the player has had a chance.
    if (board.goalPiece?.kind === 'captive' && harmAt(board, board.goalPiece.at)) foe.aim = null;
  }
}

// The last part of a round's end: foes that were announced appear, and more may be announced.

const isSafeSpot = (board: Board, tile: TileId): boolean =>
  isFree(board, tile) && !terrainAt(board, tile).harmful;

function safeSpotNear(board: Board, centre: TileId): TileId | undefined {
  const near = tilesInside(board.floor).filter(
    (tile) => gridDistance(tile, centre) <= 3 && isSafeSpot(board, tile),
  );
  return minBy(near, (tile) => gridDistance(tile, centre));
}

/** Each appears awake on its tile, or if someone is there, on the nearest free one. */
function bringIn(board: WorkingBoard, arrivals: Board['arrivals']): void {
  for (const { at: marked, kind } of arrivals) {
    const at = isFree(board, marked) ? marked : safeSpotNear(board, marked);
    if (at === undefined) continue;
    board.foes.push(createFoe(kind, at, false));
    board.log?.push({ kind: 'arrived', foe: kind, at });
  }
}

/** After this round arrivals leave the way open, or a player who is held up could be held until the collapse. */
const LAST_ROUND_OF_BLOCKING = 12;

/** No foe appears on the key, and only every second one in a corridor. More would leave the player nothing to decide. */
function blocksTheWay(board: Board, tile: TileId): boolean {
  const isShut = (offset: number): boolean => Boolean(terrainAt(board, tile + offset).impassable);
  const isCorridor = OFFSETS.some((offset) => isShut(offset) && isShut(-offset));
  const mayTakeCorridor = board.arrivalCount % 2 === 0 && board.round <= LAST_ROUND_OF_BLOCKING;
  return (isCorridor && !mayTakeCorridor) || tile === board.key;
}

/** Going round one tile on open ground takes so many more steps. */
const SIDESTEP = 2;

/** Whether a walk to the key or the exit that avoided a tile would be much longer. */
function isOnlyWay(board: Board, from: TileId, tile: TileId): boolean {
  const goal = board.key ?? board.floor.exit;
  if (goal === null) return false;
  const steps = countSteps(goal, (each) => each !== tile && !terrainAt(board, each).impassable);
  return tile === goal || (steps[from] ?? UNREACHABLE) > stepsBetween(board, goal, from) + SIDESTEP;
}

/** A tile near a player, and if possible between them and their goal. */
function arrivalSpot(board: Board, random: Random): TileId | undefined {
  const player = random.pick(board.players.filter(isStanding));
  if (!player) return undefined;
  const [least, most] = board.floor.arrivalSteps;
  const spots = tilesInside(board.floor).filter((tile) => {
    const steps = stepsBetween(board, player.at, tile);
    return (
      steps >= least &&
      steps <= most &&
      isSafeSpot(board, tile) &&
      !blocksTheWay(board, tile) &&
      !board.arrivals.some(({ at }) => at === tile)
    );
  });
  const { stepsToGo } = goalOf(board);
  const here = stepsToGo(board, player.at);
  const [ahead, aside] = partition(spots, (tile) => stepsToGo(board, tile) < here);
  const spot = random.pick(ahead);
  // If foes come every round, every second round leaves the only way forward open, or it would never be free.
  const isRespite =
    (board.floor.arrivalInterval === 1 && board.round % 2 === 0) || board.round > LAST_ROUND_OF_BLOCKING;
  return spot === undefined || (isRespite && isOnlyWay(board, player.at, spot)) ? random.pick(aside) : spot;
}

/** Marks where the next foes will come, if they are due. */
export function announceArrivals(board: Board, random: Random): void {
  const { arrivalKinds, arrivalSize, arrivalInterval, mostFoes, kegPads } = board.floor;
  if (board.round < board.nextArrival || arrivalKinds.length === 0) return;
  board.nextArrival = board.round + arrivalInterval;
  for (const pad of kegPads) {
    if (board.kegs.length < kegPads.length && isFree(board, pad)) board.kegs.push({ at: pad, lit: false });
  }
  for (let count = 0; count < arrivalSize && board.foes.length + board.arrivals.length < mostFoes; count++) {
    const at = arrivalSpot(board, random);
    if (at === undefined) return;
    const due = itemAt(arrivalKinds, board.arrivalCount % arrivalKinds.length);
    const present = [...board.foes, ...board.arrivals].filter(({ kind }) => kind === due).length;
    board.arrivals = [
      ...board.arrivals,
      { at, kind: present < (FOES[due].dealt?.most ?? 0) ? due : 'zombie' },
    ];
    board.arrivalCount++;
  }
}

// The three parts together.

export const isRoundOver = (board: Board): boolean => board.players.every(({ actions }) => actions === 0);

export const isLost = (board: Board): boolean => !board.players.some(isStanding);

/** Chance places the next arrivals, and nothing else. A pilot that is looking ahead gives none, and so sees none. */
export function endRound(board: WorkingBoard, random?: Random): void {
  // Under the Restless curse the strike itself marks arrivals, and those must wait a round like any other.
  const due = board.arrivals;
  strike(board);
  if (board.cleared || isLost(board)) return;
  board.arrivals = board.arrivals.slice(due.length);
  for (const foe of board.foes) takeTurn(board, foe);
  bringIn(board, due);
  board.round++;
  if (random) announceArrivals(board, random);
  if (board.tally.kills > 0) board.tally = { ...board.tally, kills: 0 };
  const isWeary = isCursed(board, 'weary') && board.round % CURSE_ROUNDS.weary === 0;
  for (const player of board.players) {
    player.actions = !isStanding(player) ? 0 : isWeary ? 1 : ACTIONS_A_TURN;
    player.exposed = false;
    player.refunded = false;
  }
}
