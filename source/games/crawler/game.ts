// The crawler: a party finds the key and then the exit, level after level, while monsters hunt it.

import type { CrawlerObservation } from '../../bot-api.ts';
import { moveCommand } from '../../engine/commands.ts';
import type { Game } from '../../engine/game.ts';
import { plural } from '../../util/text.ts';
import { PILOTS, pilot } from './ai/pilot.ts';
import { looksLikeLevels, readLevels } from './maps/reader.ts';
import { solve } from './maps/solver.ts';
import { type CrawlerOptions, options } from './options.ts';
import { parseCommand, USAGE } from './rules/commands.ts';
import { bots } from './rules/monster-actions.ts';
import { act } from './rules/player-actions.ts';
import { missingBots, startGame } from './rules/start.ts';
import { type CrawlerState, type Dungeon, STEPS_A_TURN, saved } from './rules/state.ts';
import { hasRetired, progress, retire, seatsToAct } from './rules/turns.ts';
import { cover } from './view/cover.ts';
import { explorer } from './view/explorer.ts';
import { type CrawlerKnowledge, know, witnessed } from './view/knowledge.ts';
import { narrator } from './view/narration.ts';
import { GUIDE } from './view/things.ts';
import { view } from './view/view.ts';

export const crawler: Game<Dungeon, CrawlerState, CrawlerKnowledge, CrawlerObservation, CrawlerOptions> = {
  id: 'crawler',
  manual: {
    title: 'Crawler',
    tagline: 'Key, exit, repeat. Bring friends.',
    ...GUIDE,
    commands: USAGE,
    commandForArrow: moveCommand,
  },
  cover,
  options,
  maps: {
    standard: { world: { name: 'The Deep', levels: [] } },
    format: {
      extensions: ['.levels'],
      recognises: looksLikeLevels,
      read: readLevels,
      report: solve,
    },
    nameOf: (dungeon) => dungeon.name,
    summaryOf: ({ levels }) => (levels.length === 0 ? 'new every time' : plural(levels.length, 'level')),
  },
  rules: {
    start: startGame,
    missingBots,
    seatsToAct,
    act,
    isCommand: (_state, line) => parseCommand(line).verb !== 'invalid',
    progress,
    worldOf: (state) => state.dungeon,
    retire,
    hasRetired,
    passCommand: 'WAIT',
    movesATurn: STEPS_A_TURN,
  },
  saved,
  bots,
  presenter: { know, view, witnessed },
  narrator,
  pilot,
  arena: {
    pilots: PILOTS,
    score: (state) => progress(state).gold,
    headway: ({ depth }) => ({ stage: depth, label: `level ${depth}` }),
  },
  explorer,
};
