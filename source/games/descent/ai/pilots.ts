// The built-in pilots, from worst to best. The game is tuned against them, never they against the game.
import { minBy } from 'es-toolkit';
import type { Advice } from '../../../engine/pilot.ts';
import type { Random } from '../../../engine/random.ts';
import { itemAt } from '../../../util/lists.ts';
import type { Action } from '../rules/actions.ts';
import { type Board, isFree } from '../rules/board.ts';
import { commandFor } from '../rules/commands.ts';
import { harmAt } from '../rules/marks.ts';
import { UNREACHABLE } from '../rules/steps.ts';
import { OFFSET } from '../rules/tiles.ts';
import type { DescentKnowledge } from '../view/knowledge.ts';
import { type Goal, hasteOn } from './evaluation.ts';
import { planOneTurn, planTwoTurns } from './planner.ts';
import { reasonFor } from './reasons.ts';
import { planRoute, stepsAlong } from './route.ts';
import { shop } from './shopping.ts';
import { possibleActions, possibleTurns, WAIT } from './turns.ts';

type Chooser = (board: Board, goal: Goal, random: Random) => Action;
type Advisor = (knowledge: DescentKnowledge, random: Random) => Advice;

const atRandom: Chooser = (board, { seat }, random) =>
  random.pick([...possibleActions(board, itemAt(board.players, seat)), WAIT]) ?? WAIT;

/** Heads for the goal, and ends its turn off the marks if it can. It never shoves, and uses no ability. */
const offMarks: Chooser = (board, { seat, route }) => {
  const from = itemAt(board.players, seat).at;
  const walks = possibleTurns(board, seat, false).filter(
    ({ first }) => first.verb !== 'move' || isFree(board, from + OFFSET[first.direction]),
  );
  const best = minBy(walks, (turn) => {
    const { at } = itemAt(turn.board.players, seat);
    return (
      stepsAlong(turn.board, at, route) + (!turn.board.cleared && harmAt(turn.board, at) ? UNREACHABLE : 0)
    );
  });
  return best?.first ?? WAIT;
};

const advisor =
  (choose: Chooser, wantsGold: boolean): Advisor =>
  (knowledge, random) => {
    if (knowledge.shrine) return shop(knowledge, random);
    const { board, seat } = knowledge;
    const { at } = itemAt(board.players, seat);
    const route = planRoute(board, at, wantsGold);
    const partyAt = board.players.map((player) => player.at);
    const goal = { seat, wantsGold, route, partyAt, haste: hasteOn(board, stepsAlong(board, at, route)) };
    const action = choose(board, goal, random);
    return { command: commandFor(action), reason: reasonFor(board, goal, action) };
  };

const withoutGold = advisor(planTwoTurns, false);

/** The expert, but it goes for no gold and spends none. It shows what gold is worth. */
const ascetic: Advisor = (knowledge, random) =>
  knowledge.shrine ? { command: 'WAIT', reason: 'you need nothing' } : withoutGold(knowledge, random);

export const PILOTS = {
  random: advisor(atRandom, false),
  novice: advisor(offMarks, false),
  greedy: advisor(planOneTurn, true),
  expert: advisor(planTwoTurns, true),
  ascetic,
} as const satisfies Record<string, Advisor>;
