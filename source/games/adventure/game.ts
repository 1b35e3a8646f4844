// The adventure: a text game of rooms, items and a villain, played in worlds read from JSON or Python files.

import type { Game } from '../../engine/game.ts';
import { DIRECTION_NAMES } from '../../engine/space.ts';
import { HOT_SEAT } from '../../engine/viewer.ts';
import { plural } from '../../util/text.ts';
import { hint } from './ai/hints.ts';
import { PILOTS, pilot } from './ai/pilot.ts';
import { looksLikeWorld, readWorld } from './maps/reading/reader.ts';
import { reportOn } from './maps/solver.ts';
import { type AdventureOptions, options } from './options.ts';
import { goCommand, USAGE } from './rules/commands.ts';
import { act, isCommand, progress, quit, seatsToAct } from './rules/rules.ts';
import { type AdventureState, saved, startAdventure } from './rules/state.ts';
import { itemCount, type World } from './rules/world.ts';
import { cover } from './view/cover.ts';
import { explorer } from './view/explorer.ts';
import { type AdventureKnowledge, know } from './view/knowledge.ts';
import { narrator, USUAL_GOAL } from './view/narration.ts';
import { GLOSSARY } from './view/things.ts';
import { view } from './view/view.ts';

export const adventure: Game<World, AdventureState, AdventureKnowledge, never, AdventureOptions> = {
  id: 'adventure',
  manual: {
    title: 'Adventure',
    tagline: 'Search every room. Avoid the villain.',
    goal: USUAL_GOAL,
    commands: USAGE,
    glossary: GLOSSARY,
    commandForArrow: (direction) => goCommand(DIRECTION_NAMES[direction]),
  },
  cover,
  options,
  maps: {
    standard: { bundled: 'dragon', ask: false },
    format: {
      extensions: ['.json', '.py'],
      recognises: looksLikeWorld,
      read: readWorld,
      report: reportOn,
    },
    nameOf: (world) => world.title,
    summaryOf: (world) => `${plural(world.rooms.length, 'room')}, ${plural(itemCount(world), 'item')}`,
  },
  rules: {
    start: startAdventure,
    seatsToAct,
    act,
    isCommand,
    progress,
    worldOf: (state) => state.world,
    retire: quit,
  },
  saved,
  // There is one player and nothing else moves, so every event is seen.
  presenter: { know, view, witnessed: () => true },
  narrator,
  pilot,
  arena: {
    pilots: PILOTS,
    score: (state) => know(state, HOT_SEAT).itemsFound,
    headway(state) {
      const { itemsFound, totalItems } = know(state, HOT_SEAT);
      return { stage: itemsFound, label: `${itemsFound} of ${totalItems} items` };
    },
  },
  hint,
  explorer,
};
