// A player's actions. `refusalOf` says whether one is possible, and `perform` plays one that is.

import { DIRECTIONS, type Direction } from '../../../engine/space.ts';
import { capitalise, formatList, plural } from '../../../util/text.ts';
import { FOES } from '../content/foes.ts';
import { goalOf } from '../content/goals.ts';
import { RELICS } from '../content/relics.ts';
import {
  type Board,
  type DescentPlayer,
  foeAt,
  isCursed,
  isOccupied,
  isStanding,
  playerAt,
  type RelicId,
  seatOf,
  terrainAt,
} from '../rules/board.ts';
import { enter, resistanceOf, shove, takeCoins } from '../rules/effects.ts';
import { OFFSET } from '../rules/tiles.ts';
import { bonusOf, type WorkingBoard } from '../rules/working-board.ts';
import { harmToPlayer } from './marks.ts';
import { CONTENT } from './working-copy.ts';

export type Action =
  /** A step, or a shove if something is in the way. */
  | { readonly verb: 'move'; readonly direction: Direction }
  | { readonly verb: 'use'; readonly relic: RelicId; readonly direction: Direction }
  /** Ends the turn. */
  | { readonly verb: 'wait' };

/** Rounds until an ability can be used; 0 if it is ready. */
export const cooldownLeft = (board: Board, player: DescentPlayer, relic: RelicId): number =>
  Math.max(0, (player.readyAt[relic] ?? 0) - board.round);

/** The pilots ask about many actions and read no refusal, so its words are made only on demand. */
type Refusal = () => string;

function refusalOfMove(board: Board, player: DescentPlayer, direction: Direction): Refusal | undefined {
  const tile = player.at + OFFSET[direction];
  const foe = foeAt(board, tile);
  if (foe) {
    const resistance = resistanceOf(FOES[foe.kind], foe, direction);
    if (resistance === 'weight') return () => `The ${foe.kind} is too heavy to shove.`;
    return resistance && (() => `The ${foe.kind}'s shield is in the way. Try it from the side.`);
  }
  const { impassable, kind } = terrainAt(board, tile);
  return impassable ? () => `A ${kind} is in the way.` : undefined;
}

function refusalOfAbility(
  board: Board,
  player: DescentPlayer,
  relic: RelicId,
  direction: Direction,
): Refusal | undefined {
  const { ability } = RELICS[relic];
  if (!ability || !player.relics.includes(relic)) return () => `You do not have ${capitalise(relic)}.`;
  const wait = cooldownLeft(board, player, relic);
  if (wait > 0) return () => `${capitalise(relic)} is ready in ${plural(wait, 'round')}.`;
  const hasTarget = ability.targeting.find(board, player.at, direction) !== undefined;
  return hasTarget ? undefined : () => `${capitalise(relic)} needs ${ability.targeting.needs}.`;
}

/** Why an action is impossible, if it is. An impossible action costs nothing. */
export function refusalOf(board: Board, player: DescentPlayer, action: Action): Refusal | undefined {
  if (action.verb === 'wait') return undefined;
  return action.verb === 'move'
    ? refusalOfMove(board, player, action.direction)
    : refusalOfAbility(board, player, action.relic, action.direction);
}

/** The answer to an ability that is given no direction: which ways it can go, or why none. */
export function waysToUse(board: Board, player: DescentPlayer, relic: RelicId): string {
  const refusals = DIRECTIONS.map((direction) => refusalOfAbility(board, player, relic, direction));
  const commands = DIRECTIONS.flatMap((way, index) =>
    refusals[index] ? [] : `${relic.toUpperCase()} ${way}`,
  );
  const [refusal] = refusals;
  return refusal && commands.length === 0 ? refusal() : `Which way? You can ${formatList(commands, 'or')}.`;
}

/**
 * A friend who has fallen is lifted with one of your hearts, if you have one to spare. Otherwise you trade places,
 * so that nobody, standing or fallen, can block a doorway or the exit.
 */
function meetFriend(board: WorkingBoard, player: DescentPlayer, friend: DescentPlayer): void {
  if (isStanding(friend) || player.hearts < 2) {
    const tile = friend.at;
    board.log?.push({ kind: 'stepped', seat: seatOf(board, friend), from: tile, to: player.at });
    friend.at = player.at;
    if (isStanding(friend)) takeCoins(board, friend);
    enter(board, player, tile);
    return;
  }
  player.hearts--;
  friend.hearts = 1;
  board.log?.push({
    kind: 'lifted',
    seat: seatOf(board, player),
    at: friend.at,
    friend: seatOf(board, friend),
  });
}

function move(board: WorkingBoard, player: DescentPlayer, direction: Direction): void {
  const tile = player.at + OFFSET[direction];
  const friend = playerAt(board, tile);
  if (friend) meetFriend(board, player, friend);
  else if (isOccupied(board, tile)) shove(board, tile, direction, player);
  else enter(board, player, tile);
}

function useAbility(board: WorkingBoard, player: DescentPlayer, relic: RelicId, direction: Direction): void {
  const { ability } = RELICS[relic];
  const target = ability?.targeting.find(board, player.at, direction);
  if (!ability || target === undefined) return;
  const cooldown = Math.max(1, ability.cooldown - bonusOf(CONTENT, player, 'haste'));
  player.readyAt = { ...player.readyAt, [relic]: board.round + cooldown };
  if (!board.tally.usedAbility) board.tally = { ...board.tally, usedAbility: true };
  board.log?.push({ kind: 'used', seat: seatOf(board, player), relic, from: player.at, to: target });
  ability.use(board, player, target, direction);
  // Asked now, or Stomp could shove an idol off the plate that it has just reached.
  board.cleared ||= goalOf(board).done(board, false);
  if (board.cleared) return;
  for (const id of player.relics) RELICS[id].onAbility?.(board, player);
  if (isCursed(board, 'drained')) player.actions = 0;
}

export function perform(board: WorkingBoard, player: DescentPlayer, action: Action): void {
  player.actions = action.verb === 'wait' ? 0 : player.actions - 1;
  if (action.verb === 'move') move(board, player, action.direction);
  if (action.verb === 'use') useAbility(board, player, action.relic, action.direction);
  if (action.verb !== 'wait') board.cleared ||= goalOf(board).done(board, false);
  if (player.actions > 0) return;
  player.refunded = true;
  // The last to finish is struck at once, so only those who must wait for a friend need their tile checked now.
  const mustWait = board.players.some(({ actions }) => actions > 0);
  player.exposed = !mustWait || harmToPlayer(board, player) !== undefined;
}
