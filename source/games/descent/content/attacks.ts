// The shapes of the foes' attacks. A bite is always ready, and hurts only players. A blow is wound up a round
// ahead, keeps its direction if its owner is moved, and hits foes too.

import type { MotionKind } from '../../../engine/events.ts';
import type { Direction } from '../../../engine/space.ts';
import { DIRECTIONS } from '../../../engine/space.ts';
import { type Board, type Foe, foeAt, kegAt, terrainAt } from '../rules/board.ts';
import { stepsBetween } from '../rules/steps.ts';
import {
  columnOf,
  directionTo,
  gridDistance,
  isInside,
  neighboursOf,
  OFFSET,
  rowOf,
  SQUARE,
  sidewaysOf,
  type TileId,
  tileOf,
} from '../rules/tiles.ts';

export interface Attack {
  readonly kind: 'bite' | 'blow';
  /** For a blow: the direction to wind up in, if a foe on this tile could go for this target. */
  aim?(board: Board, foe: Foe, from: TileId, target: TileId): Direction | undefined;
  /** The tiles that it marks. `aim` is the direction of a blow's wind-up. */
  tiles(board: Board, foe: Foe, aim: Direction): TileId[];
  /** How a blow is animated. A charge has none, because its owner is seen to run. */
  readonly motion?: MotionKind;
  /** Whether it sets grass alight. */
  readonly burns?: boolean;
}

/** So many tiles in a row, from `first`, as far as a wall, or for what runs along the ground, a pit. */
export function lineOfTiles(
  board: Board,
  first: TileId,
  direction: Direction,
  length: number,
  stopsAtPit = false,
): TileId[] {
  const tiles: TileId[] = [];
  for (let tile = first; tiles.length < length; tile += OFFSET[direction]) {
    const { solid, bottomless } = terrainAt(board, tile);
    if (solid || (stopsAtPit && bottomless)) break;
    tiles.push(tile);
  }
  return tiles;
}

/** In the same row or column, within reach, with no wall between. */
function linedUp(board: Board, { reach }: Foe, from: TileId, target: TileId): Direction | undefined {
  const sharesLine = columnOf(from) === columnOf(target) || rowOf(from) === rowOf(target);
  if (!sharesLine || gridDistance(from, target) > reach) return undefined;
  const direction = directionTo(from, target);
  for (let tile = from; tile !== target; tile += OFFSET[direction]) {
    if (terrainAt(board, tile).solid) return undefined;
  }
  return direction;
}

export const BITE: Attack = { kind: 'bite', tiles: (_board, { at }) => neighboursOf(at) };

/** The eight tiles around it. */
export const CHILL: Attack = {
  kind: 'bite',
  tiles: (_board, { at }) => SQUARE.filter((offset) => offset !== 0).map((offset) => at + offset),
};

/** Its neighbours, and theirs wherever it has room to spring. */
export const POUNCE: Attack = {
  kind: 'bite',
  tiles(board, { at }) {
    const tiles = neighboursOf(at);
    for (const near of neighboursOf(at)) {
      if (terrainAt(board, near).impassable || foeAt(board, near) || kegAt(board, near)) continue;
      for (const far of neighboursOf(near)) if (far !== at) tiles.push(far);
    }
    return tiles;
  },
};

export const ARROW: Attack = {
  kind: 'blow',
  motion: 'shot',
  aim: linedUp,
  tiles: (board, { at, reach }, aim) => lineOfTiles(board, at + OFFSET[aim], aim, reach),
};

export const CHARGE: Attack = {
  kind: 'blow',
  aim: linedUp,
  tiles: (board, { at, reach }, aim) => lineOfTiles(board, at + OFFSET[aim], aim, reach, true),
};

const aimWithin =
  (extraSteps: number): Attack['aim'] =>
  (board, { reach }, from, target) =>
    stepsBetween(board, target, from) <= reach + extraSteps ? directionTo(from, target) : undefined;

/** Everything within its reach, all round. */
export const POUND: Attack = {
  kind: 'blow',
  motion: 'quake',
  aim: aimWithin(1),
  tiles(board, { at, reach }) {
    const tiles: TileId[] = [];
    for (let down = -reach; down <= reach; down++) {
      const spread = reach - Math.abs(down);
      for (let across = -spread; across <= spread; across++) {
        const point = { x: columnOf(at) + across, y: rowOf(at) + down };
        if (isInside(board.floor, point) && tileOf(point) !== at) tiles.push(tileOf(point));
      }
    }
    return tiles;
  },
};

/** Its row and its column, each way as far as a wall. */
export const STAMP: Attack = {
  kind: 'blow',
  motion: 'slash',
  aim: aimWithin(0),
  tiles: (board, { at, reach }) =>
    DIRECTIONS.flatMap((way) => lineOfTiles(board, at + OFFSET[way], way, reach)),
};

/** Three lines side by side, each stopped by walls. */
function threeLines(board: Board, { at, reach }: Foe, aim: Direction): TileId[] {
  const ahead = at + OFFSET[aim];
  const side = sidewaysOf(aim);
  return lineOfTiles(board, ahead, aim, reach).concat(
    lineOfTiles(board, ahead - side, aim, reach),
    lineOfTiles(board, ahead + side, aim, reach),
  );
}

export const SWEEP: Attack = { kind: 'blow', motion: 'slash', aim: aimWithin(2), tiles: threeLines };

export const BREATH: Attack = {
  kind: 'blow',
  motion: 'breath',
  burns: true,
  aim(_board, { reach }, from, target) {
    const isInRange =
      Math.abs(columnOf(from) - columnOf(target)) <= reach && Math.abs(rowOf(from) - rowOf(target)) <= reach;
    return isInRange ? directionTo(from, target) : undefined;
  },
  tiles: threeLines,
};
