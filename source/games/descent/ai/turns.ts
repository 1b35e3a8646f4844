// Every way that a player could spend the rest of their turn.
import { DIRECTIONS } from '../../../engine/space.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt } from '../../../util/lists.ts';
import { RELICS } from '../content/relics.ts';
import { type Action, cooldownLeft, perform, refusalOf } from '../play/actions.ts';
import { CONTENT, workingCopy } from '../play/working-copy.ts';
import { type Board, type DescentPlayer, isOccupied, terrainAt } from '../rules/board.ts';
import { gridDistance, OFFSET, type TileId } from '../rules/tiles.ts';
import { bonusOf, type WorkingBoard } from '../rules/working-board.ts';

export const WAIT: Action = { verb: 'wait' };
const MOVES: readonly Action[] = DIRECTIONS.map((direction) => ({ verb: 'move', direction }));

/** The actions that are possible now, besides waiting. */
export function possibleActions(board: Board, player: DescentPlayer, withAbilities = true): Action[] {
  const actions = MOVES.filter((move) => !refusalOf(board, player, move));
  if (!withAbilities) return actions;
  for (const relic of player.relics) {
    const { ability } = RELICS[relic];
    if (!ability || cooldownLeft(board, player, relic) > 0) continue;
    for (const direction of DIRECTIONS) {
      if (ability.targeting.find(board, player.at, direction) !== undefined)
        actions.push({ verb: 'use', relic, direction });
    }
  }
  return actions;
}

/** One way to spend a turn: its first action, and the board once the turn is over, before the strike. */
export interface PlannedTurn {
  readonly first: Action;
  readonly board: WorkingBoard;
}

/** The tile that an action steps onto, if it does nothing else: no shove, no pick-up, no wading. */
function plainStepOf(board: Board, player: DescentPlayer, action: Action): TileId | undefined {
  if (action.verb !== 'move') return undefined;
  const tile = player.at + OFFSET[action.direction];
  const isPlain =
    !isOccupied(board, tile) &&
    !terrainAt(board, tile).sticky &&
    tile !== board.key &&
    tile !== board.floor.exit &&
    !board.coins.some((coin) => gridDistance(coin, tile) <= bonusOf(CONTENT, player, 'goldReach'));
  return isPlain ? tile : undefined;
}

/** A turn of plain steps, or of none, which changes nothing but where the player stands. */
export interface WalkingTurn {
  readonly first: Action;
  readonly to: TileId;
}

/** Most turns are walks, which are told apart so that a pilot need not copy the board for each. */
export function walksAndDeeds(
  start: Board,
  seat: Seat,
  withAbilities: boolean,
): { walks: WalkingTurn[]; deeds: PlannedTurn[] } {
  const walks: WalkingTurn[] = [];
  const deeds: PlannedTurn[] = [];

  function act(before: Board, action: Action, first: Action): void {
    const board = workingCopy(before);
    const player = itemAt(board.players, seat);
    perform(board, player, action);
    if (player.actions > 0 && !board.cleared) {
      for (const next of possibleActions(board, player, withAbilities)) act(board, next, first);
      perform(board, player, WAIT);
    }
    deeds.push({ first, board });
  }

  // Plain steps that end on the same tile come to the same thing, so only the first such way is kept.
  const board = workingCopy(start);
  const walker = itemAt(board.players, seat);
  const walkedTo = [walker.at];
  function walk(to: TileId, actions: number, first: Action | undefined): void {
    const steps: WalkingTurn[] = [];
    walker.at = to;
    walker.actions = actions;
    for (const action of actions > 0 ? possibleActions(board, walker, withAbilities) : []) {
      const tile = plainStepOf(board, walker, action);
      if (tile === undefined) act(board, action, first ?? action);
      else if (!walkedTo.includes(tile)) {
        walkedTo.push(tile);
        steps.push({ first: first ?? action, to: tile });
      }
    }
    for (const step of steps) walk(step.to, actions - 1, step.first);
    walks.push({ first: first ?? WAIT, to });
  }

  walk(walker.at, walker.actions, undefined);
  return { walks, deeds };
}

export function afterWalk(start: Board, seat: Seat, { first, to }: WalkingTurn): PlannedTurn {
  const board = workingCopy(start);
  const player = itemAt(board.players, seat);
  player.at = to;
  perform(board, player, WAIT);
  return { first, board };
}

export function possibleTurns(start: Board, seat: Seat, withAbilities = true): PlannedTurn[] {
  const { walks, deeds } = walksAndDeeds(start, seat, withAbilities);
  return [...walks.map((walk) => afterWalk(start, seat, walk)), ...deeds];
}
