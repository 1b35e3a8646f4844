// Who plays whom in the arena, from `--entries`, `--pilot` and `--bot`.
import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { attempt } from 'es-toolkit';
import type { Game } from '../../engine/game.ts';
import { usageError } from '../../engine/problem.ts';
import { namesBotModule } from '../../lobby/flags.ts';
import type { ArenaSide } from '../../match/arena.ts';
import { foldText, formatList } from '../../util/text.ts';
import type { Arguments } from '../arguments.ts';
import { checkPilot } from '../entrants.ts';
import { optionsOf } from '../game-choice.ts';
import { printError } from '../stdio.ts';
import { findEntries } from './entry-folder.ts';
import { entrantName, type Pairing } from './player.ts';

const MOST_ENTRANTS = 100;

/** A contest has several entrants on one side. The other side is the same for them all. */
export interface Lineup {
  readonly side: ArenaSide;
  /** One for each entrant. */
  readonly pairings: readonly Pairing[];
}

function pairingOf(args: Arguments, game: Game, pilot: string | undefined, bot: string | undefined): Pairing {
  const alone = { ...args, flags: { ...args.flags, ...(pilot && { pilot }), ...(bot && { bot }) } };
  checkPilot(alone, game);
  const options = optionsOf(alone, game);
  return {
    pilot: pilot === undefined || namesBotModule(pilot) ? pilot : foldText(pilot),
    bot: bot === undefined || namesBotModule(bot) ? bot : String(options.bot),
    options,
    isEntry: false,
  };
}

/** The same for every way of naming one entrant. */
const identityOf = (name: string): string =>
  namesBotModule(name) ? (attempt(() => realpathSync(name))[1] ?? resolve(name)) : name;

function refuseRepeats({ side, pairings }: Lineup): void {
  const identities = pairings.map((pairing) => identityOf(pairing[side] ?? ''));
  const repeated = pairings.find((_, index) => identities.indexOf(identities[index] ?? '') < index);
  if (repeated) throw usageError(`dod: --${side} ${repeated[side]} is entered twice`);
  const names = pairings.map((pairing) => entrantName(pairing, side));
  const shared = names.find((name, index) => names.indexOf(name) < index);
  if (shared) throw usageError(`dod: two entrants are called ${shared}; rename the entry`);
}

function entriesIn(folder: string | undefined): readonly string[] {
  if (folder === undefined) return [];
  const { paths, skipped } = findEntries(folder);
  if (skipped.length > 0) printError([`Taken for helpers, and not entered: ${formatList(skipped, 'and')}`]);
  return paths;
}

export function chooseLineup(args: Arguments, game: Game): Lineup {
  const entries = entriesIn(args.flags.entries);
  const bots = args.entrants.bot;
  const pilots = [...entries, ...args.entrants.pilot];
  if (entries.length > 0 && bots.length > 1)
    throw usageError('dod: --entries ranks pilots, so give one --bot at most');
  if (pilots.length > 1 && bots.length > 1)
    throw usageError('dod: a contest ranks one side; give several --pilot or several --bot, not both');
  if (Math.max(pilots.length, bots.length) > MOST_ENTRANTS)
    throw usageError(`dod: a contest takes at most ${MOST_ENTRANTS} entrants`);
  const lineup: Lineup =
    bots.length > pilots.length
      ? { side: 'bot', pairings: bots.map((bot) => pairingOf(args, game, pilots[0], bot)) }
      : {
          side: 'pilot',
          pairings: (pilots.length > 0 ? pilots : [undefined]).map((pilot, index) => ({
            ...pairingOf(args, game, pilot, bots[0]),
            isEntry: index < entries.length,
          })),
        };
  refuseRepeats(lineup);
  return lineup;
}
