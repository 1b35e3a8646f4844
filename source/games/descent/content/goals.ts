// What a floor may ask for. Meeting its goal ends a floor at once. The rules, the pilots and the screen all know a goal
// only by its row.

import { plural } from '../../../util/text.ts';
import type { Board, Foe, GoalId } from '../rules/board.ts';
import { movesToPlate, stepsBetween } from '../rules/steps.ts';
import { gridDistance, type TileId } from '../rules/tiles.ts';
import { bossOn, FOES } from './foes.ts';

interface FloorGoal {
  /** As an order, for a stair and for the map's title. */
  readonly name: string;
  /** Said when it is first met. */
  readonly rule: string;
  /** How often a stair leads to it, and the first floor that may have it. */
  readonly dealt?: { readonly weight: number; readonly from: number };
  /** What to do next, if that is more exact than its name. */
  objective?(board: Board): string;
  /** Asked after each action and each strike. Stepping into an open exit always meets the goal. */
  done(board: Board, isRoundOver: boolean): boolean;
  /** The tiles that it is about, the most pressing first. */
  targets(board: Board): TileId[];
  /** About how much work is left for a player on this tile, in steps. */
  stepsToGo(board: Board, tile: TileId): number;
  /** What else there is to win or lose, in steps. */
  stake?(board: Board): number;
}

export const CAPTIVE = { hearts: 3, rounds: 8 };

const present = (...tiles: (TileId | null | undefined)[]): TileId[] =>
  tiles.filter((tile) => typeof tile === 'number');

function stepsToExit(board: Board, tile: TileId): number {
  const { key, floor } = board;
  const viaKey = key === null ? 0 : stepsBetween(board, key, tile);
  return viaKey + (floor.exit === null ? 0 : stepsBetween(board, floor.exit, key ?? tile));
}

const bearersOn = ({ foes }: Board): Foe[] => foes.filter(({ hasKey }) => hasKey);

/** The steps that one more keybearer is worth. */
const BEARER_STEPS = 10;

function stepsToBearers(board: Board, tile: TileId): number {
  let [count, nearest] = [0, Number.POSITIVE_INFINITY];
  for (const { hasKey, at, stun } of board.foes) {
    if (!hasKey) continue;
    count++;
    // A foe that is not yet stunned takes one more shove, and a move to get behind it.
    nearest = Math.min(nearest, 0.7 * stepsBetween(board, at, tile) + (stun > 0 ? 0 : 3));
  }
  return count === 0 ? 0 : nearest + (count - 1) * BEARER_STEPS;
}

/** Where a boss can be hurt from: beside a keg that is near it, or behind a foe that is. */
function stepsToAmbush(board: Board, tile: TileId): number {
  const boss = bossOn(board);
  if (!boss) return 0;
  const weapons =
    FOES[boss.kind].boss === 'blows' ? board.kegs : board.foes.filter(({ kind }) => !FOES[kind].heavy);
  let least = 8 + gridDistance(tile, boss.at) / 2;
  for (const { at } of weapons)
    least = Math.min(
      least,
      0.6 * gridDistance(at, tile) + 0.5 * gridDistance(at, boss.at) + 0.3 * gridDistance(tile, boss.at),
    );
  return 2 * least;
}

export const GOALS: Readonly<Record<GoalId, FloorGoal>> = {
  exit: {
    name: 'Reach the exit',
    rule: 'Step into the exit, and the floor is over.',
    dealt: { weight: 2, from: 1 },
    done: () => false,
    targets: ({ floor }) => present(floor.exit),
    stepsToGo: stepsToExit,
  },
  key: {
    name: 'Key, then exit',
    rule: 'Take the key, which opens the exit and calls more foes.',
    dealt: { weight: 2, from: 2 },
    objective: ({ key }) => (key === null ? 'Reach the exit' : 'Get the key'),
    done: () => false,
    targets: ({ key, floor }) => present(key, floor.exit),
    stepsToGo: stepsToExit,
  },
  bearers: {
    name: 'Kill the keybearers',
    rule: 'Kill every foe that carries a key. The rest do not matter.',
    dealt: { weight: 3, from: 2 },
    objective: (board) => `Kill ${plural(bearersOn(board).length, 'keybearer')}`,
    done: ({ foes }) => !foes.some(({ hasKey }) => hasKey),
    targets: (board) => bearersOn(board).map(({ at }) => at),
    stepsToGo: stepsToBearers,
  },
  idol: {
    name: 'Idol onto its plate',
    rule: 'Shove the idol onto the plate. Against a wall or pit, it trades places with you.',
    dealt: { weight: 2, from: 2 },
    done: ({ goalPiece, floor }) => goalPiece?.at === floor.plate,
    targets: ({ goalPiece, floor }) => present(goalPiece?.at, floor.plate),
    stepsToGo: (board, tile) => (board.goalPiece ? 1.5 * movesToPlate(board, board.goalPiece.at, tile) : 0),
  },
  captive: {
    name: 'Guard the captive',
    rule: `Last ${CAPTIVE.rounds} rounds. Marks hurt the captive too, and you can shove them clear.`,
    dealt: { weight: 2, from: 3 },
    objective: ({ floor, round, goalPiece }) =>
      `${goalPiece ? 'Guard the captive' : 'Hold out'}: ${plural((floor.holdUntil ?? 0) - round + 1, 'round')}`,
    done: ({ floor, round }, isRoundOver) => isRoundOver && round >= (floor.holdUntil ?? 0),
    targets: ({ goalPiece }) => present(goalPiece?.at),
    stepsToGo: (board, tile) => (board.goalPiece ? 0.8 * stepsBetween(board, board.goalPiece.at, tile) : 0),
    stake: ({ goalPiece }) => 20 * (goalPiece?.hearts ?? 0),
  },
  boss: {
    name: 'Slay the boss',
    rule: 'Its death wins the run. Each wound calls another foe.',
    objective: (board) => `Slay the ${bossOn(board)?.kind ?? 'boss'}`,
    done: (board) => !bossOn(board),
    targets: (board) => present(bossOn(board)?.at),
    stepsToGo: stepsToAmbush,
    stake: (board) => -40 * (bossOn(board)?.hearts ?? 0),
  },
  kill: {
    name: 'Kill so many',
    rule: 'In puzzles and floor files. Any foes count, however they die.',
    objective: ({ tally }) => `Kill ${tally.killsLeft}`,
    done: ({ tally }) => tally.killsLeft === 0,
    targets: ({ foes }) => foes.map(({ at }) => at),
    stepsToGo: (board, tile) =>
      board.foes.length === 0
        ? 0
        : 0.7 * Math.min(...board.foes.map(({ at }) => stepsBetween(board, at, tile))),
    stake: ({ tally }) => -BEARER_STEPS * (tally.killsLeft ?? 0),
  },
};

export const goalOf = ({ floor }: Board): FloorGoal => GOALS[floor.goal];

/** What to do next, in a few words. */
export const objectiveOn = (board: Board): string => goalOf(board).objective?.(board) ?? goalOf(board).name;
