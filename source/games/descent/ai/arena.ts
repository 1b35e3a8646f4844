// The pilots that `dod arena descent` offers, and the figures that it counts.

import { difference, uniq } from 'es-toolkit';
import type { Arena } from '../../../engine/arena.ts';
import { DIRECTIONS } from '../../../engine/space.ts';
import type { Seat } from '../../../engine/viewer.ts';
import type { Tallier, Tallies } from '../../../extras/tallies.ts';
import { itemAt } from '../../../util/lists.ts';
import { goalOf } from '../content/goals.ts';
import { zoneOf } from '../content/perils.ts';
import { outfitOf } from '../play/daily.ts';
import { harmAt, harmToPlayer } from '../play/marks.ts';
import { stageName } from '../play/progress.ts';
import { endRound } from '../play/round.ts';
import type { DescentState } from '../play/state.ts';
import { workingCopy } from '../play/working-copy.ts';
import type { Board } from '../rules/board.ts';
import { ACTIONS_A_TURN, isFree, isStanding } from '../rules/board.ts';
import { OFFSET } from '../rules/tiles.ts';
import { scoring } from '../scoring.ts';
import type { DescentKnowledge } from '../view/knowledge.ts';
import { PILOTS } from './pilots.ts';
import { boardAfter, canEndUnhurt } from './safety.ts';
import { afterWalk, walksAndDeeds } from './turns.ts';

/** The boards after two steps toward the goal. Sliding the idol on its way counts as a step. */
function afterWalking(board: Board, seat: Seat): Board[] {
  const { at, actions } = itemAt(board.players, seat);
  if (actions === 0 || board.cleared) return [board];
  const { stepsToGo } = goalOf(board);
  return DIRECTIONS.flatMap((direction) => {
    const tile = at + OFFSET[direction];
    const next =
      (isFree(board, tile) || board.goalPiece?.at === tile) &&
      boardAfter(board, seat, { verb: 'move', direction });
    const isNearer = next && stepsToGo(next, itemAt(next.players, seat).at) < stepsToGo(board, at);
    return isNearer ? afterWalking(next, seat) : [];
  });
}

/**
 * Whether a round asks for no thought: two steps toward the goal end on an unmarked tile, and leave a safe turn to
 * follow. With a captive, any such walk will do that leaves the captive unmarked too.
 */
function isStraightWalk(board: Board, seat: Seat): boolean {
  const isGuarding = board.floor.goal === 'captive';
  const ends = isGuarding
    ? walksAndDeeds(board, seat, false).walks.map((walk) => afterWalk(board, seat, walk).board)
    : afterWalking(board, seat);
  return ends.some((end) => {
    if (end.cleared) return true;
    if (harmToPlayer(end, itemAt(end.players, seat))) return false;
    if (isGuarding && end.goalPiece && harmAt(end, end.goalPiece.at)) return false;
    const next = workingCopy(end);
    endRound(next);
    return canEndUnhurt(next, seat);
  });
}

/** Each round outside the lair is judged once, as it begins. */
function countsAt({ board, shrine, lesson, earlier }: DescentState): Tallies['counts'] {
  const isOpening = board.players.every((player) => !isStanding(player) || player.actions === ACTIONS_A_TURN);
  if (shrine || lesson !== null || board.floor.goal === 'boss' || earlier || !isOpening) return {};
  const isStraight = isStraightWalk(board, board.players.findIndex(isStanding));
  return { rounds: { [isStraight ? 'straight walk' : 'contested']: 1 } };
}

function tally(state: DescentState): Tallies {
  const { damage, kills, ending, board, boss } = state;
  const held = uniq(board.players.flatMap(({ relics }) => relics));
  const place = state.world.single ? state.world.name : zoneOf(state) === 'lair' ? 'lair' : stageName(state);
  return {
    counts: {
      rounds: {},
      damageByCause: damage,
      killsByCause: kills,
      deathsByFloor: board.players.every(({ hearts }) => hearts === 0) && ending ? { [place]: 1 } : {},
    },
    traits: state.world.single
      ? {}
      : { winsByRelic: difference(held, outfitOf(state).relics), winsByBoss: [boss] },
  };
}

export const arena: Arena<DescentState, DescentKnowledge> = {
  pilots: PILOTS,
  autopilot: 'expert',
  score: (state) => scoring.standingOf(state).score,
  headway: (state) => ({ stage: state.depth, label: stageName(state) }),
};

export const tallier: Tallier<DescentState> = { tally, countsAt };
