import type { CrawlerObservation } from '../../bot-api.ts';
import { moveCommand } from '../../engine/commands.ts';
import type { Game } from '../../engine/game.ts';
import { LIMITS } from '../../engine/limits.ts';
import { countChoices } from '../../engine/options.ts';
import { plural } from '../../util/text.ts';
import { bots } from './bots.ts';
import { USAGE } from './commands.ts';
import { DEFAULT_LEVELS, startCrawler } from './descent.ts';
import { type CrawlerKnowledge, know } from './knowledge.ts';
import { describeDanger } from './narration.ts';
import { pilot } from './pilot.ts';
import { looksLikeLevels, readLevels } from './reader.ts';
import { act } from './rules.ts';
import { survey } from './solver.ts';
import { type CrawlerState, type Dungeon, MOST_PLAYERS, saved } from './state.ts';
import { progress } from './turns.ts';
import { view } from './view.ts';

export const crawler: Game<Dungeon, CrawlerState, CrawlerKnowledge, CrawlerObservation> = {
  id: 'crawler',
  title: 'Crawler',
  tagline: 'Key, exit, next level. Bring friends.',
  goal:
    'Find the key, then the exit. You take two steps, as the dots show, to their one. Zombies cannot pass ' +
    'doors, hounds can, and ghosts slip into walls. Anyone caught sits out the level.',
  commands: USAGE,
  options: {
    players: { kind: 'count', min: 1, max: MOST_PLAYERS },
    names: { kind: 'text' },
    bots: { kind: 'count', min: 0, max: LIMITS.bots },
    levels: { kind: 'count', min: 1, max: LIMITS.levels },
  },
  menu: [
    {
      option: 'players',
      label: 'Players',
      values: countChoices([1, 2, 3, 4], 'You take turns at this keyboard and share a map.'),
    },
    {
      option: 'levels',
      label: 'Levels',
      values: [
        { label: String(DEFAULT_LEVELS), about: 'How deep a new dungeon goes. A level file sets its own.' },
        ...countChoices([7, 10, 20, 1, 2, 3], 'Each level is larger and more crowded than the last.'),
      ],
    },
  ],
  asksNames: true,
  daily: { name: 'Daily dungeon', levels: [] },

  maps: {
    extensions: ['.levels'],
    standard: { world: { name: 'The Deep', levels: [] } },
    recognises: looksLikeLevels,
    read: readLevels,
    nameOf: (dungeon) => dungeon.name,
    summaryOf: ({ levels }) => (levels.length === 0 ? 'new every time' : plural(levels.length, 'level')),
    report: survey,
  },
  saved,
  bots,
  pilot,
  narrator: {
    opening: (state) => [
      `Level ${state.depth} of ${state.levelCount}. Find the key, then the exit. LOOK is free.`,
    ],
    status(state) {
      const danger = describeDanger(know(state));
      return danger ? [`Danger: ${danger}.`] : [];
    },
    prompt: ({ players, seat, steps }) => [`${players[seat]?.name}, ${plural(steps, 'step')} left:`],
  },

  start: startCrawler,
  worldOf: (state) => state.dungeon,
  progress,
  act,
  walk: moveCommand,
  know,
  view,
};
