import type { ClassicObservation } from '../../bot-api.ts';
import { moveCommand } from '../../engine/commands.ts';
import type { Game } from '../../engine/game.ts';
import { itemAt } from '../../util/lists.ts';
import { bots } from './bots.ts';
import { USAGE } from './commands.ts';
import { type ClassicKnowledge, know, witnessed } from './knowledge.ts';
import { type ClassicOptions, options } from './options.ts';
import { pilot } from './pilot.ts';
import { looksLikeClassicMap, readClassicMap } from './reader.ts';
import { act, progress, seatsToAct } from './rules.ts';
import { survey } from './solver.ts';
import { startClassic } from './start.ts';
import { type ClassicMap, type ClassicState, saved } from './state.ts';
import { view } from './view.ts';

export const classic: Game<ClassicMap, ClassicState, ClassicKnowledge, ClassicObservation, ClassicOptions> = {
  id: 'classic',
  manual: {
    title: 'Classic',
    tagline: 'Gather the gold. Escape the bot.',
    goal: 'Pick up enough gold, then leave by an exit before a bot catches you. Every command takes a turn.',
    commands: USAGE,
    commandForArrow: moveCommand,
  },
  options,
  maps: {
    extensions: ['.txt', '.map'],
    standard: { bundled: 'default_map', ask: true },
    recognises: looksLikeClassicMap,
    read: readClassicMap,
    nameOf: (map) => map.name,
    summaryOf: ({ rows, win }) => `${rows[0]?.length}×${rows.length}, ${win} gold`,
    report: survey,
  },
  rules: { start: startClassic, seatsToAct, act, progress, worldOf: (state) => state.map },
  saved,
  bots,
  presenter: { know, view, witnessed },
  narrator: {
    opening: () => [],
    status: () => [],
    prompt: ({ humans, seat }) => (humans.length > 1 ? [`${itemAt(humans, seat).name} to move:`] : []),
  },
  pilot,
};
