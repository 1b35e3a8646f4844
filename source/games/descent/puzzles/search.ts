// Searches a single floor for its answers, breadth first, so the first that it finds has the fewest commands.
// Equal positions are merged, and so two lines that come to the same position are one answer.
import type { Random } from '../../../engine/random.ts';
import { finish, type Work } from '../../../engine/work.ts';
import { itemAt } from '../../../util/lists.ts';
import { possibleActions, WAIT } from '../ai/turns.ts';
import { type Action, cooldownLeft, perform } from '../play/actions.ts';
import { endRoundOf, type SingleFloor, verdictOn } from '../play/single-floor.ts';
import { workingCopy } from '../play/working-copy.ts';
import type { Board } from '../rules/board.ts';
import type { Happening } from '../rules/happenings.ts';

/**
 * How much a search may do, counted in pieces moved and not by the clock, so that a floor gets the same verdict on
 * every machine. `check` stays within two seconds, and a hint or a pilot within a few frames.
 */
export const EFFORT = { check: 500_000, quick: 20_000 };
/** What a position costs besides its foes and kegs. */
const POSITION_COST = 6;

interface Query {
  /** The search stops once it has so many answers. */
  readonly wanted: number;
  readonly effort: number;
  /** What places the arrivals after a round, on a floor that has any. */
  chance?(round: number): Random;
}

export interface Findings {
  /** Shortest first. */
  readonly answers: readonly (readonly Action[])[];
  /** Set if the effort ran out, so that there may be more. */
  readonly isCutShort: boolean;
}

/** The actions that lead to a position, latest first. */
interface Line {
  readonly action: Action;
  readonly before: Line | undefined;
}

const actionsIn = (line: Line | undefined): Action[] =>
  line ? [...actionsIn(line.before), line.action] : [];

/** The same text for any two boards from which the same can happen. */
function keyOf(board: Board, { opening, lastRound }: SingleFloor): string {
  const player = itemAt(board.players, 0);
  const { goalPiece, tally, floor } = board;
  const round = lastRound === null && floor.holdUntil === null ? 0 : board.round;
  let key = `${round} ${player.at} ${player.actions} ${player.hearts} ${player.refunded} ${player.spent} ${board.key}`;
  key += ` ${tally.killsLeft} ${tally.kills} ${goalPiece?.at} ${goalPiece?.hearts} ${board.coins} ${board.arrivalCount}`;
  for (const relic of player.relics) key += ` ${cooldownLeft(board, player, relic)}`;
  for (const { kind, at, hearts, asleep, stun, aim, rest, hasKey, bruised } of board.foes)
    key += `${kind}${at},${hearts}${+asleep}${stun}${aim}${rest}${+hasKey}${+bruised}`;
  for (const { at, lit } of board.kegs) key += `${lit ? '*' : 'o'}${at}`;
  for (const { at } of board.arrivals) key += `!${at}`;
  return board.tiles === opening.tiles ? key : key + board.tiles;
}

/** Finds the ways in which one player can win from a board. */
export function* search(floor: SingleFloor, start: Board, query: Query): Work<Findings> {
  const answers: Action[][] = [];
  const seen = new Set<string>();
  let effort = query.effort;

  function isNew(board: Board): boolean {
    const known = seen.size;
    return seen.add(keyOf(board, floor)).size > known;
  }

  let frontier: { board: Board; line?: Line }[] = [{ board: start }];
  while (frontier.length > 0) {
    const next: typeof frontier = [];
    for (const { board: before, line: lineBefore } of frontier) {
      if (effort <= 0) return { answers, isCutShort: true };
      for (const action of [...possibleActions(before, itemAt(before.players, 0)), WAIT]) {
        effort -= POSITION_COST + before.foes.length + before.kegs.length;
        const board = workingCopy(before);
        const player = itemAt(board.players, 0);
        perform(board, player, action);
        const endsRound = player.actions === 0 && !board.cleared;
        // Answers are told apart as they stood before the strike, which may leave little of them.
        const ended = endsRound ? workingCopy(board) : board;
        if (endsRound) endRoundOf(floor, ended, query.chance?.(board.round));
        const verdict = verdictOn(floor, ended);
        const line = { action, before: lineBefore };
        if (verdict === undefined && isNew(ended)) next.push({ board: ended, line });
        if (verdict === 'won' && isNew(board)) answers.push(actionsIn(line));
        if (answers.length === query.wanted) return { answers, isCutShort: false };
      }
      yield;
    }
    frontier = next;
  }
  return { answers, isCutShort: false };
}

/** One answer, if it can be found without keeping anyone waiting. */
export const quickAnswer = (floor: SingleFloor, board: Board, chance?: Query['chance']): Findings =>
  finish(search(floor, board, { wanted: 1, effort: EFFORT.quick, chance }));

/** All that happens when some actions are played. */
export function playOut(floor: SingleFloor, start: Board, actions: readonly Action[]): Happening[] {
  const log: Happening[] = [];
  const board = workingCopy(start, log);
  const player = itemAt(board.players, 0);
  for (const action of actions) {
    perform(board, player, action);
    if (player.actions === 0 && !board.cleared) endRoundOf(floor, board);
  }
  return log;
}
