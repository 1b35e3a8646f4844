// Why a pilot chose an action, in words for `hint`.
import { itemAt } from '../../../util/lists.ts';
import { type Action, perform } from '../rules/actions.ts';
import { type Board, workingCopy } from '../rules/board.ts';
import type { Happening } from '../rules/happenings.ts';
import { harmAt } from '../rules/marks.ts';
import type { Goal } from './evaluation.ts';
import { stepsAlong } from './route.ts';

function nameOfGoal(board: Board, { route: [next] }: Goal): string {
  if (next === board.key) return 'the key';
  return next === board.floor.exit ? 'the exit' : 'gold';
}

export function reasonFor(before: Board, goal: Goal, action: Action): string {
  const log: Happening[] = [];
  const board = workingCopy(before, log);
  const player = itemAt(board.players, goal.seat);
  const from = player.at;
  perform(board, player, action);

  for (const happening of log) if (happening.kind === 'killed') return `it kills the ${happening.foe}`;
  for (const happening of log) {
    if (happening.kind === 'stunned') return `it stuns the ${happening.foe}`;
    if (happening.kind === 'rolled') return 'the keg will do more good there';
    if (happening.kind === 'lifted') return 'a friend needs lifting';
  }
  const isNearer = stepsAlong(board, player.at, goal.route) < stepsAlong(before, from, goal.route);
  if (isNearer) return `it leads to ${nameOfGoal(before, goal)}`;
  if (harmAt(before, from)) return 'you are standing on a mark';
  return action.verb === 'wait' ? 'here is as good as anywhere' : 'it sets up your next move';
}
