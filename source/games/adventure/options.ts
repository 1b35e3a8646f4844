// The adventure's options. All that matter change how a world's file is read, so its menu is empty.

import * as z from 'zod';
import {
  choiceOption,
  countOption,
  type GameOptions,
  type OptionSpec,
  type OptionsOf,
} from '../../engine/options.ts';
import { WIN_RULES } from './rules/world.ts';

const roomOption = (details?: Pick<OptionSpec, 'usage'>): OptionSpec<string> => ({
  ...details,
  reads: 'oneMap',
  schema: z.string(),
  parse: (name) => name,
});

const specs = {
  // Accepted so that one script can pass the same flags to every game.
  players: countOption(1, 1),
  bots: countOption(0, 0),
  win: choiceOption(WIN_RULES, {
    reads: 'anyMap',
    usage: ['--win RULE', 'adventure: collect, confront or reach'],
  }),
  start: roomOption({ usage: ['--start ROOM, --villain ROOM', 'adventure: set what would be guessed'] }),
  villain: roomOption(),
};

export type AdventureOptions = OptionsOf<typeof specs>;

export const options: GameOptions = {
  specs,
  asksNames: false,
  menu: [],
};
