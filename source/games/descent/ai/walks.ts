// The descent's walks. They only ever step: a shove or an ability is the player's to choose.

import { moveCommand } from '../../../engine/commands.ts';
import type { Place } from '../../../engine/events.ts';
import type { WalkStep } from '../../../engine/pilot.ts';
import { DIRECTIONS } from '../../../engine/space.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { bearing } from '../../../grid/geometry.ts';
import { itemAt } from '../../../util/lists.ts';
import { plural, quote } from '../../../util/text.ts';
import { FOES } from '../content/foes.ts';
import { goalOf } from '../content/goals.ts';
import { harmToPlayer, threatsOn } from '../play/marks.ts';
import type { GoalId } from '../rules/board.ts';
import {
  ACTIONS_A_TURN,
  type Board,
  type Foe,
  foeAt,
  isFree,
  isOpenExit,
  isStanding,
  kegAt,
  playerAt,
  terrainAt,
} from '../rules/board.ts';
import { nameOfCause } from '../rules/happenings.ts';
import { stepsBetween } from '../rules/steps.ts';
import {
  directionTo,
  gridDistance,
  isInside,
  OFFSET,
  pointOf,
  type TileId,
  tileOf,
  tilesInside,
} from '../rules/tiles.ts';
import type { DescentKnowledge } from '../view/knowledge.ts';
import { COIN_STEPS, planRoute } from './evaluation.ts';
import { boardAfter } from './safety.ts';

export const TRAVEL_PLACES: readonly string[] = ['key', 'exit', 'gold'];

/** With a foe this near, `onward` goes out of its way only for a coin that is almost on it. */
const CHASE = { steps: 4, coinSteps: 3 };
/** `onward` gives up after so many rounds that gained nothing. */
const MOST_IDLE_ROUNDS = 3;

const AT_SHRINE: WalkStep = { stop: 'you are at a shrine' };

/** The goals that cannot be met by walking, with what `onward` says once it has come as near as it can. */
const BY_HAND: Partial<Record<GoalId, string>> = {
  bearers: 'the keybearers are yours to kill',
  idol: 'the idol is yours to shove',
  captive: 'the captive is yours to guard',
  boss: 'the boss is yours to slay',
};

/** The next step toward the nearest of some tiles. */
function walkTo({ board, seat, shrine }: DescentKnowledge, goals: readonly TileId[], name: string): WalkStep {
  if (shrine) return AT_SHRINE;
  const { at, actions } = itemAt(board.players, seat);
  if (goals.includes(at)) return { stop: 'you are there' };
  const route = safeRoute(board, seat, (tile) => goals.includes(tile));
  if (!route) return { stop: `there is no safe way ${name} on foot` };
  const next = route[0]?.[0];
  return {
    command: next === undefined ? 'WAIT' : moveCommand(directionTo(at, next)),
    situation: `${at} ${actions} ${goals}`,
  };
}

function towardGoal(knowledge: DescentKnowledge): WalkStep {
  const { board, seat } = knowledge;
  const { at } = itemAt(board.players, seat);
  const { stepsToGo, targets } = goalOf(board);
  const byHand = BY_HAND[board.floor.goal];
  if (!byHand)
    return walkTo(knowledge, targets(board).slice(0, 1), board.key === null ? 'to the exit' : 'to the key');
  const stands = tilesInside(board.floor).filter((tile) => tile === at || isFree(board, tile));
  const least = Math.min(...stands.map((tile) => stepsToGo(board, tile)));
  const best = stands.filter((tile) => stepsToGo(board, tile) === least);
  return best.includes(at) || board.floor.goal === 'boss'
    ? { stop: byHand }
    : walkTo(knowledge, best, 'to the goal');
}

/** To the gold that is worth its detour, and then to the goal. */
export function onward(knowledge: DescentKnowledge): WalkStep {
  const { board, seat, shrine, headway } = knowledge;
  if (shrine) return AT_SHRINE;
  const { at } = itemAt(board.players, seat);
  const isChased = awakeFoeWithin(board, CHASE.steps, at) !== undefined;
  if (isChased && headway && board.round - headway.round >= MOST_IDLE_ROUNDS)
    return { stop: 'three rounds have gained nothing; shove a foe, or find your own way' };
  const [coin] = planRoute(board, at, isChased ? CHASE.coinSteps : COIN_STEPS);
  const toGold = coin === undefined ? undefined : walkTo(knowledge, [coin], 'to the gold');
  return toGold && 'command' in toGold ? toGold : towardGoal(knowledge);
}

export function travel(knowledge: DescentKnowledge, place: string): WalkStep {
  const { key, coins, floor } = knowledge.board;
  if (knowledge.shrine) return AT_SHRINE;
  if (!TRAVEL_PLACES.includes(place)) {
    const unknown = place === '' ? '' : `there is no ${quote(place)} to go to; `;
    return { stop: `${unknown}say travel key, travel exit or travel gold` };
  }
  if (place === 'gold')
    return coins.length > 0
      ? walkTo(knowledge, coins, 'to gold')
      : { stop: 'there is no gold on this floor' };
  if (floor.exit === null) return { stop: `this floor has no ${place}; try onward` };
  if (place === 'exit') return walkTo(knowledge, [floor.exit], 'to the exit');
  return key === null ? { stop: 'the exit is open already' } : walkTo(knowledge, [key], 'to the key');
}

export const explore = (): WalkStep => ({ stop: 'nothing is hidden here; try onward, or travel gold' });

/** Why a walk cannot end on a tile, if it cannot. */
function obstacleAt({ board, seat }: DescentKnowledge, tile: TileId): string | undefined {
  const { impassable, kind } = terrainAt(board, tile);
  const piece =
    foeAt(board, tile)?.kind ??
    (kegAt(board, tile) && 'keg') ??
    (board.goalPiece?.at === tile && board.goalPiece.kind);
  if (piece) return `to shove the ${piece}, stand beside it`;
  if (impassable) return `that is a ${kind}`;
  const harm = harmToPlayer(board, itemAt(board.players, seat), threatsOn(board), tile);
  return harm && !isOpenExit(board, tile) ? 'that tile is marked' : undefined;
}

const tileAt = ({ board }: DescentKnowledge, place: Place): TileId | undefined =>
  'room' in place || !isInside(board.floor, place) ? undefined : tileOf(place);

export function goTo(knowledge: DescentKnowledge, place: Place): WalkStep {
  const tile = tileAt(knowledge, place);
  if (tile === undefined) return { stop: 'that is outside the floor' };
  const isThere = itemAt(knowledge.board.players, knowledge.seat).at === tile;
  const obstacle = isThere || knowledge.shrine ? undefined : obstacleAt(knowledge, tile);
  return obstacle ? { stop: obstacle } : walkTo(knowledge, [tile], 'there');
}

export function routeTo(knowledge: DescentKnowledge, place: Place): Place[] {
  const { board, seat, shrine } = knowledge;
  const goal = tileAt(knowledge, place);
  const { at, actions } = itemAt(board.players, seat);
  if (shrine || actions === 0 || goal === undefined || goal === at || obstacleAt(knowledge, goal)) return [];
  return (safeRoute(board, seat, (tile) => tile === goal) ?? []).flat().map(pointOf);
}

// The way that a walk takes. It is a breadth-first search in which each link is a whole turn that ends on an
// unmarked tile, so it crosses spikes in mid-turn and waits a step short of them when it must.

/** The tiles stepped on in each turn. The first turn is what is left of this one, and is empty if it is a wait. */
type TurnSteps = readonly (readonly TileId[])[];

type TileIdTest = (tile: TileId) => boolean;

/** Every way to spend some actions on steps, longest first. Wading ends a turn, and so does reaching the goal. */
function waysFrom(
  board: Board,
  from: TileId,
  actions: number,
  isOpen: TileIdTest,
  isGoal: TileIdTest,
): TileId[][] {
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
function endsUnmarked(start: Board, seat: Seat, way: readonly TileId[]): boolean {
  let board: Board | undefined = start;
  for (const tile of way) {
    board = boardAfter(board, seat, {
      verb: 'move',
      direction: directionTo(itemAt(board.players, seat).at, tile),
    });
    if (!board) return false;
  }
  return board.cleared || !harmToPlayer(board, itemAt(board.players, seat));
}

function search(board: Board, seat: Seat, isGoal: TileIdTest, isOpen: TileIdTest): TurnSteps | undefined {
  const me = itemAt(board.players, seat);
  const { at, actions } = me;
  const threats = threatsOn(board);
  const isSafe = (tile: TileId): boolean =>
    isOpenExit(board, tile) || !harmToPlayer(board, me, threats, tile);
  const queue: { readonly from: TileId; readonly route: TurnSteps }[] = [{ from: at, route: [] }];
  // With a whole turn in hand, waiting gains nothing.
  const reached = new Set<TileId>(actions >= ACTIONS_A_TURN ? [at] : []);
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
function safeRoute(board: Board, seat: Seat, isGoal: TileIdTest): TurnSteps | undefined {
  const me = itemAt(board.players, seat);
  // Taking the key or the stairs changes everything, so neither is done in passing.
  const milestone = board.key ?? board.floor.exit;
  const isOpen: TileIdTest = (tile) =>
    (isFree(board, tile) || tile === me.at) && (tile !== milestone || isGoal(tile));
  // Trading places moves a friend, so it is the last resort.
  const isOpenOrFriend: TileIdTest = (tile) => {
    const friend = playerAt(board, tile);
    return friend
      ? isStanding(friend) && !harmToPlayer(board, friend, threatsOn(board), me.at)
      : isOpen(tile);
  };
  const route = search(board, seat, isGoal, isOpen);
  return route || board.players.length === 1 ? route : search(board, seat, isGoal, isOpenOrFriend);
}

// What stops a walk, and what makes keys that were typed ahead stale.

/** A foe within this many steps is for the player to deal with. */
const NEAR = 3;
/** A walk stops once, this many rounds before the collapse. */
const COLLAPSE_NOTICE = 5;

const awake = ({ foes }: Board): Foe[] => foes.filter(({ asleep }) => !asleep);

/** A ghost inside a wall is no number of steps away, so the straight distance stands in. */
const stepsToFoe = (board: Board, foe: Foe, tile: TileId): number =>
  FOES[foe.kind].phases ? gridDistance(tile, foe.at) : stepsBetween(board, tile, foe.at);

const awakeFoeWithin = (board: Board, steps: number, tile: TileId): Foe | undefined =>
  awake(board).find((foe) => stepsToFoe(board, foe, tile) <= steps);

/** A foe that has woken or arrived. Foes have no names, so it is one of a kind of which more are now awake. */
function newcomer(before: Board, after: Board, tile: TileId): Foe | undefined {
  const count = (board: Board, { kind }: Foe): number =>
    awake(board).filter((foe) => foe.kind === kind).length;
  return awake(after)
    .toSorted((a, b) => gridDistance(a.at, tile) - gridDistance(b.at, tile))
    .find((foe) => count(after, foe) > count(before, foe));
}

/** A change that the player could not have been planning for. */
export function surprise(before: DescentKnowledge, after: DescentKnowledge): string | undefined {
  const { board, seat } = after;
  if (after.shrine) return before.shrine ? undefined : 'you are at a shrine';
  if (board.floor !== before.board.floor) return 'this is a new floor';
  const { at, hearts } = itemAt(board.players, seat);
  if (hearts < itemAt(before.board.players, seat).hearts) return 'you are hurt';
  if (board.key !== before.board.key) return 'the key is taken, and the exit is open';
  if (board.round === before.board.round) return undefined;

  const cause = harmToPlayer(board, itemAt(board.players, seat));
  if (cause) return `${nameOfCause(cause)} marks your tile`;
  const foe = newcomer(before.board, board, at);
  return foe && `${nameOfCause(foe.kind)} is after you (${bearing(pointOf(at), pointOf(foe.at))})`;
}

export function news(before: DescentKnowledge, after: DescentKnowledge): string | undefined {
  const { board, seat } = after;
  const sudden = surprise(before, after);
  if (sudden || board.round === before.board.round) return sudden;
  const { at } = itemAt(board.players, seat);
  const near = awakeFoeWithin(board, NEAR, at);
  if (near) return `${nameOfCause(near.kind)} is close (${bearing(pointOf(at), pointOf(near.at))})`;
  const roundsLeft = board.floor.collapseAt - board.round;
  return roundsLeft === COLLAPSE_NOTICE ? `the floor collapses in ${plural(roundsLeft, 'round')}` : undefined;
}

/** `travel gold` is over once some is found. */
export function discovery(before: DescentKnowledge, after: DescentKnowledge): string | undefined {
  return news(before, after) ?? (after.goldFound > before.goldFound ? 'you found gold' : undefined);
}
