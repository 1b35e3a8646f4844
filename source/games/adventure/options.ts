// The adventure's options. All that matter change how a world's file is read, so its menu is empty.
import {
  choiceOption,
  countOption,
  type GameOptions,
  type OptionsOf,
  textOption,
} from '../../engine/options.ts';
import { WIN_RULES } from './rules/world.ts';

const specs = {
  // Accepted so that one script can pass the same flags to every game.
  players: countOption(1, 1),
  bots: countOption(0, 0),
  win: choiceOption(WIN_RULES, {
    reads: 'anyMap',
    usage: ['--win RULE', 'adventure: collect, confront or reach'],
  }),
  start: textOption({
    reads: 'oneMap',
    usage: ['--start ROOM, --villain ROOM', 'adventure: set what would be guessed'],
  }),
  villain: textOption({ reads: 'oneMap' }),
};

export type AdventureOptions = OptionsOf<typeof specs>;

export const options: GameOptions = {
  specs,
  asksNames: false,
  menu: [],
};
