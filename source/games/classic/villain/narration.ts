// The hunt in words.
import type { Narrator } from '../../../engine/game.ts';
import { bearing } from '../../../grid/geometry.ts';
import { itemAt } from '../../../util/lists.ts';
import { retirementsBetween } from '../view/narration.ts';
import type { VillainKnowledge } from './knowledge.ts';

/** The rules word an ending for the explorers, so the villains' own takes the place of every reply. */
function report(before: VillainKnowledge, after: VillainKnowledge, ownReplies?: readonly string[]): string[] {
  const { outcome } = after;
  if (outcome && !before.outcome) return [outcome.story, outcome.won ? 'WIN, The hunt is over' : 'LOSE'];
  const isSeated = before.villains.some(({ seat }) => seat === after.seat);
  const hasActed = isSeated && after.turnsTaken > before.turnsTaken;
  return [
    ...(ownReplies ?? retirementsBetween(before.explorers, after.explorers)),
    ...(hasActed && after.movesLeft === 1 ? ['One more move, and then you rest for a turn.'] : []),
  ];
}

export const narrator: Narrator<VillainKnowledge> = {
  opening: () => ['You are the villain. Catch an explorer before they escape. You rest every sixth turn.'],
  status: ({ prey, explorers, at }) =>
    prey.map((each) => `In sight: ${itemAt(explorers, each.seat).name} (${bearing(at, each.at)}).`),
  footsteps: ['Success', 'You wait'],
  retellings: () => new Map([['Fail', 'You bump into a wall.']]),
  report,
};
