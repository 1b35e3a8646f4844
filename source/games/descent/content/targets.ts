// How an ability finds its target, from the player's tile and a direction. Undefined means that there is none.
import type { Direction } from '../../../engine/space.ts';
import { type Board, foeAt, isFree, isOccupied, kegAt, terrainAt } from '../rules/board.ts';
import { resistanceOf } from '../rules/effects.ts';
import { OFFSET, type TileId } from '../rules/tiles.ts';
import { lineOfTiles } from './attacks.ts';
import { FOES } from './foes.ts';

export interface Targeting {
  find(board: Board, from: TileId, direction: Direction): TileId | undefined;
  /** What the player is told when there is no target. */
  readonly needs: string;
}

const RANGE = 3;

/** The first foe, keg, idol or captive in a line, unless that is a boss, or a friend is in the way. */
function firstInLine(board: Board, from: TileId, direction: Direction): TileId | undefined {
  // The wall that ends the line is looked at too, since a ghost may be in it.
  const open = lineOfTiles(board, from + OFFSET[direction], direction, RANGE - 1);
  const tile = [...open, (open.at(-1) ?? from) + OFFSET[direction]].find((each) => isOccupied(board, each));
  if (tile === undefined || kegAt(board, tile) || board.goalPiece?.at === tile) return tile;
  const foe = foeAt(board, tile);
  return foe && !FOES[foe.kind].boss ? tile : undefined;
}

const inLine = (
  needs: string,
  accepts: (board: Board, tile: TileId, from: TileId, direction: Direction) => boolean,
): Targeting => ({
  needs: `${needs} within ${RANGE} tiles in a line`,
  find(board, from, direction) {
    const tile = firstInLine(board, from, direction);
    return tile !== undefined && accepts(board, tile, from, direction) ? tile : undefined;
  },
});

export const SHOVABLE = inLine('a keg or a foe that can be shoved', (board, tile, _from, direction) => {
  const foe = foeAt(board, tile);
  if (board.goalPiece?.at === tile) return isFree(board, tile + OFFSET[direction]);
  return !foe || !resistanceOf(FOES[foe.kind], foe, direction);
});

export const LIGHT_FOE = inLine('a foe that is not too heavy', (board, tile) => {
  const foe = foeAt(board, tile);
  return foe !== undefined && !FOES[foe.kind].heavy;
});

export const ANY_FOE = inLine('a foe', (board, tile) => foeAt(board, tile) !== undefined);

export const ON_SOLID_GROUND = inLine(
  'a foe or keg on solid ground',
  (board, tile) => !terrainAt(board, tile).impassable,
);

export const TWO_AWAY: Targeting = {
  needs: 'a free tile two away, with no wall between',
  find(board, from, direction) {
    const over = from + OFFSET[direction];
    const landing = over + OFFSET[direction];
    return !terrainAt(board, over).solid && isFree(board, landing) ? landing : undefined;
  },
};

export const NEXT_FREE: Targeting = {
  needs: 'a free tile beside you',
  find: (board, from, direction) =>
    isFree(board, from + OFFSET[direction]) ? from + OFFSET[direction] : undefined,
};

/** The far end of a clear run of two tiles or three. */
export const END_OF_RUN: Targeting = {
  needs: 'two or more free tiles in a line',
  find(board, from, direction) {
    let length = 0;
    while (length < RANGE && isFree(board, from + (length + 1) * OFFSET[direction])) length++;
    return length >= 2 ? from + length * OFFSET[direction] : undefined;
  },
};

/** The tiles ahead that a torch would set alight. Fire takes on dry ground only. */
export const kindling = (board: Board, from: TileId, direction: Direction): TileId[] =>
  lineOfTiles(board, from + OFFSET[direction], direction, 2).filter((tile) =>
    ['floor', 'grass', 'web'].includes(terrainAt(board, tile).kind),
  );

export const DRY_GROUND: Targeting = {
  needs: 'dry ground within 2 tiles in a line',
  find: (board, from, direction) => kindling(board, from, direction).at(-1),
};
