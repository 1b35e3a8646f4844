// The villains' side of the classic game, put together from its parts. Its rules are in rules/bots.ts.

import { range } from 'es-toolkit';
import { moveCommand } from '../../../engine/commands.ts';
import type { SideNarrator, Villains } from '../../../extras/villains.ts';
import { bearing } from '../../../grid/geometry.ts';
import { itemAt } from '../../../util/lists.ts';
import { handBack, takeSeat } from '../rules/bots.ts';
import { type ClassicState, villainsOf } from '../rules/state.ts';
import { isSleepTurn, SLEEP_RULE } from '../rules/turns.ts';
import { retirementsBetween, tellingOfMove } from '../view/narration.ts';
import { know, type VillainKnowledge, villainProgress, witnessed } from './knowledge.ts';
import { neutral } from './neutral.ts';
import { pilot } from './pilot.ts';
import { GUIDE, view } from './view.ts';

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

const narrator: SideNarrator<VillainKnowledge> = {
  opening: () => [
    'You are the villain. Catch an explorer before they escape. You rest every sixth turn.',
    SLEEP_RULE,
  ],
  status: ({ prey, explorers, at }) =>
    prey.map((each) => `In sight: ${itemAt(explorers, each.seat).name} (${bearing(at, each.at)}).`),
  prompt: () => [],
  tellingOf: (reply) => tellingOfMove(reply),
  report,
};

export const villains: Villains<ClassicState, VillainKnowledge> = {
  seats: ({ humans, bots }) => range(humans.length, humans.length + bots.length),
  taken: (state) => villainsOf(state).map(({ seat }) => seat),
  take: takeSeat,
  handBack,
  progress: villainProgress,
  manual: {
    title: 'Classic',
    tagline: 'Be the bot.',
    ...GUIDE,
    commands: [
      ['MOVE N|E|S|W', 'take a step'],
      ['WAIT', 'let a turn pass'],
      ['LOOK', 'see two tiles each way, for free'],
      ['QUIT', 'hand your seat back to the bot'],
    ],
    commandForArrow: moveCommand,
  },
  presenter: { know, view, witnessed },
  narrator,
  pilot,
  neutral,
};
