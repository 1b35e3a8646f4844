// Whether a turn would cost a heart, found by playing it on a working copy as far as the strike.

import { without } from 'es-toolkit';
import type { Caution } from '../../../engine/pilot.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt } from '../../../util/lists.ts';
import { capitalise } from '../../../util/text.ts';
import { type Action, perform, refusalOf } from '../play/actions.ts';
import { parseCommand } from '../play/commands.ts';
import { strike } from '../play/round.ts';
import { workingCopy } from '../play/working-copy.ts';
import { type Board, isCursed, isStanding } from '../rules/board.ts';
import { type Cause, type Happening, nameOfCause } from '../rules/happenings.ts';
import type { DescentKnowledge } from '../view/knowledge.ts';
import { possibleActions, WAIT } from './turns.ts';

/** The board after an action, before any strike. Undefined if the action is impossible. */
export function boardAfter(before: Board, seat: Seat, action: Action): Board | undefined {
  if (refusalOf(before, itemAt(before.players, seat), action)) return undefined;
  const board = workingCopy(before);
  perform(board, itemAt(board.players, seat), action);
  return board;
}

const isTurnOver = (board: Board, seat: Seat): boolean =>
  board.cleared || itemAt(board.players, seat).actions === 0;

/** What would take a heart from a player whose turn is over. A hit that a relic turns aside takes none. */
function costOfStrike(ended: Board, seat: Seat): Cause | undefined {
  if (ended.cleared) return undefined;
  const log: Happening[] = [];
  const board = workingCopy(ended, log);
  strike(board);
  // Once the boss is dead, the run is won whoever was hurt.
  if (board.cleared && board.floor.goal === 'boss') return undefined;
  for (const each of log)
    if ((each.kind === 'hurt' || each.kind === 'fell') && each.seat === seat) return each.cause;
  return undefined;
}

/** Whether there is any way to finish this turn unhurt. */
export function canEndUnhurt(board: Board, seat: Seat): boolean {
  if (isTurnOver(board, seat)) return !costOfStrike(board, seat);
  return [WAIT, ...possibleActions(board, itemAt(board.players, seat))].some((action) => {
    const next = boardAfter(board, seat, action);
    return next !== undefined && canEndUnhurt(next, seat);
  });
}

const withoutWard = (board: Board): Board => ({
  ...board,
  players: board.players.map((player) => ({ ...player, relics: without(player.relics, 'ward') })),
});

/** A Ward that is spent by a slip is gone for the rest of the floor. */
function cautionForWard(before: Board, after: Board, seat: Seat): Caution | undefined {
  const cause = itemAt(after.players, seat).relics.includes('ward') && costOfStrike(withoutWard(after), seat);
  if (!cause || !canEndUnhurt(withoutWard(before), seat)) return undefined;
  return { question: `${capitalise(nameOfCause(cause))} would use up your Ward.`, quits: false };
}

/** The question to ask before a command that gives up, or that loses a heart or a Ward which could be kept. */
export function caution(knowledge: DescentKnowledge, line: string): Caution | undefined {
  const { board, seat, shrine } = knowledge;
  const command = parseCommand(line);
  if (command.verb === 'quit') {
    const hasFriend = board.players.some((player, other) => other !== seat && isStanding(player));
    const loss = !shrine && knowledge.deepPoints > 0 ? ', and the Deep keeps its points' : '';
    const streak =
      knowledge.world.daily && knowledge.depth === 1 && !shrine ? ' On floor 1 it keeps no streak.' : '';
    const question = hasFriend
      ? 'Giving up takes you out of this run for good.'
      : `Giving up ends this ${knowledge.world.single ? 'try' : 'run'}${loss}.${streak}`;
    return { question, quits: true };
  }
  if (shrine || (command.verb !== 'move' && command.verb !== 'use' && command.verb !== 'wait'))
    return undefined;

  const after = boardAfter(board, seat, command);
  if (!after || !isTurnOver(after, seat)) return undefined;
  const cause = costOfStrike(after, seat);
  if (!cause) return cautionForWard(board, after, seat);
  const cost = isCursed(board, 'brittle') ? 2 : 1;
  const heart =
    itemAt(after.players, seat).hearts <= cost ? 'your last heart' : cost > 1 ? 'two hearts' : 'a heart';
  const warning = `${capitalise(nameOfCause(cause))} would take ${heart}.`;
  if (canEndUnhurt(board, seat)) return { question: warning, quits: false };
  const earlier = knowledge.takeBack?.seat === seat && knowledge.takeBack.board;
  if (!earlier || !canEndUnhurt(earlier, seat)) return undefined;
  return { question: `${warning} To escape, take back your first action.`, quits: false };
}
