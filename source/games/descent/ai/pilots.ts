// The built-in pilots, from worst to best. They are the yardstick for tuning the game, so they are never tuned to it.

import { minBy } from 'es-toolkit';
import type { Advisor } from '../../../engine/arena.ts';
import type { Advice } from '../../../engine/pilot.ts';
import type { Random } from '../../../engine/random.ts';
import { itemAt } from '../../../util/lists.ts';
import { goalOf } from '../content/goals.ts';
import { CURSES, PRIZES } from '../content/rewards.ts';
import type { Stair } from '../maps/stairs.ts';
import { type Action, perform } from '../play/actions.ts';
import { commandFor } from '../play/commands.ts';
import { harmToPlayer } from '../play/marks.ts';
import { HEAL } from '../play/shrine.ts';
import { isPuzzle } from '../play/single-floor.ts';
import { hasWon } from '../play/state.ts';
import { workingCopy } from '../play/working-copy.ts';
import { quickAnswer } from '../puzzles/search.ts';
import { type Board, isFree } from '../rules/board.ts';
import type { Happening } from '../rules/happenings.ts';
import { UNREACHABLE } from '../rules/steps.ts';
import type { TileId } from '../rules/tiles.ts';
import { OFFSET } from '../rules/tiles.ts';
import type { DescentKnowledge } from '../view/knowledge.ts';
import { type Objective, objectiveFor, stepsAlong } from './evaluation.ts';
import { planOneTurn, planTwoTurns } from './planner.ts';
import { possibleActions, possibleTurns, WAIT } from './turns.ts';

/** Why a pilot chose an action, in words for `hint`. */
function reasonFor(before: Board, objective: Objective, action: Action): string {
  const log: Happening[] = [];
  const board = workingCopy(before, log);
  const player = itemAt(board.players, objective.seat);
  const from = player.at;
  perform(board, player, action);

  for (const happening of log) if (happening.kind === 'wounded') return `it wounds the ${happening.foe}`;
  for (const happening of log) if (happening.kind === 'killed') return `it kills the ${happening.foe}`;
  for (const happening of log) {
    if (happening.kind === 'stunned') return `it stuns the ${happening.foe}`;
    if (happening.kind === 'slid') return `the ${happening.piece} is better there`;
    if (happening.kind === 'rolled') return 'the keg will do more good there';
    if (happening.kind === 'lifted') return 'a friend needs lifting';
  }
  const isNearer = stepsAlong(board, player.at, objective.route) < stepsAlong(before, from, objective.route);
  if (isNearer) return `it leads to ${objective.route.length > 0 ? 'gold' : 'the goal'}`;
  if (harmToPlayer(before, itemAt(before.players, objective.seat))) return 'you are standing on a mark';
  return action.verb === 'wait' ? 'here is as good as anywhere' : 'it sets up your next move';
}

/** At a shrine, a pilot heals to this many hearts before it thinks of relics. */
const SAFE_HEARTS = 3;

/** It picks among the relics that it can afford at random, so that the arena's wins by relic compare them fairly. */
function shop(knowledge: DescentKnowledge, random: Random): Advice | undefined {
  const { shrine, board, seat } = knowledge;
  if (!shrine || knowledge.lesson !== null) return undefined;
  const isLastChance = shrine.stairs.some(({ goal, curses }) => goal === 'boss' || curses.length > 0);
  const { hearts, maxHearts } = itemAt(board.players, seat);
  const { heartPrice } = shrine;
  const canHeal = hearts < maxHearts && board.gold >= heartPrice;
  const heal = { command: `BUY ${HEAL}`, reason: 'you are hurt' };
  if (canHeal && (hearts < SAFE_HEARTS || isLastChance)) return heal;
  // Friends who have yet to choose are left enough to heal.
  const hurtFriends = board.players.filter(
    (friend, index) => index !== seat && friend.actions > 0 && friend.hearts < friend.maxHearts,
  );
  const spare = board.gold - hurtFriends.length * heartPrice;
  const offer = random.pick(itemAt(shrine.offers, seat).filter(({ price }) => price <= spare));
  return offer && { command: `BUY ${offer.relic}`, reason: 'you can afford it' };
}

/** The stair with the better prize for the party as it stands, and in the Deep, the one with the milder curse. */
function chooseStair({ shrine, board }: DescentKnowledge): Advice {
  const isHurt = board.players.some(({ hearts, maxHearts, retired }) => !retired && hearts < maxHearts - 1);
  function worthOf({ prize, curses }: Stair): number {
    const curse = curses.at(-1);
    if (curse) return -Object.keys(CURSES).indexOf(curse);
    if (!prize) return 0;
    const { gold = 0, healing = 0, maxHearts = 0, guards } = PRIZES[prize.kind];
    return (
      gold +
      (prize.relic ? 3 : 0) +
      4 * maxHearts +
      (isHurt ? 2 * healing : 0) -
      guards * (isHurt ? 1.5 : 0.5)
    );
  }
  const [first, second] = shrine?.stairs ?? [];
  const way = first && second && worthOf(second) > worthOf(first) ? 2 : 1;
  return {
    command: `STAIR ${way}`,
    reason: first?.curses.length ? 'its curse is the milder' : 'it suits you best',
  };
}

const GO_HOME: Advice = { command: 'WAIT', reason: 'the run is won' };

type Chooser = (board: Board, objective: Objective, random: Random) => Action;

const atRandom: Chooser = (board, { seat }, random) =>
  random.pick([...possibleActions(board, itemAt(board.players, seat)), WAIT]) ?? WAIT;

/** Heads for the goal, and ends its turn off the marks if it can. It shoves only what the goal asks it to, and uses no ability. */
const offMarks: Chooser = (board, { seat, route }) => {
  const from = itemAt(board.players, seat).at;
  const isWanted = (tile: TileId): boolean =>
    isFree(board, tile) || goalOf(board).targets(board).includes(tile);
  const walks = possibleTurns(board, seat, false).filter(
    ({ first }) => first.verb !== 'move' || isWanted(from + OFFSET[first.direction]),
  );
  const best = minBy(walks, (turn) => {
    const player = itemAt(turn.board.players, seat);
    const isHurt = !turn.board.cleared && harmToPlayer(turn.board, player);
    return stepsAlong(turn.board, player.at, route) + (isHurt ? UNREACHABLE : 0);
  });
  return best?.first ?? WAIT;
};

const advisor =
  (choose: Chooser, wantsGold: boolean): Advisor<DescentKnowledge> =>
  (knowledge, random) => {
    if (knowledge.shrine)
      return hasWon(knowledge) ? GO_HOME : (shop(knowledge, random) ?? chooseStair(knowledge));
    const { board, seat } = knowledge;
    const objective = objectiveFor(board, seat, wantsGold);
    const action = choose(board, objective, random);
    return { command: commandFor(action), reason: reasonFor(board, objective, action) };
  };

const planner = advisor(planTwoTurns, true);

/** In a puzzle it plays the answer, if that can be found in a moment. */
const expert: Advisor<DescentKnowledge> = (knowledge, random) => {
  const { board, world } = knowledge;
  const [action] =
    (world.single && isPuzzle(world.single) && quickAnswer(world.single, board).answers[0]) || [];
  return action
    ? { command: commandFor(action), reason: 'it solves the puzzle' }
    : planner(knowledge, random);
};

const withoutGold = advisor(planTwoTurns, false);

/** The expert, but it goes on into the Deep until it falls. */
const delver: Advisor<DescentKnowledge> = (knowledge, random) =>
  knowledge.shrine ? (shop(knowledge, random) ?? chooseStair(knowledge)) : expert(knowledge, random);

/** The expert, but it goes for no gold and spends none. It shows what gold is worth. */
const ascetic: Advisor<DescentKnowledge> = (knowledge, random) =>
  knowledge.shrine ? { command: 'WAIT', reason: 'you need nothing' } : withoutGold(knowledge, random);

export const PILOTS = {
  random: advisor(atRandom, false),
  novice: advisor(offMarks, false),
  greedy: advisor(planOneTurn, true),
  expert,
  ascetic,
  delver,
} as const satisfies Record<string, Advisor<DescentKnowledge>>;
