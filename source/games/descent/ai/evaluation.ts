// What a pilot wants: a route through the floor, and how good a board is, measured in steps along that route.
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt } from '../../../util/lists.ts';
import { FOES } from '../content/foes.ts';
import { cooldownLeft } from '../play/actions.ts';
import { isLost } from '../play/round.ts';
import type { Board, Foe } from '../rules/board.ts';
import { stepsBetween } from '../rules/steps.ts';
import { gridDistance, type TileId } from '../rules/tiles.ts';

// Where a pilot is going: the coins that are worth their detour, the key and the exit, in the best order.

/** The steps that a coin is worth going out of the way for. Steps cost more once the key has raised the alarm. */
const COIN_STEPS = 22;
const ALARMED_STEP = 1.5;
/** Steps made good in an average round, with the dodging. */
const STEPS_A_ROUND = 1.5;
/** Rounds that a route must leave to spare, for a fight. */
const MARGIN_ROUNDS = 6;
/** As much as one player is likely to spend at a shrine. More is not worth the arrivals that it calls. */
const FULL_PURSE = 6;
/** More coins than this are not put in order; the nearest are. */
const MOST_COINS = 4;

/** The tiles to visit, ending with the exit. Empty in the lair. */
export function planRoute(board: Board, from: TileId, wantsGold: boolean): TileId[] {
  if (board.floor.exit === null) return [];
  const { exit, collapseAt } = board.floor;
  const stepsLeft = (collapseAt - board.round - MARGIN_ROUNDS) * STEPS_A_ROUND;
  const byDistance = board.coins.toSorted(
    (a, b) => stepsBetween(board, a, from) - stepsBetween(board, b, from),
  );
  const isShort = board.gold < FULL_PURSE * board.players.length;
  const coins = wantsGold && isShort ? byDistance.slice(0, MOST_COINS) : [];
  let best = { stops: board.key === null ? [exit] : [board.key, exit], cost: Number.POSITIVE_INFINITY };

  function visit(stops: readonly TileId[], at: TileId, hasKey: boolean, steps: number, cost: number): void {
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
export function stepsAlong(board: Board, from: TileId, route: readonly TileId[]): number {
  let at = from;
  let steps = 0;
  for (const stop of route) {
    if (stop !== board.key && stop !== board.floor.exit && !board.coins.includes(stop)) continue;
    steps += stepsBetween(board, stop, at);
    at = stop;
  }
  return steps;
}

// How good a board is for one player, measured in steps along their route.

const WORTH = {
  cleared: 10,
  won: 1000,
  lost: -1000,
  heart: 45,
  /** On top of the heart itself: the difference between standing and fallen. */
  standing: 30,
  gold: 6,
  bossHeart: 30,
  /** Any foe that lives, and more for each step by which an awake one is nearer than `CROWDING`. */
  foe: -1,
  nearFoe: -0.45,
  /** Each round until an ability is ready. */
  cooldown: -0.55,
  /** Each friend who is moved by trading places. Were it free, pilots in a corridor would leapfrog for ever. */
  friendMoved: -2.2,
};
const CROWDING = 6;
/** The rounds after which a step is worth double. */
const PATIENCE = 25;

/** With this many rounds to spare before the collapse, a step is worth half of its most. */
const TIGHT_ROUNDS = 4;

/** What a step is worth. Once the collapse cannot be outrun, each round (two steps) costs a heart. */
export function hasteOn({ round, floor }: Board, stepsToGo: number): number {
  const spareRounds = Math.max(0, floor.collapseAt - round - stepsToGo / STEPS_A_ROUND);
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

/** In the lair, the place to be is by a keg that is near the dragon. */
function stepsToAmbush(board: Board, tile: TileId, boss: Foe): number {
  let least = 12 + gridDistance(tile, boss.at) / 2;
  for (const keg of board.kegs)
    least = Math.min(least, stepsBetween(board, keg.at, tile) * 0.7 + gridDistance(keg.at, boss.at) * 0.5);
  return least;
}

/** The part of a board's value that depends on where the player stands. */
export function valueOfTile(board: Board, tile: TileId, { route, haste }: Objective): number {
  let value = -stepsAlong(board, tile, route) * haste;
  if (board.cleared) return value;
  for (const foe of board.foes) {
    if (route.length === 0 && FOES[foe.kind].boss) value -= stepsToAmbush(board, tile, foe);
    if (!foe.asleep && foe.stun === 0)
      value += WORTH.nearFoe * Math.max(0, CROWDING - gridDistance(foe.at, tile));
  }
  return value;
}

export function evaluate(board: Board, goal: Objective): number {
  const player = itemAt(board.players, goal.seat);
  let value = valueOfTile(board, player.at, goal) + (goal.wantsGold ? board.gold * WORTH.gold : 0);
  for (const { hearts } of board.players) value += hearts * WORTH.heart + (hearts > 0 ? WORTH.standing : 0);
  const isLair = goal.route.length === 0;
  if (board.cleared) return value + (isLair ? WORTH.won : WORTH.cleared);
  if (isLost(board)) value += WORTH.lost;

  for (const [seat, { at }] of board.players.entries())
    if (seat !== goal.seat && at !== goal.partyAt[seat]) value += WORTH.friendMoved * goal.haste;
  value += board.foes.length * WORTH.foe;
  if (isLair)
    for (const { kind, hearts } of board.foes) if (FOES[kind].boss) value -= hearts * WORTH.bossHeart;
  for (const relic of player.relics) value += WORTH.cooldown * cooldownLeft(board, player, relic);
  return value;
}
