import {
  choiceOption,
  countChoices,
  countOption,
  type GameOptions,
  type OptionsOf,
} from '../../engine/options.ts';
import { partyOptions } from '../../engine/party.ts';
import { KIT_IDS, KITS } from './content/kits.ts';
import { HARDSHIPS, MOST_PERIL } from './content/perils.ts';
import { MOST_PLAYERS } from './rules/board.ts';

const specs = {
  ...partyOptions(MOST_PLAYERS),
  kit: choiceOption(KIT_IDS, { usage: ['--kit NAME', `descent: ${KIT_IDS.join(', ')}`] }),
  peril: countOption(0, MOST_PERIL, {
    usage: [`--peril 0..${MOST_PERIL}, --lessons on`, 'descent: how hard; begin with the teaching rooms'],
  }),
  lessons: choiceOption(['on', 'off']),
};

export type DescentOptions = OptionsOf<typeof specs>;

export const options: GameOptions = {
  specs,
  asksNames: false,
  menu: [
    {
      option: 'kit',
      label: 'Kit',
      values: KIT_IDS.map((value) => ({ value, label: value, about: KITS[value].about })),
    },
    {
      option: 'peril',
      label: 'Peril',
      values: [
        { value: 0, label: '0', about: 'The dungeon as it was dug.' },
        ...HARDSHIPS.map(({ name, about }, index) => ({
          value: index + 1,
          label: `${index + 1}`,
          about: `${name}: ${about}`,
        })),
      ],
    },
    {
      option: 'players',
      label: 'Players',
      values: countChoices([1, 2, 3, 4], 'You share the goal and the gold, and vote on the stairs.'),
    },
  ],
};
