import type { ClassicObservation } from '../../bot-api.ts';
import { moveCommand } from '../../engine/commands.ts';
import type { Game } from '../../engine/game.ts';
import { LIMITS } from '../../engine/limits.ts';
import { countChoices } from '../../engine/options.ts';
import { itemAt } from '../../util/lists.ts';
import { bots } from './bots.ts';
import { USAGE } from './commands.ts';
import { type ClassicKnowledge, know } from './knowledge.ts';
import { pilot } from './pilot.ts';
import { looksLikeClassicMap, readClassicMap } from './reader.ts';
import { act, progress } from './rules.ts';
import { survey } from './solver.ts';
import { startClassic } from './start.ts';
import { BOT_NAMES, type ClassicMap, type ClassicState, SIGHTS, saved } from './state.ts';
import { view } from './view.ts';

export const classic: Game<ClassicMap, ClassicState, ClassicKnowledge, ClassicObservation> = {
  id: 'classic',
  title: 'Classic',
  tagline: 'Gather the gold. Escape the bot.',
  goal: 'Pick up enough gold, then leave by an exit before a bot catches you. Every command takes a turn.',
  commands: USAGE,
  options: {
    players: { kind: 'count', min: 1, max: LIMITS.humans },
    names: { kind: 'text' },
    bots: { kind: 'count', min: 0, max: LIMITS.bots },
    bot: { kind: 'choice', values: BOT_NAMES },
    sight: { kind: 'choice', values: SIGHTS },
  },
  menu: [
    {
      option: 'bot',
      label: 'Kind of bot',
      values: [
        {
          value: 'classic',
          label: 'classic',
          about: 'Stops to look after every two steps. You can outrun it.',
        },
        {
          value: 'hunter',
          label: 'hunter',
          about: 'Remembers, searches and calls the pack. Rests one turn in six.',
        },
      ],
    },
    {
      option: 'bots',
      label: 'Bots',
      values: [
        { label: 'as mapped', about: 'One bot, unless the map marks more.' },
        ...countChoices([1, 2, 3, 5, 8, 0], 'More bots, fewer ways out.'),
      ],
    },
    {
      option: 'sight',
      label: 'Sight',
      values: [
        { value: 'live', label: 'live', about: 'You see two tiles each way, and remember the rest.' },
        { value: 'look', label: 'look', about: 'You see only when you LOOK, and that takes a turn.' },
        { value: 'all', label: 'all', about: 'You see the whole map.' },
      ],
    },
    {
      option: 'players',
      label: 'Players',
      values: [
        { label: 'as mapped', about: 'One player, unless the map marks more.' },
        ...countChoices([1, 2, 3, 4, 5, 6, 7, 8], 'You take turns at this keyboard and pool your gold.'),
      ],
    },
  ],
  asksNames: false,

  maps: {
    extensions: ['.txt', '.map'],
    standard: { bundled: 'default_map', ask: true },
    recognises: looksLikeClassicMap,
    read: readClassicMap,
    nameOf: (map) => map.name,
    summaryOf: ({ rows, win }) => `${rows[0]?.length}×${rows.length}, ${win} gold`,
    report: survey,
  },
  saved,
  bots,
  pilot,
  narrator: {
    opening: () => [],
    status: () => [],
    prompt: ({ humans, seat }) => (humans.length > 1 ? [`${itemAt(humans, seat).name} to move:`] : []),
  },

  start: startClassic,
  worldOf: (state) => state.map,
  progress,
  act,
  walk: moveCommand,
  know,
  view,
};
