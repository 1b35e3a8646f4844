// The villains' side of the classic game, put together from its parts. Its rules are in rules/bots.ts.
import { range } from 'es-toolkit';
import { moveCommand } from '../../../engine/commands.ts';
import type { Villains } from '../../../engine/game.ts';
import { neutral } from '../neutral/neutral.ts';
import { handBack, takeSeat } from '../rules/bots.ts';
import { type ClassicState, villainsOf } from '../rules/state.ts';
import { SLEEP_RULE } from '../rules/turns.ts';
import { know, type VillainKnowledge, villainProgress, witnessed } from './knowledge.ts';
import { narrator } from './narration.ts';
import { pilot } from './pilot.ts';
import { GLOSSARY, view } from './view.ts';

export const villains: Villains<ClassicState, VillainKnowledge> = {
  seats: ({ humans, bots }) => range(humans.length, humans.length + bots.length),
  taken: (state) => villainsOf(state).map(({ seat }) => seat),
  take: takeSeat,
  handBack,
  progress: villainProgress,
  manual: {
    title: 'Classic',
    tagline: 'Be the bot.',
    goal: `Step on an explorer before they escape with the gold. You see two tiles each way, and rest every sixth turn. ${SLEEP_RULE}`,
    commands: [
      ['MOVE N|E|S|W', 'take a step'],
      ['WAIT', 'let a turn pass'],
      ['LOOK', 'see two tiles each way, for free'],
      ['QUIT', 'hand your seat back to the bot'],
    ],
    glossary: GLOSSARY,
    commandForArrow: moveCommand,
  },
  presenter: { know, view, witnessed },
  narrator,
  pilot,
  neutral,
};
