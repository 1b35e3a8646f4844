// How a run stands, for the status panel: the party, the foes, the time that is left and what to do next.

import { sortBy } from 'es-toolkit';
import type { PartyMember, Sighting, View } from '../../../engine/view.ts';
import { itemAt } from '../../../util/lists.ts';
import { capitalise } from '../../../util/text.ts';
import { goalOf, objectiveOn } from '../content/goals.ts';
import { LESSONS } from '../content/lessons.ts';
import { lairDepthIn, zoneOf } from '../content/perils.ts';
import { stageName } from '../play/progress.ts';
import { ACTIONS_A_TURN, type Board, type DescentPlayer, type Foe } from '../rules/board.ts';
import { gridDistance, pointOf, type TileId } from '../rules/tiles.ts';
import type { DescentKnowledge } from './knowledge.ts';
import { foeThing, tokenFor } from './things.ts';

/** The rounds to spare, after running for the exit, at which the countdown changes its look. */
const SPARE_ROUNDS = { near: 12, urgent: 5 };

/** The time that is left on a floor, beside the way that is still to go. */
export interface Countdown {
  readonly rounds: number;
  /** To the exit, by way of the key. Undefined if there is no way out. */
  readonly steps: number | undefined;
  readonly urgency: 'calm' | 'near' | 'urgent';
}

const stepsToLeave = (board: Board, from: TileId): number | undefined =>
  board.floor.exit === null ? undefined : goalOf(board).stepsToGo(board, from);

export function countdownOf({ board, seat, lesson, shrine }: DescentKnowledge): Countdown | undefined {
  if (lesson !== null || shrine) return undefined;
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
  return sortBy(board.foes, [({ asleep }) => Number(asleep), (foe) => gridDistance(foe.at, at)]);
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
  if (lesson !== null) return `Lesson ${lesson + 1}/${LESSONS.length}`;
  return zoneOf(knowledge) === 'floors'
    ? `Floor ${depth}/${lairDepthIn(edition) - 1}`
    : capitalise(stageName(knowledge));
}

export const objectiveOf = ({ board, shrine }: DescentKnowledge): string =>
  shrine ? 'Choose your way' : objectiveOn(board);

export function lessonOf({ lesson, board }: DescentKnowledge): View['lesson'] {
  if (lesson === null) return undefined;
  const { title, text, advice } = itemAt(LESSONS, lesson);
  return {
    title: `Lesson ${lesson + 1} of ${LESSONS.length}: ${title}`,
    text: advice?.(board) ?? text,
    skip: 'skip',
  };
}

export const inViewOf = (knowledge: DescentKnowledge): Sighting[] =>
  knowledge.shrine
    ? []
    : foesByUrgency(knowledge).map((foe) => ({ thing: foeThing(foe), place: pointOf(foe.at) }));

export function levelOf(knowledge: DescentKnowledge): View['level'] {
  const { lesson, depth } = knowledge;
  // The lessons count up to 0, so that each is a level of its own.
  const number = lesson === null ? depth : lesson + 1 - LESSONS.length;
  return { number, count: lairDepthIn(knowledge.edition) };
}
