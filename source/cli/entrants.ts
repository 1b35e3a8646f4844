// Opens what `--bot` and `--pilot` name, for the commands that show a game.
import { onExit } from 'signal-exit';
import type { Game } from '../engine/game.ts';
import { parseChoice } from '../engine/options.ts';
import { usageError } from '../engine/problem.ts';
import { namesBotModule } from '../lobby/flags.ts';
import type { LaunchSettings } from '../lobby/launcher.ts';
import type { Entrant } from '../match/entrant.ts';
import { foldText } from '../util/text.ts';
import type { Arguments } from './arguments.ts';
import { printError } from './stdio.ts';

export interface Entrants extends Pick<LaunchSettings, 'bot' | 'pilotFor'> {
  /** Ends their processes, and prints the last of their output. */
  close(): void;
}

/** Throws a UserError if `--pilot` names neither a file nor one of this game's pilots. */
export function checkPilot({ flags: { pilot } }: Arguments, { id, arena }: Game): void {
  if (pilot === undefined || namesBotModule(pilot)) return;
  if (Object.keys(arena.pilots).length === 0)
    throw usageError(`dod: ${id} has no built-in pilots, so --pilot takes a file such as ./mine.py`);
  parseChoice('pilot', pilot, Object.keys(arena.pilots));
}

export async function openEntrants({ flags }: Arguments, onCtrlC: () => never): Promise<Entrants> {
  const opened: Entrant[] = [];
  const close = (): void => {
    for (const entrant of opened) entrant.close();
  };

  async function open(file: string | undefined): Promise<Entrant | undefined> {
    if (!namesBotModule(file)) return undefined;
    const { Runner } = await import('./bots/runner.ts');
    opened.push(new Runner(file, (message) => printError([`warning: ${message}`]), onCtrlC));
    return opened.at(-1);
  }

  const bot = await open(flags.bot);
  const pilot = await open(flags.pilot);
  if (opened.length > 0) onExit(close);
  return {
    bot,
    // The player may go on to a game that has no pilot of this name, which then has its own autopilot.
    pilotFor: (game, warn) => pilot?.asPilot(game, warn) ?? game.arena.pilots[foldText(flags.pilot ?? '')],
    close,
  };
}
