// What stops a walk, and what makes keys that were typed ahead stale.

import { bearing } from '../../../grid/geometry.ts';
import { itemAt } from '../../../util/lists.ts';
import { plural } from '../../../util/text.ts';
import { FOES } from '../content/foes.ts';
import { harmAt } from '../play/marks.ts';
import type { Board, Foe } from '../rules/board.ts';
import { nameOfCause } from '../rules/happenings.ts';
import { stepsBetween } from '../rules/steps.ts';
import { gridDistance, pointOf, type Tile } from '../rules/tiles.ts';
import type { DescentKnowledge } from '../view/knowledge.ts';

/** A foe within this many steps is for the player to deal with. */
const NEAR = 3;
/** A walk stops once, this many rounds before the collapse. */
const COLLAPSE_NOTICE = 5;

const awake = ({ foes }: Board): Foe[] => foes.filter(({ asleep }) => !asleep);

/** A ghost inside a wall is no number of steps away, so the straight distance stands in. */
const stepsFrom = (board: Board, foe: Foe, tile: Tile): number =>
  FOES[foe.kind].phases ? gridDistance(tile, foe.at) : stepsBetween(board, tile, foe.at);

export const awakeFoeWithin = (board: Board, steps: number, tile: Tile): Foe | undefined =>
  awake(board).find((foe) => stepsFrom(board, foe, tile) <= steps);

/** A foe that has woken or arrived. Foes have no names, so it is one of a kind of which more are now awake. */
function newcomer(before: Board, after: Board, tile: Tile): Foe | undefined {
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
  if (board.key !== before.board.key) return 'the key is taken, and everything wakes';
  if (board.round === before.board.round) return undefined;

  const cause = harmAt(board, at);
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
