// Every way that a player could spend the rest of their turn.
import { DIRECTIONS } from '../../../engine/space.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt } from '../../../util/lists.ts';
import { RELICS } from '../content/relics.ts';
import { type Action, cooldownLeft, perform, refusalOf } from '../rules/actions.ts';
import { type Board, isOccupied, terrainAt, workingCopy } from '../rules/board.ts';
import type { Player } from '../rules/state.ts';
import { OFFSET, type Tile } from '../rules/tiles.ts';

export const WAIT: Action = { verb: 'wait' };
const MOVES: readonly Action[] = DIRECTIONS.map((direction) => ({ verb: 'move', direction }));

/** The actions that are possible now, besides waiting. */
export function possibleActions(board: Board, player: Player, withAbilities = true): Action[] {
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
export interface Turn {
  readonly first: Action;
  readonly board: Board;
}

/** The tile that an action steps onto, if it does nothing else: no shove, no pick-up, no wading. */
function plainStepOf(board: Board, player: Player, action: Action): Tile | undefined {
  if (action.verb !== 'move') return undefined;
  const tile = player.at + OFFSET[action.direction];
  const isPlain =
    !isOccupied(board, tile) &&
    !terrainAt(board, tile).sticky &&
    tile !== board.key &&
    !board.coins.includes(tile);
  return isPlain ? tile : undefined;
}

export function possibleTurns(start: Board, seat: Seat, withAbilities = true): Turn[] {
  const turns: Turn[] = [];
  // Plain steps that end on the same tile come to the same thing, so only the first such way is kept.
  const walkedTo = new Set<Tile>([itemAt(start.players, seat).at]);

  function extend(board: Board, first: Action | undefined, hasOnlyWalked: boolean): void {
    const player = itemAt(board.players, seat);
    if (player.actions > 0 && !board.cleared) {
      for (const action of possibleActions(board, player, withAbilities)) {
        const tile = hasOnlyWalked ? plainStepOf(board, player, action) : undefined;
        if (tile !== undefined && walkedTo.has(tile)) continue;
        if (tile !== undefined) walkedTo.add(tile);
        const next = workingCopy(board);
        perform(next, itemAt(next.players, seat), action);
        extend(next, first ?? action, tile !== undefined);
      }
      perform(board, player, WAIT);
    }
    turns.push({ first: first ?? WAIT, board });
  }

  extend(workingCopy(start), undefined, true);
  return turns;
}
