import type { Game } from '../../engine/game.ts';
import { DIRECTION_NAMES } from '../../engine/space.ts';
import { plural } from '../../util/text.ts';
import { goCommand, USAGE } from './commands.ts';
import { type AdventureKnowledge, know } from './knowledge.ts';
import { instructions, statusLines } from './narration.ts';
import { pilot } from './pilot.ts';
import { looksLikeWorld, readWorld } from './reading/reader.ts';
import { act, progress, startAdventure } from './rules.ts';
import { survey } from './solver.ts';
import { view } from './view.ts';
import { type AdventureState, itemCount, saved, WIN_RULES, type World } from './world.ts';

export const adventure: Game<World, AdventureState, AdventureKnowledge, never> = {
  id: 'adventure',
  title: 'Adventure',
  tagline: 'Collect everything. Avoid the villain.',
  goal: "Collect every item, and keep out of the villain's room until you have. You are always warned when it is next door.",
  commands: USAGE,
  options: {
    players: { kind: 'count', min: 1, max: 1 },
    bots: { kind: 'count', min: 0, max: 0 },
    win: { kind: 'choice', values: WIN_RULES },
    start: { kind: 'text' },
    villain: { kind: 'text' },
  },
  menu: [],
  asksNames: false,

  maps: {
    extensions: ['.json', '.py'],
    standard: { bundled: 'dragon', ask: false },
    recognises: looksLikeWorld,
    read: readWorld,
    nameOf: (world) => world.title,
    summaryOf: (world) => `${plural(world.rooms.length, 'room')}, ${plural(itemCount(world), 'item')}`,
    report: survey,
  },
  saved,
  pilot,
  narrator: {
    opening: ({ world }) => instructions(world),
    status: (state) => statusLines(know(state)),
    prompt: () => ['----------------------', 'Enter your move:'],
  },

  start: startAdventure,
  worldOf: (state) => state.world,
  progress,
  act,
  walk: (direction) => goCommand(DIRECTION_NAMES[direction]),
  know,
  view,
};
