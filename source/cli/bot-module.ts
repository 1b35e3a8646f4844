// Loads the user's own bot, when `--bot` names a file.
import { Console } from 'node:console';
import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { once } from 'es-toolkit';
import { messageOf, UserError } from '../engine/problem.ts';
import { namesBotModule } from '../lobby/flags.ts';
import type { BotModule } from '../lobby/launcher.ts';
import { escapeControls } from '../util/text.ts';
import type { Arguments } from './arguments.ts';

const LOADING_MS = 10_000;

export async function loadBotModule({ flags: { bot } }: Arguments): Promise<BotModule | undefined> {
  if (!namesBotModule(bot)) return undefined;
  if (!existsSync(bot)) throw new UserError(`${bot}: no such file`);
  // What a bot logs must not be mistaken for the game's replies, or break its JSON.
  globalThis.console = new Console(process.stderr);
  process.on(
    'unhandledRejection',
    once((thrown: unknown) =>
      console.error(escapeControls(`warning: ${bot}: a promise failed: ${messageOf(thrown)}`)),
    ),
  );
  const timeout = setTimeout(LOADING_MS).then(() => Promise.reject(new Error('it is taking too long')));
  const module = await Promise.race([
    import.meta.importModule(pathToFileURL(resolve(bot)).href),
    timeout,
  ]).catch((thrown: unknown) => {
    throw new UserError(`${bot}: the module does not load: ${messageOf(thrown).split('\n')[0]}`);
  });
  if (typeof module.default === 'function')
    return { name: basename(bot), strategy: module.default as BotModule['strategy'] };
  throw new UserError(
    `${bot}: its default export must be a function, (observation, memory, random) => ({command, memory})`,
  );
}
