// The end of a round, once every player has finished: the strike, the foes' turns, then arrivals.
import { minBy, range } from 'es-toolkit';
import type { Random } from '../../../engine/random.ts';
import { itemAt } from '../../../util/lists.ts';
import { createFoe, MOST_FOES } from '../content/foes.ts';
import { ACTIONS_A_TURN, type Board, isFree, isStanding, terrainAt } from './board.ts';
import { playFoeTurns } from './foe-turns.ts';
import type { SavedBoard } from './state.ts';
import { stepsBetween } from './steps.ts';
import { strike } from './strike.ts';
import { gridDistance, TILE_COUNT, type Tile } from './tiles.ts';

const ALL_TILES: readonly Tile[] = range(TILE_COUNT);
/** An arrival is announced this many steps from a player. */
const ARRIVAL_STEPS = { least: 3, most: 5 };

const isSafeSpot = (board: Board, tile: Tile): boolean =>
  isFree(board, tile) && !terrainAt(board, tile).harmful;

/** Each appears awake on its tile, or if someone is there, on the nearest free one. */
function bringIn(board: Board, arrivals: SavedBoard['arrivals']): void {
  for (const { at: marked, kind } of arrivals) {
    const at = isFree(board, marked)
      ? marked
      : minBy(
          ALL_TILES.filter((tile) => gridDistance(tile, marked) <= 3 && isSafeSpot(board, tile)),
          (tile) => gridDistance(tile, marked),
        );
    if (at === undefined) continue;
    board.foes.push(createFoe(kind, at, false));
    board.log?.push({ kind: 'arrived', foe: kind, at });
  }
}

/** A tile near a player, and if possible between them and where they are going. */
function arrivalSpot(board: Board, random: Random): Tile | undefined {
  const player = random.pick(board.players.filter(isStanding));
  if (!player) return undefined;
  const spots = ALL_TILES.filter((tile) => {
    const steps = stepsBetween(board, player.at, tile);
    const isInRange = steps >= ARRIVAL_STEPS.least && steps <= ARRIVAL_STEPS.most;
    return isInRange && isSafeSpot(board, tile) && !board.arrivals.some(({ at }) => at === tile);
  });
  const goal = board.key ?? board.floor.exit;
  const ahead = spots.filter(
    (tile) => goal !== null && stepsBetween(board, goal, tile) < stepsBetween(board, goal, player.at),
  );
  return random.pick(ahead) ?? random.pick(spots);
}

function announceArrivals(board: Board, random: Random): void {
  const { arrivalKinds, arrivalSize, slowInterval, fastInterval, kegPads } = board.floor;
  if (board.round < board.nextArrival || arrivalKinds.length === 0) return;
  board.nextArrival = board.round + (board.key === null ? fastInterval : slowInterval);
  for (const pad of kegPads) {
    if (board.kegs.length < kegPads.length && isFree(board, pad)) board.kegs.push({ at: pad, lit: false });
  }
  for (let count = 0; count < arrivalSize && board.foes.length + board.arrivals.length < MOST_FOES; count++) {
    const at = arrivalSpot(board, random);
    if (at === undefined) return;
    board.arrivals = [
      ...board.arrivals,
      { at, kind: itemAt(arrivalKinds, board.arrivalCount % arrivalKinds.length) },
    ];
    board.arrivalCount++;
  }
}

export const isRoundOver = (board: Board): boolean => board.players.every(({ actions }) => actions === 0);

export const isLost = (board: Board): boolean => !board.players.some(isStanding);

/** Chance places the next arrivals, and nothing else. A pilot that is looking ahead gives none, and so sees none. */
export function endRound(board: Board, random?: Random): void {
  strike(board);
  if (board.cleared || isLost(board)) return;
  const due = board.arrivals;
  board.arrivals = [];
  playFoeTurns(board);
  bringIn(board, due);
  if (random) announceArrivals(board, random);
  board.round++;
  for (const player of board.players) {
    player.actions = isStanding(player) ? ACTIONS_A_TURN : 0;
    player.exposed = false;
    player.refunded = false;
  }
}
