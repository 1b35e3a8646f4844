// Whether a turn would cost a heart, found by playing it on a working copy as far as the strike.
import { DIRECTIONS } from '../../../engine/space.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt } from '../../../util/lists.ts';
import { abilitiesOf } from '../content/relics.ts';
import { type Action, perform, refusalOf } from '../rules/actions.ts';
import { type Board, workingCopy } from '../rules/board.ts';
import type { Cause, Happening } from '../rules/happenings.ts';
import { strike } from '../rules/strike.ts';

/** The board after an action, before any strike. Undefined if the action is impossible. */
export function boardAfter(before: Board, seat: Seat, action: Action): Board | undefined {
  if (refusalOf(before, itemAt(before.players, seat), action)) return undefined;
  const board = workingCopy(before);
  perform(board, itemAt(board.players, seat), action);
  return board;
}

export const isTurnOver = (board: Board, seat: Seat): boolean =>
  board.cleared || itemAt(board.players, seat).actions === 0;

/** What would take a heart from a player whose turn is over. A hit that a relic turns aside takes none. */
export function costOfStrike(ended: Board, seat: Seat): Cause | undefined {
  if (ended.cleared) return undefined;
  const log: Happening[] = [];
  const board = workingCopy(ended, log);
  strike(board);
  // Once the dragon is dead, the run is won whoever was hurt.
  if (board.cleared) return undefined;
  for (const each of log)
    if ((each.kind === 'hurt' || each.kind === 'fell') && each.seat === seat) return each.cause;
  return undefined;
}

/** Every action that a player might try, possible or not. */
export function actionsOf(board: Board, seat: Seat): Action[] {
  const abilities = abilitiesOf(itemAt(board.players, seat));
  return [
    { verb: 'wait' },
    ...DIRECTIONS.map((direction): Action => ({ verb: 'move', direction })),
    ...abilities.flatMap((relic) =>
      DIRECTIONS.map((direction): Action => ({ verb: 'use', relic, direction })),
    ),
  ];
}

/** Whether there is any way to finish this turn unhurt. */
export function canEndUnhurt(board: Board, seat: Seat): boolean {
  if (isTurnOver(board, seat)) return !costOfStrike(board, seat);
  return actionsOf(board, seat).some((action) => {
    const next = boardAfter(board, seat, action);
    return next !== undefined && canEndUnhurt(next, seat);
  });
}
