// The built-in pilots, from worst to best. The game is tuned against them, never they against the game.
import { difference, minBy, uniq } from 'es-toolkit';
import type { Arena, Tallies } from '../../../engine/arena.ts';
import type { Advice } from '../../../engine/pilot.ts';
import type { Random } from '../../../engine/random.ts';
import { itemAt } from '../../../util/lists.ts';
import { KITS } from '../content/kits.ts';
import { FLOORS, LAIR_DEPTH } from '../content/perils.ts';
import { type Action, perform } from '../play/actions.ts';
import { commandFor } from '../play/commands.ts';
import { harmAt } from '../play/marks.ts';
import { HEAL } from '../play/shrine.ts';
import type { DescentState } from '../play/state.ts';
import { workingCopy } from '../play/working-copy.ts';
import { type Board, isFree } from '../rules/board.ts';
import type { Happening } from '../rules/happenings.ts';
import { UNREACHABLE } from '../rules/steps.ts';
import { OFFSET } from '../rules/tiles.ts';
import type { DescentKnowledge } from '../view/knowledge.ts';
import { hasteOn, type Objective, planRoute, stepsAlong } from './evaluation.ts';
import { planOneTurn, planTwoTurns } from './planner.ts';
import { possibleActions, possibleTurns, WAIT } from './turns.ts';

// Why a pilot chose an action, in words for `hint`.

function nameOfGoal(board: Board, { route: [next] }: Objective): string {
  if (next === board.key) return 'the key';
  return next === board.floor.exit ? 'the exit' : 'gold';
}

function reasonFor(before: Board, goal: Objective, action: Action): string {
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

// What a pilot does at a shrine.

/** It heals to this many hearts before it thinks of relics. */
const SAFE_HEARTS = 3;

/** It picks among the relics that it can afford at random, so that the arena's wins by relic compare them fairly. */
function shop({ shrine, board, seat, depth }: DescentKnowledge, random: Random): Advice {
  const { hearts, maxHearts } = itemAt(board.players, seat);
  const heartPrice = shrine?.heartPrice ?? 0;
  const canHeal = hearts < maxHearts && board.gold >= heartPrice;
  const heal = { command: `BUY ${HEAL}`, reason: 'you are hurt' };
  if (canHeal && (hearts < SAFE_HEARTS || depth === FLOORS)) return heal;
  // Friends who have yet to choose are left enough to heal.
  const hurtFriends = board.players.filter(
    (friend, index) => index !== seat && friend.actions > 0 && friend.hearts < friend.maxHearts,
  );
  const spare = board.gold - hurtFriends.length * heartPrice;
  const offer = random.pick((shrine?.offers[seat] ?? []).filter(({ price }) => price <= spare));
  if (offer) return { command: `BUY ${offer.relic}`, reason: 'you can afford it' };
  return canHeal ? heal : { command: 'WAIT', reason: 'there is nothing more to buy' };
}

type Chooser = (board: Board, goal: Objective, random: Random) => Action;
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

// What `dod arena descent` can be flown by, and what it counts.

function tally({ damage, kills, ending, depth, board, kit }: DescentState): Tallies {
  const floor = depth === LAIR_DEPTH ? 'lair' : `floor ${depth}`;
  const held = uniq(board.players.flatMap(({ relics }) => relics));
  return {
    counts: {
      damageByCause: damage,
      killsByCause: kills,
      deathsByFloor: ending?.kind === 'died' ? { [floor]: 1 } : {},
    },
    traits: { winsByRelic: difference(held, KITS[kit].relics) },
  };
}

export const arena: Arena<DescentState, DescentKnowledge> = { pilots: PILOTS, autopilot: 'expert', tally };
