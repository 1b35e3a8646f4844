// What the flags of `play` mean, whether they were typed at this machine or sent to a server.
import type { Game } from '../engine/game.ts';
import { type Options, parseOptions } from '../engine/options.ts';
import { UserError, usageError } from '../engine/problem.ts';
import { didYouMean, foldText, formatList, quote } from '../util/text.ts';

/** The flags that take a value, as typed. */
export type Flags = Readonly<Record<string, string | undefined>>;

/** `./mine` or `mine.py`, but not the name of a built-in bot such as `hunter`. */
const MODULE_PATH = /[/\\.]/;

export const namesBotModule = (bot: string | undefined): bot is string =>
  bot !== undefined && MODULE_PATH.test(bot);

export const gameFlagsOf = (games: readonly Game[]): string[] => [
  ...new Set(games.flatMap(({ options }) => Object.keys(options.specs))),
];

/** `advice` ends the refusal, in place of a suggestion. */
export function gameNamed(games: readonly Game[], name: string, advice?: string): Game {
  const game = games.find(({ id }) => id === foldText(name));
  if (game) return game;
  const ids = games.map(({ id }) => id);
  const ending = advice ?? (didYouMean(name, ids) || `; choose ${formatList(ids, 'or')}`);
  throw usageError(`dod: there is no game called ${quote(name)}${ending}`);
}

/** The flags as one game's options. Throws a UserError if any is wrong, or is for another of the games. */
export function optionsFromFlags(games: readonly Game[], game: Game, flags: Flags): Options {
  const { specs } = game.options;
  const misplaced = gameFlagsOf(games).find(
    (name) => flags[name] !== undefined && !Object.hasOwn(specs, name),
  );
  if (misplaced) throw usageError(`--${misplaced} does not apply to the ${game.id} game`);
  return parseOptions(specs, flags);
}

/** A map implies its game, so any game that was named too must be the same. */
export function checkMapIsFor(named: Game | undefined, mapName: string, game: Game): void {
  if (named && game !== named)
    throw new UserError(`${mapName}: this map is for the ${game.id} game, not ${named.id}`);
}
