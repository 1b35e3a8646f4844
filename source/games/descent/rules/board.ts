// A board is one floor in play. The rules change a working copy in place, which is far simpler to read than
// rebuilding it at each step; a saved board is never changed.
import type { Seat } from '../../../engine/viewer.ts';
import { TERRAIN, type Terrain, type TerrainKind, terrainIn } from '../content/terrain.ts';
import type { Happening } from './happenings.ts';
import type { Foe, Keg, Player, SavedBoard } from './state.ts';
import { OFF_BOARD, type Tile } from './tiles.ts';

export const ACTIONS_A_TURN = 2;

/** A working copy. The pilots, who only want the result, keep no log. */
export interface Board extends SavedBoard {
  log?: Happening[] | undefined;
}

// Naming each field is three times as quick as a spread, and the pilots make thousands of copies a move.
const copyFoe = ({ kind, at, hearts, reach, asleep, stun, aim, rest, gold }: Foe): Foe => ({
  kind,
  at,
  hearts,
  reach,
  asleep,
  stun,
  aim,
  rest,
  gold,
});

function copyPlayer(player: Player): Player {
  const { name, at, hearts, maxHearts, retired, actions, exposed, refunded, relics, readyAt, spent } = player;
  return { name, at, hearts, maxHearts, retired, actions, exposed, refunded, relics, readyAt, spent };
}

/** Copies the players, foes and kegs, which are changed in place. The other lists are replaced when they change. */
export function workingCopy(board: SavedBoard, log?: Happening[]): Board {
  return {
    floor: board.floor,
    tiles: board.tiles,
    round: board.round,
    players: board.players.map(copyPlayer),
    foes: board.foes.map(copyFoe),
    kegs: board.kegs.map(({ at, lit }) => ({ at, lit })),
    coins: board.coins,
    key: board.key,
    alarmed: board.alarmed,
    gold: board.gold,
    arrivals: board.arrivals,
    nextArrival: board.nextArrival,
    arrivalCount: board.arrivalCount,
    cleared: board.cleared,
    log,
  };
}

export const toSave = ({ log: _, ...board }: Board): SavedBoard => board;

export const terrainAt = (board: Board, tile: Tile): Terrain => terrainIn(board.tiles, tile);

export function setTerrain(board: Board, tile: Tile, kind: TerrainKind): void {
  board.tiles = board.tiles.slice(0, tile) + TERRAIN[kind].symbol + board.tiles.slice(tile + 1);
}

function firstAt<Piece extends { at: Tile }>(pieces: readonly Piece[], tile: Tile): Piece | undefined {
  for (const piece of pieces) if (piece.at === tile) return piece;
  return undefined;
}

export const foeAt = (board: Board, tile: Tile): Foe | undefined => firstAt(board.foes, tile);
export const kegAt = (board: Board, tile: Tile): Keg | undefined => firstAt(board.kegs, tile);
/** Standing or fallen. */
export const playerAt = (board: Board, tile: Tile): Player | undefined =>
  tile === OFF_BOARD ? undefined : firstAt(board.players, tile);

export const isOccupied = (board: Board, tile: Tile): boolean =>
  (playerAt(board, tile) ?? foeAt(board, tile) ?? kegAt(board, tile)) !== undefined;

/** Whether someone could step onto a tile. */
export const isFree = (board: Board, tile: Tile): boolean =>
  !terrainAt(board, tile).impassable && !isOccupied(board, tile);

export const isStanding = ({ hearts }: Player): boolean => hearts > 0;

/** How many are still in the run, standing or fallen. */
export const partySize = (players: readonly Pick<Player, 'retired'>[]): number =>
  players.filter(({ retired }) => !retired).length;

export const seatOf = (board: Board, player: Player): Seat => board.players.indexOf(player);

export const isCollapsing = ({ round, floor }: Board): boolean => round >= floor.collapseAt;
