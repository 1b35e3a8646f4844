// What the command line asks to play: which game, with which options, on which map.

import { existsSync } from 'node:fs';
import type { Game } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';
import { usageError } from '../engine/problem.ts';
import type { DailyGame } from '../extras/daily.ts';
import { hasDaily } from '../extras/daily.ts';
import { isScored, type ScoredGame } from '../extras/scoring.ts';
import { DEFAULT_GAME, GAMES } from '../games/registry.ts';
import { checkMapIsFor, gameNamed, namesBotModule, optionsFromFlags } from '../lobby/flags.ts';
import { dayOf, parseDay } from '../scores/daily.ts';
import type { LoadedMap, MapInDoubt } from '../storage/maps.ts';
import type { Store } from '../storage/store.ts';
import { formatList } from '../util/text.ts';
import type { Arguments } from './arguments.ts';
import { mapOpener } from './typed-paths.ts';

export interface GameChoice {
  readonly game: Game;
  readonly options: Options;
  /** Undefined unless `--map` was given. */
  readonly map: LoadedMap | undefined;
  /** In place of `map`, if the player must first be asked about it. */
  readonly doubt?: MapInDoubt;
}

/** The flags as one game's options. Throws a UserError if any is wrong for that game. */
export function optionsOf({ flags }: Arguments, game: Game): Options {
  const botIsModule = namesBotModule(flags.bot) && game.bots !== undefined;
  return optionsFromFlags(GAMES, game, botIsModule ? { ...flags, bot: undefined } : flags);
}

const namedGame = (name: string): Game =>
  gameNamed(GAMES, name, existsSync(name) ? '; to play a file, use --map' : undefined);

/** The game named, or else the first that keeps score. */
export function chooseScoredGame({ operands: [name] }: Arguments): ScoredGame {
  const game = name === undefined ? (GAMES.find(isScored) ?? DEFAULT_GAME) : namedGame(name);
  if (isScored(game)) return game;
  const scored = GAMES.filter(isScored).map(({ id }) => id);
  throw usageError(
    `dod: the ${game.id} game has no scores and no daily dungeon; try ${formatList(scored, 'or')}`,
  );
}

/** The daily dungeon that the flags name. */
export function chooseDaily(args: Arguments): { game: DailyGame; day: string; today: string } {
  const game = chooseScoredGame(args);
  if (!hasDaily(game)) throw usageError(`dod: the ${game.id} game has no daily dungeon`);
  const today = dayOf(new Date());
  return { game, today, day: args.flags.day === undefined ? today : parseDay(args.flags.day, today) };
}

export async function chooseGame(
  args: Arguments,
  store: Store,
  { canAsk = false } = {},
): Promise<GameChoice> {
  const named = args.operands[0] === undefined ? undefined : namedGame(args.operands[0]);
  const name = args.flags.map;
  const optionsFor = (game: Game): Options => {
    checkMapIsFor(named, name ?? '', game);
    return optionsOf(args, game);
  };
  const query =
    name === undefined ? undefined : { name, open: mapOpener(store), optionsFor, assumedGame: named };
  const map = query && (await (canAsk ? store.maps.loadOrAsk(query) : store.maps.load(query)));
  const game = map?.game ?? named ?? DEFAULT_GAME;
  const options = optionsOf(args, game);
  return map && 'question' in map ? { game, options, map: undefined, doubt: map } : { game, options, map };
}
