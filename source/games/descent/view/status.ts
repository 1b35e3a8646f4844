// How a run stands, for the status panel: the party, the foes, the time that is left and what to do next.

import type { Point } from '../../../engine/space.ts';
import type { PartyMember, Sighting, View } from '../../../engine/view.ts';
import { itemAt } from '../../../util/lists.ts';
import { capitalise } from '../../../util/text.ts';
import { FLOOR_KINDS } from '../content/floor-kinds.ts';
import { goalOf, objectiveOn } from '../content/goals.ts';
import { lairDepthIn, zoneOf } from '../content/perils.ts';
import { FEATS } from '../content/rewards.ts';
import { LESSON_COUNT, lessonAt, SHRINE_LESSON } from '../maps/lessons.ts';
import { stageName } from '../play/progress.ts';
import { isPuzzle, remarkOn, taskOn } from '../play/single-floor.ts';
import type { Floor } from '../rules/board.ts';
import { ACTIONS_A_TURN, type Board, type DescentPlayer, type Foe } from '../rules/board.ts';
import { gridDistance, pointOf, type TileId } from '../rules/tiles.ts';
import type { DescentKnowledge } from './knowledge.ts';
import { foeThing, PLATE, pieceThing, tokenFor } from './things.ts';

/** Teaching that stays in sight while a room is played. */
export interface Lesson {
  readonly title: string;
  readonly text: string;
  /** What a player is told beside the title, such as how to skip it: in full, and where there is little room. */
  readonly aside: readonly [full: string, brief: string];
}

/** A few words that are shown on the map until the next action: "Double kill! +40". */
export interface Cheer {
  readonly text: string;
  readonly at: Point;
  readonly isBad: boolean;
}

/** The rounds to spare, after running for the exit, at which the countdown changes its look. */
const SPARE_ROUNDS = { near: 8, urgent: 4 };

/** The time that is left on a floor, beside the way that is still to go. */
export interface Countdown {
  readonly rounds: number;
  /** To the exit, by way of the key. Undefined if there is no way out. */
  readonly steps: number | undefined;
  readonly urgency: 'calm' | 'near' | 'urgent';
}

/** Lessons and single floors have no score, no stakes and no collapse. */
export const isInRun = ({ lesson, world }: DescentKnowledge): boolean => lesson === null && !world.single;

export const roomName = ({ world, board }: DescentKnowledge): string =>
  world.single ? world.name : FLOOR_KINDS[board.floor.kind].name;

const stepsToLeave = (board: Board, from: TileId): number | undefined =>
  board.floor.exit === null ? undefined : goalOf(board).stepsToGo(board, from);

export function countdownOf(knowledge: DescentKnowledge): Countdown | undefined {
  const { board, seat, shrine } = knowledge;
  if (!isInRun(knowledge) || shrine) return undefined;
  const rounds = Math.max(0, board.floor.collapseAt - board.round);
  const { at, hearts } = itemAt(board.players, seat);
  const steps = hearts > 0 ? stepsToLeave(board, at) : undefined;
  const spare = rounds - Math.ceil((steps ?? 0) / ACTIONS_A_TURN);
  const urgency = spare <= SPARE_ROUNDS.urgent ? 'urgent' : spare <= SPARE_ROUNDS.near ? 'near' : 'calm';
  return { rounds, steps, urgency };
}

/** Those that are awake come first, and then the nearest. */
export function foesByUrgency({ board, seat }: DescentKnowledge): Foe[] {
  const { at } = itemAt(board.players, seat);
  return board.foes.toSorted(
    (one, other) =>
      Number(one.asleep) - Number(other.asleep) || gridDistance(one.at, at) - gridDistance(other.at, at),
  );
}

export function noteOn({ hearts, actions, retired }: DescentPlayer): string {
  if (retired) return 'gone';
  if (hearts === 0) return 'fallen';
  return actions > 0 ? '' : 'done';
}

export const partyOf = (knowledge: DescentKnowledge): PartyMember[] =>
  knowledge.board.players.map((player, seat) => ({
    name: player.name,
    token: tokenFor(knowledge, seat),
    note: noteOn(player),
  }));

export function levelLabel(knowledge: DescentKnowledge): string {
  const { lesson, depth, edition } = knowledge;
  if (knowledge.world.single) return isPuzzle(knowledge.world.single) ? 'Puzzle' : 'One floor';
  if (lesson !== null) return `Lesson ${lesson + 1}/${LESSON_COUNT}`;
  if (zoneOf(knowledge) === 'lair') return 'Boss floor';
  return zoneOf(knowledge) === 'floors'
    ? `Floor ${depth}/${lairDepthIn(edition) - 1}`
    : capitalise(stageName(knowledge));
}

export function objectiveOf({ board, shrine, world }: DescentKnowledge): string {
  if (world.single) return taskOn(world.single, board);
  return shrine ? 'Choose your way' : objectiveOn(board);
}

const HOW_TO_GET_HELP = ['type hint for a nudge', 'or type hint'] as const;
const HOW_TO_SKIP = ['type skip to start the run', 'or type skip'] as const;

export function lessonOf({ lesson, board, shrine, world, ending }: DescentKnowledge): Lesson | undefined {
  if (world.single && !ending) {
    const [title, text] = [taskOn(world.single, board), remarkOn(world.single, board)];
    return { title, text, aside: isPuzzle(world.single) ? HOW_TO_GET_HELP : ['', ''] };
  }
  if (lesson === null) return undefined;
  if (shrine) return { title: 'Last lesson: The shrine', text: SHRINE_LESSON, aside: HOW_TO_SKIP };
  const { name, single } = lessonAt(lesson);
  return {
    title: `Lesson ${lesson + 1} of ${LESSON_COUNT}: ${name}`,
    text: remarkOn(single, board),
    aside: HOW_TO_SKIP,
  };
}

export function inViewOf(knowledge: DescentKnowledge): Sighting[] {
  if (knowledge.shrine) return [];
  const { goalPiece, floor } = knowledge.board;
  return [
    ...foesByUrgency(knowledge).map((foe) => ({ thing: foeThing(foe), place: pointOf(foe.at) })),
    ...(goalPiece ? [{ thing: pieceThing(goalPiece), place: pointOf(goalPiece.at) }] : []),
    ...(floor.plate === null ? [] : [{ thing: PLATE, place: pointOf(floor.plate) }]),
  ];
}

/** The floor's feat, and how it stands. One that asks for restraint is still open until the floor is cleared. */
export function featOn(
  board: Board,
): { name: string; rule: string; state: 'open' | 'done' | 'missed' } | undefined {
  const { feat } = board.floor;
  if (feat === null) return undefined;
  const { name, rule, isDone, isMissed, staysDone } = FEATS[feat];
  const isSettled = board.cleared || staysDone;
  if (isSettled && isDone(board)) return { name, rule, state: 'done' };
  return { name, rule, state: board.cleared || isMissed(board) ? 'missed' : 'open' };
}

/** The floor's prize, unless it fell with the captive. */
export const prizeOn = ({ floor, goalPiece }: Board): Floor['prize'] =>
  floor.goal === 'captive' && !goalPiece ? null : floor.prize;

export const cheersOf = ({ cheers }: DescentKnowledge): Cheer[] =>
  cheers.map(({ text, at, isBad = false }) => ({ text, at: pointOf(at), isBad }));

export function levelOf(knowledge: DescentKnowledge): View['level'] {
  const { lesson, depth } = knowledge;
  // The lessons count up to 0, so that each is a level of its own.
  const number = lesson === null ? depth : lesson + 1 - LESSON_COUNT;
  return { number, count: Math.max(depth, lairDepthIn(knowledge.edition)) };
}
