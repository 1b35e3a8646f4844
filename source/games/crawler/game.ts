import type { CrawlerObservation } from '../../bot-api.ts';
import { moveCommand } from '../../engine/commands.ts';
import type { Game } from '../../engine/game.ts';
import { plural } from '../../util/text.ts';
import { bots } from './bots.ts';
import { USAGE } from './commands.ts';
import { startCrawler } from './descent.ts';
import { type CrawlerKnowledge, know, witnessed } from './knowledge.ts';
import { describeDanger } from './narration.ts';
import { type CrawlerOptions, options } from './options.ts';
import { pilot } from './pilot.ts';
import { looksLikeLevels, readLevels } from './reader.ts';
import { act, seatsToAct } from './rules.ts';
import { survey } from './solver.ts';
import { type CrawlerState, type Dungeon, saved } from './state.ts';
import { progress } from './turns.ts';
import { view } from './view.ts';

export const crawler: Game<Dungeon, CrawlerState, CrawlerKnowledge, CrawlerObservation, CrawlerOptions> = {
  id: 'crawler',
  manual: {
    title: 'Crawler',
    tagline: 'Key, exit, next level. Bring friends.',
    goal:
      'Find the key, then the exit. You take two steps, as the dots show, to their one. Zombies cannot pass ' +
      'doors, hounds can, and ghosts slip into walls. Anyone caught sits out the level.',
    commands: USAGE,
    commandForArrow: moveCommand,
  },
  options,
  maps: {
    daily: { name: 'Daily dungeon', levels: [] },
    extensions: ['.levels'],
    standard: { world: { name: 'The Deep', levels: [] } },
    recognises: looksLikeLevels,
    read: readLevels,
    nameOf: (dungeon) => dungeon.name,
    summaryOf: ({ levels }) => (levels.length === 0 ? 'new every time' : plural(levels.length, 'level')),
    report: survey,
  },
  rules: { start: startCrawler, seatsToAct, act, progress, worldOf: (state) => state.dungeon },
  saved,
  bots,
  presenter: { know, view, witnessed },
  narrator: {
    opening: ({ depth, levelCount }) => [
      `Level ${depth} of ${levelCount}. Find the key, then the exit. LOOK is free.`,
    ],
    status(knowledge) {
      const danger = describeDanger(knowledge);
      return danger ? [`Danger: ${danger}.`] : [];
    },
    prompt: ({ me, steps }) => [`${me.name}, ${plural(steps, 'step')} left:`],
  },
  pilot,
};
