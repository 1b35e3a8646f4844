// The classic game, put together from its parts. To read it, begin with rules/rules.ts.

import type { ClassicObservation } from '../../bot-api.ts';
import { moveCommand } from '../../engine/commands.ts';
import type { Game } from '../../engine/game.ts';
import type { WithVillains } from '../../extras/villains.ts';
import { PILOTS, pilot } from './ai/pilot.ts';
import { looksLikeClassicMap } from './maps/header.ts';
import { readClassicMap } from './maps/reader.ts';
import { solve } from './maps/solver.ts';
import { type ClassicOptions, options } from './options.ts';
import { bots } from './rules/bots.ts';
import { parseCommand, USAGE } from './rules/commands.ts';
import { act, hasRetired, progress, retire, seatsToAct } from './rules/rules.ts';
import { missingBots, start } from './rules/start.ts';
import { type ClassicMap, type ClassicState, saved, widthOf } from './rules/state.ts';
import { cover } from './view/cover.ts';
import { explorer } from './view/explorer.ts';
import { type ClassicKnowledge, know, witnessed } from './view/knowledge.ts';
import { narrator } from './view/narration.ts';
import { GUIDE } from './view/things.ts';
import { view } from './view/view.ts';
import { villains } from './villain/villains.ts';

export const classic: Game<ClassicMap, ClassicState, ClassicKnowledge, ClassicObservation, ClassicOptions> &
  WithVillains<ClassicState, ClassicKnowledge> = {
  id: 'classic',
  manual: {
    title: 'Classic',
    tagline: 'Gather the gold. Escape the bot.',
    ...GUIDE,
    commands: USAGE,
    commandForArrow: moveCommand,
  },
  cover,
  options,
  maps: {
    standard: { bundled: 'default_map', ask: true },
    format: {
      extensions: ['.txt', '.map'],
      recognises: looksLikeClassicMap,
      read: readClassicMap,
      report: solve,
    },
    nameOf: (map) => map.name,
    summaryOf: (map) => `${widthOf(map)}×${map.rows.length}, ${map.win} gold`,
  },
  rules: {
    start,
    missingBots,
    seatsToAct,
    act,
    isCommand: (_state, line) => parseCommand(line).verb !== 'invalid',
    progress,
    worldOf: (state) => state.map,
    retire,
    hasRetired,
    passCommand: 'WAIT',
  },
  saved,
  bots,
  villains,
  presenter: { know, view, witnessed },
  narrator,
  pilot,
  arena: {
    pilots: PILOTS,
    score: (state) => progress(state).gold,
    headway: ({ gold, map }) => {
      const stage = Math.min(gold, map.win);
      return { stage, label: `${stage} of ${map.win} gold` };
    },
  },
  explorer,
};
