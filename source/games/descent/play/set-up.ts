// Puts a party on a floor that has been dealt or drawn.

import { UserError } from '../../../engine/problem.ts';
import { itemAt } from '../../../util/lists.ts';
import { plural } from '../../../util/text.ts';
import type { Board, DescentPlayer } from '../rules/board.ts';
import { ACTIONS_A_TURN, FRESH_TALLY, isFree, terrainAt } from '../rules/board.ts';
import { stepsBetween } from '../rules/steps.ts';
import type { TileId } from '../rules/tiles.ts';
import { OFF_BOARD, tilesInside } from '../rules/tiles.ts';

/** A floor as it is dealt, before anyone is on it. */
export interface Deal
  extends Pick<Board, 'floor' | 'tiles' | 'foes' | 'kegs' | 'coins' | 'key' | 'goalPiece' | 'nextArrival'> {
  /** The party starts on and around this tile. */
  readonly start: TileId;
}

/** What a player takes from one floor to the next. */
export type Hero = Pick<DescentPlayer, 'name' | 'hearts' | 'maxHearts' | 'retired' | 'relics'>;

/** Nearest first. */
function safeTilesNear(board: Board, start: TileId): TileId[] {
  const taken = [board.key, board.floor.exit, ...board.coins];
  return tilesInside(board.floor)
    .filter((tile) => isFree(board, tile) && !terrainAt(board, tile).harmful && !taken.includes(tile))
    .sort((one, other) => stepsBetween(board, start, one) - stepsBetween(board, start, other));
}

/** Puts a party on a floor, each on the nearest safe tile to the start. */
export function setUp({ start, ...deal }: Deal, heroes: readonly Hero[], gold: number): Board {
  const board: Board = {
    ...deal,
    round: 1,
    players: [],
    alarmed: false,
    gold,
    arrivals: [],
    arrivalCount: 0,
    tally: FRESH_TALLY,
    cleared: false,
  };
  // Dealing a puzzle sets up thousands of rooms, each for one player.
  const tiles = heroes.length === 1 ? [start] : safeTilesNear(board, start);
  if (tiles.length < heroes.length)
    throw new UserError(`this floor has room for only ${plural(tiles.length, 'player')}`);
  const players = heroes.map(
    ({ name, hearts, maxHearts, retired, relics }, seat): DescentPlayer => ({
      name,
      at: retired ? OFF_BOARD : itemAt(tiles, seat),
      hearts: retired ? 0 : hearts,
      maxHearts,
      retired,
      actions: retired ? 0 : ACTIONS_A_TURN,
      exposed: false,
      refunded: false,
      relics,
      readyAt: {},
      spent: [],
    }),
  );
  return { ...board, players };
}

/** A board that was set up for one, with a party in that player's place, each with the same hearts and relics. */
export function withParty(board: Board, party: readonly Pick<Hero, 'name' | 'retired'>[]): Board {
  const { at, hearts, maxHearts, relics } = itemAt(board.players, 0);
  const heroes = party.map(({ name, retired }) => ({ name, retired, hearts, maxHearts, relics }));
  return { ...board, players: setUp({ ...board, start: at }, heroes, 0).players };
}
