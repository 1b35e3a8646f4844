// The adventure: a text game of rooms, items and a villain, played in worlds read from JSON or Python files.
import type { Game } from '../../engine/game.ts';
import { DIRECTION_NAMES } from '../../engine/space.ts';
import { plural } from '../../util/text.ts';
import { goCommand, USAGE } from './commands.ts';
import { type AdventureKnowledge, know } from './knowledge.ts';
import { narrator } from './narration.ts';
import { type AdventureOptions, options } from './options.ts';
import { pilot } from './pilot.ts';
import { looksLikeWorld, readWorld } from './reading/reader.ts';
import { act, progress, seatsToAct } from './rules.ts';
import { reportOn } from './solver.ts';
import { type AdventureState, saved, startAdventure } from './state.ts';
import { view } from './view.ts';
import { itemCount, type World } from './world.ts';

export const adventure: Game<World, AdventureState, AdventureKnowledge, never, AdventureOptions> = {
  id: 'adventure',
  manual: {
    title: 'Adventure',
    tagline: 'Collect everything. Avoid the villain.',
    goal: "Collect every item, and keep out of the villain's room until you have. You are always warned when it is next door.",
    commands: USAGE,
    commandForArrow: (direction) => goCommand(DIRECTION_NAMES[direction]),
  },
  options,
  maps: {
    extensions: ['.json', '.py'],
    standard: { bundled: 'dragon', ask: false },
    recognises: looksLikeWorld,
    read: readWorld,
    nameOf: (world) => world.title,
    summaryOf: (world) => `${plural(world.rooms.length, 'room')}, ${plural(itemCount(world), 'item')}`,
    report: reportOn,
  },
  rules: { start: startAdventure, seatsToAct, act, progress, worldOf: (state) => state.world },
  saved,
  // There is one player and nothing else moves, so every event is seen.
  presenter: { know, view, witnessed: () => true },
  narrator,
  pilot,
};
