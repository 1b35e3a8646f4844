// The crawler's flags and menu.
import { LIMITS } from '../../engine/limits.ts';
import { countChoices, countOption, type GameOptions, type OptionsOf } from '../../engine/options.ts';
import { partyOptions } from '../../engine/party.ts';
import { MOST_PLAYERS } from './rules/state.ts';

export const DEFAULT_LEVELS = 5;

const specs = {
  ...partyOptions(MOST_PLAYERS),
  bots: countOption(0, LIMITS.bots, { usage: ['--bots N', 'how many opponents'] }),
  levels: countOption(1, LIMITS.levels, {
    usage: ['--levels N', `crawler: how deep, 1 to ${LIMITS.levels}`],
  }),
};

export type CrawlerOptions = OptionsOf<typeof specs>;

export const options: GameOptions = {
  specs,
  asksNames: true,
  menu: [
    {
      option: 'players',
      label: 'Players',
      values: [
        ...countChoices([1], 'Alone, one touch ends the run.'),
        ...countChoices([2, 3, 4], 'You take turns at this keyboard and share a map.'),
      ],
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
};
