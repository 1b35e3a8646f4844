import type { Outcome, Progress } from '../../../engine/rules.ts';
import { LAIR_DEPTH } from '../content/perils.ts';
import { scoreOf, scoreParts } from './score.ts';
import type { DescentState } from './state.ts';

/** "a zombie", "an archer", "the spikes". */
export function nameOfCause(cause: string): string {
  if (['dragon', 'spikes', 'fire', 'collapse'].includes(cause)) return `the ${cause}`;
  return `${/^[aeiou]/.test(cause) ? 'an' : 'a'} ${cause}`;
}

function whereOf({ depth }: DescentState): string {
  if (depth === 0) return 'in the lessons';
  return depth === LAIR_DEPTH ? 'in the lair' : `on floor ${depth}`;
}

export function outcomeOf(state: DescentState): Outcome | undefined {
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
