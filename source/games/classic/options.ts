// What a player may choose about a classic game, as flags and in its menu.
import { LIMITS } from '../../engine/limits.ts';
import {
  choiceOption,
  countChoices,
  countOption,
  type GameOptions,
  type OptionsOf,
} from '../../engine/options.ts';
import { partyOptions } from '../../engine/party.ts';
import { BOT_NAMES, SIGHTS } from './rules/state.ts';

const specs = {
  ...partyOptions(LIMITS.humans),
  bots: countOption(0, LIMITS.bots, { usage: ['--bots N', 'how many opponents'] }),
  bot: choiceOption(BOT_NAMES, {
    usage: ['--bot NAME|FILE', 'their strategy: classic, hunter, or a file of your own'],
  }),
  sight: choiceOption(SIGHTS, { usage: ['--sight MODE', 'classic: live, look or all'] }),
};

export type ClassicOptions = OptionsOf<typeof specs>;

export const options: GameOptions = {
  specs,
  asksNames: false,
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
};
