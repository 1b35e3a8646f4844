// A run's score and outcome. Kills and waiting pay nothing, so there is no reason to farm.
import { sumBy } from 'es-toolkit';
import type { Outcome, Progress } from '../../../engine/rules.ts';
import type { ScorePart } from '../../../engine/scoring.ts';
import { LAIR_DEPTH } from '../content/perils.ts';
import { nameOfCause } from '../rules/happenings.ts';
import type { DescentState } from './state.ts';

const POINTS = { floor: 100, gold: 20, spareRound: 1, dragon: 500, heart: 50 };
/** Each step of peril adds this share of the rest. */
const PERIL_BONUS = 0.25;

function floorsCleared({ depth, shrine }: DescentState): number {
  return shrine ? depth : Math.max(0, depth - 1);
}

export function scoreParts(state: DescentState): ScorePart[] {
  const { goldFound, roundsSpared, peril, ending, board } = state;
  const floors = floorsCleared(state);
  const hearts = sumBy(board.players, (player) => player.hearts);
  const parts = [
    { label: `Floors cleared: ${floors}`, points: floors * POINTS.floor },
    { label: `Gold found: ${goldFound}`, points: goldFound * POINTS.gold },
    { label: `Rounds to spare: ${roundsSpared}`, points: roundsSpared * POINTS.spareRound },
  ];
  if (ending?.kind === 'won') {
    parts.push(
      { label: 'The dragon', points: POINTS.dragon },
      { label: `Hearts left: ${hearts}`, points: hearts * POINTS.heart },
    );
  }
  const bonus = Math.round(sumBy(parts, ({ points }) => points) * peril * PERIL_BONUS);
  return peril > 0 ? [...parts, { label: `Peril ${peril}`, points: bonus }] : parts;
}

export const scoreOf = (state: DescentState): number => sumBy(scoreParts(state), ({ points }) => points);

function whereOf({ depth }: DescentState): string {
  if (depth === 0) return 'in the lessons';
  return depth === LAIR_DEPTH ? 'in the lair' : `on floor ${depth}`;
}

function outcomeOf(state: DescentState): Outcome | undefined {
  const { ending, board } = state;
  if (!ending) return undefined;
  const scores = [
    ['', 'Points'],
    ...scoreParts(state).map(({ label, points }) => [label, `${points}`]),
    ['Score', `${scoreOf(state)}`],
  ];
  const who = board.players.length > 1 ? 'The party' : 'You';
  const where = whereOf(state);
  if (ending.kind === 'won')
    return {
      won: true,
      cause: 'slew the dragon',
      story: `${who} brought the dungeon down on the dragon.`,
      scores,
    };
  if (ending.kind === 'quit')
    return { won: false, cause: `gave up ${where}`, story: `${who} gave up ${where}.`, scores };
  return {
    won: false,
    cause: `${ending.cause} ${where}`,
    story: `${who} fell to ${nameOfCause(ending.cause)} ${where}.`,
    scores,
  };
}

export const progress = (state: DescentState): Progress => ({
  turns: state.turns,
  gold: state.goldFound,
  mapName: state.world.name,
  outcome: outcomeOf(state),
});
