// How a game stands for the villains. The explorers' loss is their win.
import type { Outcome, Progress } from '../../../engine/rules.ts';
import { itemAt } from '../../../util/lists.ts';
import { villainAt, villainsOf } from '../rules/party.ts';
import type { ClassicState, Ending } from '../rules/state.ts';

function storyFor(state: ClassicState, { kind, human }: Ending): string {
  const { name, at } = itemAt(state.humans, human);
  const catcher = villainAt(state, at);
  const isYou = catcher !== undefined && villainsOf(state).length === 1;
  switch (kind) {
    case 'caught':
      return `${isYou ? 'You' : (catcher?.name ?? 'Your pack')} caught ${name}. The gold stays in the dark.`;
    case 'blundered':
      return `${name} walked straight into ${isYou ? 'you' : (catcher?.name ?? 'your pack')}.`;
    case 'quit':
      return `${name} gave up. The dungeon is yours.`;
    case 'escaped':
      return `${name} slipped past you, and out into daylight.`;
  }
}

const CAUSES: Readonly<Record<Ending['kind'], string>> = {
  caught: 'caught an explorer',
  blundered: 'caught an explorer',
  quit: 'the explorers gave up',
  escaped: 'an explorer escaped',
};

export function villainOutcome(state: ClassicState): Outcome | undefined {
  const { ending } = state;
  if (!ending) return undefined;
  return {
    won: ending.kind !== 'escaped',
    cause: CAUSES[ending.kind],
    story: storyFor(state, ending),
    scores: [],
  };
}

export const hasCaught = (outcome: Outcome | undefined): boolean => outcome?.cause === CAUSES.caught;

export const villainProgress = (state: ClassicState): Progress => ({
  turns: state.turns,
  gold: 0,
  mapName: state.map.name,
  outcome: villainOutcome(state),
});
