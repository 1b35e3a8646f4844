// Where a pilot is going: the coins that are worth their detour, the key and the exit, in the best order.
import type { Board } from '../rules/board.ts';
import { stepsBetween } from '../rules/steps.ts';
import type { Tile } from '../rules/tiles.ts';

/** The steps that a coin is worth going out of the way for. Steps cost more once the key has raised the alarm. */
const COIN_STEPS = 22;
const ALARMED_STEP = 1.5;
/** Steps made good in an average round, with the dodging. */
export const STEPS_A_ROUND = 1.5;
/** Rounds that a route must leave to spare, for a fight. */
const MARGIN_ROUNDS = 6;
/** As much as one player is likely to spend at a shrine. More is not worth the arrivals that it calls. */
const FULL_PURSE = 6;
/** More coins than this are not put in order; the nearest are. */
const MOST_COINS = 4;

/** The tiles to visit, ending with the exit. Empty in the lair. */
export function planRoute(board: Board, from: Tile, wantsGold: boolean): Tile[] {
  if (board.floor.exit === null) return [];
  const { exit, collapseAt } = board.floor;
  const stepsLeft = (collapseAt - board.round - MARGIN_ROUNDS) * STEPS_A_ROUND;
  const byDistance = board.coins.toSorted(
    (a, b) => stepsBetween(board, a, from) - stepsBetween(board, b, from),
  );
  const isShort = board.gold < FULL_PURSE * board.players.length;
  const coins = wantsGold && isShort ? byDistance.slice(0, MOST_COINS) : [];
  let best = { stops: board.key === null ? [exit] : [board.key, exit], cost: Number.POSITIVE_INFINITY };

  function visit(stops: readonly Tile[], at: Tile, hasKey: boolean, steps: number, cost: number): void {
    const price = hasKey ? ALARMED_STEP : 1;
    const toExit = stepsBetween(board, exit, at);
    if (steps + toExit > stepsLeft) return;
    if (hasKey && cost + toExit * price < best.cost)
      best = { stops: [...stops, exit], cost: cost + toExit * price };
    for (const stop of hasKey || board.key === null ? coins : [...coins, board.key]) {
      if (stops.includes(stop)) continue;
      const leg = stepsBetween(board, stop, at);
      const isKey = stop === board.key;
      visit(
        [...stops, stop],
        stop,
        hasKey || isKey,
        steps + leg,
        cost + leg * price - (isKey ? 0 : COIN_STEPS),
      );
    }
  }

  visit([], from, board.key === null, 0, 0);
  return best.stops;
}

/** The steps from a tile through what is left of a route. */
export function stepsAlong(board: Board, from: Tile, route: readonly Tile[]): number {
  let at = from;
  let steps = 0;
  for (const stop of route) {
    if (stop !== board.key && stop !== board.floor.exit && !board.coins.includes(stop)) continue;
    steps += stepsBetween(board, stop, at);
    at = stop;
  }
  return steps;
}
