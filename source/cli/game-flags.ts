// The flags that the games declare, gathered for the parser and for the help.
import { uniq } from 'es-toolkit';
import { GAMES } from '../games/registry.ts';
import { gameFlagsOf } from '../lobby/flags.ts';

const SPECS = GAMES.flatMap(({ options }) => Object.entries(options.specs));

/** Where a flag's meaning starts in its line of help. */
const MEANING_COLUMN = 18;

export const GAME_FLAGS: readonly string[] = gameFlagsOf(GAMES);

/** Those that change how a map is read. */
export const MAP_FLAGS: readonly string[] = uniq(
  SPECS.filter(([, spec]) => spec.reads).map(([name]) => name),
);

export const GAME_FLAG_HELP: readonly string[] = uniq(
  SPECS.flatMap(([, { usage }]) => (usage ? `  ${`${usage[0]}   `.padEnd(MEANING_COLUMN)}${usage[1]}` : [])),
);
