// The ways that a listener cannot see: off a mark, and across the floor.

import { minBy, uniqBy } from 'es-toolkit';
import { DIRECTIONS, type Direction } from '../../../engine/space.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt } from '../../../util/lists.ts';
import { abilitiesOf } from '../content/relics.ts';
import { type Action, perform, refusalOf } from '../play/actions.ts';
import { harmToPlayer } from '../play/marks.ts';
import { workingCopy } from '../play/working-copy.ts';
import { type Board, kegAt, terrainAt } from '../rules/board.ts';
import { countSteps, stepsFrom, UNREACHABLE } from '../rules/steps.ts';
import { OFFSET, type TileId } from '../rules/tiles.ts';

export type AimedAction = Exclude<Action, { verb: 'wait' }>;

/** Some actions, and where they leave the player. */
interface Escape {
  readonly actions: readonly AimedAction[];
  readonly at: TileId;
}

/** Actions that a relic gives back are not counted on. */
const LONGEST_ESCAPE = 2;

function escapesAfter(board: Board, seat: Seat, taken: readonly AimedAction[]): Escape[] {
  const player = itemAt(board.players, seat);
  if (board.cleared || !harmToPlayer(board, player)) return [{ actions: taken, at: player.at }];
  if (player.actions === 0 || taken.length === LONGEST_ESCAPE) return [];
  const choices: AimedAction[] = [
    ...DIRECTIONS.map((direction) => ({ verb: 'move', direction }) as const),
    ...abilitiesOf(player).flatMap((relic) =>
      DIRECTIONS.map((direction) => ({ verb: 'use', relic, direction }) as const),
    ),
  ];
  return choices
    .filter((action) => !refusalOf(board, player, action))
    .flatMap((action) => {
      const after = workingCopy(board);
      perform(after, itemAt(after.players, seat), action);
      return escapesAfter(after, seat, [...taken, action]);
    });
}

/** The ways to end this turn unmarked, played by the real rules: one to each tile, and the cheapest first. */
export function escapesOf(board: Board, seat: Seat): (readonly AimedAction[])[] {
  const costOf = ({ actions }: Escape): number =>
    actions.length + actions.filter(({ verb }) => verb === 'use').length * LONGEST_ESCAPE;
  const escapes = escapesAfter(board, seat, []).toSorted((one, other) => costOf(one) - costOf(other));
  return uniqBy(escapes, ({ at }) => at).map(({ actions }) => actions);
}

/** So many steps one way. */
export interface Leg {
  readonly direction: Direction;
  readonly steps: number;
}

/** A shortest walk, round what a step would shove if it can be, that turns as seldom as it can see to. Undefined if there is none. */
export function legsTo(board: Board, from: TileId, goal: TileId): Leg[] | undefined {
  const isInTheWay = (tile: TileId): boolean =>
    tile !== goal && (kegAt(board, tile) !== undefined || board.goalPiece?.at === tile);
  const around = countSteps(goal, (tile) => !terrainAt(board, tile).impassable && !isInTheWay(tile));
  const counts = around[from] === UNREACHABLE ? stepsFrom(board, goal) : around;
  const stepsAt = (tile: TileId): number => counts[tile] ?? UNREACHABLE;
  if (stepsAt(from) === UNREACHABLE) return undefined;

  function legFrom(start: TileId, direction: Direction): Leg {
    let steps = 0;
    while (stepsAt(start + (steps + 1) * OFFSET[direction]) === stepsAt(start) - steps - 1) steps++;
    return { direction, steps };
  }

  const legs: Leg[] = [];
  for (let at = from; at !== goal; ) {
    const longest = minBy(
      DIRECTIONS.map((direction) => legFrom(at, direction)),
      ({ steps }) => -steps,
    );
    if (!longest) break;
    legs.push(longest);
    at += longest.steps * OFFSET[longest.direction];
  }
  return legs;
}
