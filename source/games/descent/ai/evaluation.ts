// How good a board is for one player, measured in steps along their route.
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt } from '../../../util/lists.ts';
import { FOES } from '../content/foes.ts';
import { cooldownLeft } from '../rules/actions.ts';
import type { Board } from '../rules/board.ts';
import { isLost } from '../rules/round.ts';
import type { Foe } from '../rules/state.ts';
import { stepsBetween } from '../rules/steps.ts';
import { gridDistance, type Tile } from '../rules/tiles.ts';
import { STEPS_A_ROUND, stepsAlong } from './route.ts';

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

/** Once the collapse cannot be outrun, each round lost costs a heart, so two steps are then worth one. */
export function hasteOn({ round, floor }: Board, stepsToGo: number): number {
  const spareRounds = Math.max(0, floor.collapseAt - round - stepsToGo / STEPS_A_ROUND);
  return 1 + (round / PATIENCE) ** 2 + WORTH.heart / 2 / (1 + (spareRounds / TIGHT_ROUNDS) ** 2);
}

/** What a pilot wants from a floor. */
export interface Goal {
  readonly seat: Seat;
  readonly route: readonly Tile[];
  readonly wantsGold: boolean;
  /** Where each seat stood before the plan. */
  readonly partyAt: readonly Tile[];
  /** What a step along the route is worth. It grows as the floor goes on, so that caution cannot become a stand-off. */
  readonly haste: number;
}

/** In the lair, the place to be is by a keg that is near the dragon. */
function stepsToAmbush(board: Board, tile: Tile, boss: Foe): number {
  let least = 12 + gridDistance(tile, boss.at) / 2;
  for (const keg of board.kegs)
    least = Math.min(least, stepsBetween(board, keg.at, tile) * 0.7 + gridDistance(keg.at, boss.at) * 0.5);
  return least;
}

/** The part of a board's value that depends on where the player stands. */
export function valueOfTile(board: Board, tile: Tile, { route, haste }: Goal): number {
  let value = -stepsAlong(board, tile, route) * haste;
  if (board.cleared) return value;
  for (const foe of board.foes) {
    if (route.length === 0 && FOES[foe.kind].boss) value -= stepsToAmbush(board, tile, foe);
    if (!foe.asleep && foe.stun === 0)
      value += WORTH.nearFoe * Math.max(0, CROWDING - gridDistance(foe.at, tile));
  }
  return value;
}

export function evaluate(board: Board, goal: Goal): number {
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
