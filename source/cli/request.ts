import { Console } from 'node:console';
import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { Strategy } from '../bot-api.ts';
import type { Game } from '../engine/game.ts';
import { type Options, parseOptions } from '../engine/options.ts';
import { messageOf, UserError, usageError } from '../engine/problem.ts';
import { DEFAULT_GAME, GAMES } from '../games/registry.ts';
import type { LoadedMap } from '../lobby/lobby.ts';
import { loadMap } from '../storage/maps.ts';
import { didYouMean, escapeControls, foldText, formatList, quote } from '../util/text.ts';
import type { Arguments } from './arguments.ts';
import { GAME_FLAGS } from './game-flags.ts';

// What the command line asks to play: which game, on which map, against which bot.

export interface BotModule {
  readonly name: string;
  readonly strategy: Strategy<unknown>;
}

const LOADING_MS = 10_000;

const isModule = (bot: string | undefined): bot is string =>
  bot !== undefined && /[/\\]|\.[cm]?[jt]s$/.test(bot);

export async function botModuleOf({ flags: { bot } }: Arguments): Promise<BotModule | undefined> {
  if (!isModule(bot)) return undefined;
  if (!existsSync(bot)) throw new UserError(`${bot}: no such file`);
  // What a bot logs must not be mistaken for the game's replies, or break its JSON.
  globalThis.console = new Console(process.stderr);
  let warned = false;
  process.on('unhandledRejection', (thrown) => {
    if (!warned) console.error(escapeControls(`warning: ${bot}: a promise failed: ${messageOf(thrown)}`));
    warned = true;
  });
  const stuck = setTimeout(LOADING_MS).then(() => Promise.reject(new Error('it is taking too long')));
  const module = await Promise.race([import(pathToFileURL(resolve(bot)).href), stuck]).catch(
    (thrown: unknown) => {
      throw new UserError(`${bot}: the module does not load: ${messageOf(thrown).split('\n')[0]}`);
    },
  );
  if (typeof module.default === 'function') return { name: basename(bot), strategy: module.default };
  throw new UserError(
    `${bot}: its default export must be a function, (observation, memory, random) => ({command, memory})`,
  );
}

export function optionsOf({ flags }: Arguments, game: Game): Options {
  const typed: Arguments['flags'] = isModule(flags.bot) && game.bots ? { ...flags, bot: undefined } : flags;
  const { specs } = game.options;
  const misplaced = GAME_FLAGS.find((name) => typed[name] !== undefined && !Object.hasOwn(specs, name));
  if (misplaced) throw usageError(`--${misplaced} does not apply to the ${game.id} game`);
  return parseOptions(specs, typed);
}

function gameNamed(name: string): Game {
  const ids = GAMES.map(({ id }) => id);
  const game = GAMES.find(({ id }) => id === foldText(name));
  if (game) return game;
  const advice = existsSync(name)
    ? '; to play a file, use --map'
    : didYouMean(name, ids) || `; choose ${formatList(ids, 'or')}`;
  throw usageError(`dod: there is no game called ${quote(name)}${advice}`);
}

export async function requestOf(
  args: Arguments,
): Promise<{ game: Game; options: Options; map: LoadedMap | undefined }> {
  const named = args.operands[0] === undefined ? undefined : gameNamed(args.operands[0]);
  const path = args.flags.map;
  const optionsFor = (game: Game): Options => {
    if (named && game !== named)
      throw new UserError(`${path}: this map is for the ${game.id} game, not ${named.id}`);
    return optionsOf(args, game);
  };
  const map = path === undefined ? undefined : await loadMap(path, optionsFor, named);
  const game = map?.game ?? named ?? DEFAULT_GAME;
  return { game, options: optionsOf(args, game), map };
}

/** Six characters that are easy to read out and type. */
export const freshSeed = (): string =>
  Array.from({ length: 6 }, () => 'abcdefghjkmnpqrstuvwxyz23456789'.charAt(randomInt(31))).join('');
