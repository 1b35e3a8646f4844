// What a pilot wants: the coins that are worth their detour, and how good a board is, measured in steps to the goal.
import { difference } from 'es-toolkit';
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt } from '../../../util/lists.ts';
import { goalOf } from '../content/goals.ts';
import { cooldownLeft } from '../play/actions.ts';
import { isLost } from '../play/round.ts';
import type { Board } from '../rules/board.ts';
import { stepsBetween } from '../rules/steps.ts';
import { gridDistance, type TileId } from '../rules/tiles.ts';

/** The steps that a coin is worth going out of the way for. */
export const COIN_STEPS = 8;
/** Steps made good in an average round, with the dodging. */
const STEPS_A_ROUND = 1.3;
/** Rounds that a route must leave to spare, for a fight. */
const MARGIN_ROUNDS = 8;
/** Only so many of the nearest coins are considered. */
const MOST_COINS = 3;

/** The coins to pick up on the way to the goal, in the best order. Each is worth a detour of so many steps. */
export function planRoute(board: Board, from: TileId, coinSteps: number): TileId[] {
  const { stepsToGo } = goalOf(board);
  const stepsLeft = (board.floor.collapseAt - board.round - MARGIN_ROUNDS) * STEPS_A_ROUND;
  const coins = board.coins
    .toSorted((a, b) => stepsBetween(board, a, from) - stepsBetween(board, b, from))
    .slice(0, MOST_COINS);
  let best = { stops: [] as readonly TileId[], cost: stepsToGo(board, from) };

  function visit(stops: readonly TileId[], at: TileId, steps: number): void {
    const total = steps + stepsToGo(board, at);
    if (total > stepsLeft) return;
    if (total - stops.length * coinSteps < best.cost)
      best = { stops, cost: total - stops.length * coinSteps };
    for (const coin of difference(coins, stops))
      visit([...stops, coin], coin, steps + stepsBetween(board, coin, at));
  }

  visit([], from, 0);
  return [...best.stops];
}

/** The steps from a tile through what is left of a route, and on to the goal. */
export function stepsAlong(board: Board, from: TileId, route: readonly TileId[]): number {
  let at = from;
  let steps = 0;
  for (const stop of route) {
    if (!board.coins.includes(stop)) continue;
    steps += stepsBetween(board, stop, at);
    at = stop;
  }
  return steps + goalOf(board).stepsToGo(board, at);
}

const WORTH = {
  cleared: 14,
  won: 1000,
  lost: -1000,
  heart: 45,
  /** On top of the heart itself: the difference between standing and fallen. */
  standing: 30,
  gold: 5,
  /** Any foe that lives, and more for each step by which an awake one is nearer than `CROWDING`. */
  foe: -2.2,
  nearFoe: -0.45,
  /** Each round until an ability is ready. */
  cooldown: -0.55,
  /** Each friend who is moved by trading places. Were it free, pilots in a corridor would leapfrog for ever. */
  friendMoved: -2.2,
};
const CROWDING = 5;
/** The rounds after which a step is worth double. */
const PATIENCE = 11;

/** With this many rounds to spare before the collapse, the hurry is at half its greatest. */
const TIGHT_ROUNDS = 3;

/** What a step is worth. Once the collapse cannot be outrun, each round (two steps) costs a heart. */
function hasteOn({ round, floor }: Board, stepsToGo: number): number {
  const spareRounds = Math.max(0, floor.collapseAt - round - Math.min(stepsToGo, 14) / STEPS_A_ROUND);
  return 1 + (round / PATIENCE) ** 2 + WORTH.heart / 2 / (1 + (spareRounds / TIGHT_ROUNDS) ** 2);
}

/** What a pilot wants from a floor. */
export interface Objective {
  readonly seat: Seat;
  readonly route: readonly TileId[];
  readonly wantsGold: boolean;
  /** Where each seat stood before the plan. */
  readonly partyAt: readonly TileId[];
  /** What a step along the route is worth. It grows as the floor goes on, so that caution cannot become a stand-off. */
  readonly haste: number;
}

export function objectiveFor(board: Board, seat: Seat, wantsGold: boolean): Objective {
  const { at } = itemAt(board.players, seat);
  const route = wantsGold ? planRoute(board, at, COIN_STEPS) : [];
  const partyAt = board.players.map((player) => player.at);
  return { seat, wantsGold, route, partyAt, haste: hasteOn(board, stepsAlong(board, at, route)) };
}

/** The part of a board's value that depends on where the player stands. */
export function valueOfTile(board: Board, tile: TileId, { route, haste }: Objective): number {
  let value = -stepsAlong(board, tile, route) * haste;
  if (board.cleared) return value;
  for (const foe of board.foes) {
    if (!foe.asleep && foe.stun === 0)
      value += WORTH.nearFoe * Math.max(0, CROWDING - gridDistance(foe.at, tile));
  }
  return value;
}

export function evaluate(board: Board, objective: Objective): number {
  const player = itemAt(board.players, objective.seat);
  let value = valueOfTile(board, player.at, objective) + (goalOf(board).stake?.(board) ?? 0);
  if (objective.wantsGold) value += board.gold * WORTH.gold;
  for (const { hearts } of board.players) value += hearts * WORTH.heart + (hearts > 0 ? WORTH.standing : 0);
  if (board.cleared) return value + (board.floor.goal === 'boss' ? WORTH.won : WORTH.cleared);
  if (isLost(board)) value += WORTH.lost;

  for (const [seat, { at }] of board.players.entries())
    if (seat !== objective.seat && at !== objective.partyAt[seat])
      value += WORTH.friendMoved * objective.haste;
  value += board.foes.length * WORTH.foe;
  for (const relic of player.relics) value += WORTH.cooldown * cooldownLeft(board, player, relic);
  return value;
}
