// The question before a command that would give up, or lose a heart that could be kept.
import type { Caution } from '../../../engine/pilot.ts';
import { itemAt } from '../../../util/lists.ts';
import { capitalise } from '../../../util/text.ts';
import { isStanding } from '../rules/board.ts';
import { parseCommand } from '../rules/commands.ts';
import { nameOfCause } from '../rules/progress.ts';
import { boardTakenBack } from '../rules/take-back.ts';
import type { DescentKnowledge } from '../view/knowledge.ts';
import { boardAfter, canEndUnhurt, costOfStrike, isTurnOver } from './safety.ts';

export function caution(knowledge: DescentKnowledge, line: string): Caution | undefined {
  const { board, seat, shrine } = knowledge;
  const command = parseCommand(line);
  if (command.verb === 'quit') {
    const hasFriend = board.players.some((player, other) => other !== seat && isStanding(player));
    const question = hasFriend ? 'Giving up takes you out of this run for good.' : 'Giving up ends this run.';
    return { question, quits: true };
  }
  if (shrine || (command.verb !== 'move' && command.verb !== 'use' && command.verb !== 'wait'))
    return undefined;

  const after = boardAfter(board, seat, command);
  const cause = after && isTurnOver(after, seat) && costOfStrike(after, seat);
  if (!cause) return undefined;
  const heart = itemAt(after.players, seat).hearts === 1 ? 'your last heart' : 'a heart';
  const warning = `${capitalise(nameOfCause(cause))} would take ${heart}.`;
  if (canEndUnhurt(board, seat)) return { question: warning, quits: false };
  const earlier = boardTakenBack(knowledge, seat);
  if (!earlier || !canEndUnhurt(earlier, seat)) return undefined;
  return { question: `${warning} To escape, take back your first action.`, quits: false };
}
