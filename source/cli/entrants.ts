// Opens what `--bot`, `--pilot` and `--entry` name, for the commands that show a game.
import { onExit } from 'signal-exit';
import type { Game } from '../engine/game.ts';
import { parseChoice } from '../engine/options.ts';
import { usageError } from '../engine/problem.ts';
import { namesBotModule } from '../lobby/flags.ts';
import type { LaunchSettings } from '../lobby/launcher.ts';
import type { Entrant, OnFault } from '../match/entrant.ts';
import { foldText } from '../util/text.ts';
import type { Arguments } from './arguments.ts';
import { printError } from './stdio.ts';

export interface Entrants extends Pick<LaunchSettings, 'bot' | 'pilotFor' | 'pilotName'> {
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

  const onFault: OnFault = ({ entrant, message }) => printError([`warning: ${entrant}: ${message}`]);

  async function open(path: string | undefined, isEntry = false): Promise<Entrant | undefined> {
    if (path === undefined || !(isEntry || namesBotModule(path))) return undefined;
    const { Runner } = await import('./bots/runner.ts');
    opened.push(new Runner({ path, isEntry }, { onFault, onCtrlC }));
    return opened.at(-1);
  }

  const bot = await open(flags.bot);
  const pilot = await open(flags.entry ?? flags.pilot, flags.entry !== undefined);
  if (opened.length > 0) onExit(close);
  return {
    bot,
    // The player may go on to a game that has no pilot of this name, which then has its own autopilot.
    pilotFor: (game, listener) =>
      pilot?.asPilot(game, listener) ?? game.arena.pilots[foldText(flags.pilot ?? '')],
    pilotName: pilot?.name ?? (flags.pilot && foldText(flags.pilot)),
    close,
  };
}
