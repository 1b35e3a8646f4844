// The way that a walk takes. It is a breadth-first search in which each link is a whole turn that ends on an
// unmarked tile, so it crosses spikes in mid-turn and waits a step short of them when it must.
import { DIRECTIONS } from '../../../engine/space.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt } from '../../../util/lists.ts';
import { ACTIONS_A_TURN, type Board, isFree, isStanding, playerAt, terrainAt } from '../rules/board.ts';
import { harmAt, threatsOn } from '../rules/marks.ts';
import { directionTo, OFFSET, type Tile } from '../rules/tiles.ts';
import { boardAfter } from './safety.ts';

/** The tiles stepped on in each turn. The first turn is what is left of this one, and is empty if it is a wait. */
export type Route = readonly (readonly Tile[])[];

type TileTest = (tile: Tile) => boolean;

/** Every way to spend some actions on steps, longest first. Wading ends a turn, and so does reaching the goal. */
function waysFrom(board: Board, from: Tile, actions: number, isOpen: TileTest, isGoal: TileTest): Tile[][] {
  if (actions === 0) return [[]];
  const ways = DIRECTIONS.map((direction) => from + OFFSET[direction])
    .filter(isOpen)
    .flatMap((tile) => {
      const left = terrainAt(board, tile).sticky || isGoal(tile) ? 0 : actions - 1;
      return waysFrom(board, tile, left, isOpen, isGoal).map((rest) => [tile, ...rest]);
    });
  return [...ways, []];
}

/** Some marks change as the player moves, so this turn's steps are really played. */
function endsUnmarked(start: Board, seat: Seat, way: readonly Tile[]): boolean {
  let board: Board | undefined = start;
  for (const tile of way) {
    board = boardAfter(board, seat, {
      verb: 'move',
      direction: directionTo(itemAt(board.players, seat).at, tile),
    });
    if (!board) return false;
  }
  return board.cleared || !harmAt(board, itemAt(board.players, seat).at);
}

function search(board: Board, seat: Seat, isGoal: TileTest, isOpen: TileTest): Route | undefined {
  const { at, actions } = itemAt(board.players, seat);
  const threats = threatsOn(board);
  const isSafe = (tile: Tile): boolean =>
    (tile === board.floor.exit && board.key === null) || !harmAt(board, tile, threats);
  const queue: { readonly from: Tile; readonly route: Route }[] = [{ from: at, route: [] }];
  // With a whole turn in hand, waiting gains nothing.
  const reached = new Set<Tile>(actions >= ACTIONS_A_TURN ? [at] : []);
  for (const { from, route } of queue) {
    const isThisTurn = route.length === 0;
    for (const way of waysFrom(board, from, isThisTurn ? actions : ACTIONS_A_TURN, isOpen, isGoal)) {
      const end = way.at(-1) ?? from;
      if (reached.has(end) || !(isThisTurn ? endsUnmarked(board, seat, way) : isSafe(end))) continue;
      if (isGoal(end)) return [...route, way];
      reached.add(end);
      queue.push({ from: end, route: [...route, way] });
    }
  }
  return undefined;
}

/** The quickest way to a goal that shoves nothing and ends no turn on a mark, with the foes where they are now. */
export function safeRoute(board: Board, seat: Seat, isGoal: TileTest): Route | undefined {
  const me = itemAt(board.players, seat);
  // Taking the key or the stairs changes everything, so neither is done in passing.
  const milestone = board.key ?? board.floor.exit;
  const isOpen: TileTest = (tile) =>
    (isFree(board, tile) || tile === me.at) && (tile !== milestone || isGoal(tile));
  // Trading places moves a friend, so it is the last resort.
  const isOpenOrFriend: TileTest = (tile) => {
    const friend = playerAt(board, tile);
    return friend ? isStanding(friend) && !harmAt(board, me.at) : isOpen(tile);
  };
  const route = search(board, seat, isGoal, isOpen);
  return route || board.players.length === 1 ? route : search(board, seat, isGoal, isOpenOrFriend);
}
