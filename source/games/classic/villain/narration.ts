// The hunt in words.

import type { Narrator } from '../../../engine/game.ts';
import { bearing } from '../../../grid/geometry.ts';
import { itemAt } from '../../../util/lists.ts';
import { isSleepTurn, SLEEP_RULE } from '../rules/turns.ts';
import { retirementsBetween, tellingOfMove } from '../view/narration.ts';
import type { VillainKnowledge } from './knowledge.ts';

const FALLING_ASLEEP = 'You fall asleep, and explorers can walk over you.';

/** The rules word an ending for the explorers, so the villains' own takes the place of every reply. */
function report(before: VillainKnowledge, after: VillainKnowledge, ownReplies?: readonly string[]): string[] {
  const { outcome } = after;
  if (outcome && !before.outcome) return [outcome.story, outcome.won ? 'WIN, The hunt is over' : 'LOSE'];
  const isSeated = before.villains.some(({ seat }) => seat === after.seat);
  const hasActed = isSeated && after.turnsTaken > before.turnsTaken;
  const pause = isSleepTurn(after.turnsTaken + 1) ? 'sleep' : 'rest for a turn';
  return [
    ...(ownReplies ?? retirementsBetween(before.explorers, after.explorers)),
    ...(hasActed && after.movesLeft === 1 ? [`One more move, and then you ${pause}.`] : []),
    ...(before.isAsleep === after.isAsleep ? [] : [after.isAsleep ? FALLING_ASLEEP : 'You wake.']),
  ];
}

export const narrator: Narrator<VillainKnowledge> = {
  opening: () => [
    'You are the villain. Catch an explorer before they escape. You rest every sixth turn.',
    SLEEP_RULE,
  ],
  status: ({ prey, explorers, at }) =>
    prey.map((each) => `In sight: ${itemAt(explorers, each.seat).name} (${bearing(at, each.at)}).`),
  tellingOf: tellingOfMove,
  report,
};
