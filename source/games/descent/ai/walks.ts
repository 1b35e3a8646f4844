// The descent's walks. They only ever step: a shove or an ability is the player's to choose.
import { moveCommand } from '../../../engine/commands.ts';
import type { Place } from '../../../engine/events.ts';
import type { WalkStep } from '../../../engine/pilot.ts';
import { itemAt } from '../../../util/lists.ts';
import { quote } from '../../../util/text.ts';
import { foeAt, kegAt, terrainAt } from '../rules/board.ts';
import { harmAt } from '../rules/marks.ts';
import { directionTo, isInside, pointOf, type Tile, tileOf } from '../rules/tiles.ts';
import type { DescentKnowledge } from '../view/knowledge.ts';
import { awakeFoeWithin } from './news.ts';
import { planRoute } from './route.ts';
import { safeRoute } from './safe-route.ts';

export const TRAVEL_PLACES: readonly string[] = ['key', 'exit', 'gold'];

/** Gold often lies in a nook, so `onward` leaves it while a foe is this near, and could shut the player in. */
const CHASING_STEPS = 5;

const AT_SHRINE: WalkStep = { stop: 'you are at a shrine' };
const IN_LAIR: WalkStep = { stop: 'the only way on is through the dragon' };

/** The next step toward the nearest of some tiles. */
function walkTo({ board, seat, shrine }: DescentKnowledge, goals: readonly Tile[], name: string): WalkStep {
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

/** To the gold that is worth its detour, the key and the exit. A stop with no safe way to it is passed over. */
export function onward(knowledge: DescentKnowledge): WalkStep {
  const { board, seat, shrine } = knowledge;
  if (shrine) return AT_SHRINE;
  const milestone = board.key ?? board.floor.exit;
  if (milestone === null) return IN_LAIR;
  const { at } = itemAt(board.players, seat);
  const [first = milestone] = planRoute(board, at, !awakeFoeWithin(board, CHASING_STEPS, at));
  const toGold = board.coins.includes(first) ? walkTo(knowledge, [first], 'to the gold') : undefined;
  if (toGold && 'command' in toGold) return toGold;
  return walkTo(knowledge, [milestone], board.key === null ? 'to the exit' : 'to the key');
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
  if (floor.exit === null) return IN_LAIR;
  if (place === 'exit') return walkTo(knowledge, [floor.exit], 'to the exit');
  return key === null ? { stop: 'the exit is open already' } : walkTo(knowledge, [key], 'to the key');
}

export const explore = (): WalkStep => ({ stop: 'nothing is hidden here; try onward, or travel gold' });

/** Why a walk cannot end on a tile, if it cannot. */
function obstacleAt({ board }: DescentKnowledge, tile: Tile): string | undefined {
  const { impassable, kind } = terrainAt(board, tile);
  const piece = foeAt(board, tile)?.kind ?? (kegAt(board, tile) && 'keg');
  if (piece) return `to shove the ${piece}, stand beside it`;
  if (impassable) return `that is a ${kind}`;
  const isOpenExit = tile === board.floor.exit && board.key === null;
  return harmAt(board, tile) && !isOpenExit ? 'that tile is marked' : undefined;
}

const tileAt = (place: Place): Tile | undefined =>
  'room' in place || !isInside(place) ? undefined : tileOf(place);

export function goTo(knowledge: DescentKnowledge, place: Place): WalkStep {
  const tile = tileAt(place);
  if (tile === undefined) return { stop: 'that is outside the floor' };
  const isThere = itemAt(knowledge.board.players, knowledge.seat).at === tile;
  const obstacle = isThere || knowledge.shrine ? undefined : obstacleAt(knowledge, tile);
  return obstacle ? { stop: obstacle } : walkTo(knowledge, [tile], 'there');
}

export function routeTo(knowledge: DescentKnowledge, place: Place): Place[] {
  const { board, seat, shrine } = knowledge;
  const goal = tileAt(place);
  const { at, actions } = itemAt(board.players, seat);
  if (shrine || actions === 0 || goal === undefined || goal === at || obstacleAt(knowledge, goal)) return [];
  return (safeRoute(board, seat, (tile) => tile === goal) ?? []).flat().map(pointOf);
}
